import { playEntry } from '../../../src/core/entries.js';
import { sudokuRules } from '../../../src/games/vim-sudoku/engine/rules.js';
import type { RankedGame, RulesTypes } from './RankedGame.js';

const MS_PER_SUDOKU_CELL = 200;
/** Fewer blanks than this have too few orders to tell two players apart. */
const DISTINCTIVE_BLANKS = 15;

const blanksIn = (grid: string) => [...grid].filter((cell) => cell === '.').length;

export const ranked: RankedGame<RulesTypes<typeof sudokuRules>> = {
  rules: sudokuRules,
  maxSteps: 100_000,
  msPerInput: 30,
  nudge: 0.25,
  // The time.
  chartedFigure: 1,
  openWhenTimed: ['keys'],
  boardOptions: (given) => sudokuRules.options(given),
  fastestWinMs: ({ puzzle }) => blanksIn(puzzle) * MS_PER_SUDOKU_CELL,
  // It carries a board over to other keys, and could as well carry a solution.
  isShortcut: ({ kind }) => kind === 'position',
  // Two people who each solve the puzzle first, and then enter it row by row, may well press the same keys.
  isDistinctive(definition, inputs) {
    const blanks = blanksIn(definition.puzzle);
    if (blanks < DISTINCTIVE_BLANKS) return false;
    let sim = sudokuRules.start(definition);
    return inputs.some((input) => {
      sim = playEntry(sudokuRules, sim, input);
      const firstBlank = sim.grid.indexOf('.');
      return firstBlank >= 0 && sim.grid.slice(firstBlank) !== definition.puzzle.slice(firstBlank);
    });
  },
};
