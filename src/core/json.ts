import { messageOf, refuse } from './InputError.js';
import { MAX_DEPTH, MEGABYTE } from './limits.js';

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

export const sameJson = (a: unknown, b: unknown): boolean => canonical(a) === canonical(b);

function checkDepth(value: unknown, field: string, depth: number): void {
  if (!value || typeof value !== 'object') return;
  if (depth > MAX_DEPTH) refuse(field, `is nested deeper than the limit of ${MAX_DEPTH} levels`, 'too-deep');
  for (const item of Object.values(value)) checkDepth(item, field, depth + 1);
}

/** Reads JSON text, or copies a value (proxies too), within the limits on size and depth. */
export function readJson(input: unknown, field: string, megabytes: number): unknown {
  const tooLarge = () => refuse(field, `is larger than the limit of ${megabytes} MB`, 'too-large');
  let text = input;
  if (typeof input !== 'string') {
    checkDepth(input, field, 1);
    try {
      text = JSON.stringify(input) ?? 'null';
    } catch (error) {
      refuse(field, `is not plain JSON (${messageOf(error)})`);
    }
  }
  if ((text as string).length > megabytes * MEGABYTE) tooLarge();
  let value: unknown;
  try {
    // `trim` takes a byte-order mark off too.
    value = JSON.parse((text as string).trim());
  } catch (error) {
    refuse(field, `is not valid JSON, or is cut short (${messageOf(error)})`);
  }
  checkDepth(value, field, 1);
  return value;
}
