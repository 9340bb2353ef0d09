// The element's way to read levels from outside: a host's, a recording's or the generator's. A new chapter needs none.
import type { NinjaLevel } from './engine/types.js';

let reader: typeof import('./engine/level.js') | undefined;

/** Nothing to wait for once the reader is here. */
export const fetchReader = (): Promise<unknown> | undefined =>
  reader ? undefined : import('./engine/level.js').then((module) => (reader = module));

export const readLevel = (raw: unknown): NinjaLevel => reader!.readLevel(raw);
export const readLevels = (raw: unknown, field: string): NinjaLevel[] => reader!.readLevels(raw, field);

const read = new WeakMap<object, NinjaLevel[]>();

/** A host's list in its one spelling. Empty until the reader is here, and if the list has a fault, which the rules name. */
export function levelsIn(list: object): NinjaLevel[] {
  if (reader && !read.has(list)) {
    try {
      read.set(list, readLevels(list, 'levels'));
    } catch {
      read.set(list, []);
    }
  }
  return read.get(list) ?? [];
}
