import type { Job } from '../../../../core/job.js';
import type { Puzzle } from '../puzzle/generate.js';
import { candidatesOf, CELLS } from '../puzzle/grid.js';
import { digUntil } from './digging.js';
import { basicGrade } from './grade.js';
import { LADDER, type Rung } from './ladder.js';
import type { FirstFamily, TechniqueFamily } from './names.js';
import { applyStep, isUseful, type Candidates } from './step.js';

/** In the order in which people learn them. */
const FAMILIES: TechniqueFamily[] = ['singles', 'intersections', 'subsets', 'fish', 'turbots', 'wings'];

/** Steps rated this high or higher are too hard for a practice puzzle. */
const TOO_HARD_RATING = 5;

/** Takes every step that a technique finds. Returns the list that it was given if there is none. */
function sweep(candidates: Candidates, [, , find]: Rung): Candidates {
  for (const step of find(candidates)) if (isUseful(step)) candidates = applyStep(candidates, step);
  return candidates;
}

/** What is left when these techniques run out. The order of steps does not change that, so it takes many at once. */
export function exhaust(candidates: Candidates, rungs: readonly Rung[]): Candidates {
  let i = 0;
  while (i < rungs.length && candidates.some(Boolean)) {
    const next = sweep(candidates, rungs[i]);
    i = next === candidates ? i + 1 : 0;
    candidates = next;
  }
  return candidates;
}

/** A puzzle that the earlier families cannot solve and this one can, and whose hardest step is of this family. */
export function techniquePuzzle(seed: number, family: FirstFamily): Job<Puzzle> {
  const earlierFamilies = FAMILIES.slice(0, FAMILIES.indexOf(family));
  const earlier = LADDER.filter(([, other]) => earlierFamilies.includes(other));
  const own = LADDER.filter(([least, other]) => other === family && least < TOO_HARD_RATING);
  const allowed = [...earlier, ...own];
  const helps = (stuck: Candidates) => stuck.some(Boolean) && own.some((rung) => sweep(stuck, rung) !== stuck);
  return digUntil(seed, function* (dig, random) {
    dig.dig(CELLS.length);
    const { solution } = dig;
    const clues = [...dig.puzzle];
    let stuck = exhaust(candidatesOf(dig.puzzle), earlier);
    if (!helps(stuck)) return undefined;
    let left = exhaust(stuck, allowed);
    // Few puzzles need exactly this family, but many use it and then need more. Clues are given back where such a
    // puzzle stays unsolved, as long as the family keeps a step that the earlier ones cannot make.
    for (const cell of random.shuffle(dig.blanks)) {
      if (!left[cell]) continue;
      yield;
      const place = { cell, digit: Number(solution[cell]) };
      const eased = exhaust(applyStep(stuck, { place, remove: [] }), earlier);
      if (!helps(eased)) continue;
      clues[cell] = solution[cell];
      stuck = eased;
      left = exhaust(eased, allowed);
    }
    const puzzle = clues.join('');
    return !left.some(Boolean) && basicGrade(puzzle).family === family ? puzzle : undefined;
  });
}
