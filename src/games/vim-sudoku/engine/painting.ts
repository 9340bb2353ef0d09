// A solver's own marks. They tell the player nothing new, so they are no aid.
import { commit, isBlank, selection } from './board.js';
import { deny, say } from './feedback.js';
import { COLOR_COUNT, colorOf, NO_PAINT, repainted, withColor } from './paint.js';
import { bitOf } from './puzzle/grid.js';
import type { Sim } from './types.js';

/** Colours the selected cells, or with a `digit` that note in them, writing it if need be. The same again clears it. */
export function colorSelection(sim: Sim, color: number, digit: number): void {
  if (color > COLOR_COUNT) return deny(sim, 'no_color');
  const selected = selection(sim).filter((cell) => !digit || isBlank(sim, cell));
  if (!selected.length) return deny(sim, 'no_room_for_notes');
  const noted = selected.filter((cell) => digit && sim.notes[cell] & bitOf(digit));
  const cells = noted.length ? noted : selected;
  const next = cells.every((cell) => colorOf(sim.paint, cell, digit) === color) ? 0 : color;
  const colors = [...sim.paint.colors];
  const notes = [...sim.notes];
  for (const cell of cells) {
    colors[cell] = withColor(colors[cell], digit, next);
    if (digit && next) notes[cell] |= bitOf(digit);
  }
  if (color) sim.brush = color;
  commit(sim, sim.grid, notes, repainted(sim.paint, colors));
}

export function uncolor(sim: Sim): void {
  commit(sim, sim.grid, sim.notes, repainted(sim.paint, NO_PAINT.colors));
}

/** Lights the player's own notes of a digit. The same again, or 0, puts them out. */
export function light(sim: Sim, digit: number): void {
  const lit = digit === sim.paint.lit ? 0 : digit || 0;
  if (lit !== sim.paint.lit) commit(sim, sim.grid, sim.notes, { ...sim.paint, lit });
  if (lit && !sim.notes.some((mask) => mask & bitOf(lit))) say(sim, 'nothing_lit', { digit });
}
