import { refuse, show } from '../../../core/InputError.js';
import { own } from '../../../core/json.js';
import { structured, type Parser } from '../../../core/options.js';
import { isCharacter, isKey } from './keys/basics.js';
import { KEY_TABLE, PAIR_STARTS } from './keyTable.js';
import type { Sim } from './types.js';

/** From a key to the built-in keys that it presses. */
export type Keymap = Record<string, string[]>;

const MAX_KEYS = 32;

const isBuiltIn = (key: string) => KEY_TABLE.some((row) => row.keys.includes(key));

const SHORT_NAMES = { esc: 'Escape', del: 'Delete', space: ' ', return: 'Enter' };

const NAMED_KEYS = KEY_TABLE.flatMap((row) => row.keys).filter((key) => key.length > 1 && isKey(key));

/** A key's name as a browser gives it, however it was spelt. */
function keyNamed(name: string): string {
  const lower = name.toLowerCase();
  const known = own(SHORT_NAMES, lower) ?? NAMED_KEYS.find((key) => key.toLowerCase() === lower);
  return known ?? name.replace(/^f(?=\d)/, 'F');
}

/** Text is the name of one built-in key, or else a key for each character. */
function keysIn(text: string): string[] {
  const named = keyNamed(text);
  return isKey(named) && isBuiltIn(named) ? [named] : [...text];
}

/** The first key must begin a command, as the `g` of `gg` does. Later ones may be any command's argument. */
function isPlayable(key: unknown, index: number): boolean {
  if (!isKey(key)) return false;
  if (isBuiltIn(key)) return true;
  return index === 0 ? PAIR_STARTS.includes(key) : isCharacter(key);
}

/** A value is one named key (`"Escape"`), characters (`"5gg"`), or a list of keys. An empty one switches its key off. */
export const keymap: Parser<Keymap> = (raw, field) => {
  const map = structured(raw, field);
  if (Array.isArray(map)) refuse(field, 'is a list; use an object such as {"n":"j"}');
  return Object.fromEntries(
    Object.entries(map).map(([name, to]: [string, unknown]) => {
      const from = keyNamed(name);
      if (!isKey(from))
        refuse(field, `${show(name)} is not a key; use a character, Ctrl-r, Ctrl-[ or a name such as "F2"`);
      const keys = typeof to === 'string' ? keysIn(to) : to;
      if (!Array.isArray(keys) || keys.length > MAX_KEYS || !keys.every(isPlayable)) {
        refuse(field, `${show(from)} maps to ${show(to)}; use up to ${MAX_KEYS} of the game's keys`);
      }
      return [from, keys as string[]];
    }),
  );
};

/** The keys to dispatch for a key that was pressed. The `:` line and a command's second key are never remapped. */
export function mapKey(map: Keymap | undefined, sim: Pick<Sim, 'mode' | 'pending'>, key: string): string[] {
  const awaitsSecondKey = /\D/.test(sim.pending);
  if (sim.mode === 'command' || awaitsSecondKey) return [key];
  return own(map, key) ?? [key];
}
