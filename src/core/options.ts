import { refuse, show } from './InputError.js';
import { isObject, own, readJson, type Fields } from './json.js';
import { MAX_INPUT_MB } from './limits.js';
import { range } from './math.js';

/** Reads one input that is set, from an attribute's text or a property's value. Throws an `InputError`. */
export type Parser<T> = (raw: unknown, field: string) => T;
export type Parsers = Readonly<Record<string, Parser<unknown>>>;
export type Parsed<Table extends Parsers> = { -readonly [Name in keyof Table]?: ReturnType<Table[Name]> };

export const kebab = (name: string): string => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/** `" Curb Hopper"` and `curb_hopper` are both `curb-hopper`. */
const spellingOf = (word: string): string =>
  word
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, '-');

export const keyword =
  <const Word extends string>(words: readonly Word[]): Parser<Word> =>
  (raw, field) => {
    const spelt = typeof raw === 'string' ? spellingOf(raw) : undefined;
    return words.find((word) => word === spelt) ?? refuse(field, `${show(raw)} is not known; use ${words.join(', ')}`);
  };

const DECIMAL_TEXT = /^\s*[+-]?(\d+(\.\d*)?|\.\d+)\s*$/;

const ranged =
  (whole: boolean) =>
  (min: number, max: number, what = whole ? 'a whole number' : 'a number'): Parser<number> =>
  (raw, field) => {
    const value = typeof raw === 'string' && DECIMAL_TEXT.test(raw) ? Number(raw) : raw;
    const fail = (fault: string) => refuse(field, `${show(raw)} is ${fault}; use ${min} to ${max}`);
    if (typeof value !== 'number' || Number.isNaN(value)) return fail(`not ${what}`);
    if (value < min || value > max) fail('out of range');
    if (whole && !Number.isInteger(value)) fail('not a whole number');
    // Adding zero turns -0, which JSON cannot hold, into 0.
    return value + 0;
  };

export const integer = ranged(true);
export const decimal = ranged(false);

export const flag: Parser<boolean> = (raw, field) => {
  if (typeof raw !== 'object') {
    const word = String(raw).trim().toLowerCase();
    // `sound="sound"` is how XHTML and some templates spell a flag.
    if (['', 'true', 'on', '1', field].includes(word)) return true;
    if (['false', 'off', '0'].includes(word)) return false;
  }
  return refuse(field, `${show(raw)} is not a flag; use true or false`);
};

export const text =
  (maxLength: number): Parser<string> =>
  (raw, field) => {
    if (typeof raw !== 'string' && typeof raw !== 'number') refuse(field, `${show(raw)} is not text`);
    const value = String(raw).trim();
    if (value.length > maxLength) refuse(field, `${show(raw)} is longer than the limit of ${maxLength} characters`);
    return value;
  };

/** An object or a list, copied, or its JSON text. */
export const structured: Parser<object> = (raw, field) => {
  const value = readJson(raw, field, MAX_INPUT_MB);
  return value && typeof value === 'object' ? value : refuse(field, `${show(raw)} is not an object or its JSON text`);
};

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];
export const difficulty = keyword(DIFFICULTIES);

/** Parses one input; `undefined` when it is not set. */
export function readInput<T>(parser: Parser<T>, raw: unknown, name: string): T | undefined {
  if (raw == null) return undefined;
  // An attribute without a value sets a flag, and leaves any other input unset.
  if (parser !== flag && typeof raw === 'string' && !raw.trim()) return undefined;
  return parser(raw, kebab(name));
}

/** The fewest letters to insert, delete or replace. `row[j]` is that for `a` so far and the first `j` letters of `b`. */
function editDistance(a: string, b: string): number {
  let row = range(b.length + 1);
  for (const letter of a) {
    const next = [row[0] + 1];
    for (let j = 0; j < b.length; j++) {
      const replacing = letter === b[j] ? row[j] : row[j] + 1;
      next.push(Math.min(next[j] + 1, row[j + 1] + 1, replacing));
    }
    row = next;
  }
  return row[b.length];
}

/** No known name is longer, and comparing costs time for each letter. */
const MAX_COMPARED_LENGTH = 40;
/** A name is taken for a misspelling if it has at most this many slips, or one in each `LETTERS_PER_SLIP`. */
const MAX_SLIPS = 2;
const LETTERS_PER_SLIP = 3;

/** The end of a message about an unknown name: the nearest known one, or else all of them. */
export function suggest(name: string, known: readonly string[]): string {
  const typed = name.slice(0, MAX_COMPARED_LENGTH).toLowerCase();
  const distances = known.map((word) => editDistance(typed, word.toLowerCase()));
  const least = Math.min(...distances);
  const isClose = least <= Math.max(MAX_SLIPS, name.length / LETTERS_PER_SLIP) && least < name.length;
  return isClose ? `did you mean "${known[distances.indexOf(least)]}"?` : `use ${known.join(', ')}`;
}

/** Parses an engine's options. The result has only those that are set. */
export function readOptions<Table extends Parsers>(table: Table, input: unknown): Parsed<Table> {
  if (!isObject(input)) return refuse('options', `${show(input)} is not an object`);
  const options: Fields = {};
  for (const name of Object.keys(input)) {
    const raw = input[name];
    if (raw === undefined) continue;
    const parser =
      own(table, name) ?? refuse('options', `${show(name)} is not an option; ${suggest(name, Object.keys(table))}`);
    const value = readInput(parser, raw, name);
    if (value !== undefined) options[name] = value;
  }
  return options as Parsed<Table>;
}
