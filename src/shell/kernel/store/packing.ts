import type { Fields } from '../../../core/json.js';

/** An object's keys, and its objects' keys, with 0 in the place of each value. */
export type Shape = { [key: string]: Shape | 0 };

/** A number or a text as it is, or `[n]` for the nth of `words`. */
export type Cell = number | string | [number];

/** Many objects that are much alike, as a table. Each row is the index of its shape, and then its values. */
export interface Packed {
  shapes: Shape[];
  /** The values that are neither numbers nor texts that occur only once. */
  words: unknown[];
  rows: Cell[][];
}

function fill(shape: Shape, values: Iterator<unknown>): Fields {
  const valueOf = (inner: Shape | 0) => (inner ? fill(inner, values) : values.next().value);
  return Object.fromEntries(Object.entries(shape).map(([key, inner]) => [key, valueOf(inner)]));
}

export function unpack({ shapes, words, rows }: Packed): Fields[] {
  return rows.map(([shape, ...cells]) => {
    const values = cells.map((cell) => (Array.isArray(cell) ? words[cell[0]] : cell));
    return fill(shapes[shape as number], values.values());
  });
}
