import { refuse, show } from './InputError.js';
import { isWhole } from './json.js';

/** A whole number from 0 to 2^32-1, used as it is, or any other text, which is hashed. */
export type Seed = number | string;

const mix = (value: number): number => {
  value = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  value = Math.imul(value ^ (value >>> 15), 0x735a2d97);
  return (value ^ (value >>> 15)) >>> 0;
};

/** FNV-1a over UTF-16 units, then mixed so that neighbouring dates give unrelated seeds. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return mix(hash);
}

export const isDaily = (seed: unknown): seed is string => typeof seed === 'string' && /^daily\s*(@|$)/i.test(seed);

/** One spelling for each seed: `" 42 "` is 42, and a number out of range is its text. */
export function normalSeed(raw: unknown, field = 'seed'): Seed {
  if (typeof raw !== 'string' && !Number.isFinite(raw)) {
    refuse(field, `${show(raw)} is not a seed; use a whole number or text`);
  }
  const text = String(raw).trim();
  if (text.length > 200) refuse(field, `${show(raw)} is longer than the limit of 200 characters`);
  return /^\d+$/.test(text) && isWhole(+text, 0, 0xffffffff) ? +text : text;
}

/** A seed as engines take it. They have no calendar, so `daily` is the element's to resolve. */
export function engineSeed(raw: unknown, field = 'seed'): Seed {
  const seed = normalSeed(raw, field);
  if (isDaily(seed)) refuse(field, `${show(seed)} needs a calendar; give an engine the date, such as "2026-12-25"`);
  return seed;
}

export const seedNumber = (seed: Seed): number => (typeof seed === 'number' ? seed : hashText(seed));

/** An unrelated seed for each `part` of a run: a level, an attempt, a hint. */
export const deriveSeed = (seed: Seed, part: number): number =>
  mix(mix(seedNumber(seed)) + Math.imul(part + 1, 0x85ebca6b));

/** SplitMix32. Its whole state is one integer, so a simulation can store it and go on with `new Random(state)`. */
export class Random {
  state: number;

  constructor(seed: Seed) {
    this.state = seedNumber(seed) | 0;
  }

  /** From 0 up to, but not including, 1. */
  next(): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    return mix(this.state) / 0x100000000;
  }

  /** A whole number from 0 to `count - 1`. */
  below(count: number): number {
    return Math.floor(this.next() * count);
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }

  /** Shuffles in place. */
  shuffle<List extends { length: number; [index: number]: unknown }>(items: List): List {
    for (let i = items.length - 1; i > 0; i--) {
      const j = this.below(i + 1);
      const item = items[i];
      items[i] = items[j];
      items[j] = item;
    }
    return items;
  }
}
