import { finish } from '../../../../src/core/job.js';
import { digPuzzle } from '../../../../src/games/vim-sudoku/engine/puzzle/generate.js';
import { candidatesOf } from '../../../../src/games/vim-sudoku/engine/puzzle/grid.js';
import { applyStep, nextStep } from '../../../../src/games/vim-sudoku/engine/techniques/index.js';
import { LADDER } from '../../../../src/games/vim-sudoku/engine/techniques/ladder.js';
import { isUseful } from '../../../../src/games/vim-sudoku/engine/techniques/step.js';

/** Solves a generated puzzle, and yields each step taken and, where singles run out, every other step on offer. */
export function* stepsIn(seed) {
  const { puzzle, solution } = finish(digPuzzle(seed, 57));
  let candidates = candidatesOf(puzzle);
  for (let next; (next = nextStep(puzzle, candidates)); candidates = applyStep(candidates, next)) {
    const steps = next.place ? [next] : LADDER.flatMap(([, , find]) => [...find(candidates)].filter(isUseful));
    for (const step of steps) yield { step, next, candidates, solution };
  }
}
