import { deny } from './feedback.js';
import { NO_PAINT } from './paint.js';
import { ALL_DIGITS, bitOf, CELLS, colOf, PEERS, rowOf } from './puzzle/grid.js';
import type { Change, Paint, Sim } from './types.js';

export const isBlank = (sim: Sim, cell = sim.cell): boolean => sim.grid[cell] === '.';
export const isGiven = (sim: Sim, cell = sim.cell): boolean => sim.definition.puzzle[cell] !== '.';

export const NO_ANCHOR = -1;
export const hasBlock = (sim: Sim): boolean => sim.anchor !== NO_ANCHOR;

const isBetween = (value: number, a: number, b: number) => value >= Math.min(a, b) && value <= Math.max(a, b);

/** The visual block, or else the cursor's cell. */
export function selection(sim: Sim): number[] {
  const { anchor, cell } = sim;
  if (!hasBlock(sim)) return [cell];
  return CELLS.filter(
    (other) =>
      isBetween(rowOf(other), rowOf(anchor), rowOf(cell)) && isBetween(colOf(other), colOf(anchor), colOf(cell)),
  );
}

/** Stretches the block, or a new one, to wherever `move` takes the cursor. A single cell is no block. */
export function extendBlock(sim: Sim, move: () => void): void {
  const anchor = hasBlock(sim) ? sim.anchor : sim.cell;
  move();
  sim.anchor = anchor === sim.cell ? NO_ANCHOR : anchor;
}

/** A cell, and a mask of its notes that differ, packed in one number to keep a long undo history small. */
const NOTE_BITS = 9;
const flipOf = (cell: number, mask: number) => (cell << NOTE_BITS) | mask;

function applyFlip(notes: number[], flip: number): void {
  notes[flip >> NOTE_BITS] ^= flip & ALL_DIGITS;
}

const withCell = (grid: string, cell: number, value: string | number) =>
  grid.slice(0, cell) + value + grid.slice(cell + 1);

function setBoard(sim: Sim, grid: string, notes: number[]): void {
  if (grid !== sim.grid) {
    sim.explanation = null;
    sim.check = null;
  }
  if (grid === sim.definition.solution) sim.reason = 'solved';
  sim.grid = grid;
  sim.notes = notes;
}

/** Changes the board as one step of the undo history, or as part of the step being typed. */
export function commit(sim: Sim, grid: string, notes: number[], paint?: Paint): void {
  sim.typing ??= { grid: sim.grid, notes: sim.notes, paint: sim.paint, undo: sim.undo };
  const from = sim.typing;
  const changed = CELLS.filter((cell) => notes[cell] !== from.notes[cell]);
  const flips = changed.map((cell) => flipOf(cell, notes[cell] ^ from.notes[cell]));
  sim.undo = from.undo;
  sim.paint = paint ?? (from.paint === NO_PAINT ? NO_PAINT : sim.tools().keptOnNotes(from.paint, notes));
  if (flips.length || grid !== from.grid || sim.paint !== from.paint) {
    sim.undo = { grid: from.grid, flips, paint: from.paint, cell: sim.cell, rest: from.undo };
    sim.redo = null;
  }
  setBoard(sim, grid, notes);
}

/** Enters a digit at the cursor, and takes it out of the notes that it rules out. */
export function place(sim: Sim, digit: number, from?: number[]): void {
  if (isGiven(sim)) return deny(sim, 'given');
  // Typing over a mistyped digit brings back the notes that it removed.
  const notes = (from ?? (sim.typing ?? sim).notes).with(sim.cell, 0);
  for (const peer of PEERS[sim.cell]) notes[peer] &= ~bitOf(digit);
  commit(sim, withCell(sim.grid, sim.cell, digit), notes);
}

/** Notes a digit in the selection's blanks, or takes it out if they all have it. */
export function toggleNote(sim: Sim, digit: number): void {
  const cells = selection(sim).filter((cell) => isBlank(sim, cell));
  if (!cells.length) return deny(sim, isGiven(sim) ? 'given' : 'no_room_for_notes');
  const bit = bitOf(digit);
  const all = cells.every((cell) => sim.notes[cell] & bit);
  const notes = [...sim.notes];
  for (const cell of cells) notes[cell] = all ? notes[cell] ^ bit : notes[cell] | bit;
  commit(sim, sim.grid, notes);
}

/** A digit cannot stand in several cells at once, so in a block it is always a note. */
export function enterDigit(sim: Sim, digit: number, asNote?: boolean): void {
  if (asNote || hasBlock(sim)) toggleNote(sim, digit);
  else place(sim, digit);
}

/** Clears the selection's entries and notes. */
export function erase(sim: Sim): void {
  const cells = selection(sim).filter((cell) => !isGiven(sim, cell));
  if (!cells.length) return deny(sim, 'given');
  const editing = sim.mode === 'edit';
  if (cells.every((cell) => isBlank(sim, cell) && !sim.notes[cell])) {
    if (!editing && sim.definition.keys !== 'plain') deny(sim, 'nothing_to_delete');
    return;
  }
  let { grid } = sim;
  // Erasing a digit that was just typed brings back the notes that it removed.
  const notes = [...(editing && sim.typing ? sim.typing.notes : sim.notes)];
  for (const cell of cells) {
    grid = withCell(grid, cell, '.');
    notes[cell] = 0;
  }
  commit(sim, grid, notes);
}

/** Undoes or redoes up to `count` changes, and goes to the last of them as Vim does. */
export function stepHistory(sim: Sim, way: 'undo' | 'redo', count = 1): void {
  if (!sim[way]) return deny(sim, `nothing_to_${way}`);
  const back = way === 'undo' ? 'redo' : 'undo';
  const notes = [...sim.notes];
  let { grid } = sim;
  for (let done = 0; done < count; done++) {
    const change: Change | null = sim[way];
    if (!change) break;
    for (const flip of change.flips) applyFlip(notes, flip);
    sim[back] = { grid, flips: change.flips, paint: sim.paint, cell: change.cell, rest: sim[back] };
    sim[way] = change.rest;
    sim.cell = change.cell;
    sim.paint = change.paint;
    grid = change.grid;
  }
  setBoard(sim, grid, notes);
}
