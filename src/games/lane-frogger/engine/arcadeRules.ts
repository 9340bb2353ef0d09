// The rules of a game on boards with bays, whichever code makes and checks those boards.
import { messageOf } from '../../../core/InputError.js';
import { finish } from '../../../core/job.js';
import { copyJson, isWhole, sameJson, type Json } from '../../../core/json.js';
import type { Packed, Rules, Summary } from '../../../core/types.js';
import { nextCourse, nextSettings } from './generate.js';
import { DIRECTIONS, TICK_MS } from './motion.js';
import { advance, clock, ended, hop, levelStart, start } from './play.js';
import type { Combos } from './score.js';
import type { FroggerAction, FroggerDefinition, FroggerState, FroggerTypes } from './types.js';

/** Generating and proving a level, in the verifier's steps. */
const LEVEL_COST = 4000;

/** What makes and checks options and courses, and keeps a combo if the options may ask for one. */
type Courses = Pick<Rules<FroggerTypes>, 'inputs' | 'options' | 'generate' | 'validate'> & { combos?: Combos };

function prepare({ generate }: Courses, state: FroggerState, action: FroggerAction): FroggerAction {
  if (action.kind !== 'next-level' || action.definition !== undefined) return action;
  if (state.status !== 'level-complete') return action;
  const course = finish(nextCourse(state, generate));
  return { kind: action.kind, definition: course instanceof Error ? null : course };
}

function nextLevel(
  { validate }: Courses,
  state: FroggerState,
  given?: FroggerDefinition | null,
): FroggerState | string {
  if (state.status !== 'level-complete') return 'level-not-complete';
  if (given === null) return { ...state, status: 'won', message: 'No further level can be won' };
  const options = nextSettings(state);
  if (given?.options && !sameJson(given.options, options)) return 'wrong-level';
  try {
    // Levels share one board, rather than each holding the copy that checking makes.
    const course = { ...validate({ ...given, options }), options };
    return { ...state, ...levelStart(course), earlier: clock(state) };
  } catch (error) {
    return messageOf(error);
  }
}

function step(courses: Courses, state: FroggerState, given: FroggerAction): FroggerState | string {
  const action = prepare(courses, state, given);
  const combos = state.combo ? courses.combos : undefined;
  if (action.kind === 'advance')
    return isWhole(action.ms, 0, Infinity) ? advance(state, action.ms, combos) : 'bad-advance';
  if (action.kind === 'hop') return hop(state, action.direction);
  return action.kind === 'next-level' ? nextLevel(courses, state, action.definition) : 'unknown-action';
}

/** The state as callers see it. */
export const withoutProgress = ({ progress, ...state }: FroggerState): FroggerState => state;

function endingOf({ status }: FroggerState) {
  if (status === 'won') return { outcome: 'won', reason: 'cleared' } as const;
  if (status === 'game-over') return { outcome: 'lost', reason: 'out-of-lives' } as const;
  return { outcome: 'abandoned', reason: 'quit' } as const;
}

/** A board of the tour ranks by its bays and then by time. Anything else ranks by its score, which on a road is rows. */
function merit({ score, stats }: Pick<Summary, 'score' | 'stats'>): number[] {
  return stats.mode === 'tour' ? [Number(stats.bays), -Number(stats.progressMs)] : [score];
}

/** A hop is its first letter. A level leaves out its options, which follow from the level before. */
function pack(action: FroggerAction): Packed {
  if (action.kind === 'hop') return action.direction[0];
  const { definition } = action as { definition: FroggerDefinition | null };
  return [definition && ({ ...definition, options: null } as unknown as Json)];
}

function unpack(packed: Packed): FroggerAction {
  if (typeof packed === 'string') {
    return { kind: 'hop', direction: DIRECTIONS.find((direction) => direction[0] === packed) } as FroggerAction;
  }
  // An empty entry must be refused, and not taken as a request to generate.
  return { kind: 'next-level', definition: packed.length ? packed[0] : {} } as FroggerAction;
}

function cost(action: FroggerAction): number {
  if (action.kind === 'advance') return action.ms / TICK_MS;
  return action.kind === 'hop' ? 1 : LEVEL_COST;
}

export const arcadeRules = (
  courses: Courses,
): Required<Pick<Rules<FroggerTypes>, 'prepare' | 'cost'>> & Rules<FroggerTypes> => ({
  game: 'lane-frogger',
  version: 1,
  generator: 1,
  ...courses,
  optionsOf: (definition) => definition.options,
  start: (course) => start(course, course.options.combo ? courses.combos : undefined),
  prepare: (state, action) => prepare(courses, state, action),
  step: (state, action) => step(courses, state, action),
  snapshot: (state) => copyJson(withoutProgress(state)),
  clock,
  ended,
  summary(state) {
    const { score, course, bays, deaths, flies, escorts, combo, lastCause, progress = { rows: 0, ms: 0 } } = state;
    const { level, practice = false } = course.options;
    const stats = { level, bays, deaths, flies, escorts, lastCause, bestCombo: combo?.bestCombo ?? 0 };
    const race = { progress: progress.rows, progressMs: progress.ms };
    return { ...endingOf(state), score, stats: { ...stats, ...race }, assisted: practice };
  },
  merit,
  pack,
  unpack,
  cost,
});
