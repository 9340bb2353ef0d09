import { refuse, show } from './InputError.js';
import { isObject, own, readJson, type Fields } from './json.js';
import { MAX_INPUT_MB } from './limits.js';

/** Reads one input that is set, from an attribute's text or a property's value. Throws an `InputError`. */
export type Parser<T> = (raw: unknown, field: string) => T;
export type Parsers = Readonly<Record<string, Parser<unknown>>>;
export type Parsed<Table extends Parsers> = { -readonly [Name in keyof Table]?: ReturnType<Table[Name]> };

export const kebab = (name: string): string => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

export const keyword =
  <const Word extends string>(words: readonly Word[]): Parser<Word> =>
  (raw, field) => {
    const spelt =
      typeof raw === 'string' &&
      raw
        .trim()
        .toLowerCase()
        .replace(/[\s_]+/g, '-');
    return words.find((word) => word === spelt) ?? refuse(field, `${show(raw)} is not known; use ${words.join(', ')}`);
  };

const ranged =
  (whole: boolean) =>
  (min: number, max: number, what = whole ? 'a whole number' : 'a number'): Parser<number> =>
  (raw, field) => {
    const value = typeof raw === 'string' && /^\s*[+-]?(\d+\.?\d*|\.\d+)\s*$/.test(raw) ? +raw : raw;
    const fail = (fault: string) => refuse(field, `${show(raw)} is ${fault}; use ${min} to ${max}`);
    if (typeof value !== 'number' || Number.isNaN(value)) return fail(`not ${what}`);
    if (value < min || value > max) fail('out of range');
    if (whole && value % 1) fail('not a whole number');
    // Adding zero turns -0, which JSON cannot hold, into 0.
    return value + 0;
  };

export const integer = ranged(true);
export const decimal = ranged(false);

export const flag: Parser<boolean> = (raw, field) => {
  const word = typeof raw === 'object' ? '?' : String(raw).trim().toLowerCase();
  // `sound="sound"` is how XHTML and some templates spell a flag.
  if (['', 'true', 'on', '1', field].includes(word)) return true;
  if (['false', 'off', '0'].includes(word)) return false;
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
export const readInput = <T>(parser: Parser<T>, raw: unknown, name: string): T | undefined =>
  raw == null || (parser !== flag && typeof raw === 'string' && !raw.trim()) ? undefined : parser(raw, kebab(name));

function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (const letter of a) {
    const next = [row[0] + 1];
    for (let j = 0; j < b.length; j++) next.push(Math.min(next[j] + 1, row[j + 1] + 1, row[j] + +(letter !== b[j])));
    row = next;
  }
  return row[b.length];
}

/** The end of a message about an unknown name: the nearest known one, or else all of them. */
export function suggest(name: string, known: readonly string[]): string {
  const distances = known.map((word) => editDistance(name.slice(0, 40).toLowerCase(), word.toLowerCase()));
  const least = Math.min(...distances);
  return least <= Math.max(2, name.length / 3) && least < name.length
    ? `did you mean "${known[distances.indexOf(least)]}"?`
    : `use ${known.join(', ')}`;
}

/** Parses an engine's options. The result has only those that are set. */
export function readOptions<Table extends Parsers>(table: Table, input: unknown): Parsed<Table> {
  if (!isObject(input)) return refuse('options', `${show(input)} is not an object`);
  const options: Fields = {};
  for (const [name, raw] of Object.entries(input)) {
    if (raw === undefined) continue;
    const parser =
      own(table, name) ?? refuse('options', `${show(name)} is not an option; ${suggest(name, Object.keys(table))}`);
    const value = readInput(parser, raw, name);
    if (value !== undefined) options[name] = value;
  }
  return options as Parsed<Table>;
}
