import { DIFFICULTIES } from '../../../../core/options.js';
import { check, fillNotes } from '../aids.js';
import { COMMAND_TABLE, SETTINGS, type Setting } from '../commandTable.js';
import { deny } from '../feedback.js';
import { TECHNIQUE_FAMILIES } from '../techniques/index.js';
import type { Sim, SudokuRequest } from '../types.js';

/** Room for a bordered grid under a header. */
export const MAX_LINE = 4000;
const MAX_HISTORY = 20;

/** The command, the word that names it, and the rest. */
function read(line: string) {
  const [, word, rest] = /^[\s:]*([a-z]*)!?(.*)/is.exec(line)!;
  const name = word.toLowerCase();
  return [
    COMMAND_TABLE.find((row) => row.name.startsWith(name) && name.startsWith(row.short)),
    word,
    rest.trim(),
  ] as const;
}

/** Whole lines that finish the last word. */
export function completionsOf(line: string): string[] {
  const start = line.lastIndexOf(' ') + 1;
  const head = line.slice(0, start);
  const typed = line.slice(start).toLowerCase();
  const words = head.trim() ? (read(line)[0]?.words ?? []) : COMMAND_TABLE.map((row) => row.name);
  return words.filter((word) => word !== typed && word.startsWith(typed)).map((word) => head + word);
}

export function type(sim: Sim, text: string): void {
  if (sim.line.length + text.length > MAX_LINE) deny(sim, 'line_full');
  else sim.line += text;
  sim.recall = null;
}

/** Steps to an older or newer line that begins with what was typed, as Vim does. */
export function recall(sim: Sim, newer: number): void {
  const { history } = sim;
  const [typed, from] = sim.recall ?? [sim.line, history.length];
  const lines = [...history, typed];
  const index = lines[newer ? 'findIndex' : 'findLastIndex'](
    (line, i) => (newer ? i > from : i < from) && line.startsWith(typed),
  );
  if (index < 0) return;
  sim.line = lines[index];
  sim.recall = [typed, index];
}

function setRequest(words: string[]): SudokuRequest | undefined {
  const settings: Partial<Record<Setting, boolean | 'toggle'>> = {};
  for (const word of words) {
    const [, no, name, toggle] = /^(no)?(.*?)(!?)$/.exec(word)!;
    const setting = Object.entries(SETTINGS).find((names) => names.includes(name));
    if (!setting) return undefined;
    settings[setting[0] as Setting] = toggle ? 'toggle' : !no;
  }
  return { kind: 'set', settings };
}

function newRequest(word: string): SudokuRequest | undefined {
  const difficulty = DIFFICULTIES.find((name) => name === word);
  const technique = TECHNIQUE_FAMILIES.find((name) => name === word);
  return word ? (difficulty ? { kind: 'new', difficulty } : technique && { kind: 'new', technique }) : { kind: 'new' };
}

export function runLine(sim: Sim, line: string): void {
  if (!line.trim()) return;
  sim.history = [...sim.history.filter((old) => old !== line), line].slice(-MAX_HISTORY);
  const [row, word, rest] = read(line);
  if (!row) return deny(sim, 'unknown_command', { command: (word || rest).slice(0, 40) });
  const { name } = row;
  let request: SudokuRequest | undefined;
  if (name === 'edit') request = rest ? { kind: name, puzzle: rest } : undefined;
  else if (name === 'set') request = setRequest(rest.toLowerCase().split(/\s+/));
  else if (name === 'new') request = newRequest(rest.toLowerCase());
  else if (!rest) {
    if (name === 'notes') return fillNotes(sim);
    if (name === 'check') return check(sim);
    request = { kind: name === 'wq' ? 'write-quit' : name };
  }
  if (request) sim.request = request;
  else deny(sim, rest ? 'bad_argument' : 'needs_argument', { command: name, argument: rest.slice(0, 40) });
}
