// A solver's own marks. They tell the player nothing new, so they are no aid.
// An explanation has the board to itself, so marking puts it away.
import { isWhole } from '../../../core/json.js';
import { dismissExplanation } from './aids.js';
import { commit, isBlank, selection } from './board.js';
import { deny, say } from './feedback.js';
import { COLOR_COUNT, colorOf, NO_PAINT, SLOT_BITS, SLOT_MASK } from './paint.js';
import { bitOf, CELLS, DIGITS } from './puzzle/grid.js';
import type { ActionOf, Paint, Sim, SudokuState } from './types.js';

const withColor = (slots: number, digit: number, color: number): number =>
  (slots & ~(SLOT_MASK << (digit * SLOT_BITS))) | (color << (digit * SLOT_BITS));

/** With these colours; the very same paint if none differs. */
const repainted = (paint: Paint, colors: readonly number[]): Paint =>
  colors.every((slots, cell) => slots === paint.colors[cell]) ? paint : { ...paint, colors };

/** A note's colour goes when the note does. */
export function keptOnNotes(paint: Paint, notes: readonly number[]): Paint {
  const kept = (slots: number, cell: number) =>
    slots && DIGITS.reduce((left, digit) => (notes[cell] & bitOf(digit) ? left : withColor(left, digit, 0)), slots);
  return repainted(paint, paint.colors.map(kept));
}

export function colorsIn(paint: Paint): NonNullable<SudokuState['colors']> {
  const slotsOf = (cell: number) =>
    [0, ...DIGITS].map((digit) => ({ cell, digit, color: colorOf(paint, cell, digit) }));
  return CELLS.filter((cell) => paint.colors[cell])
    .flatMap(slotsOf)
    .filter(({ color }) => color);
}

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
  dismissExplanation(sim);
  commit(sim, sim.grid, notes, repainted(sim.paint, colors));
}

export function uncolor(sim: Sim): void {
  commit(sim, sim.grid, sim.notes, repainted(sim.paint, NO_PAINT.colors));
}

/** Lights the player's own notes of a digit. The same again, or 0, puts them out. */
export function light(sim: Sim, digit: number): void {
  const lit = digit === sim.paint.lit ? 0 : digit || 0;
  dismissExplanation(sim);
  if (lit !== sim.paint.lit) commit(sim, sim.grid, sim.notes, { ...sim.paint, lit });
  if (lit && !sim.notes.some((mask) => mask & bitOf(lit))) say(sim, 'nothing_lit', { digit });
}

export function playPaint(sim: Sim, action: ActionOf<'color' | 'light'>): string | undefined {
  if (!sim.features.paints) return 'bad-action';
  if (action.kind === 'light') {
    if (!isWhole(action.digit, 0, 9)) return 'bad-digit';
    light(sim, action.digit);
    return undefined;
  }
  if (!isWhole(action.color, 0, COLOR_COUNT)) return 'bad-color';
  if (!isWhole(action.digit ?? 0, 0, 9)) return 'bad-digit';
  colorSelection(sim, action.color, action.digit ?? 0);
  return undefined;
}
