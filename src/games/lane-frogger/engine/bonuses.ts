// What comes and goes by the clock: the insect and the threat in the bays, and the escort on the river.
import { deriveSeed } from '../../../core/random.js';
import type { FroggerState } from './types.js';

type BayView = Pick<FroggerState, 'course' | 'time' | 'homes'>;

export const periodOf = ({ period }: { period: number }, time: number): number => Math.floor(time / period);

/** The threat takes the even draws and the insect the odd ones, so that their orders differ. */
const crocDraw = (visit: number) => 2 * visit;
const flyDraw = (visit: number) => 2 * visit + 1;

/** The free bays in a seeded order, so that a visitor, who takes the first, stays put when another is filled. */
function freeBays({ course, homes }: BayView, draw: number): number[] {
  const seed = deriveSeed(deriveSeed(course.options.seed, -course.options.level), draw);
  return [...homes.keys()]
    .filter((bay) => !homes[bay])
    .sort((a, b) => deriveSeed(seed, a) - deriveSeed(seed, b) || a - b);
}

export function crocBay(view: BayView): number | null {
  const { homeCroc: croc } = view.course;
  if (!croc || view.time % croc.period < croc.period - croc.active) return null;
  return freeBays(view, crocDraw(periodOf(croc, view.time)))[0] ?? null;
}

export function flyBay(view: BayView & { flyTaken?: number }): number | null {
  const { fly, homeCroc: croc } = view.course;
  if (!fly || view.time % fly.period >= fly.active) return null;
  const visit = periodOf(fly, view.time);
  if (visit === view.flyTaken) return null;
  const taken = crocBay(view);
  const bays = freeBays(view, flyDraw(visit)).filter((bay) => bay !== taken);
  // Where it can, it keeps out of the bays that the threat may come to during this visit.
  const ends = [visit * fly.period, visit * fly.period + fly.active];
  const risky = croc ? ends.map((time) => freeBays(view, crocDraw(periodOf(croc, time)))[0]) : [];
  return bays.find((bay) => !risky.includes(bay)) ?? bays[0] ?? null;
}

/** The kind whose turn it is, on a course that has an insect. */
export const flyKind = ({ course: { fly }, time }: BayView): string =>
  fly!.kinds[periodOf(fly!, time) % fly!.kinds.length];

export function ladyWaits(view: Pick<FroggerState, 'course' | 'time' | 'ladyTaken' | 'frog'>): boolean {
  const { course, time } = view;
  const { lady } = course;
  if (!lady || view.frog.escort) return false;
  return time % lady.period < lady.active && periodOf(lady, time) !== view.ladyTaken;
}
