import { messageOf } from '../../../core/InputError.js';
import { finish } from '../../../core/job.js';
import { copyJson, isWhole, sameJson, type Json } from '../../../core/json.js';
import type { Rules } from '../../../core/types.js';
import { readDefinition } from './definition.js';
import { generate, nextCourse, nextSettings } from './generate.js';
import { DIRECTIONS, TICK_MS } from './motion.js';
import { INPUTS, settingsOf } from './options.js';
import { advance, clock, ended, hop, levelStart, start } from './play.js';
import type { FroggerAction, FroggerDefinition, FroggerState, FroggerTypes } from './types.js';

/** Generating and proving a level, in the verifier's steps. */
const LEVEL_COST = 4000;

function prepare(state: FroggerState, action: FroggerAction): FroggerAction {
  if (action.kind !== 'next-level' || action.definition !== undefined || state.status !== 'level-complete')
    return action;
  const course = finish(nextCourse(state));
  return { kind: action.kind, definition: course instanceof Error ? null : course };
}

function nextLevel(state: FroggerState, given?: FroggerDefinition | null): FroggerState | string {
  if (state.status !== 'level-complete') return 'level-not-complete';
  if (given === null) return { ...state, status: 'won', message: 'No further level can be won' };
  const options = nextSettings(state);
  if (given?.options && !sameJson(given.options, options)) return 'wrong-level';
  try {
    // Levels share one board, rather than each holding the copy that checking makes.
    const course = { ...readDefinition({ ...given, options }, 'definition'), options };
    return { ...state, ...levelStart(course), earlier: clock(state) };
  } catch (error) {
    return messageOf(error);
  }
}

function step(state: FroggerState, given: FroggerAction): FroggerState | string {
  const action = prepare(state, given);
  if (action.kind === 'advance') return isWhole(action.ms, 0, Infinity) ? advance(state, action.ms) : 'bad-advance';
  if (action.kind === 'hop') return hop(state, action.direction);
  return action.kind === 'next-level' ? nextLevel(state, action.definition) : 'unknown-action';
}

export const froggerRules: Rules<FroggerTypes> = {
  game: 'lane-frogger',
  version: 1,
  generator: 1,
  inputs: INPUTS,
  options: settingsOf,
  generate,
  optionsOf: (definition) => definition.options,
  validate: (definition) => readDefinition(definition, 'definition'),
  start,
  prepare,
  step,
  snapshot: copyJson,
  clock,
  ended,
  summary({ status, score, course, bays, deaths, flies, escorts, combo, lastCause }) {
    const [outcome, reason] =
      status === 'won'
        ? (['won', 'cleared'] as const)
        : status === 'game-over'
          ? (['lost', 'out-of-lives'] as const)
          : (['abandoned', 'quit'] as const);
    const { level, practice } = course.options;
    const stats = { level, bays, deaths, flies, escorts, lastCause, bestCombo: combo?.bestCombo ?? 0 };
    return { outcome, reason, score, stats, assisted: !!practice };
  },
  // A hop is its first letter. A level leaves out its options, which follow from the level before.
  pack(action) {
    if (action.kind === 'hop') return action.direction[0];
    const { definition } = action as { definition: FroggerDefinition | null };
    return [definition && ({ ...definition, options: null } as unknown as Json)];
  },
  unpack: (packed) =>
    (typeof packed === 'string'
      ? { kind: 'hop', direction: DIRECTIONS.find((direction) => direction[0] === packed) }
      : // An empty entry must be refused, and not taken as a request to generate.
        { kind: 'next-level', definition: packed.length ? packed[0] : {} }) as FroggerAction,
  cost: (action) => (action.kind === 'advance' ? action.ms / TICK_MS : action.kind === 'hop' ? 1 : LEVEL_COST),
};
