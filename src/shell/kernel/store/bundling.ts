// The writing of bundles, which only the features that tidy and import results need.
import { isObject, type Fields } from '../../../core/json.js';
import type { Bundle, PlayHistory } from './history.js';
import type { Cell, Packed, Shape } from './packing.js';

function shapeOf(object: Fields, values: unknown[]): Shape {
  const shapeOfField = (value: unknown) => {
    if (isObject(value)) return shapeOf(value, values);
    values.push(value);
    return 0;
  };
  const fields = Object.entries(object).filter(([, value]) => value !== undefined);
  return Object.fromEntries(fields.map(([key, value]) => [key, shapeOfField(value)]));
}

/** Gives each distinct value a place in a list. */
class Index<Value> {
  readonly list: Value[] = [];
  readonly #places = new Map<string, number>();

  placeOf(value: Value): number {
    const key = JSON.stringify(value);
    if (!this.#places.has(key)) this.#places.set(key, this.list.push(value) - 1);
    return this.#places.get(key)!;
  }
}

export function pack(objects: readonly object[]): Packed {
  const shapes = new Index<Shape>();
  const words = new Index<unknown>();
  const rows = objects.map((object) => {
    const values: unknown[] = [];
    const shape = shapes.placeOf(shapeOf(object as Fields, values));
    return [shape, ...values];
  });
  const uses = new Map<unknown, number>();
  for (const value of rows.flat()) uses.set(value, (uses.get(value) ?? 0) + 1);
  const cellOf = (value: unknown): Cell => {
    const standsAlone = typeof value === 'number' || (typeof value === 'string' && uses.get(value) === 1);
    return standsAlone ? value : [words.placeOf(value)];
  };
  return { shapes: shapes.list, rows: rows.map((row) => row.map(cellOf)), words: words.list };
}

export const toBundle = ({ results, folded, attempts }: PlayHistory): Bundle => ({
  results: pack(results),
  folded: folded.join(' '),
  attempts,
});
