import { isObject, type Fields } from '../../../core/json.js';

/** An object's keys, and its objects' keys, with 0 in the place of each value. */
type Shape = { [key: string]: Shape | 0 };

/** A number or a text as it is, or `[n]` for the nth of `words`. */
type Cell = number | string | [number];

/** Many objects that are much alike, as a table. Each row is the index of its shape, and then its values. */
export interface Packed {
  shapes: Shape[];
  /** The values that are neither numbers nor texts that occur only once. */
  words: unknown[];
  rows: Cell[][];
}

function shapeOf(object: Fields, values: unknown[]): Shape {
  const shapeOfField = (value: unknown) => {
    if (isObject(value)) return shapeOf(value, values);
    values.push(value);
    return 0;
  };
  const fields = Object.entries(object).filter(([, value]) => value !== undefined);
  return Object.fromEntries(fields.map(([key, value]) => [key, shapeOfField(value)]));
}

function fill(shape: Shape, values: Iterator<unknown>): Fields {
  const valueOf = (inner: Shape | 0) => (inner ? fill(inner, values) : values.next().value);
  return Object.fromEntries(Object.entries(shape).map(([key, inner]) => [key, valueOf(inner)]));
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

export function unpack({ shapes, words, rows }: Packed): Fields[] {
  return rows.map(([shape, ...cells]) => {
    const values = cells.map((cell) => (Array.isArray(cell) ? words[cell[0]] : cell));
    return fill(shapes[shape as number], values.values());
  });
}
