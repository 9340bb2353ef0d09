import { enterDigit, erase, extendBlock, hasBlock, NO_ANCHOR, stepHistory } from '../board.js';
import { rowOf } from '../puzzle/grid.js';
import type { Sim } from '../types.js';
import { LAST, nearestCell, stepFrom } from './basics.js';

const SHIFT = 'Shift-';
const DIGITS = [...'123456789'];
const ARROWS = ['ArrowLeft', 'ArrowDown', 'ArrowUp', 'ArrowRight'];
/** One for each colour, in order. */
const COLOR_KEYS = 'asdf';
const LIGHT_KEY = 'l';
const shifted = (keys: string[]) => keys.map((key) => SHIFT + key);

/** Every plain key. The parser, the help and the reference all read this; a description is `plain_<id>` in the locales. */
export const PLAIN_KEYS = {
  digit: DIGITS,
  erase: ['Backspace', 'Delete', '0'],
  move: ARROWS,
  row_ends: ['Home', 'End'],
  select: shifted(ARROWS),
  notes: ['n', 'N'],
  note: shifted(DIGITS),
  color_cell: [...COLOR_KEYS],
  color_note: [...COLOR_KEYS.toUpperCase()],
  uncolor: ['X'],
  light: [LIGHT_KEY],
  undo: ['Ctrl-z'],
  redo: ['Ctrl-y'],
  hint: ['H'],
  explain: ['K'],
  apply: ['Enter'],
  dismiss: ['Escape'],
  pause: ['p'],
  help: ['?'],
};

export type PlainKeyId = keyof typeof PLAIN_KEYS;

const IDS = new Map(Object.entries(PLAIN_KEYS).flatMap(([id, keys]) => keys.map((key) => [key, id as PlainKeyId])));

export const isPlainKey = (key: unknown): boolean => IDS.has(key as string);

const PAINT_IDS: readonly PlainKeyId[] = ['color_cell', 'color_note', 'uncolor', 'light'];

const colorOfKey = (key: string) => COLOR_KEYS.indexOf(key.toLowerCase()) + 1;

function awaitDigit(sim: Sim, key: string): void {
  sim.pending = key;
}

/** The digit after a key that awaits one. Shift may still be down. */
function completePaint(sim: Sim, first: string, digit: number): void {
  if (first === LIGHT_KEY) sim.tools().light(sim, digit);
  else sim.tools().colorSelection(sim, colorOfKey(first), digit);
}

function moveAlone(sim: Sim, cell: number): void {
  sim.anchor = NO_ANCHOR;
  sim.cell = cell;
}

/** Each gets its key without `Shift-`. */
const COMMANDS: Record<PlainKeyId, (sim: Sim, key: string) => void> = {
  digit: (sim, key) => enterDigit(sim, Number(key), sim.mode === 'notes'),
  note: (sim, key) => enterDigit(sim, Number(key), true),
  erase,
  move: (sim, key) => moveAlone(sim, stepFrom(sim.cell, key)),
  row_ends: (sim, key) => moveAlone(sim, nearestCell(rowOf(sim.cell), key === 'End' ? LAST : 0)),
  select: (sim, key) => extendBlock(sim, () => moveAlone(sim, stepFrom(sim.cell, key))),
  notes(sim) {
    sim.mode = sim.mode === 'notes' ? 'normal' : 'notes';
  },
  undo(sim) {
    sim.anchor = NO_ANCHOR;
    stepHistory(sim, 'undo');
  },
  redo(sim) {
    sim.anchor = NO_ANCHOR;
    stepHistory(sim, 'redo');
  },
  color_cell: (sim, key) => sim.tools().colorSelection(sim, colorOfKey(key), 0),
  color_note: awaitDigit,
  uncolor: (sim) => sim.tools().uncolor(sim),
  light: awaitDigit,
  hint: (sim) => sim.tools().hint(sim),
  explain: (sim) => sim.tools().explain(sim),
  apply(sim) {
    if (sim.explanation) sim.tools().applyExplanation(sim);
  },
  dismiss(sim) {
    const showsSomething = hasBlock(sim) || !!(sim.explanation ?? sim.check ?? sim.asked);
    sim.handled = showsSomething || sim.mode === 'notes';
    if (!showsSomething) sim.mode = 'normal';
    sim.anchor = NO_ANCHOR;
    if (sim.explanation) sim.tools().dismissExplanation(sim);
    sim.check = null;
  },
  pause(sim) {
    sim.request = { kind: 'pause' };
  },
  help(sim) {
    sim.request = { kind: 'help' };
  },
};

/** Each key is a step of the undo history by itself. One that means nothing is left to the browser. */
export function pressPlain(sim: Sim, key: string): void {
  const id = IDS.get(key);
  const bare = key.replace(SHIFT, '');
  const first = sim.pending;
  sim.pending = '';
  if (first && key === 'Escape') return;
  if (first && /^\d$/.test(bare)) completePaint(sim, first, Number(bare));
  else if (id && (sim.features.paints || !PAINT_IDS.includes(id))) COMMANDS[id](sim, bare);
  else sim.handled = false;
  sim.typing = null;
}
