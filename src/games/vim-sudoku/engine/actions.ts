import { isWhole, own } from '../../../core/json.js';
import type { Packed } from '../../../core/types.js';
import { check, explain, fillNotes, hint } from './aids.js';
import { erase, place, toggleNote, travel } from './board.js';
import { MAX_LINE, type } from './keys/commandLine.js';
import { enter, press } from './keys/press.js';
import { isKey } from './keyTable.js';
import type { PadCommand, Sim, SudokuAction } from './types.js';

const PAD: Record<PadCommand, (sim: Sim) => void> = {
  undo: (sim) => travel(sim, 'undo'),
  redo: (sim) => travel(sim, 'redo'),
  hint,
  explain,
  notes: fillNotes,
  check,
};

/** What the log keeps of each action that is not a key, in order. */
const FIELDS: Record<string, string[]> = {
  tap: ['row', 'col', 'digit', 'note'],
  digit: ['digit', 'note'],
  command: ['name'],
  paste: ['text'],
};

export function pack(action: SudokuAction): Packed {
  if (action.kind === 'key') return action.key;
  const values = FIELDS[action.kind].map(
    (field) => (action as Record<string, string | number | boolean>)[field] ?? null,
  );
  return [action.kind, ...values.slice(0, values.findLastIndex((value) => value !== null) + 1)];
}

export function unpack(packed: Packed): SudokuAction {
  if (typeof packed === 'string') return { kind: 'key', key: packed };
  const [kind, ...values] = packed;
  const fields = typeof kind === 'string' && own(FIELDS, kind);
  return (
    fields && values.length <= fields.length
      ? { kind, ...Object.fromEntries(fields.map((field, i) => [field, values[i]])) }
      : {}
  ) as SudokuAction;
}

function touch(sim: Sim, action: SudokuAction): string | undefined {
  if (sim.single || sim.anchor >= 0 || sim.mode === 'command') enter(sim, 'normal');
  sim.pending = '';
  sim.typing = null;
  if (action.kind === 'command') {
    const command = typeof action.name === 'string' && own(PAD, action.name);
    if (!command) return 'bad-command';
    command(sim);
  } else if (action.kind === 'tap' || action.kind === 'digit') {
    const { digit, note } = action;
    if (action.kind === 'tap') {
      if (!isWhole(action.row, 0, 8) || !isWhole(action.col, 0, 8)) return 'bad-cell';
      // Adding zero turns -0, which JSON cannot hold, into 0.
      sim.cell = action.row * 9 + action.col + 0;
    }
    if (typeof (note ?? false) !== 'boolean') return 'bad-note';
    if (isWhole(digit, 0, 9)) (digit ? (note ? toggleNote : place) : erase)(sim, digit);
    else if (digit != null || action.kind === 'digit') return 'bad-digit';
  } else return 'bad-action';
  sim.typing = null;
  return undefined;
}

/** Plays one keystroke on a copy of the sim, which is thrown away if this gives a reason to refuse it. */
export function play(sim: Sim, action: SudokuAction): string | undefined {
  sim.keystrokes++;
  sim.message = sim.request = null;
  sim.handled = true;
  if (action.kind === 'key') {
    if (!isKey(action.key)) return 'not-a-keystroke';
    press(sim, action.key);
  } else if (action.kind === 'paste') {
    if (sim.mode !== 'command') return 'no-command-line';
    if (typeof action.text !== 'string') return 'bad-text';
    if (action.text.length > MAX_LINE) return 'too-long';
    type(sim, action.text);
  } else return touch(sim, action);
  return undefined;
}
