// Checks the grids of a definition from outside.
import { refuse, show } from '../../../core/InputError.js';
import { isObject, type Fields } from '../../../core/json.js';
import { fitsPuzzle } from './position.js';
import { NO_BLANK } from './positionText.js';
import type { Puzzle } from './puzzle/generate.js';
import { CELLS, PEERS } from './puzzle/grid.js';
import { countSolutions } from './puzzle/solver.js';
import type { Position, SudokuDefinition } from './types.js';

const readGrid = (raw: unknown, field: string) =>
  typeof raw === 'string' && /^[\d.]{81}$/.test(raw)
    ? raw.replaceAll('0', '.')
    : refuse(field, `${show(raw)} is not a grid; use 81 characters, 1 to 9 with . for a blank`);

function readGrids(rawPuzzle: unknown, rawSolution: unknown): { puzzle: string; solution: string } {
  const puzzle = readGrid(rawPuzzle, 'puzzle');
  const solution = readGrid(rawSolution, 'solution');
  const solves = (cell: number) =>
    solution[cell] !== '.' &&
    (puzzle[cell] === '.' || puzzle[cell] === solution[cell]) &&
    PEERS[cell].every((peer) => solution[peer] !== solution[cell]);
  if (!CELLS.every(solves)) refuse('solution', 'does not solve the puzzle');
  if (countSolutions(puzzle, 2) > 1) refuse('puzzle', 'has more than one solution');
  return { puzzle, solution };
}

function readPosition(grids: Puzzle, raw: unknown): Position {
  const { grid, notes } = isObject(raw) ? raw : ({} as Fields);
  const position = { grid, notes } as Position;
  return fitsPuzzle(grids, position) ? position : refuse('position', 'does not fit the puzzle');
}

type Grids = Pick<SudokuDefinition, 'puzzle' | 'solution' | 'position' | 'generated'>;

/** A definition's grids, checked, and the rest of it, which is not. */
export function readStored(definition: unknown, takesPosition: boolean): { grids: Grids; rest: Fields } {
  if (!isObject(definition)) return refuse('definition', `${show(definition)} is not an object`);
  const { puzzle, solution, generated: rawGenerated, position, ...rest } = definition;
  const grids = readGrids(puzzle, solution);
  if (!grids.puzzle.includes('.')) refuse('puzzle', NO_BLANK);
  const generated = rawGenerated === true;
  if (position && (generated || !takesPosition)) refuse('position', 'belongs only to a pasted puzzle');
  const start = position ? { position: readPosition(grids, position) } : {};
  return { grids: { ...grids, ...start, generated }, rest };
}
