// What comes and goes by the clock: the insect and the threat in the bays, and the escort on the river.
import { deriveSeed } from '../../../core/random.js';
import type { FroggerState } from './types.js';

type BayView = Pick<FroggerState, 'course' | 'time' | 'homes'>;

export const periodOf = ({ period }: { period: number }, time: number): number => Math.floor(time / period);

/** The free bays in a seeded order, so that a visitor, who takes the first, stays put when another is filled. */
function freeBays({ course, homes }: BayView, draw: number): number[] {
  const seed = deriveSeed(deriveSeed(course.options.seed, -course.options.level), draw);
  return [...homes.keys()]
    .filter((bay) => !homes[bay])
    .sort((a, b) => deriveSeed(seed, a) - deriveSeed(seed, b) || a - b);
}

export function crocBay(view: BayView): number | null {
  const { homeCroc: croc } = view.course;
  const present = croc && view.time % croc.period >= croc.period - croc.active;
  return present ? (freeBays(view, 2 * periodOf(croc, view.time))[0] ?? null) : null;
}

export function flyBay(view: BayView & { flyTaken?: number }): number | null {
  const { fly, homeCroc: croc } = view.course;
  if (!fly || view.time % fly.period >= fly.active) return null;
  const visit = periodOf(fly, view.time);
  if (visit === view.flyTaken) return null;
  const taken = crocBay(view);
  const bays = freeBays(view, 2 * visit + 1).filter((bay) => bay !== taken);
  // Where it can, it keeps out of the bays that the threat may come to during this visit.
  const ends = [visit * fly.period, visit * fly.period + fly.active];
  const risky = croc ? ends.map((time) => freeBays(view, 2 * periodOf(croc, time))[0]) : [];
  return bays.find((bay) => !risky.includes(bay)) ?? bays[0] ?? null;
}

/** The kind whose turn it is, on a course that has an insect. */
export const flyKind = ({ course: { fly }, time }: BayView): string =>
  fly!.kinds[periodOf(fly!, time) % fly!.kinds.length];

export const ladyWaits = (view: Pick<FroggerState, 'course' | 'time' | 'ladyTaken' | 'frog'>): boolean => {
  const { course, time } = view;
  const { lady } = course;
  return !!lady && !view.frog.escort && time % lady.period < lady.active && periodOf(lady, time) !== view.ladyTaken;
};
