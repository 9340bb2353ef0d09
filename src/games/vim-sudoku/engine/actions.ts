import { copyJson, isWhole, own, type Json } from '../../../core/json.js';
import type { Packed } from '../../../core/types.js';
import { enterDigit, erase, extendBlock, hasBlock, NO_ANCHOR, stepHistory } from './board.js';
import { INTERRUPT, isKey } from './keys/basics.js';
import type { ActionOf, Coord, PadCommand, Sim, SudokuAction } from './types.js';
import { hasRow, type Features } from './versions.js';

const PAD: Record<PadCommand, (sim: Sim) => void> = {
  undo: (sim) => stepHistory(sim, 'undo'),
  redo: (sim) => stepHistory(sim, 'redo'),
  hint: (sim) => sim.tools().hint(sim),
  explain: (sim) => sim.tools().explain(sim),
  apply: (sim) => sim.tools().applyExplanation(sim),
  notes: (sim) => sim.tools().fillNotes(sim),
  check: (sim) => sim.tools().check(sim),
  uncolor: (sim) => sim.tools().uncolor(sim),
};

/** The commands that came after the first rules. */
const NEEDS: Partial<Record<PadCommand, keyof Features>> = { apply: 'appliesSteps', uncolor: 'paints' };

/** What the log keeps of each action, in order. A key without a step is kept as itself. */
const FIELDS: Record<string, string[]> = {
  key: ['key', 'step'],
  tap: ['row', 'col', 'digit', 'note'],
  digit: ['digit', 'note'],
  command: ['name', 'step'],
  color: ['color', 'digit'],
  light: ['digit'],
  paste: ['text'],
  select: ['row', 'col'],
  position: ['grid', 'notes', 'hints', 'finishing'],
};

export const loggedStepOf = (action: SudokuAction): Json | undefined =>
  ('step' in action ? action.step : undefined) ?? undefined;

export const isExplain = (action: SudokuAction): boolean =>
  (action.kind === 'key' && action.key === 'K') || (action.kind === 'command' && action.name === 'explain');

export function pack(action: SudokuAction): Packed {
  if (action.kind === 'key' && action.step == null) return action.key;
  const values = FIELDS[action.kind].map((field) => copyJson((action as Record<string, Json>)[field] ?? null));
  const lastSet = values.findLastIndex((value) => value !== null);
  return [action.kind, ...values.slice(0, lastSet + 1)];
}

export function unpack(packed: Packed): SudokuAction {
  if (typeof packed === 'string') return { kind: 'key', key: packed };
  const [kind, ...values] = packed;
  const fields = typeof kind === 'string' ? own(FIELDS, kind) : undefined;
  // An action of no kind is refused when it is played.
  if (!fields || values.length > fields.length) return {} as SudokuAction;
  const action: Record<string, Json> = { kind };
  fields.forEach((field, i) => (action[field] = values[i]));
  return action as SudokuAction;
}

function playCommand(sim: Sim, { name }: ActionOf<'command'>): string | undefined {
  const command = typeof name === 'string' ? own(PAD, name) : undefined;
  if (!command || !hasRow(sim.features, { needs: NEEDS[name] })) return 'bad-command';
  command(sim);
  return undefined;
}

function playDigit(sim: Sim, { kind, digit, note }: ActionOf<'tap' | 'digit'>): string | undefined {
  if (typeof (note ?? false) !== 'boolean') return 'bad-note';
  if (kind === 'tap' && digit == null) return undefined;
  if (!isWhole(digit, 0, 9)) return 'bad-digit';
  if (digit === 0) erase(sim);
  else enterDigit(sim, digit, note);
  return undefined;
}

const isOnBoard = ({ row, col }: Coord) => isWhole(row, 0, 8) && isWhole(col, 0, 8);

function moveTo(sim: Sim, { row, col }: Coord): void {
  // Adding zero turns -0, which JSON cannot hold, into 0.
  sim.cell = row * 9 + col + 0;
}

function playTap(sim: Sim, action: ActionOf<'tap'>): string | undefined {
  if (!isOnBoard(action)) return 'bad-cell';
  moveTo(sim, action);
  return playDigit(sim, action);
}

function playSelect(sim: Sim, action: ActionOf<'select'>): string | undefined {
  if (sim.definition.keys !== 'plain') return 'needs-plain-keys';
  if (!isOnBoard(action)) return 'bad-cell';
  sim.pending = '';
  extendBlock(sim, () => moveTo(sim, action));
  return undefined;
}

function dropUnfinished(sim: Sim, action: SudokuAction): void {
  if (sim.definition.keys === 'plain') {
    if (action.kind !== 'digit' && action.kind !== 'color') sim.anchor = NO_ANCHOR;
  } else if (sim.single || hasBlock(sim) || sim.mode === 'command') sim.vim().enterMode(sim, 'normal');
  sim.pending = '';
  sim.typing = null;
}

/** A pointer's action drops whatever the keys had begun, and is one step of the undo history by itself. */
function playPointer(sim: Sim, action: SudokuAction): string | undefined {
  dropUnfinished(sim, action);
  let refusal: string | undefined = 'bad-action';
  if (action.kind === 'command') refusal = playCommand(sim, action);
  else if (action.kind === 'tap') refusal = playTap(sim, action);
  else if (action.kind === 'digit') refusal = playDigit(sim, action);
  else if (action.kind === 'color' || action.kind === 'light') refusal = sim.tools().playPaint(sim, action);
  sim.typing = null;
  return refusal;
}

function playKey(sim: Sim, { key }: ActionOf<'key'>): string | undefined {
  const plain = sim.definition.keys === 'plain';
  // With nothing to interrupt, Ctrl-c is the browser's Copy.
  const isChord = plain ? sim.plain().isPlainKey(key) : key === INTERRUPT && sim.vim().canInterrupt(sim);
  if (!isChord && !isKey(key)) return 'not-a-keystroke';
  if (plain) sim.plain().pressPlain(sim, key);
  else sim.vim().press(sim, key);
  return undefined;
}

/** Plays one keystroke on a copy of the sim, which is thrown away if this gives a reason to refuse it. */
export function play(sim: Sim, action: SudokuAction): string | undefined {
  sim.keystrokes++;
  sim.message = null;
  sim.request = null;
  sim.handled = true;
  sim.asked = sim.asking;
  sim.asking = null;
  if (action.kind === 'key') return playKey(sim, action);
  if (action.kind === 'paste') return sim.tools().playPaste(sim, action);
  if (action.kind === 'select') return playSelect(sim, action);
  if (action.kind === 'position') return sim.tools().playPosition(sim, action);
  return playPointer(sim, action);
}
