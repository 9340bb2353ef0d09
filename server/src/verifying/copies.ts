// Whether two runs with the same inputs are one run. People may choose the same moves, but not the same rhythm.
import { isAdvance, type Entry } from '../../../src/core/entries.js';

/** A run with fewer inputs, such as one in which the player only waited, has no rhythm to copy. */
const MIN_PAUSES = 3;
/** With few pauses two people might come close by chance, so each looser test needs more of them. */
const PAUSES_FOR_FRAME = 10;
const PAUSES_FOR_SHAPE = 14;
const PAUSES_FOR_NUDGE = 16;
const NEAR_EXACT_MS = 5;
const FRAME_MS = 20;
const SAME_SHARE = 0.85;
const SAME_CORRELATION = 0.95;
/** Pauses whose logarithms vary less than this are too even to be compared by their shape. */
const MIN_SPREAD = 0.1;

/** The time before each input. */
export function pausesIn(entries: Entry[]): number[] {
  const pauses: number[] = [];
  let waited = 0;
  for (const entry of entries) {
    if (isAdvance(entry)) {
      waited += entry;
      continue;
    }
    pauses.push(waited);
    waited = 0;
  }
  return pauses;
}

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** The values less their mean, and how far they lie from it. */
function centred(values: number[]): { offsets: number[]; spread: number } {
  const centre = mean(values);
  const offsets = values.map((value) => value - centre);
  return { offsets, spread: Math.sqrt(mean(offsets.map((offset) => offset ** 2))) };
}

/** Each pause by its rank, which no tempo changes, and in which the long think that everybody has weighs little. */
function shapeOf(pauses: number[]): number[] | undefined {
  if (centred(pauses.map(Math.log)).spread < MIN_SPREAD) return undefined;
  const sorted = pauses.toSorted((a, b) => a - b);
  const { offsets, spread } = centred(pauses.map((pause) => sorted.indexOf(pause) + sorted.lastIndexOf(pause)));
  return offsets.map((offset) => offset / spread);
}

/** One run is compared with many. */
const shapes = new WeakMap<number[], number[] | undefined>();

/** The shape of those pauses that are pauses in the `other` run too. */
function shapeBeside(pauses: number[], other: number[]): number[] | undefined {
  const timed = pauses.filter((pause, i) => pause && other[i]);
  if (timed.length < PAUSES_FOR_SHAPE) return undefined;
  if (timed.length < pauses.length) return shapeOf(timed);
  if (!shapes.has(pauses)) shapes.set(pauses, shapeOf(pauses));
  return shapes.get(pauses);
}

/** Whether one rhythm is the other, sped up or slowed down. */
function isSameShape(first: number[], second: number[]): boolean {
  const [a, b] = [shapeBeside(first, second), shapeBeside(second, first)];
  return !!a && !!b && a.reduce((sum, value, i) => sum + value * b[i], 0) / a.length >= SAME_CORRELATION;
}

function toleranceOf(pause: number, count: number, nudge: number): number {
  if (count < PAUSES_FOR_FRAME) return NEAR_EXACT_MS;
  return count < PAUSES_FOR_NUDGE ? FRAME_MS : Math.max(FRAME_MS, pause * nudge);
}

/** `nudge` is the share of itself by which a pause may have been changed. */
export function isSameRhythm(first: number[], second: number[], nudge: number): boolean {
  if (first.length < MIN_PAUSES) return false;
  // Inputs that come together, as a tap's two halves may, do so for everybody.
  const count = first.reduce((sum, pause, i) => sum + (pause || second[i] ? 1 : 0), 0);
  const unlike = first.reduce((sum, pause, i) => {
    const tolerance = toleranceOf(Math.max(pause, second[i]), count, nudge);
    return sum + (Math.abs(pause - second[i]) <= tolerance ? 0 : 1);
  }, 0);
  return count - unlike >= count * SAME_SHARE || isSameShape(first, second);
}
