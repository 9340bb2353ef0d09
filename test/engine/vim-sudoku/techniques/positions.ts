import { finish } from '../../../../src/core/job.js';
import { digPuzzle } from '../../../../src/games/vim-sudoku/engine/puzzle/generate.js';
import { candidatesOf } from '../../../../src/games/vim-sudoku/engine/puzzle/grid.js';
import { bestStep, FULL_LADDER } from '../../../../src/games/vim-sudoku/engine/techniques/advanced/fullLadder.js';
import { applyStep, isUseful } from '../../../../src/games/vim-sudoku/engine/techniques/step.js';

/** "Easter Monster", by JPF: no technique here finds a first step in it. */
export const BEYOND = '1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1';

export const stepsOnOffer = (candidates, ladder) =>
  ladder.flatMap(([, , find]) => [...find(candidates)].filter(isUseful));

/** The ladder for one position, on which no technique searches twice. */
function searchingOnce(candidates) {
  return FULL_LADDER.map(([least, family, find]) => {
    let steps;
    return [least, family, () => (steps ??= [...find(candidates)].filter(isUseful))];
  });
}

/**
 * Solves a generated puzzle, and yields each position with its next step and, where singles have run out, the other
 * steps on offer. The slow techniques are asked only where the easy ones have run out.
 */
export function* positionsIn(seed) {
  const { puzzle, solution } = finish(digPuzzle(seed, 57));
  let candidates = candidatesOf(puzzle);
  while (candidates.some(Boolean)) {
    const rungs = searchingOnce(candidates);
    const [next] = finish(bestStep(candidates, rungs));
    const ladder = rungs.filter(([least]) => least <= 5.4 || (next.rating > 4 && least <= next.rating + 1.5));
    yield { candidates, solution, next, steps: next.rating < 2.5 ? [next] : stepsOnOffer(candidates, ladder) };
    candidates = applyStep(candidates, next);
  }
}
