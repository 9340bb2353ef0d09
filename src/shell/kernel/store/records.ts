import { isObject, isWhole, type Fields } from '../../../core/json.js';

/** One kind of stored record. Each kind has its own format number and its own chain of migrations. */
export interface RecordKind<Shape> {
  /** The format that this release writes. */
  format: number;
  /** Under each older format's number, the function that turns such a record into the next format. */
  migrations?: Readonly<Record<number, (record: Fields) => Fields>>;
  /** Checks a record in the current format. */
  isValid(record: Fields): boolean;
  /** Joins two versions of one record, losing nothing from either. The order and repeats must not matter. */
  merge?(a: Shape, b: Shape): Shape;
}

export type Reading<Shape> = { record: Shape } | { fault: 'newer' | 'unreadable' };

export function parseRecord(text: string): Fields {
  try {
    const record: unknown = JSON.parse(text);
    return isObject(record) ? record : {};
  } catch {
    return {};
  }
}

/** Brings a record of any released format up to the current one, and checks it. */
export function upgrade<Shape>(kind: RecordKind<Shape>, stored: Fields): Reading<Shape> {
  if (!isWhole(stored.format, 1, Infinity)) return { fault: 'unreadable' };
  if (stored.format > kind.format) return { fault: 'newer' };
  try {
    let record = stored;
    for (let format = stored.format; format < kind.format; format++) {
      record = { ...kind.migrations![format](record), format: format + 1 };
    }
    return kind.isValid(record) ? { record: record as Shape } : { fault: 'unreadable' };
  } catch {
    // A migration or a check may trip over a record that never was valid.
    return { fault: 'unreadable' };
  }
}

const DAY_MS = 86_400_000;
/** Further back than any true time. */
const LONG_AGO_MS = 1e14;

/** A stored time, for sorting. One that has not come yet is from a wrong clock, and is taken as older than any other. */
export const momentOf = (time: number): number => (time > Date.now() + DAY_MS ? time - LONG_AGO_MS : time);
