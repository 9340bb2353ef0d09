import { isWhole } from '../../../core/json.js';
import { ALL_DIGITS, CELLS } from './puzzle/grid.js';
import { hintsLeft } from './score.js';
import type { Sim, SudokuAction } from './types.js';

type Position = Extract<SudokuAction, { kind: 'position' }>;

function fitsPuzzle({ definition }: Sim, { grid, notes }: Position): boolean {
  if (typeof grid !== 'string' || !/^[1-9.]{81}$/.test(grid) || grid === definition.solution) return false;
  if (!Array.isArray(notes) || notes.length !== CELLS.length) return false;
  const keepsGiven = (cell: number) => ['.', grid[cell]].includes(definition.puzzle[cell]);
  return CELLS.every((cell) => keepsGiven(cell) && isWhole(notes[cell], 0, grid[cell] === '.' ? ALL_DIGITS : 0));
}

/** Takes over the board of another run on the same puzzle. */
export function playPosition(sim: Sim, position: Position): string | undefined {
  const finishing = position.finishing ?? false;
  const hints = position.hints ?? 0;
  if (!sim.features.startsFromPosition) return 'bad-action';
  if (sim.keystrokes > 1) return 'not-at-start';
  // Under Vim keys it would save keystrokes, which count towards the score.
  if (!finishing && sim.definition.keys !== 'plain') return 'needs-plain-keys';
  const isValid = typeof finishing === 'boolean' && isWhole(hints, 0, hintsLeft(sim) - 1);
  if (!isValid || !fitsPuzzle(sim, position)) return 'bad-position';
  sim.grid = position.grid;
  // Adding zero turns -0, which JSON cannot hold, into 0.
  sim.notes = position.notes.map((mask) => mask + 0);
  sim.hints = hints + 0;
  sim.finishing = finishing;
  sim.assisted = finishing || hints > 0;
  return undefined;
}
