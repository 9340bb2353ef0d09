// Checks for nested JSON. Each returns a tidy copy of what it was given, or throws naming the path to the fault.
import { messageOf, refuse, show } from '../../../core/InputError.js';
import { isObject, own, type Fields } from '../../../core/json.js';
import { decimal, integer, suggest, type Parser, type Parsers } from '../../../core/options.js';

export type Check = Parser<unknown>;

const MAX_TEXT_LENGTH = 200;
/** How far rounding may take a number from a whole multiple of its step. */
const STEP_TOLERANCE = 1e-6;

const isNot = (what: string, raw: unknown, path: string): never => refuse(path, `${show(raw)} is not ${what}`);

/** Unlike an attribute, JSON can hold a number, so text is refused. */
const strict =
  (ranged: typeof decimal) =>
  (min: number, max: number): Check =>
  (raw, path) => {
    if (typeof raw === 'number') return ranged(min, max)(raw, path);
    const advice = typeof raw === 'string' ? ', without quotes' : '';
    return isNot(`a number; use ${min} to ${max}${advice}`, raw, path);
  };

export const number = strict(decimal);
export const whole = strict(integer);

export const boolean: Check = (raw, path) => (typeof raw === 'boolean' ? raw : isNot('true or false', raw, path));

export const shortText: Check = (raw, path) =>
  typeof raw === 'string' && raw.length <= MAX_TEXT_LENGTH
    ? raw
    : isNot(`text of up to ${MAX_TEXT_LENGTH} characters`, raw, path);

export const identifier =
  (maxLength: number): Check =>
  (raw, path) =>
    typeof raw === 'string' && /^[a-z][a-z\d_-]*$/.test(raw) && raw.length <= maxLength
      ? raw
      : isNot(`a lowercase name of up to ${maxLength} characters, such as "log-small"`, raw, path);

/** A number that is a whole multiple of `step`. */
export const stepped =
  (min: number, max: number, step: number): Check =>
  (raw, path) => {
    const steps = (number(min, max)(raw, path) as number) / step;
    return Math.abs(steps - Math.round(steps)) < STEP_TOLERANCE ? raw : isNot(`a multiple of ${step}`, raw, path);
  };

export const orNull =
  (check: Check): Check =>
  (raw, path) =>
    raw === null ? raw : check(raw, path);

/** `name` gives the path of an entry. */
export const list =
  (check: Check, min: number, max: number, name?: (index: number) => string): Check =>
  (raw, path) => {
    if (!Array.isArray(raw)) return isNot('a list', raw, path);
    if (raw.length < min || raw.length > max) refuse(path, `has ${raw.length} entries; use ${min} to ${max}`);
    return Array.from(raw, (entry, i) => check(entry, name?.(i) ?? `${path}[${i}]`));
  };

export const oneOrList =
  (check: Check, min: number, max: number): Check =>
  (raw, path) =>
    Array.isArray(raw) ? list(check, min, max)(raw, path) : check(raw, path);

export const fieldsOf = (raw: unknown, path: string): Fields => (isObject(raw) ? raw : isNot('an object', raw, path));

/** Rows and lanes have names in words, which a comma follows: `row 3, lane "road-3", pieces[0].kind`. */
function within(path: string, key: string): string {
  if (!path) return key;
  const endsInName = / [^. ]*["\d]$/.test(path);
  return endsInName ? `${path}, ${key}` : `${path}.${key}`;
}

export const object =
  (required: Parsers, optional?: Parsers): Check =>
  (raw, path) => {
    const checks = { ...required, ...optional };
    const copy: Fields = {};
    for (const [key, value] of Object.entries(fieldsOf(raw, path))) {
      const check = own(checks, key) ?? refuse(path, `${show(key)} is not known; ${suggest(key, Object.keys(checks))}`);
      if (value !== undefined) copy[key] = check(value, within(path, key));
    }
    for (const key in required) if (!(key in copy)) refuse(within(path, key), 'is missing');
    return copy;
  };

/** The same check under each of some keys. */
export const each = (keys: readonly string[], check: Check): Parsers =>
  Object.fromEntries(keys.map((key) => [key, check]));

/** Makes a check the parser of a whole input, whose name then heads every message. */
export const asInput =
  <Value>(check: Check): Parser<Value> =>
  (raw, field) => {
    try {
      return check(raw, '') as Value;
    } catch (error) {
      return refuse(field, messageOf(error).replace(/^: /, ''));
    }
  };
