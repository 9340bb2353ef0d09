import assert from 'node:assert/strict';
import { Run } from '../../../src/core/Run.js';
import { withLoad } from '../../../src/core/timeline.js';
import { generateSudoku } from '../../../src/games/vim-sudoku/engine/index.js';
import { ALL_PARTS, sudokuRules } from '../../../src/games/vim-sudoku/engine/rules.js';
import { sudokuRating } from '../../../src/games/vim-sudoku/engine/stars.js';

export const PUZZLE = [
  '53..7....',
  '6..195...',
  '.98....6.',
  '8...6...3',
  '4..8.3..1',
  '7...2...6',
  '.6....28.',
  '...419..5',
  '....8..79',
].join('');

export const { solution: SOLUTION } = generateSudoku({ puzzle: PUZZLE });

/** Named keys stand in angle brackets: `i4<Escape>`. */
export const keysOf = (text) => (text.match(/<[A-Z][^>]*>|./gu) ?? []).map((key) => key.replace(/^<(.+)>$/, '$1'));

export function press(game, text) {
  for (const key of keysOf(text)) assert.deepEqual(game.dispatch({ kind: 'key', key }), { ok: true }, key);
  return game.state;
}

export function play(text = '', options = {}) {
  const game = withLoad(Run.on(sudokuRules, sudokuRules.validate({ puzzle: PUZZLE, solution: SOLUTION, ...options })));
  press(game, text);
  return game;
}

/** The same under the first rules. */
export function playFirstRules(text = '', options = {}) {
  const rules = sudokuRules.olderRules(1);
  const game = withLoad(Run.on(rules, rules.validate({ puzzle: PUZZLE, solution: SOLUTION, ...options }), sudokuRules));
  press(game, text);
  return game;
}

export const after = (text, options = {}) => play(text, options).state;

export const enter = (game, cell, digit) =>
  game.dispatch({ kind: 'tap', row: Math.floor(cell / 9), col: cell % 9, digit });

export const blanksOf = (grid) => [...grid].flatMap((value, cell) => (value === '.' ? [cell] : []));

export function solve(game, cells = blanksOf(game.state.grid)) {
  for (const cell of cells) enter(game, cell, +game.definition.solution[cell]);
  return game;
}

export const ratingOf = (game) => sudokuRating(game.sim, ALL_PARTS);
