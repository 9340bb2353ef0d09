import { messageOf } from '../../../core/InputError.js';
import { finish } from '../../../core/job.js';
import { copyJson, isWhole, sameJson, type Json } from '../../../core/json.js';
import type { Packed, Rules } from '../../../core/types.js';
import { readDefinition } from './definition.js';
import { generate, nextCourse, nextSettings } from './generate.js';
import { DIRECTIONS, TICK_MS } from './motion.js';
import { INPUTS, settingsOf } from './options.js';
import { advance, clock, ended, hop, levelStart, start } from './play.js';
import type { FroggerAction, FroggerDefinition, FroggerState, FroggerTypes } from './types.js';

/** Generating and proving a level, in the verifier's steps. */
const LEVEL_COST = 4000;

function prepare(state: FroggerState, action: FroggerAction): FroggerAction {
  if (action.kind !== 'next-level' || action.definition !== undefined) return action;
  if (state.status !== 'level-complete') return action;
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

function endingOf({ status }: FroggerState) {
  if (status === 'won') return { outcome: 'won', reason: 'cleared' } as const;
  if (status === 'game-over') return { outcome: 'lost', reason: 'out-of-lives' } as const;
  return { outcome: 'abandoned', reason: 'quit' } as const;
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
  summary(state) {
    const { score, course, bays, deaths, flies, escorts, combo, lastCause } = state;
    const { level, practice = false } = course.options;
    const stats = { level, bays, deaths, flies, escorts, lastCause, bestCombo: combo?.bestCombo ?? 0 };
    return { ...endingOf(state), score, stats, assisted: practice };
  },
  pack,
  unpack,
  cost,
};
