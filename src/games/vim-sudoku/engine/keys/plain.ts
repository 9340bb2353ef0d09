import { applyExplanation, explain, hint } from '../aids.js';
import { enterDigit, erase, extendBlock, hasBlock, NO_ANCHOR, stepHistory } from '../board.js';
import type { Sim } from '../types.js';
import { move } from './motions.js';

const SHIFT = 'Shift-';
const DIGITS = [...'123456789'];
const ARROWS = ['ArrowLeft', 'ArrowDown', 'ArrowUp', 'ArrowRight'];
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

function moveAlone(sim: Sim, id: 'arrows' | 'home_end', key: string): void {
  sim.anchor = NO_ANCHOR;
  move(sim, { id, key, count: 0, argument: '' });
}

/** Each gets its key without `Shift-`. */
const COMMANDS: Record<PlainKeyId, (sim: Sim, key: string) => void> = {
  digit: (sim, key) => enterDigit(sim, Number(key), sim.mode === 'notes'),
  note: (sim, key) => enterDigit(sim, Number(key), true),
  erase,
  move: (sim, key) => moveAlone(sim, 'arrows', key),
  row_ends: (sim, key) => moveAlone(sim, 'home_end', key),
  select: (sim, key) => extendBlock(sim, () => moveAlone(sim, 'arrows', key)),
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
  hint,
  explain,
  apply(sim) {
    if (sim.explanation) applyExplanation(sim);
  },
  dismiss(sim) {
    const showsSomething = hasBlock(sim) || !!(sim.explanation ?? sim.check ?? sim.asked);
    sim.handled = showsSomething || sim.mode === 'notes';
    if (!showsSomething) sim.mode = 'normal';
    sim.anchor = NO_ANCHOR;
    sim.explanation = null;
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
  if (id) COMMANDS[id](sim, key.replace(SHIFT, ''));
  else sim.handled = false;
  sim.typing = null;
}
