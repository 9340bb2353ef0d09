import { refuse, show } from '../../../core/InputError.js';
import { own } from '../../../core/json.js';
import { structured, type Parser } from '../../../core/options.js';
import { isCharacter, isKey, KEY_TABLE } from './keyTable.js';
import type { Sim } from './types.js';

/** From a key to the built-in keys that it presses. */
export type Keymap = Record<string, string[]>;

const MAX_KEYS = 32;

const isBuiltIn = (key: string) => KEY_TABLE.some((row) => row.keys.includes(key));

const SHORT_NAMES = { esc: 'Escape', del: 'Delete', space: ' ', return: 'Enter' };

/** A key's name as a browser gives it, however it was spelt. */
const keyNamed = (name: string): string =>
  own(SHORT_NAMES, name.toLowerCase()) ??
  KEY_TABLE.flatMap((row) => row.keys).find(
    (key) => key[1] && key.toLowerCase() === name.toLowerCase() && isKey(key),
  ) ??
  name.replace(/^f(?=\d)/, 'F');

/** A value is one named key (`"Escape"`), characters (`"5gg"`), or a list of keys. An empty one switches its key off. */
export const keymap: Parser<Keymap> = (raw, field) => {
  const map = structured(raw, field);
  if (Array.isArray(map)) refuse(field, 'is a list; use an object such as {"n":"j"}');
  return Object.fromEntries(
    Object.entries(map).map(([name, to]: [string, unknown]) => {
      const from = keyNamed(name);
      if (!isKey(from))
        refuse(field, `${show(name)} is not a key; use a character, Ctrl-r, Ctrl-[ or a name such as "F2"`);
      const named = typeof to === 'string' && keyNamed(to);
      const keys: unknown = named === false ? to : isKey(named) && isBuiltIn(named) ? [named] : [...(to as string)];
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
