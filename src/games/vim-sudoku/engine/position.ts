import { isWhole } from '../../../core/json.js';
import type { Puzzle } from './puzzle/generate.js';
import { ALL_DIGITS, bitOf, CELLS } from './puzzle/grid.js';
import { hintsLeft } from './score.js';
import type { ActionOf, Position, Sim } from './types.js';

/** Whether a position from outside keeps the givens, has notes only in blanks, and leaves something to do. */
export function fitsPuzzle(definition: Puzzle, { grid, notes }: Position): boolean {
  if (typeof grid !== 'string' || !/^[1-9.]{81}$/.test(grid) || grid === definition.solution) return false;
  if (!Array.isArray(notes) || notes.length !== CELLS.length) return false;
  const keepsGiven = (cell: number) => ['.', grid[cell]].includes(definition.puzzle[cell]);
  return CELLS.every((cell) => keepsGiven(cell) && isWhole(notes[cell], 0, grid[cell] === '.' ? ALL_DIGITS : 0));
}

/** What a solver has ruled out already, if the notes are a full and true list of candidates. Explain goes on from there. */
export function ruledOutBy({ grid, notes }: Position, solution: string): number[] {
  const isFullAndTrue = CELLS.every((cell) => grid[cell] !== '.' || notes[cell] & bitOf(Number(solution[cell])));
  return CELLS.map((cell) => (isFullAndTrue && grid[cell] === '.' ? ALL_DIGITS & ~notes[cell] : 0));
}

/** Takes over the board of another run on the same puzzle. */
export function playPosition(sim: Sim, position: ActionOf<'position'>): string | undefined {
  const finishing = position.finishing ?? false;
  const hints = position.hints ?? 0;
  if (!sim.features.startsFromPosition) return 'bad-action';
  if (sim.keystrokes > 1) return 'not-at-start';
  // Under Vim keys it would save keystrokes, which count towards the score.
  if (!finishing && sim.definition.keys !== 'plain') return 'needs-plain-keys';
  const isValid = typeof finishing === 'boolean' && isWhole(hints, 0, hintsLeft(sim) - 1);
  if (!isValid || !fitsPuzzle(sim.definition, position)) return 'bad-position';
  sim.grid = position.grid;
  // Adding zero turns -0, which JSON cannot hold, into 0.
  sim.notes = position.notes.map((mask) => mask + 0);
  sim.hints = hints + 0;
  sim.finishing = finishing;
  sim.assisted = finishing || hints > 0;
  return undefined;
}
