import { refuse, show } from './InputError.js';

/** A whole number from 0 to 2^32-1, used as it is, or any other text, which is hashed. */
export type Seed = number | string;

const UINT32_RANGE = 0x100000000;
const MAX_SEED_LENGTH = 200;
const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;
/** The golden ratio's share of 2^32: a step that visits every state. */
const GOLDEN_STEP = 0x9e3779b9;
/** Any large odd number would do, but every seed's levels depend on this one. */
const PART_STEP = 0x85ebca6b;

/** SplitMix32's finaliser, in which each bit of the input affects each bit of the output. */
const mix = (value: number): number => {
  value = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  value = Math.imul(value ^ (value >>> 15), 0x735a2d97);
  return (value ^ (value >>> 15)) >>> 0;
};

/** FNV-1a over UTF-16 units, then mixed so that neighbouring dates give unrelated seeds. */
export function hashText(text: string): number {
  let hash = FNV_OFFSET;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), FNV_PRIME);
  return mix(hash);
}

export const isDaily = (seed: unknown): seed is string => typeof seed === 'string' && /^daily\s*(@|$)/i.test(seed);

/** One spelling for each seed: `" 42 "` is 42, and a number out of range is its text. */
export function normalSeed(raw: unknown, field = 'seed'): Seed {
  if (typeof raw !== 'string' && !Number.isFinite(raw)) {
    refuse(field, `${show(raw)} is not a seed; use a whole number or text`);
  }
  const text = String(raw).trim();
  if (text.length > MAX_SEED_LENGTH) {
    refuse(field, `${show(raw)} is longer than the limit of ${MAX_SEED_LENGTH} characters`);
  }
  return /^\d+$/.test(text) && Number(text) < UINT32_RANGE ? Number(text) : text;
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
  mix(mix(seedNumber(seed)) + Math.imul(part + 1, PART_STEP));

/** SplitMix32. Its whole state is one integer, so a simulation can store it and go on with `new Random(state)`. */
export class Random {
  state: number;

  constructor(seed: Seed) {
    this.state = seedNumber(seed) | 0;
  }

  /** From 0 up to, but not including, 1. */
  next(): number {
    this.state = (this.state + GOLDEN_STEP) | 0;
    return mix(this.state) / UINT32_RANGE;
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
