// What comes and goes by the clock: the insect and the threat in the bays, and the escort on the river.
import { deriveSeed } from '../../../core/random.js';
import type { FroggerState } from './types.js';

type BayView = Pick<FroggerState, 'course' | 'time' | 'homes'>;

export const periodOf = ({ period }: { period: number }, time: number): number => Math.floor(time / period);

/** The first free bay from a seeded one onwards, so that a visitor stays put when some other bay is filled. */
function seededBay({ course, homes }: BayView, draw: number, taken?: number | null): number | null {
  const first = deriveSeed(deriveSeed(course.options.seed, -course.options.level), draw);
  return homes.map((_, i) => (first + i) % homes.length).find((bay) => !homes[bay] && bay !== taken) ?? null;
}

export function crocBay(view: BayView): number | null {
  const { homeCroc: croc } = view.course;
  const present = croc && view.time % croc.period >= croc.period - croc.active;
  return present ? seededBay(view, 2 * periodOf(croc, view.time)) : null;
}

export function flyBay(view: BayView): number | null {
  const { fly } = view.course;
  const present = fly && view.time % fly.period < fly.active;
  return present ? seededBay(view, 2 * periodOf(fly, view.time) + 1, crocBay(view)) : null;
}

/** The kind whose turn it is, on a course that has an insect. */
export const flyKind = ({ course: { fly }, time }: BayView): string =>
  fly!.kinds[periodOf(fly!, time) % fly!.kinds.length];

export const ladyWaits = (view: Pick<FroggerState, 'course' | 'time' | 'ladyTaken' | 'frog'>): boolean => {
  const { course, time } = view;
  const { lady } = course;
  return !!lady && !view.frog.escort && time % lady.period < lady.active && periodOf(lady, time) !== view.ladyTaken;
};
