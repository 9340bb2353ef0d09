import { finish } from '../../../core/job.js';
import { copyJson, isObject } from '../../../core/json.js';
import { createTimeline } from '../../../core/timeline.js';
import type { Timeline } from '../../../core/types.js';
import { withoutProgress } from './arcadeRules.js';
import { readBoard } from './board.js';
import type { FroggerBoard, FroggerPlace, FroggerPreset, FroggerRules, FroggerTourBoard } from './boardTypes.js';
import { crocBay, flyBay, flyKind, ladyWaits } from './bonuses.js';
import { courseOf } from './definition.js';
import { certifyRoad, roadFairness } from './endless/routes.js';
import { generateRoad } from './endless/rules.js';
import { ATTEMPTS } from './formation.js';
import { solve, type Certified } from './generate.js';
import { hintFor, HINTS, planNext } from './hint.js';
import { layOut } from './layout.js';
import { settingsOf } from './options.js';
import { boardFairness, type FroggerFairness } from './person/play.js';
import { PRESETS } from './presets.js';
import { complexityOf, timingOf, type FroggerComplexity, type FroggerTiming } from './report.js';
import { certifyBoard, froggerRules } from './rules.js';
import { RULE_CHECKS, SCORE_CHECKS } from './ruleSet.js';
import { asInput, object, whole } from './schema.js';
import { BUDGET } from './search.js';
import { DEFAULT_RULES } from './settings.js';
import { layTimedLane } from './timedLanes.js';
import { TOUR } from './tour/boards.js';
import { objectOf, trackOf } from './track.js';
import type { FroggerAction, FroggerDefinition, FroggerGame, FroggerLayout, FroggerObject } from './types.js';
import type { FroggerOptions, FroggerSettings, FroggerState } from './types.js';

export type { Advance, Direction, Timeline } from '../../../core/types.js';
export type * from './boardTypes.js';
export type { LaneField, LaneItem, LanePhase } from './lanes.js';
export type { FroggerFairness };
export { resolveFroggerRules } from './ruleSet.js';
export { froggerKind } from './track.js';
export type {
  Frog,
  FroggerAction,
  FroggerDefinition,
  FroggerGame,
  FroggerLayout,
  FroggerMode,
  FroggerObject,
  FroggerOptions,
  FroggerSearchError,
  FroggerSettings,
  FroggerState,
  FroggerTwist,
  FrogHop,
} from './types.js';

type Loose<Fields, Name extends keyof Fields> = Omit<Fields, Name> & Partial<Pick<Fields, Name>>;

/** A definition that is put together by hand may leave out the tuning. */
type GivenDefinition = Loose<FroggerDefinition, 'respawnMs' | 'combo'>;

/** The rules of the classic game. This is a copy: changing it changes no game. */
export const froggerDefaultRules: FroggerRules = copyJson(DEFAULT_RULES);

/** The built-in boards, each with the rules that it changes. This is a copy: changing it changes no game. */
export const froggerPresets: Record<'classic' | 'curb-hopper', FroggerPreset> = copyJson(PRESETS);

/** The tour's boards, from the easiest to the hardest. This is a copy: changing it changes no game. */
export const froggerTour: FroggerTourBoard[] = copyJson(TOUR);

/** The engine caches what it has worked out for a course, and a caller may have edited this one since. */
const withUncachedCourse = <View extends Pick<FroggerState, 'course'>>(view: View): View => ({
  ...view,
  course: { ...view.course },
});

const MAX_BUDGET = 10_000_000;
const MAX_GAMES = 100_000;
const MAX_ROAD_ROWS = 10_000;

const checkAttempt = (attempt: number) => whole(0, ATTEMPTS - 1)(attempt, 'attempt') as number;

/** The pure functions that a timeline runs. `step` returns the next state, or the reason for a refusal. */
export function frogger(): {
  frogger: {
    start(definition: FroggerDefinition): FroggerState;
    step(state: FroggerState, action: FroggerAction): FroggerState | string;
  };
} {
  const { start, prepare, step, validate } = froggerRules;
  return {
    frogger: {
      start: (definition) => start(validate(definition)),
      step(state, action) {
        const next = isObject(action) ? step(state, prepare(state, action)!) : 'bad-action';
        return typeof next === 'string' ? next : withoutProgress(next);
      },
    },
  };
}

function withHint(timeline: Timeline<FroggerDefinition, FroggerState, FroggerAction>): FroggerGame {
  const fork = timeline.fork.bind(timeline);
  return Object.assign(timeline, { hint: () => froggerHint(timeline), fork: () => withHint(fork()) });
}

