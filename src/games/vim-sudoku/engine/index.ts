import { finish } from '../../../core/job.js';
import { createTimeline } from '../../../core/timeline.js';
import { sudokuRules } from './rules.js';
import type { SudokuDefinition, SudokuOptions, SudokuTimeline } from './types.js';

export { parseSudoku, parseSudokuPosition, splitSudokus } from './puzzle/parse.js';
export { countSolutions, solveSudoku } from './puzzle/solver.js';
export { sudokuScore } from './score.js';
export { sudokuSvg, type SudokuSvgOptions } from './svg.js';
export { gradeSudoku } from './techniques/advanced/grade.js';
export type { SudokuGrade, TechniqueFamily } from './techniques/names.js';
export type {
  Coord,
  Mode,
  SudokuAction,
  SudokuDefinition,
  SudokuKeys,
  SudokuOptions,
  SudokuState,
  SudokuTimeline,
} from './types.js';

/** A puzzle with exactly one solution, from a seed or from the text in `puzzle`. */
export const generateSudoku = (options: Partial<SudokuOptions>): SudokuDefinition =>
  finish(sudokuRules.generate(sudokuRules.options(options)));

/** A game on a definition. `{ puzzle, solution }` is enough: the rest has defaults. */
export const createSudoku = (
  definition: Partial<SudokuDefinition> & { puzzle: string; solution: string },
): SudokuTimeline => createTimeline(sudokuRules, definition);
