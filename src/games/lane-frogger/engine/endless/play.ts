// A run on the endless road, as pure functions of a state. Each frog starts at the bottom, and meets the same traffic.
import { isWhole } from '../../../../core/json.js';
import type { Direction } from '../../../../core/types.js';
import { moveFrog, TICK_MS } from '../motion.js';
import { die, draftOf, ended, hop, newFrog, noteProgress, start, takeOff } from '../play.js';
import { trackOf } from '../track.js';
import type { FroggerDefinition, FroggerState, Journey } from '../types.js';
import { extended, LAST_DRAW, needsStretch, nextIndexOf, openingOf, roadOf } from './road.js';
import { stormBehind, stormDue } from './storm.js';

const firstStorm = () => stormBehind({ index: 0, row: 0 }, 0);

export const setOut = (course: FroggerDefinition): FroggerState => ({
  ...start(course),
  message: '',
  journey: {
    draws: course.endless!.stretches.map(({ draw }) => draw).join(''),
    storm: firstStorm(),
    distances: [],
    furthestFrom: 0,
  },
});

function note(state: FroggerState, news: Partial<Journey>): void {
  state.journey = { ...state.journey!, ...news };
}

function nextFrog(state: FroggerState): void {
  const { draws } = state.journey!;
  state.course = openingOf(state.course.options, (index) => Number(draws[index]));
  state.frog = newFrog(state.course);
  state.earlier += state.time;
  state.time = 0;
  note(state, { storm: firstStorm() });
}

function comeFurther(state: FroggerState): void {
  const { course, frog, earlier, time } = state;
  state.best = frog.row;
  const stretch = course.endless!.stretches.find(({ row }) => row === frog.row);
  if (stretch) note(state, { storm: stormBehind(stretch, time) });
  if (frog.row <= state.score) return;
  state.score = frog.row;
  state.points = { ...state.points, hop: frog.row };
  noteProgress(state);
  note(state, { furthestFrom: earlier });
}

function tick(state: FroggerState): void {
  const { frog } = state;
  state.time += TICK_MS;
  if (state.respawn) {
    state.respawn -= TICK_MS;
    if (!state.respawn) nextFrog(state);
    return;
  }
  const { hop: wasHopping, queued } = frog;
  const { storm, distances } = state.journey!;
  const death = moveFrog(trackOf(state.course), frog, state.time);
  if (death || state.time >= stormDue(storm, frog.row)) {
    note(state, { distances: [...distances, state.best] });
    return die(state, death ?? ['storm']);
  }
  if (frog.hop || !wasHopping) return;
  if (frog.row > state.best) comeFurther(state);
  frog.queued = null;
  if (queued) takeOff(state, queued);
}

export function travel(before: FroggerState, ms: number): FroggerState {
  const state = draftOf(before);
  let left = state.remainder + ms;
  for (; left >= TICK_MS && !ended(state); left -= TICK_MS) tick(state);
  state.remainder = ended(state) ? 0 : left;
  return state;
}

const bringsStretch = ({ course, best }: FroggerState, direction: Direction): boolean =>
  direction === 'up' && needsStretch(course, best);

/** The stretch that a hop would bring near, if no frog of this run has come near it before. */
export function newStretchOn(state: FroggerState, direction: Direction): number | undefined {
  const index = nextIndexOf(state.course);
  return bringsStretch(state, direction) && index === state.journey!.draws.length ? index : undefined;
}

/** A hop, which lays the next stretch if that is due. It has a `draw` exactly when that stretch is a new one. */
export function hopOnRoad(before: FroggerState, direction: Direction, draw?: number): FroggerState | string {
  const state = hop(before, direction);
  if (typeof state === 'string') return state;
  const isNew = newStretchOn(before, direction) !== undefined;
  if (isNew ? !isWhole(draw, 0, LAST_DRAW) : draw !== undefined) return 'bad-draw';
  if (isNew) note(state, { draws: `${state.journey!.draws}${draw}` });
  if (bringsStretch(before, direction)) {
    state.course = extended(state.course, Number(state.journey!.draws[nextIndexOf(state.course)]), state.best);
  }
  return state;
}

/**
 * The same state without its lanes, which it lays again if they are ever asked for. A run keeps dozens of earlier states
 * to go back to, and lanes are nearly all of their weight.
 */
export function packedAway(state: FroggerState): FroggerState {
  const { options, endless } = state.course;
  let course: FroggerDefinition | undefined;
  return {
    ...state,
    get course() {
      course ??= roadOf(options, endless!.stretches);
      return course;
    },
  };
}
