import { refuse, show } from '../../../core/InputError.js';
import { own } from '../../../core/json.js';
import { structured, type Parser } from '../../../core/options.js';
import { isCharacter, isKey, KEY_TABLE } from './keyTable.js';
import type { Sim } from './types.js';

/** From a key to the built-in keys that it presses. */
export type Keymap = Record<string, string[]>;

const MAX_KEYS = 32;

const isBuiltIn = (key: string) => KEY_TABLE.some((row) => row.keys.includes(key));

/** A value is one named key (`"Escape"`), characters (`"5gg"`), or a list of keys. An empty one switches its key off. */
export const keymap: Parser<Keymap> = (raw, field) => {
  const map = structured(raw, field);
  if (Array.isArray(map)) refuse(field, 'is a list; use an object such as {"n":"j"}');
  return Object.fromEntries(
    Object.entries(map).map(([from, to]: [string, unknown]) => {
      if (!isKey(from)) refuse(field, `${show(from)} is not a key; use a character or a name such as "F2"`);
      const keys: unknown = typeof to === 'string' ? (isKey(to) && isBuiltIn(to) ? [to] : [...(to as string)]) : to;
      const known = (key: unknown, i: number) => isKey(key) && (isBuiltIn(key) || (i ? isCharacter(key) : key === 'g'));
      if (!Array.isArray(keys) || keys.length > MAX_KEYS || !keys.every(known)) {
        refuse(field, `${show(from)} maps to ${show(to)}; use up to ${MAX_KEYS} of the game's keys`);
      }
      return [from, keys as string[]];
    }),
  );
};

/** The keys to dispatch for a key that was pressed. The `:` line and a command's second key are never remapped. */
export const mapKey = (map: Keymap | undefined, sim: Pick<Sim, 'mode' | 'pending'>, key: string): string[] =>
  (sim.mode !== 'command' && !/\D/.test(sim.pending) && own(map, key)) || [key];
