import type { Match } from './state.js';

export const chance = (match: Match, odds: number): boolean => match.random.next() < odds;

export const anyBetween = (match: Match, least: number, most: number): number =>
  least + (most - least) * match.random.next();

/** A bell-shaped chance with mean 0 and standard deviation 1. */
export const blur = ({ random }: Match): number => (random.next() + random.next() + random.next() - 1.5) * 2;
