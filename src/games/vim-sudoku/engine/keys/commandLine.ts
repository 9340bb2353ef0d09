import { clamp } from '../../../../core/math.js';
import { DIFFICULTIES } from '../../../../core/options.js';
import { check, fillNotes } from '../aids.js';
import { COMMAND_TABLE, type CommandRow } from '../commandTable.js';
import { deny } from '../feedback.js';
import { SETTINGS, type Setting } from '../settingNames.js';
import { FIRST_FAMILIES, GRADES, LATER_FAMILIES, type SudokuGrade } from '../techniques/names.js';
import type { ActionOf, Sim, SudokuRequest } from '../types.js';
import { hasRow } from '../versions.js';

/** Room for a bordered grid under a header. */
const MAX_LINE = 4000;
const MAX_HISTORY = 20;
/** The most characters of a bad line that its message quotes. */
const MAX_QUOTED = 40;

/** `:5` and `:$`. */
const ROW_NUMBER = /^[\s:]*(\d+|\$)\s*$/;
/** What `:new` takes besides the words of the command table. */
const GRADE_WORDS = ['diabolical', 'grade'];

const commandsOf = ({ features }: Sim) => COMMAND_TABLE.filter((row) => hasRow(features, row));

const laterFamiliesOf = ({ features }: Sim) => (features.positionsAndFamilies ? LATER_FAMILIES : []);

/** The command, the word that names it, and the rest. */
function parseLine(sim: Sim, line: string): { command?: CommandRow; word: string; rest: string } {
  const [, word, rest] = /^[\s:]*([a-z]*)!?(.*)/is.exec(line)!;
  const name = word.toLowerCase();
  const command = commandsOf(sim).find((row) => row.name.startsWith(name) && name.startsWith(row.short));
  return { command, word, rest: rest.trim() };
}

function wordsAfter(sim: Sim, head: string): readonly string[] {
  if (!head.trim()) return commandsOf(sim).map((row) => row.name);
  const { command, rest } = parseLine(sim, head);
  const words = command?.words ?? [];
  if (command?.name !== 'new' || !sim.features.gradeAndKeys) return words;
  return rest === 'grade' ? GRADES : [...words, ...GRADE_WORDS, ...laterFamiliesOf(sim)];
}

/** Whole lines that finish the last word of the `:` line. */
export function completionsOf(sim: Sim): string[] {
  const { line } = sim;
  const start = line.lastIndexOf(' ') + 1;
  const head = line.slice(0, start);
  const typed = line.slice(start).toLowerCase();
  const words = wordsAfter(sim, head);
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

function setRequest(sim: Sim, words: string[]): SudokuRequest | undefined {
  const settings: Partial<Record<Setting, boolean | 'toggle'>> = {};
  for (const word of words) {
    const [, prefix, name, bang] = /^(no|inv)?(.*?)(!?)$/.exec(word)!;
    const [setting] = Object.entries(SETTINGS).find(([long, short]) => name === long || name === short) ?? [];
    if (!setting || (prefix === 'inv' && !sim.features.moreVimKeys)) return undefined;
    settings[setting as Setting] = bang || prefix === 'inv' ? 'toggle' : !prefix;
  }
  return { kind: 'set', settings };
}

/** `hard` is a grade in a graded game and otherwise a difficulty; `grade hard` is always a grade. */
function gradeNamed({ features, definition }: Sim, words: string): SudokuGrade | undefined {
  const name = words.replace(/^grade[\s=]+/, '');
  const meansGrade = name !== words || definition.grade || name === 'diabolical';
  return features.gradeAndKeys && meansGrade ? GRADES.find((grade) => grade === name) : undefined;
}

function newRequest(sim: Sim, word: string): SudokuRequest | undefined {
  if (!word) return { kind: 'new' };
  const grade = gradeNamed(sim, word);
  if (grade) return { kind: 'new', grade };
  const difficulty = DIFFICULTIES.find((name) => name === word);
  if (difficulty) return { kind: 'new', difficulty };
  const technique = [...FIRST_FAMILIES, ...laterFamiliesOf(sim)].find((name) => name === word);
  return technique ? { kind: 'new', technique } : undefined;
}

function hideSearch(sim: Sim): void {
  sim.searchLit = false;
}

/** The commands that the rules carry out themselves. */
const OWN_COMMANDS = { notes: fillNotes, check, nohlsearch: hideSearch };
type HostCommand = Exclude<CommandRow['name'], keyof typeof OWN_COMMANDS>;

const isForHost = (name: CommandRow['name']): name is HostCommand => !(name in OWN_COMMANDS);

/** What a command asks of the host, or nothing if its argument will not do. */
function requestFor(sim: Sim, name: HostCommand, argument: string): SudokuRequest | undefined {
  if (name === 'edit') return argument ? { kind: 'edit', puzzle: argument } : undefined;
  if (name === 'set') return setRequest(sim, argument.toLowerCase().split(/\s+/));
  if (name === 'new') return newRequest(sim, argument.toLowerCase());
  if (argument) return undefined;
  return { kind: name === 'wq' || name === 'xit' ? 'write-quit' : name };
}

function denyArgument(sim: Sim, command: string, argument: string): void {
  deny(sim, argument ? 'bad_argument' : 'needs_argument', { command, argument: argument.slice(0, MAX_QUOTED) });
}

function goToRow(sim: Sim, row: string): void {
  const count = row === '$' ? 9 : clamp(Number(row), 1, 9);
  sim.vim().move(sim, { id: 'row', key: 'G', count, argument: '' });
}

export function runLine(sim: Sim, line: string): void {
  if (!line.trim()) return;
  sim.history = [...sim.history.filter((old) => old !== line), line].slice(-MAX_HISTORY);
  const [, row] = ROW_NUMBER.exec(line) ?? [];
  if (row && sim.features.moreVimKeys) return goToRow(sim, row);
  const { command, word, rest } = parseLine(sim, line);
  if (!command) return deny(sim, 'unknown_command', { command: (word || rest).slice(0, MAX_QUOTED) });
  const { name } = command;
  if (!isForHost(name)) return rest ? denyArgument(sim, name, rest) : OWN_COMMANDS[name](sim);
  const request = requestFor(sim, name, rest);
  if (request) sim.request = request;
  else denyArgument(sim, name, rest);
}

export function playPaste(sim: Sim, { text }: ActionOf<'paste'>): string | undefined {
  if (sim.mode !== 'command') return 'no-command-line';
  if (typeof text !== 'string') return 'bad-text';
  if (text.length > MAX_LINE) return 'too-long';
  typeText(sim, text);
  return undefined;
}
