import { explain, hint } from '../aids.js';
import { erase, isBlank, isGiven, place, toggleNote, travel } from '../board.js';
import { deny, say } from '../feedback.js';
import { isCharacter, rowFor, type KeyId, type KeyRow, type MotionId } from '../keyTable.js';
import type { Mode, Sim } from '../types.js';
import { completionsOf, recall, runLine, type } from './commandLine.js';
import { move } from './motions.js';

const MAX_COUNT = 999;

export function enter(sim: Sim, mode: Mode): void {
  // A block lasts into notes mode, so that digits can be counts while selecting and notes afterwards.
  if (mode !== 'notes') sim.anchor = mode === 'visual' ? sim.cell : -1;
  sim.mode = mode;
  sim.line = '';
  sim.recall = null;
  sim.single = false;
}

function beginEdit(sim: Sim, single: boolean): void {
  if (isGiven(sim)) return deny(sim, 'given');
  if (isBlank(sim) === single) return deny(sim, single ? 'use_insert' : 'use_replace');
  enter(sim, 'edit');
  sim.single = single;
}

function clear(sim: Sim): void {
  erase(sim);
  if (sim.mode === 'visual') enter(sim, 'normal');
}

const ask = (kind: 'pause' | 'quit' | 'help') => (sim: Sim) => (sim.request = { kind });

/** `which` is the key's place in its row of the table, and `count` is 0 if none was typed. */
const COMMANDS: Record<Exclude<KeyId, MotionId>, (sim: Sim, which: number, count: number, argument: string) => void> = {
  mark: (sim, _, __, argument) => (sim.marks = { ...sim.marks, [argument === '`' ? "'" : argument]: sim.cell }),
  repeat(sim, _, count) {
    if (!sim.lastMotion) return deny(sim, 'nothing_to_repeat');
    const [id, which, before, argument] = sim.lastMotion;
    move(sim, id, which, count || before, argument);
  },
  count: (sim, which, count) => (sim.pending = `${Math.min(count * 10 + which + 1, MAX_COUNT)}`),
  insert: (sim) => beginEdit(sim, false),
  replace: (sim) => beginEdit(sim, true),
  delete: clear,
  erase: clear,
  notes: (sim) => enter(sim, 'notes'),
  visual(sim) {
    enter(sim, sim.anchor < 0 ? 'visual' : 'normal');
    if (sim.anchor >= 0) say(sim, 'block');
  },
  digit(sim, which) {
    (sim.mode === 'edit' ? place : toggleNote)(sim, which + 1);
    if (sim.single) enter(sim, 'normal');
  },
  leave(sim, which, count) {
    if (sim.mode !== 'normal') return enter(sim, 'normal');
    // Enter clears nothing, as fingers that know Vim press it after `/5`.
    if (count || which === 1) return;
    sim.handled = !!(sim.searchLit || sim.explanation || sim.check);
    sim.searchLit = false;
    sim.explanation = sim.check = null;
  },
  undo: (sim, _, count) => travel(sim, 'undo', count || 1),
  redo: (sim, _, count) => travel(sim, 'redo', count || 1),
  hint,
  explain,
  pause: ask('pause'),
  quit: ask('quit'),
  help: ask('help'),
  line: (sim) => enter(sim, 'command'),
  run(sim) {
    const { line } = sim;
    enter(sim, 'normal');
    runLine(sim, line);
  },
  complete: (sim) => (sim.line = completionsOf(sim.line)[0] ?? sim.line),
  history: recall,
  rub_out(sim) {
    if (!sim.line) enter(sim, 'normal');
    sim.line = sim.line.slice(0, /[\udc00-\udfff]/.test(sim.line.slice(-1)) ? -2 : -1);
    sim.recall = null;
  },
  cancel: (sim) => enter(sim, 'normal'),
};

function perform(sim: Sim, { id, keys }: KeyRow, key: string, count: number, argument = ''): void {
  // Digits and Backspace in one cell are one change, like an insert in Vim.
  const joins = id === 'digit' || id === 'erase';
  if (!joins) sim.typing = null;
  const which = keys.indexOf(key);
  if (id in COMMANDS) COMMANDS[id as keyof typeof COMMANDS](sim, which, count, argument);
  else move(sim, id as MotionId, which, count, argument);
  if (!joins) sim.typing = null;
}

/** A key that the table does not have for this mode. */
function stray(sim: Sim, key: string): void {
  if (sim.mode === 'command' && isCharacter(key)) type(sim, key);
  else if (key === 'Backspace') deny(sim, 'use_delete');
  else if (isCharacter(key) && (sim.mode === 'edit' || sim.mode === 'notes')) deny(sim, 'digits_only');
  // These would scroll or reload the page under a game.
  else sim.handled = /^( |Arrow.*|Home|End|Ctrl-r)$/.test(key);
}

export function press(sim: Sim, key: string): void {
  const { mode, pending } = sim;
  const count = parseInt(pending) || 0;
  const first = pending.replace(/\d/g, '');
  sim.pending = '';

  if (first) {
    const row = rowFor(mode, first) ?? rowFor(mode, first + key);
    const fits = first === '/' ? /^([1-9]|Enter)$/ : row?.argument === 'digit' ? /^[\d.]$/ : /^[a-z'`]$/i;
    if (row && fits.test(key)) perform(sim, row, row.argument ? first : first + key, count, key);
    else if (isCharacter(key)) deny(sim, 'not_found');
    else if (!rowFor(mode, key)) stray(sim, key);
    return;
  }

  const row = rowFor(mode, key);
  if (count && key === '0') COMMANDS.count(sim, -1, count, '');
  else if (row?.argument || (key === 'g' && rowFor(mode, 'gg'))) sim.pending = pending + key;
  else if (row) perform(sim, row, key, count);
  else stray(sim, key);
}
