import { finish } from '../../../core/job.js';
import { copyJson, isObject } from '../../../core/json.js';
import { createTimeline } from '../../../core/Run.js';
import type { Timeline } from '../../../core/types.js';
import { readBoard } from './board.js';
import type { FroggerBoard, FroggerPreset, FroggerRules } from './boardTypes.js';
import { crocBay, flyBay, flyKind, ladyWaits } from './bonuses.js';
import { ATTEMPTS, courseOf } from './definition.js';
import { certify, solve } from './generate.js';
import { hintFor, HINTS } from './hint.js';
import { layOut } from './layout.js';
import { settingsOf } from './options.js';
import { BUDGET, planHome } from './planner.js';
import { PRESETS } from './presets.js';
import { complexityOf, timingOf, type FroggerComplexity, type FroggerTiming } from './report.js';
import { froggerRules } from './rules.js';
import { DEFAULT_RULES, RULE_CHECKS, SCORE_CHECKS } from './ruleSet.js';
import { asInput, object, whole } from './schema.js';
import { objectOf, trackOf } from './track.js';
import type { FroggerAction, FroggerDefinition, FroggerGame, FroggerLayout, FroggerObject } from './types.js';
import type { FroggerOptions, FroggerSettings, FroggerState } from './types.js';

export type { Advance, Direction, Timeline } from '../../../core/types.js';
export type * from './boardTypes.js';
export type { LaneField, LaneItem, LanePhase } from './lanes.js';
export { resolveFroggerRules } from './ruleSet.js';
export { froggerKind } from './track.js';
export type {
  Frog,
  FroggerAction,
  FroggerDefinition,
  FroggerGame,
  FroggerLayout,
  FroggerObject,
  FroggerOptions,
  FroggerSearchError,
  FroggerSettings,
  FroggerState,
  FrogHop,
} from './types.js';

type Loose<Fields, Name extends keyof Fields> = Omit<Fields, Name> & Partial<Pick<Fields, Name>>;

/** A definition that is put together by hand may leave out the tuning. */
type GivenDefinition = Loose<FroggerDefinition, 'respawnMs' | 'combo'>;

/** The rules of the classic game. This is a copy: changing it changes no game. */
export const froggerDefaultRules: FroggerRules = copyJson(DEFAULT_RULES);

/** The built-in boards, each with the rules that it changes. This is a copy: changing it changes no game. */
export const froggerPresets: Record<'classic' | 'curb-hopper', FroggerPreset> = copyJson(PRESETS);

/** The engine caches what it has worked out for a course, and a caller may have edited this one since. */
const withUncachedCourse = <View extends Pick<FroggerState, 'course'>>(view: View): View => ({
  ...view,
  course: { ...view.course },
});

const MAX_BUDGET = 10_000_000;

const checkAttempt = (attempt: number) => whole(0, ATTEMPTS - 1)(attempt, 'attempt') as number;

/** The pure functions that a timeline runs. `step` returns the next state, or the reason for a refusal. */
export function frogger(): {
  frogger: {
    start(definition: FroggerDefinition): FroggerState;
    step(state: FroggerState, action: FroggerAction): FroggerState | string;
  };
} {
  const { start, step, validate } = froggerRules;
  return {
    frogger: {
      start: (definition) => start(validate(definition)),
      step: (state, action) => (isObject(action) ? step(state, action) : 'bad-action'),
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

/** One of the eight formations for these options, checked but not proven winnable. */
export function froggerDefinition(input: FroggerOptions, attempt = 0): FroggerDefinition {
  return courseOf(settingsOf(input), checkAttempt(attempt));
}

/** Makes a board's seeded choices. */
export function layoutFrogger(o: Loose<FroggerSettings, 'lives' | 'seconds'>, attempt: number): FroggerLayout {
  return layOut(settingsOf(o), checkAttempt(attempt));
}

/** A course, and actions that fill its every bay with no death. Throws naming the row that no route reaches. */
export function generateFrogger(o: FroggerOptions): {
  definition: FroggerDefinition;
  certificate: FroggerAction[];
  complexity: FroggerComplexity;
  timing: FroggerTiming;
} {
  const certified = finish(certify(settingsOf(o)));
  return { ...certified, complexity: complexityOf(certified), timing: timingOf(certified.definition) };
}

/** Actions that fill every bay of a course with no death. Throws a `FroggerSearchError` if it finds none. */
export function solveFrogger(d: GivenDefinition): FroggerAction[] {
  return finish(solve(froggerRules.validate(d)));
}

/** Actions that fill one more bay from where a game stands. Throws a `FroggerSearchError` if it finds none. */
export function planFroggerHome(game: Pick<FroggerGame, 'state'>, budget = BUDGET): FroggerAction[] {
  return finish(planHome(withUncachedCourse(game.state), whole(0, MAX_BUDGET)(budget, 'budget') as number));
}

/** The first action on a safe route home, or `null`, with the reason in English. The game stays as it is. */
export function froggerHint(g: Pick<FroggerGame, 'state'>): { action: FroggerAction | null; reason: string } {
  const [action, key] = finish(hintFor(withUncachedCourse(g.state)));
  return { action, reason: HINTS[key as keyof typeof HINTS] };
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