/** A game on a course, which is copied and checked. */
export function createFrogger(definition: GivenDefinition): FroggerGame {
  return withHint(createTimeline(froggerRules, definition));
}

/** One of the eight formations for these options, checked but not proven winnable. An endless road has one. */
export function froggerDefinition(input: FroggerOptions, attempt = 0): FroggerDefinition {
  const settings = settingsOf(input);
  return settings.mode === 'endless' ? finish(generateRoad(settings)) : courseOf(settings, checkAttempt(attempt));
}

/** Makes a board's seeded choices. */
export function layoutFrogger(o: Loose<FroggerSettings, 'lives' | 'seconds'>, attempt: number): FroggerLayout {
  return layOut(settingsOf(o), checkAttempt(attempt), layTimedLane);
}

function certifiedFor(settings: FroggerSettings): Certified {
  if (settings.mode !== 'endless') return finish(certifyBoard(settings));
  const definition = finish(generateRoad(settings));
  return { definition, certificate: finish(certifyRoad(definition)).certificate };
}

/**
 * A course, and actions that fill its every bay, or climb its first 100 rows, with no death. Throws naming the row that
 * no route reaches.
 */
export function generateFrogger(o: FroggerOptions): {
  definition: FroggerDefinition;
  certificate: FroggerAction[];
  complexity: FroggerComplexity;
  timing: FroggerTiming;
} {
  const certified = certifiedFor(settingsOf(o));
  return { ...certified, complexity: complexityOf(certified), timing: timingOf(certified.definition) };
}

/** The actions of a course's certificate. Throws a `FroggerSearchError` if it finds none. */
export function solveFrogger(d: GivenDefinition): FroggerAction[] {
  const course = froggerRules.validate(d);
  return course.endless ? finish(certifyRoad(course)).certificate : finish(solve(course));
}

/**
 * How a model of a person fares in so many `games` on a course. An endless road is played for `rows` rows with one
 * frog, and each of their `stretches` is also rated by itself.
 */
export function froggerFairness(
  d: GivenDefinition,
  { games = 100, rows = 20 } = {},
): FroggerFairness & { stretches?: { row: number; lanes: number; place: FroggerPlace; crossings: number }[] } {
  const course = froggerRules.validate(d);
  whole(1, MAX_GAMES)(games, 'games');
  whole(1, MAX_ROAD_ROWS)(rows, 'rows');
  return finish(course.endless ? roadFairness(course, games, rows) : boardFairness(course, games));
}

/** Actions that fill one more bay, or reach the next verge, from any state. Throws a `FroggerSearchError` if it finds none. */
export function planFroggerHome(game: Pick<FroggerGame, 'state'>, budget = BUDGET): FroggerAction[] {
  return finish(planNext(withUncachedCourse(game.state), whole(0, MAX_BUDGET)(budget, 'budget') as number));
}

/** The first action on a safe route home, or `null`, with the reason in English. The game stays as it is. */
export function froggerHint(g: Pick<FroggerGame, 'state'>): { action: FroggerAction | null; reason: string } {
  const [action, key] = finish(hintFor(withUncachedCourse(g.state)));
  return { action, reason: HINTS[key] };
}

/** Every piece, once, as the rules see it at this moment. Some are beyond the sides. */
export function froggerObjects(s: Pick<FroggerState, 'course' | 'time'>): FroggerObject[] {
  const { course, rows } = trackOf(withUncachedCourse(s).course);
  return rows.flat().map((piece) => objectOf(piece, course, s.time));
}

/** The bays, by index, that hold the insect and the threat, and the piece on which the escort waits. */
export function froggerBonuses(
  s: Pick<FroggerState, 'course' | 'time' | 'homes' | 'ladyTaken' | 'frog'> & { flyTaken?: number },
): {
  fly: number | null;
  flyKind: string | null;
  croc: number | null;
  lady: FroggerObject | null;
} {
  const fly = flyBay(s);
  const seat = ladyWaits(s) ? trackOf(withUncachedCourse(s).course).seat : undefined;
  const lady = seat ? objectOf(seat, s.course, s.time) : null;
  return { fly, flyKind: fly === null ? null : flyKind(s), croc: crocBay(s), lady };
}

/** Throws at a definition's first fault. */
export function validateFrogger(d: GivenDefinition): void {
  froggerRules.validate(d);
}

/** Throws at a board's first fault, naming its row, lane and field. */
export function validateFroggerBoard(board: FroggerBoard): void {
  readBoard(board, 'board');
}

/** Throws at the first rule that is missing or wrong. */
export function validateFroggerRules(r: FroggerRules): void {
  asInput(object({ ...RULE_CHECKS, score: object(SCORE_CHECKS) }))(r, 'rules');
}
