// Lays out the endless road, a few stretches at a time. None of it searches: it is given each stretch's draw.
import { copyJson } from '../../../../core/json.js';
import { lerp } from '../../../../core/math.js';
import { deriveSeed, Random } from '../../../../core/random.js';
import type { FroggerPlace } from '../boardTypes.js';
import { TUNING } from '../formation.js';
import type { Lane } from '../lanes.js';
import { rounded } from '../layout.js';
import { DEATHS } from '../messages.js';
import { GROUND, lanesOf } from '../rows.js';
import { layTimedLane } from '../timedLanes.js';
import type { FroggerDefinition, FroggerSettings, Stretch } from '../types.js';
import { lanesFor, STRETCHES_PER_PLACE } from './recipes.js';
import { twistOf } from './settings.js';

/** Every lane repeats after this long, which leaves only so many moments at which to enter a stretch. */
export const PERIOD_MS = 36_000;
/** This draw is a meadow with no lanes, for a stretch whose every other draw is refused. */
export const LAST_DRAW = 9;

const PLACES: FroggerPlace[] = ['town', 'railway', 'harbour', 'winter'];
const PLACE_DRAW = -2;
/** The stretch at which the road is half as hard as it will ever be. */
const HALF_HEAT_INDEX = 16;
/** The road begins to get harder after this many stretches. */
const WARM_UP = 1;
/** The storm's pace in rows a second, at the start and at the limit. */
const STORM_PACE = { gentle: 0.3, fierce: 0.85 };

function heatAt(index: number): number {
  const along = Math.max(0, index - WARM_UP);
  return along / (along + HALF_HEAT_INDEX);
}

export const stormPaceAt = (index: number): number =>
  rounded(lerp(STORM_PACE.gentle, STORM_PACE.fierce, heatAt(index)));

export function placeAt({ seed }: FroggerSettings, index: number): FroggerPlace {
  return PLACES[(deriveSeed(seed, PLACE_DRAW) + Math.floor(index / STRETCHES_PER_PLACE)) % PLACES.length];
}

/** Tunes a lane's speed so that it laps a whole number of times in a period. Timetables and lights do so already. */
function periodic(lane: Lane): Lane {
  if (lane.tide || lane.lights || lane.signal) return { ...lane, period: PERIOD_MS };
  const oneLap = (lane.loop * 1000) / PERIOD_MS;
  const laps = Math.max(1, Math.round(Math.abs(lane.speed) / oneLap));
  return { ...lane, speed: rounded(Math.sign(lane.speed) * laps * oneLap), period: PERIOD_MS };
}

/** Adds a stretch's lanes to a course that ends with its verge, and then the next verge. */
function addStretch(course: FroggerDefinition, { index, row, draw }: Stretch): void {
  const { options } = course;
  const random = new Random(deriveSeed(deriveSeed(options.seed, index), draw));
  const place = placeAt(options, index);
  // Each draw after a refusal is a little gentler.
  const mood = { random, heat: heatAt(index) * (1 - draw / LAST_DRAW / 2), twist: course.endless!.twist };
  const rows = draw < LAST_DRAW ? lanesFor(place, index % STRETCHES_PER_PLACE, mood) : [{ kind: 'safe' as const }];
  for (const placed of lanesOf({ rows })) {
    const laneRow = row + 1 + placed.row;
    const id = `${placed.owner!.kind}-${laneRow}`;
    course.field.lanes.push(periodic(layTimedLane(options, random, { ...placed, id })));
    course[placed.role].push({ row: laneRow, lane: id });
  }
  course.rows.push(...rows.map(({ kind }) => ({ kind: GROUND[kind], name: kind, edges: 'block' as const, place })));
  course.rows.push(vergeOf(options, index + 1));
}

const vergeOf = (options: FroggerSettings, index: number): FroggerDefinition['rows'][number] => ({
  kind: 'safe',
  name: 'verge',
  edges: 'block',
  place: placeAt(options, index),
});

/** The course of these stretches, which follow one another. */
export function roadOf(options: FroggerSettings, stretches: Stretch[]): FroggerDefinition {
  const { width, kinds = {} } = options.board;
  const { index, row } = stretches.at(0) ?? { index: 0, row: 0 };
  const course: FroggerDefinition = {
    ...copyJson(TUNING),
    attempt: 0,
    options,
    rows: [vergeOf(options, index)],
    field: { width, lanes: [] },
    road: [],
    river: [],
    hazards: [],
    kinds,
    homes: [],
    between: '',
    start: width / 2,
    fly: null,
    homeCroc: null,
    lady: null,
    messages: { ...DEATHS },
    hopMs: Math.round(options.rules.hopSeconds * 1000),
    radius: options.rules.radius,
    endless: { twist: twistOf(options), firstRow: row, stretches },
  };
  for (const stretch of stretches) addStretch(course, stretch);
  return course;
}

/** The row of a course's last verge. */
export const topOf = ({ endless, rows }: FroggerDefinition): number => endless!.firstRow + rows.length - 1;

export const nextIndexOf = ({ endless }: FroggerDefinition): number => (endless!.stretches.at(-1)?.index ?? -1) + 1;

/** The road is laid at least this many rows beyond the frog, which is further than any screen shows. */
const ROWS_AHEAD = 15;
/** And it is kept for this many rows behind, which is further back than the storm allows. */
const ROWS_BEHIND = 8;

export const needsStretch = (course: FroggerDefinition, row: number): boolean => topOf(course) - row < ROWS_AHEAD;

/** The course with one more stretch, and without those that a frog on this row can never go back to. */
export function extended(course: FroggerDefinition, draw: number, row: number): FroggerDefinition {
  const stretches = [...course.endless!.stretches, { index: nextIndexOf(course), row: topOf(course), draw }];
  const verge = stretches.findLast((stretch) => stretch.row <= row)!;
  const first = stretches.findLastIndex((stretch) => stretch.row <= verge.row - ROWS_BEHIND);
  return roadOf(course.options, stretches.slice(Math.max(0, first)));
}

/** The course on which each frog sets out. */
export function openingOf(options: FroggerSettings, drawOf: (index: number) => number): FroggerDefinition {
  let course = roadOf(options, []);
  while (needsStretch(course, 0)) course = extended(course, drawOf(nextIndexOf(course)), 0);
  return course;
}
