// A match's score from the gap between two strengths, without playing it.
import { clamp, range } from '../../../../core/math.js';
import type { Both } from '../types.js';
import { FITTED } from './fitted.js';

export interface ScoreModel {
  /** The logarithm of a side's goals in 90 minutes is this polynomial in its lead, in tens of rating points. */
  logGoals: number[];
  /** Level scores are this many times as likely as two Poisson counts make them. */
  drawWeight: number;
}

/** The rating points that add as much skill as the engine's home advantage does. */
export const HOME_POINTS = 3.6;
/** The widest gap that the model is fitted to. Any wider counts as this. */
export const WIDEST_GAP = 40;

const POINTS_PER_UNIT = 10;
const MOST_GOALS = 14;
const SQUARINGS = 20;

/** Every score, the lowest first, so that a search among them ends early. */
export const SCORES: readonly Both<number>[] = /* @__PURE__ */ range(MOST_GOALS + 1)
  .flatMap((home) => range(MOST_GOALS + 1).map((away) => ({ home, away })))
  .sort((a, b) => a.home + a.away - b.home - b.away);

/** `Math.exp` differs between browsers in its last bits. */
function exp(x: number): number {
  let power = 1 + x / (1 << SQUARINGS);
  for (let i = 0; i < SQUARINGS; i++) power *= power;
  return power;
}

/** In proportion to Poisson's chance of each number of goals. */
function goalWeights({ logGoals }: ScoreModel, gap: number, share: number): number[] {
  const lead = clamp(gap, -WIDEST_GAP, WIDEST_GAP) / POINTS_PER_UNIT;
  const mean = share * exp(logGoals.reduceRight((sum, coefficient) => sum * lead + coefficient, 0));
  const weights = [1];
  for (let goals = 1; goals <= MOST_GOALS; goals++) weights.push((weights[goals - 1] * mean) / goals);
  return weights;
}

/** The chance of each of `SCORES`, when home is `gap` points stronger and play lasts this `share` of 90 minutes. */
export function scoreChances(gap: number, share = 1, model: ScoreModel = FITTED): number[] {
  const ours = goalWeights(model, gap, share);
  const theirs = goalWeights(model, -gap, share);
  const weights = SCORES.map(({ home, away }) => ours[home] * theirs[away] * (home === away ? model.drawWeight : 1));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => weight / total);
}

/** The score that a number from 0 to 1 draws. */
export function drawScore(chances: readonly number[], luck: number): Both<number> {
  let index = 0;
  for (let left = luck - chances[0]; left >= 0 && index < chances.length - 1; left -= chances[index]) index++;
  return SCORES[index];
}
