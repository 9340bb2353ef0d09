import type { Job } from '../../../../../core/job.js';
import type { Puzzle } from '../../puzzle/generate.js';
import { candidatesOf, CELLS } from '../../puzzle/grid.js';
import { digUntil } from '../digging.js';
import { exhaust } from '../generate.js';
import type { Rung } from '../ladder.js';
import type { FirstFamily, TechniqueFamily } from '../names.js';
import { applyStep, isUseful, type Candidates } from '../step.js';
import { bestStep, FULL_LADDER } from './fullLadder.js';

type LaterFamily = Exclude<TechniqueFamily, FirstFamily>;

/** The highest rating that each family's puzzles may have. */
const CEILINGS: Record<LaterFamily, number> = {
  turbots: 4.3,
  uniqueness: 4.9,
  fins: 4.3,
  chains: 7.4,
  als: 6.6,
};

/** No later family has a step below this. */
const LOWEST_RATING = 4;
/** The order of these steps does not matter, so many are taken at once. */
const QUICK_RUNGS = FULL_LADDER.filter(([least]) => least < LOWEST_RATING);

/** Solves as the grader does. Gives the family of the hardest step, and what is left where the steps get too hard. */
function* solve(puzzle: string, ladder: Rung[], ceiling: number): Job<{ hardest?: TechniqueFamily; left: Candidates }> {
  let left = exhaust(candidatesOf(puzzle), QUICK_RUNGS);
  let hardest: TechniqueFamily | undefined;
  let rating = 0;
  while (left.some(Boolean)) {
    const found = yield* bestStep(left, ladder);
    if (!found || found[0].rating > ceiling) break;
    if (found[0].rating > rating) [{ rating }, hardest] = found;
    left = exhaust(applyStep(left, found[0]), QUICK_RUNGS);
  }
  return { hardest, left };
}

function offersStep(puzzle: string, rungs: Rung[]): boolean {
  const stuck = exhaust(candidatesOf(puzzle), QUICK_RUNGS);
  if (!stuck.some(Boolean)) return false;
  for (const [, , find] of rungs) for (const step of find(stuck)) if (isUseful(step)) return true;
  return false;
}

/** Clues given back to a puzzle that uses the family and then needs more, before another is dug. */
const CLUES_TRIED = 4;

/** A puzzle whose hardest step is of this family. */
export function laterPuzzle(seed: number, family: LaterFamily): Job<Puzzle> {
  const ceiling = CEILINGS[family];
  const ladder = FULL_LADDER.filter(([least]) => least <= ceiling);
  const own = ladder.filter(([, other]) => other === family);
  return digUntil(seed, function* (dig, random) {
    dig.dig(CELLS.length);
    const { solution } = dig;
    const clues = [...dig.puzzle];
    for (let given = 0; given <= CLUES_TRIED && offersStep(clues.join(''), own); given++) {
      const puzzle = clues.join('');
      const { hardest, left } = yield* solve(puzzle, ladder, ceiling);
      if (hardest !== family) break;
      const open = CELLS.filter((cell) => left[cell]);
      if (!open.length) return puzzle;
      const cell = random.pick(open);
      clues[cell] = solution[cell];
    }
    return undefined;
  });
}
