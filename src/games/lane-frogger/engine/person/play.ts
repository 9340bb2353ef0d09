// The model of a person, at play. Where the solver proves that a way exists, this estimates whether people find it.
import type { Job } from '../../../../core/job.js';
import { Random } from '../../../../core/random.js';
import { hopFrom, moveFrog, TICK_MS } from '../motion.js';
import { homeGoal } from '../planner.js';
import { advance, hop, msUntilReady, start } from '../play.js';
import type { Goal } from '../search.js';
import { rowOf, trackOf } from '../track.js';
import type { Frog, FroggerAction, FroggerDefinition, FroggerState } from '../types.js';
import { choose } from './choice.js';
import { copyFrog, Foresight } from './Foresight.js';

/** The standard deviation of a press about the moment that was meant. */
export const SCATTER_MS = 60;
/** Having found no opening, it looks again after this long. */
const LOOK_AGAIN_MS = 600;
/** On reaching safe ground it takes this long to read the lanes ahead. */
const READING_MS = 700;
/** Without a timer, it gives a frog up after this long. */
const GIVE_UP_MS = 120_000;

/** Close to a normal deviate: the sum of three even draws has a variance of a quarter. */
const deviate = (random: Random): number => (random.next() + random.next() + random.next() - 1.5) * 2;

type Standing = Pick<FroggerState, 'course' | 'frog' | 'time'>;

/** One frog's try at a goal: its actions, up to the end of the last hop or wait, and whether it got there. */
export function tryFor({ course, frog: first, time: began }: Standing, goal: Goal, random: Random) {
  const track = trackOf(course);
  const frog: Frog = copyFrog(first);
  const actions: FroggerAction[] = [];
  let time = began;
  let best = frog.row - 1;
  let bestAt = began;

  const livesThrough = (ms: number): boolean => {
    const ticks = Math.max(0, Math.round(ms / TICK_MS));
    actions.push({ kind: 'advance', ms: ticks * TICK_MS });
    for (let tick = 0; tick < ticks; tick++) {
      time += TICK_MS;
      if (moveFrog(track, frog, time) || time >= goal.deadline(frog.row)) return false;
    }
    return true;
  };
  const livesThroughTurn = (): boolean => {
    if (frog.row > best) {
      best = frog.row;
      if (rowOf(course, best).kind === 'safe' && !livesThrough(READING_MS)) return false;
      bestAt = time;
    }
    const choice = choose(new Foresight(track, goal, copyFrog(frog), time), time - bestAt);
    if (!choice) return livesThrough(LOOK_AGAIN_MS);
    if (!livesThrough(choice.afterMs + deviate(random) * SCATTER_MS)) return false;
    frog.hop = hopFrom(course, frog, choice.direction) ?? null;
    if (!frog.hop) return true;
    frog.ride = 0;
    actions.push({ kind: 'hop', direction: choice.direction });
    return livesThrough(course.hopMs);
  };

  while (frog.row < goal.row) {
    if (time - began > GIVE_UP_MS || !livesThroughTurn()) return { actions, arrived: false };
  }
  return { actions, arrived: goal.accepts(frog.x, time) };
}

/** How the model fares over many games. */
export interface FroggerFairness {
  /** The share of games in which it filled every bay, or came the distance. */
  cleared: number;
  /** The share in which it lost no frog on the way. */
  clean: number;
  /** The share of its frogs that got where they were going: to a bay, or across a stretch. */
  crossings: number;
  /** The median time of a game that it cleared, or `null`. */
  medianMs: number | null;
}

export interface Outing {
  cleared: boolean;
  crossings: number;
  deaths: number;
  ms: number;
}

export function fairnessOf(outings: Outing[]): FroggerFairness {
  const cleared = outings.filter((outing) => outing.cleared);
  const total = (figure: 'crossings' | 'deaths') => outings.reduce((sum, outing) => sum + outing[figure], 0);
  const times = cleared.map(({ ms }) => ms).sort((a, b) => a - b);
  return {
    cleared: cleared.length / outings.length,
    clean: cleared.filter(({ deaths }) => !deaths).length / outings.length,
    crossings: total('crossings') / (total('crossings') + total('deaths')),
    medianMs: times.at(times.length >> 1) ?? null,
  };
}

/** Nobody sets off at the very start, and the moment decides which traffic they meet. */
const MAX_DAWDLE_MS = 3000;

/** One game on a board, by the real rules, with the frogs that its options give. */
export function* playBoard(course: FroggerDefinition, random: Random): Job<FroggerState> {
  let state = advance(start(course), random.below(MAX_DAWDLE_MS / TICK_MS) * TICK_MS);
  while (state.status === 'playing') {
    const before = state;
    for (const action of tryFor(state, homeGoal(state), random).actions) {
      const next = action.kind === 'hop' ? hop(state, action.direction) : advance(state, (action as { ms: number }).ms);
      if (typeof next !== 'string') state = next;
    }
    const gaveUp = state.bays === before.bays && state.deaths === before.deaths;
    if (gaveUp) return { ...state, deaths: state.deaths + 1, status: 'game-over' };
    state = advance(state, msUntilReady(state));
    yield state.bays / course.homes.length;
  }
  return state;
}

export function* boardFairness(course: FroggerDefinition, games: number): Job<FroggerFairness> {
  const outings: Outing[] = [];
  for (let game = 0; game < games; game++) {
    const { status, bays, deaths, time } = yield* playBoard(course, new Random(`person ${game}`));
    outings.push({ cleared: status !== 'game-over', crossings: bays, deaths, ms: time });
  }
  return fairnessOf(outings);
}
