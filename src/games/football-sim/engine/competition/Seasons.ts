import { refuse } from '../../../../core/InputError.js';
import { copyJson, isObject, isWhole } from '../../../../core/json.js';
import type { MatchResult } from '../types.js';
import { Season } from './Season.js';
import type { Setup } from './setup.js';
import { stateOf } from './state.js';
import type { CompetitionState, Honour } from './types.js';

/** All that a competition has beyond its options. */
export interface Progress {
  /** Of the seasons before this one. */
  honours: Honour[];
  results: string;
}

function isHonour(honour: unknown, index: number, names: readonly unknown[]): boolean {
  if (!isObject(honour) || honour.season !== index + 1) return false;
  const { champion, runnerUp, topScorer: top } = honour;
  const isScorer =
    isObject(top) && names.includes(top.team) && typeof top.player === 'string' && isWhole(top.goals, 1, Infinity);
  return names.includes(champion) && names.includes(runnerUp) && (top === null || isScorer);
}

/** A competition from its first season to its present one. It plays no match itself. */
export class Seasons {
  #current: Season;
  #honours: Honour[];
  #state?: CompetitionState;

  /** Throws if `progress` is not that of such a competition. */
  constructor(setup: Setup, progress: unknown = { honours: [], results: '' }) {
    const { honours, results } = isObject(progress) ? progress : refuse('save', 'has no progress');
    if (typeof results !== 'string') refuse('save', 'has no results');
    if (!Array.isArray(honours) || !honours.every((honour, i) => isHonour(honour, i, setup.names))) {
      refuse('save', 'has a roll of honour that cannot be read');
    }
    this.#honours = honours;
    this.#current = new Season(setup, honours.length + 1, results);
  }

  get current(): Season {
    return this.#current;
  }

  /** Later changes leave one that was handed out as it is. */
  get state(): CompetitionState {
    this.#state ??= stateOf(this.#current, copyJson(this.#honours));
    return this.#state;
  }

  get progress(): Progress {
    return { honours: this.#honours, results: this.#current.pack() };
  }

  record(id: number, result: MatchResult, rules: number, byPerson = false): void {
    this.#current.record(id, result, rules, byPerson);
    this.#state = undefined;
  }

  next(): void {
    const { setup, number, round } = this.#current;
    if (round !== undefined) refuse('season', `${number} is not over`);
    this.#honours = stateOf(this.#current, this.#honours).honours;
    this.#current = new Season(setup, number + 1);
    this.#state = undefined;
  }
}
