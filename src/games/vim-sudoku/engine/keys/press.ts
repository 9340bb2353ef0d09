import { erase, hasBlock, isBlank, isGiven, NO_ANCHOR, place, stepHistory, toggleNote } from '../board.js';
import { deny, say } from '../feedback.js';
import { PAIR_STARTS, rowFor, type KeyId, type KeyRow, type MotionId } from '../keyTable.js';
import { colOf } from '../puzzle/grid.js';
import type { Mode, Motion, Sim } from '../types.js';
import { INTERRUPT, isCharacter } from './basics.js';
import { markNamed, move, repeatMotion, timesOf } from './motions.js';

const MAX_COUNT = 999;

/** With the arrows, these would scroll or reload the page under a game. */
const PAGE_KEYS = [' ', 'Home', 'End', 'Ctrl-r'];

/** What may follow a key that takes an argument. */
const SEARCH_ARGUMENT = /^([1-9]|Enter)$/;
const DIGIT_OR_BLANK = /^[\d.]$/;
const LETTER_OR_MARK = /^[a-z'`]$/i;

const ENDS_IN_SURROGATE_PAIR = /[\udc00-\udfff]$/;

type CommandId = Exclude<KeyId, MotionId>;
type Command = (sim: Sim, typed: Omit<Motion, 'id'>) => void;

export function enterMode(sim: Sim, mode: Mode): void {
  // A block lasts into notes mode, so that digits can be counts while selecting and notes afterwards.
  if (mode !== 'notes') sim.anchor = mode === 'visual' ? sim.cell : NO_ANCHOR;
  sim.mode = mode;
  sim.line = '';
  sim.recall = null;
  sim.single = false;
}

function beginEdit(sim: Sim, single: boolean): void {
  if (isGiven(sim)) return deny(sim, 'given');
  if (single && isBlank(sim)) return deny(sim, 'use_insert');
  if (!single && !isBlank(sim)) return deny(sim, 'use_replace');
  enterMode(sim, 'edit');
  sim.single = single;
}

function clear(sim: Sim): void {
  erase(sim);
  if (sim.mode === 'visual') enterMode(sim, 'normal');
}

/** A `.` stands for a blank, as 0 does. */
const digitOf = (argument: string) => Number(argument) || 0;

function paintSelection(sim: Sim, color: number, digit: number): void {
  sim.tools().colorSelection(sim, color, digit);
  if (sim.mode === 'visual') enterMode(sim, 'normal');
}

/** `d` deletes at once, so the second `d` of `dd` has nothing left to do. */
function deleteAtCursor(sim: Sim, key: string): void {
  const isD = key === 'd' && sim.features.moreVimKeys;
  if (isD && sim.deletedAt === sim.keystrokes - 1) return;
  clear(sim);
  if (isD && !sim.message) sim.deletedAt = sim.keystrokes;
}

/** `o` goes to the block's opposite corner, and `O` to the other corner in the same row. */
function swapCorners(sim: Sim, key: string): void {
  const { anchor, cell } = sim;
  const distance = key === 'o' ? anchor - cell : colOf(anchor) - colOf(cell);
  sim.cell = cell + distance;
  sim.anchor = anchor - distance;
}

export const canInterrupt = (sim: Sim): boolean => sim.features.moreVimKeys && (sim.mode !== 'normal' || !!sim.pending);

function openLine(sim: Sim): void {
  // Asked for now, so that the line is never open without them.
  sim.tools();
  enterMode(sim, 'command');
}

function extendCount(sim: Sim, count: number, digit: string): void {
  sim.pending = String(Math.min(count * 10 + Number(digit), MAX_COUNT));
}

function request(sim: Sim, kind: 'pause' | 'quit' | 'write-quit' | 'help'): void {
  sim.request = { kind };
}

const COMMANDS: Record<CommandId, Command> = {
  mark(sim, { argument }) {
    sim.marks = { ...sim.marks, [markNamed(argument)]: sim.cell };
  },
  repeat: (sim, { count }) => repeatMotion(sim, count),
  count: (sim, { key, count }) => extendCount(sim, count, key),
  insert: (sim) => beginEdit(sim, false),
  replace: (sim) => beginEdit(sim, true),
  delete: (sim, { key }) => deleteAtCursor(sim, key),
  erase: clear,
  notes: (sim) => enterMode(sim, 'notes'),
  visual(sim) {
    if (hasBlock(sim)) return enterMode(sim, 'normal');
    enterMode(sim, 'visual');
    say(sim, 'block');
  },
  corner: (sim, { key }) => swapCorners(sim, key),
  interrupt: (sim) => enterMode(sim, 'normal'),
  digit(sim, { key }) {
    if (sim.mode === 'edit') place(sim, Number(key));
    else toggleNote(sim, Number(key));
    if (sim.single) enterMode(sim, 'normal');
  },
  leave(sim, { key, count }) {
    if (sim.mode !== 'normal') return enterMode(sim, 'normal');
    // Enter clears nothing, as Vim users press it after `/5`.
    if (count || key === 'Enter') return;
    sim.handled = sim.searchLit || sim.explanation !== null || sim.check !== null || sim.asked !== null;
    sim.searchLit = false;
    if (sim.explanation) sim.tools().dismissExplanation(sim);
    sim.check = null;
  },
  undo: (sim, { count }) => stepHistory(sim, 'undo', timesOf(count)),
  redo: (sim, { count }) => stepHistory(sim, 'redo', timesOf(count)),
  color_cell: (sim, { argument }) => paintSelection(sim, digitOf(argument), 0),
  color_note(sim, { count, argument }) {
    if (digitOf(argument)) paintSelection(sim, count || sim.brush, digitOf(argument));
    else sim.tools().uncolor(sim);
  },
  light: (sim, { argument }) => sim.tools().light(sim, digitOf(argument)),
  hint: (sim) => sim.tools().hint(sim),
  explain: (sim) => sim.tools().explain(sim),
  apply: (sim) => sim.tools().applyExplanation(sim),
  exit: (sim, { key }) => request(sim, key === 'ZZ' ? 'write-quit' : 'quit'),
  pause: (sim) => request(sim, 'pause'),
  quit: (sim) => request(sim, 'quit'),
  help: (sim) => request(sim, 'help'),
  line: openLine,
  run(sim) {
    const { line } = sim;
    enterMode(sim, 'normal');
    sim.tools().runLine(sim, line);
  },
  complete(sim) {
    sim.line = sim.tools().completionsOf(sim)[0] ?? sim.line;
  },
  history: (sim, { key }) => sim.tools().recall(sim, key === 'ArrowUp' ? 'older' : 'newer'),
  rub_out(sim) {
    if (!sim.line) enterMode(sim, 'normal');
    sim.line = sim.line.slice(0, ENDS_IN_SURROGATE_PAIR.test(sim.line.slice(-1)) ? -2 : -1);
    sim.recall = null;
  },
  cancel: (sim) => enterMode(sim, 'normal'),
};

const isCommand = (id: KeyId): id is CommandId => id in COMMANDS;

function perform(sim: Sim, { id }: KeyRow, key: string, count: number, argument = ''): void {
  // Digits and Backspace in one cell are one change, like an insert in Vim.
  const joinsChange = id === 'digit' || id === 'erase';
  if (!joinsChange) sim.typing = null;
  if (isCommand(id)) COMMANDS[id](sim, { key, count, argument });
  else move(sim, { id, key, count, argument });
  if (!joinsChange) sim.typing = null;
}

/** A key that the table does not have for this mode. */
function pressUnbound(sim: Sim, key: string): void {
  if (sim.mode === 'command' && isCharacter(key)) sim.tools().typeText(sim, key);
  else if (key === 'Backspace') deny(sim, 'use_delete');
  else if (isCharacter(key) && (sim.mode === 'edit' || sim.mode === 'notes')) deny(sim, 'digits_only');
  else sim.handled = PAGE_KEYS.includes(key) || key === INTERRUPT || key.startsWith('Arrow');
}

function completes({ id, argument }: KeyRow, key: string): boolean {
  if (id === 'search') return SEARCH_ARGUMENT.test(key);
  return argument === 'digit' ? DIGIT_OR_BLANK.test(key) : LETTER_OR_MARK.test(key);
}

/** The key after one that takes an argument, or after the first of a pair such as `gg`. */
function pressSecond(sim: Sim, first: string, key: string, count: number): void {
  const row = rowFor(sim, first) ?? rowFor(sim, first + key);
  if (row && completes(row, key)) perform(sim, row, row.argument ? first : first + key, count, key);
  else if (isCharacter(key)) deny(sim, 'not_found');
  else if (!rowFor(sim, key)) pressUnbound(sim, key);
}

export function press(sim: Sim, key: string): void {
  const { pending } = sim;
  const count = parseInt(pending) || 0;
  const first = pending.replace(/\d/g, '');
  sim.pending = '';
  if (first) return pressSecond(sim, first, key, count);

  const row = rowFor(sim, key);
  if (count && key === '0') extendCount(sim, count, key);
  else if (row?.argument || (PAIR_STARTS.includes(key) && rowFor(sim, key + key))) sim.pending = pending + key;
  else if (row) perform(sim, row, key, count);
  else pressUnbound(sim, key);
}
