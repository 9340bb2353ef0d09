// Whether two runs with the same inputs are one run. People may choose the same moves, but not the same rhythm.
import { isAdvance, type Entry } from '../../../src/core/entries.js';

/** A run with fewer inputs, such as one in which the player only waited, has no rhythm to copy. */
const MIN_PAUSES = 3;
const MAX_PAUSES = 100;
/** With fewer pauses than this, two people might come close by chance, so only a near-exact match counts. */
const ENOUGH_PAUSES = 16;
const NEAR_EXACT_MS = 5;
/** About a frame. */
const NUDGE_MS = 20;
const SAME_SHARE = 0.85;
const SAME_CORRELATION = 0.98;
/** Pauses whose logarithms vary less than this are too even to be compared by their shape. */
const MIN_SPREAD = 0.1;

/** The time before each of the first inputs. */
export function pausesIn(entries: Entry[]): number[] {
  const pauses: number[] = [];
  let waited = 0;
  for (const entry of entries) {
    if (isAdvance(entry)) {
      waited += entry;
      continue;
    }
    pauses.push(waited);
    if (pauses.length === MAX_PAUSES) break;
    waited = 0;
  }
  return pauses;
}

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Pauses with their tempo taken out. Logarithms keep one long think from outweighing the rest. */
function shapeOf(pauses: number[]): number[] | undefined {
  const logs = pauses.map(Math.log);
  const centre = mean(logs);
  const spread = Math.sqrt(mean(logs.map((log) => (log - centre) ** 2)));
  return spread < MIN_SPREAD ? undefined : logs.map((log) => (log - centre) / spread);
}

/** Whether one rhythm is the other, sped up or slowed down. */
function isSameShape(pairs: number[][]): boolean {
  const timed = pairs.filter(([a, b]) => a && b);
  if (timed.length < ENOUGH_PAUSES) return false;
  const first = shapeOf(timed.map(([a]) => a));
  const second = shapeOf(timed.map(([, b]) => b));
  return !!first && !!second && mean(first.map((value, i) => value * second[i])) >= SAME_CORRELATION;
}

/** `nudge` is the share of itself by which a pause may have been changed. */
export function isSameRhythm(first: number[], second: number[], nudge: number): boolean {
  if (first.length < MIN_PAUSES) return false;
  // Inputs that come together, as a tap's two halves may, do so for everybody.
  const pairs = first.map((pause, i) => [pause, second[i]]).filter(([a, b]) => a || b);
  const toleranceOf = (pause: number) =>
    pairs.length < ENOUGH_PAUSES ? NEAR_EXACT_MS : Math.max(NUDGE_MS, pause * nudge);
  const alike = pairs.filter(([a, b]) => Math.abs(a - b) <= toleranceOf(Math.max(a, b)));
  return alike.length >= pairs.length * SAME_SHARE || isSameShape(pairs);
}
