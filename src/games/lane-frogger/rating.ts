import type { Summary } from '../../core/types.js';
import { rate, type Rating } from '../../scoring/index.js';
import type { FroggerDefinition } from './engine/types.js';

const PAR_LEVELS = 3;
/** The part of par that earns each star. */
const STAR_SHARES = [0.1, 0.35, 1];
const ROUND_TO_POINTS = 10;
/** With combos on, par expects about this multiplier. */
const PAR_COMBO = 2;

/** Three stars take three levels' worth of points at half the timer, or all the levels if there are fewer. */
export function rateRun({ score, outcome }: Summary, { homes, rows, options }: FroggerDefinition): Rating | null {
  const { rules, seconds, level, combo } = options;
  const { hop, bay, second, clear } = rules.score;
  const crossing = (hop * (rows.length - 1) + bay) * (combo ? PAR_COMBO : 1) + (second * seconds) / 2;
  const par = (homes.length * crossing + clear) * Math.min(PAR_LEVELS, rules.levels - level + 1);
  if (outcome === 'abandoned' || !par) return null;
  const thresholds = STAR_SHARES.map((share) => Math.ceil((par * share) / ROUND_TO_POINTS) * ROUND_TO_POINTS);
  return rate(score, thresholds);
}
