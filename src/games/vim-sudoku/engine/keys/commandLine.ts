import { DIFFICULTIES } from '../../../../core/options.js';
import { check, fillNotes } from '../aids.js';
import { COMMAND_TABLE, SETTINGS, type CommandRow, type Setting } from '../commandTable.js';
import { deny } from '../feedback.js';
import { TECHNIQUE_FAMILIES } from '../techniques/index.js';
import type { Sim, SudokuRequest } from '../types.js';

/** Room for a bordered grid under a header. */
export const MAX_LINE = 4000;
const MAX_HISTORY = 20;
/** The most characters of a bad line that its message quotes. */
const MAX_QUOTED = 40;

/** The command, the word that names it, and the rest. */
function parseLine(line: string): { command?: CommandRow; word: string; rest: string } {
  const [, word, rest] = /^[\s:]*([a-z]*)!?(.*)/is.exec(line)!;
  const name = word.toLowerCase();
  const command = COMMAND_TABLE.find((row) => row.name.startsWith(name) && name.startsWith(row.short));
  return { command, word, rest: rest.trim() };
}

/** Whole lines that finish the last word. */
export function completionsOf(line: string): string[] {
  const start = line.lastIndexOf(' ') + 1;
  const head = line.slice(0, start);
  const typed = line.slice(start).toLowerCase();
  const words = head.trim() ? (parseLine(line).command?.words ?? []) : COMMAND_TABLE.map((row) => row.name);
  return words.filter((word) => word !== typed && word.startsWith(typed)).map((word) => head + word);
}

export function typeText(sim: Sim, text: string): void {
  if (sim.line.length + text.length > MAX_LINE) deny(sim, 'line_full');
  else sim.line += text;
  sim.recall = null;
}

/** Steps to an older or newer line that begins with what was typed, as Vim does. */
export function recall(sim: Sim, way: 'older' | 'newer'): void {
  const { history } = sim;
  const [typed, from] = sim.recall ?? [sim.line, history.length];
  const lines = [...history, typed];
  const index =
    way === 'newer'
      ? lines.findIndex((line, i) => i > from && line.startsWith(typed))
      : lines.findLastIndex((line, i) => i < from && line.startsWith(typed));
  if (index < 0) return;
  sim.line = lines[index];
  sim.recall = [typed, index];
}

function setRequest(words: string[]): SudokuRequest | undefined {
  const settings: Partial<Record<Setting, boolean | 'toggle'>> = {};
  for (const word of words) {
    const [, no, name, toggle] = /^(no)?(.*?)(!?)$/.exec(word)!;
    const [setting] = Object.entries(SETTINGS).find(([long, short]) => name === long || name === short) ?? [];
    if (!setting) return undefined;
    settings[setting as Setting] = toggle ? 'toggle' : !no;
  }
  return { kind: 'set', settings };
}

function newRequest(word: string): SudokuRequest | undefined {
  if (!word) return { kind: 'new' };
  const difficulty = DIFFICULTIES.find((name) => name === word);
  if (difficulty) return { kind: 'new', difficulty };
  const technique = TECHNIQUE_FAMILIES.find((name) => name === word);
  return technique ? { kind: 'new', technique } : undefined;
}

/** What a command asks of the host, or nothing if its argument will not do. */
function requestFor(name: Exclude<CommandRow['name'], 'notes' | 'check'>, argument: string): SudokuRequest | undefined {
  if (name === 'edit') return argument ? { kind: 'edit', puzzle: argument } : undefined;
  if (name === 'set') return setRequest(argument.toLowerCase().split(/\s+/));
  if (name === 'new') return newRequest(argument.toLowerCase());
  if (argument) return undefined;
  return { kind: name === 'wq' ? 'write-quit' : name };
}

function denyArgument(sim: Sim, command: string, argument: string): void {
  deny(sim, argument ? 'bad_argument' : 'needs_argument', { command, argument: argument.slice(0, MAX_QUOTED) });
}

export function runLine(sim: Sim, line: string): void {
  if (!line.trim()) return;
  sim.history = [...sim.history.filter((old) => old !== line), line].slice(-MAX_HISTORY);
  const { command, word, rest } = parseLine(line);
  if (!command) return deny(sim, 'unknown_command', { command: (word || rest).slice(0, MAX_QUOTED) });
  const { name } = command;
  if (name === 'notes' || name === 'check') {
    if (rest) return denyArgument(sim, name, rest);
    return name === 'notes' ? fillNotes(sim) : check(sim);
  }
  const request = requestFor(name, rest);
  if (request) sim.request = request;
  else denyArgument(sim, name, rest);
}
