// A finished match's actions in about three characters for each input, where JSON takes ten.
import { isAdvance, type Entry } from '../../../core/entries.js';
import type { Packed } from '../../../core/types.js';

export interface PackedActions {
  /** Each different input, once. */
  inputs: Packed[];
  /** For each input, one number that holds the time before it and its index. The last has only a time. */
  steps: string;
}

/** The first half are a number's last digits, and the second its earlier ones. JSON escapes none of them. */
const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%()*+,-./:;<=>?@[]^_{|}~'";
const BASE = DIGITS.length / 2;

const digitsOf = (value: number, offset = 0): string =>
  (value >= BASE ? digitsOf(Math.floor(value / BASE), BASE) : '') + DIGITS[offset + (value % BASE)];

export function packActions(actions: readonly Entry[]): PackedActions {
  const known = [...new Set(actions.flatMap((entry) => (isAdvance(entry) ? [] : JSON.stringify(entry))))];
  const stepOf = (ms: number, index: number) => digitsOf(ms * (known.length + 1) + index);
  let steps = '';
  let ms = 0;
  for (const entry of actions) {
    if (!isAdvance(entry)) steps += stepOf(ms, known.indexOf(JSON.stringify(entry)));
    ms = isAdvance(entry) ? ms + entry : 0;
  }
  return { inputs: known.map((text) => JSON.parse(text) as Packed), steps: steps + stepOf(ms, known.length) };
}

export function unpackActions({ inputs, steps }: PackedActions): Entry[] {
  const actions: Entry[] = [];
  let value = 0;
  for (const character of steps) {
    const digit = DIGITS.indexOf(character);
    value = value * BASE + (digit % BASE);
    if (digit >= BASE) continue;
    const ms = Math.floor(value / (inputs.length + 1));
    const input = inputs[value % (inputs.length + 1)];
    if (ms) actions.push(ms);
    if (input !== undefined) actions.push(input);
    value = 0;
  }
  return actions;
}
