// What a night with `chapter`, `rising` or `mechanic` is to be like.
import { deriveSeed, Random } from '../../../../core/random.js';
import { CHAPTER_MECHANICS } from '../chapterTable.js';
import type { NightMechanic, NightOptions } from '../types.js';

export interface Plan {
  side: number;
  maxGuards: number;
  minPar: number;
  maxPar: number;
  /** Par depends on each of them. */
  mechanics: NightMechanic[];
  /** A newcomer is to win it, so it is not held to the standard. */
  gentle: boolean;
  /** It is too long for guards alone to make of an open map. */
  winding: boolean;
}

type Pars = readonly [min: number, max: number];

const LEVEL_PARS = { easy: [15, 22], medium: [24, 32], hard: [36, 46] } as const;

/** The first nights of a rising run. No two ranges overlap. */
// prettier-ignore
const RISING_PARS = {
  easy: [[8, 13], [15, 20], [21, 25]],
  medium: [[8, 13], [18, 24], [26, 33]],
  hard: [[8, 13], [24, 31], [34, 41]],
} as const;
/** The most par of each later night. The last ranges are wider, since a long night is hard to make to measure. */
const LATER_PARS = [27, 29, 31, 33, 35, 37, 39, 41, 43, 45, 48, 51, 55, 59];
const TOP_PAR = 59;

/** The size of a night, by the first row that allows its least par. */
const SIZES = [
  { upToPar: 12, side: 6, maxGuards: 3 },
  { upToPar: 22, side: 7, maxGuards: 5 },
  { upToPar: 33, side: 8, maxGuards: 6 },
  { upToPar: 39, side: 9, maxGuards: 8 },
  { upToPar: 47, side: 10, maxGuards: 10 },
  { upToPar: TOP_PAR, side: 11, maxGuards: 12 },
];
/** From these pars on a night has a second mechanic, and then a key as well. */
const PAIRED_PAR = 24;
const LOCKED_PAR = 34;

/** What each mechanic makes good puzzles with, in its own chapter or an earlier one. */
const PARTNERS: Record<NightMechanic, NightMechanic[]> = {
  lever: ['key'],
  key: ['lever'],
  grass: ['mirror', 'key', 'lever'],
  mirror: ['grass', 'key'],
  pebble: ['grass'],
  slide: ['key', 'lever'],
  hound: ['slide', 'key'],
  plank: ['key'],
};

/** No night has this number, so it can seed what all of them share. */
const WHOLE_RUN = 0;

function risingPars(first: readonly Pars[], night: number): Pars {
  if (night <= first.length) return first[night - 1];
  const [, last] = first[first.length - 1];
  const tops = [last, ...LATER_PARS.filter((par) => par > last)];
  const rung = Math.min(night - first.length, tops.length - 1);
  return [tops[rung - 1] + 1, tops[rung]];
}

export function planFor({ seed, difficulty, chapter = 1, rising, mechanic }: NightOptions, night: number): Plan {
  const [minPar, maxPar] = rising ? risingPars(RISING_PARS[difficulty], night) : LEVEL_PARS[difficulty];
  const { side, maxGuards } = SIZES.find(({ upToPar }) => minPar <= upToPar)!;
  // The chapter's mechanics take turns.
  const order = new Random(deriveSeed(seed, WHOLE_RUN)).shuffle([...CHAPTER_MECHANICS[chapter - 1]]);
  const first = mechanic ?? order[night % order.length];
  const mechanics = new Set([first]);
  const partners = PARTNERS[first];
  if (minPar >= PAIRED_PAR) mechanics.add(partners[deriveSeed(seed, night) % partners.length]);
  // A plank stops only somebody who has to come back.
  if (minPar >= LOCKED_PAR || first === 'plank') mechanics.add('key');
  const gentle = Boolean(rising) && night === 1;
  return { side, maxGuards, minPar, maxPar, mechanics: [...mechanics], gentle, winding: minPar >= LOCKED_PAR };
}
