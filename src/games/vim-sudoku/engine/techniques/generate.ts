import type { Job } from '../../../../core/job.js';
import { keyword } from '../../../../core/options.js';
import { Random } from '../../../../core/random.js';
import { Dig, type Puzzle } from '../puzzle/generate.js';
import { candidatesOf } from '../puzzle/grid.js';
import { gradeWithFamily } from './grade.js';
import { FAMILIES, LADDER, type Rung } from './ladder.js';
import { applyStep, isUseful, type Candidates } from './step.js';

/** The families that a puzzle can be generated for. */
export const TECHNIQUE_FAMILIES = ['singles', 'intersections', 'subsets', 'fish', 'wings'] as const;
export type TechniqueFamily = (typeof TECHNIQUE_FAMILIES)[number];

/** Takes every step that a technique finds. Returns the list that it was given if there is none. */
function sweep(candidates: Candidates, [, , find]: Rung): Candidates {
  for (const step of find(candidates)) if (isUseful(step)) candidates = applyStep(candidates, step);
  return candidates;
}

/** What is left when these techniques run out. The order of steps does not change that, so it takes many at once. */
function exhaust(candidates: Candidates, rungs: Rung[]): Candidates {
  for (let i = 0; i < rungs.length && candidates.some(Boolean);) {
    const next = sweep(candidates, rungs[i]);
    i = next === candidates ? i + 1 : 0;
    candidates = next;
  }
  return candidates;
}

/** A puzzle that the earlier families cannot solve and this one can, and whose hardest step is of this family. */
export function* techniquePuzzle(seed: number, family: TechniqueFamily): Job<Puzzle> {
  family = keyword(TECHNIQUE_FAMILIES)(family, 'technique');
  const earlier = LADDER.filter((rung) => FAMILIES.indexOf(rung[1]) < FAMILIES.indexOf(family));
  // Steps rated 5 and up would make the puzzle diabolical.
  const own = LADDER.filter((rung) => rung[1] === family && rung[0] < 5);
  const allowed = [...earlier, ...own];
  const helps = (stuck: Candidates) => stuck.some(Boolean) && own.some((rung) => sweep(stuck, rung) !== stuck);
  const random = new Random(seed);
  for (let tries = 0; ; tries++) {
    const progress = tries / (tries + 50);
    yield progress;
    const dig = new Dig(random);
    dig.dig(81);
    const { solution } = dig;
    const clues = [...dig.puzzle];
    let stuck = exhaust(candidatesOf(dig.puzzle), earlier);
    if (!helps(stuck)) continue;
    let left = exhaust(stuck, allowed);
    // Few puzzles need exactly this family, but many use it and then need more. Clues are given back where such a
    // puzzle stays unsolved, as long as the family keeps a step that the earlier ones cannot make.
    for (const cell of random.shuffle(dig.blanks)) {
      if (!left[cell]) continue;
      yield progress;
      const eased = exhaust(applyStep(stuck, { place: { cell, digit: +solution[cell] }, remove: [] }), earlier);
      if (!helps(eased)) continue;
      clues[cell] = solution[cell];
      stuck = eased;
      left = exhaust(eased, allowed);
    }
    const puzzle = clues.join('');
    if (!left.some(Boolean) && gradeWithFamily(puzzle)[1] === family) return { puzzle, solution };
  }
}
