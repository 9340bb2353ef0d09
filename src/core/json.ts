import { messageOf, refuse } from './InputError.js';
import { checkJsonText, checkJsonValue } from './jsonLimits.js';
import { MEGABYTE } from './limits.js';

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };
export type Fields = Record<string, unknown>;

export const isObject = (value: unknown): value is Fields =>
  !!value && typeof value === 'object' && !Array.isArray(value);

export const isWhole = (value: unknown, min: number, max: number): value is number =>
  Number.isInteger(value) && (value as number) >= min && (value as number) <= max;

/** Looks a key up without finding `constructor` and its kin. */
export const own = <T>(table: Readonly<Record<string, T>> | undefined, key: string): T | undefined =>
  table && Object.hasOwn(table, key) ? table[key] : undefined;

/** A deep copy of trusted plain data. */
export const copyJson = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T;

/** JSON text that does not depend on the order of keys. */
export const canonical = (value: unknown): string =>
  JSON.stringify(value, (_, item: unknown) =>
    isObject(item) ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1))) : item,
  );

const keysInUse = (fields: Fields): string[] => Object.keys(fields).filter((key) => fields[key] !== undefined);

/** Whether two plain values have the same JSON, apart from the order of keys. It stops at the first difference. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, i) => sameJson(item, b[i]));
  if (!isObject(a) || !isObject(b)) return false;
  const keys = keysInUse(a);
  return keys.length === keysInUse(b).length && keys.every((key) => sameJson(a[key], own(b, key)));
}

function textOf(value: unknown, field: string): string {
  checkJsonValue(value, field);
  try {
    return JSON.stringify(value) ?? 'null';
  } catch (error) {
    return refuse(field, `is not plain JSON (${messageOf(error)})`);
  }
}

/** Reads JSON text, or copies a value (proxies too), within the limits on size, depth and width. */
export function readJson(input: unknown, field: string, megabytes: number): unknown {
  const text = typeof input === 'string' ? input : textOf(input, field);
  if (text.length > megabytes * MEGABYTE) refuse(field, `is larger than the limit of ${megabytes} MB`, 'too-large');
  checkJsonText(text, field);
  try {
    // `trim` takes a byte-order mark off too.
    return JSON.parse(text.trim());
  } catch (error) {
    return refuse(field, `is not valid JSON, or is cut short (${messageOf(error)})`);
  }
}
