// Chooses each stretch's draw: the first that is proven from every entry, and that the model of a person finds fair.
//
// A frog enters a stretch in the middle of some cell of its verge, on some tick of the lanes' period. From there it can
// walk to the middle of the verge and wait for the next of the departures, which are evenly spread over the period. So
// a route from each departure, which outruns the storm even after the longest walk and wait, covers every entry.
import type { Job } from '../../../../core/job.js';
import { Random } from '../../../../core/random.js';
import { TICK_MS } from '../motion.js';
import { tryFor } from '../person/play.js';
import { newFrog } from '../play.js';
import { append, search, SearchError } from '../search.js';
import type { FroggerAction, FroggerDefinition, FroggerSettings, Stretch } from '../types.js';
import { LAST_DRAW, PERIOD_MS, roadOf, topOf } from './road.js';
import { twistOf } from './settings.js';
import { stormBehind, vergeGoal } from './storm.js';

const DEPARTURE_MS = 1500;
/** A stretch that takes a longer search than this is no stretch for a person. */
const ROUTE_BUDGET = 2000;

/** The model may lose so many of so many frogs: none on the stretches that can hold the first 20 rows. */
const OPENING_STRETCHES = 7;
const OPENING_TEST = { frogs: 30, losses: 0 };
const LATER_TEST = { frogs: 16, losses: 2 };

/** A course of the one stretch. */
export const stretchAlone = (options: FroggerSettings, stretch: Stretch): FroggerDefinition =>
  roadOf(options, [stretch]);

const stretchOf = (alone: FroggerDefinition): Stretch => alone.endless!.stretches[0];

const longestWalkMs = ({ field, hopMs }: FroggerDefinition) => Math.floor(field.width / 2) * hopMs;

/** The route from the middle of the verge at a departure. Throws a `SearchError`. */
function routeFrom(alone: FroggerDefinition, departure: number): Job<FroggerAction[]> {
  const stretch = stretchOf(alone);
  const storm = stormBehind(stretch, departure - DEPARTURE_MS - longestWalkMs(alone));
  const frog = { ...newFrog(alone), row: stretch.row };
  return search({ course: alone, frog, time: departure }, vergeGoal(topOf(alone), storm), ROUTE_BUDGET);
}

/** The proof's own way across, for a frog that has just reached the verge at `x` and `time`. */
export function* provenCrossing(alone: FroggerDefinition, x: number, time: number): Job<FroggerAction[]> {
  const actions: FroggerAction[] = [];
  const steps = Math.abs(alone.start - x);
  for (let step = 0; step < steps; step++) {
    actions.push({ kind: 'hop', direction: x < alone.start ? 'right' : 'left' }, { kind: 'advance', ms: alone.hopMs });
  }
  const ready = time + steps * alone.hopMs;
  const departure = Math.ceil(ready / DEPARTURE_MS) * DEPARTURE_MS;
  if (departure > ready) append(actions, { kind: 'advance', ms: departure - ready });
  for (const action of yield* routeFrom(alone, departure % PERIOD_MS)) append(actions, action);
  return actions;
}

function* isProven(alone: FroggerDefinition): Job<boolean> {
  try {
    for (let departure = 0; departure < PERIOD_MS; departure += DEPARTURE_MS) {
      yield* routeFrom(alone, departure);
      yield departure / PERIOD_MS;
    }
    return true;
  } catch (error) {
    if (error instanceof SearchError) return false;
    throw error;
  }
}

/** Whether the model gets one frog across, from an entry that is drawn at random. */
export function personCrosses(alone: FroggerDefinition, random: Random): boolean {
  const stretch = stretchOf(alone);
  const time = random.below(PERIOD_MS / TICK_MS) * TICK_MS;
  const frog = { ...newFrog(alone), row: stretch.row, x: random.below(alone.field.width) + 0.5 };
  return tryFor({ course: alone, frog, time }, vergeGoal(topOf(alone), stormBehind(stretch, time)), random).arrived;
}

function* isFair(alone: FroggerDefinition): Job<boolean> {
  const { frogs, losses } = stretchOf(alone).index < OPENING_STRETCHES ? OPENING_TEST : LATER_TEST;
  const random = new Random('fairness');
  let lost = 0;
  for (let frog = 0; frog < frogs && lost <= losses; frog++) {
    if (!personCrosses(alone, random)) lost++;
    yield frog / frogs;
  }
  return lost <= losses;
}

/** The latest draws, so that one which was worked out ahead of time, in slices, is at hand when the rules ask. */
const known = new Map<string, number>();
const MAX_KNOWN = 64;

/** It depends on the options and the index alone. */
export function* drawFor(options: FroggerSettings, index: number): Job<number> {
  const key = JSON.stringify([options.seed, options.difficulty, twistOf(options), index]);
  let draw = known.get(key);
  if (draw !== undefined) return draw;
  for (draw = 0; draw < LAST_DRAW; draw++) {
    const alone = stretchAlone(options, { index, row: 0, draw });
    if ((yield* isFair(alone)) && (yield* isProven(alone))) break;
  }
  known.set(key, draw);
  if (known.size > MAX_KNOWN) known.delete(known.keys().next().value!);
  return draw;
}
