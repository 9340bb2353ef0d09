import type { Json } from '../../core/json.js';
import type { Parser } from '../../core/options.js';
import type { Random, Seed } from '../../core/random.js';

/** What a state comes to. A run has ended once it has an `outcome`. */
export interface Result {
  outcome?: 'won' | 'lost' | 'draw' | undefined;
  /** A whole number. More is better. */
  score: number;
  /** Figures for `game-over`. */
  stats?: Record<string, Json>;
  /** Whether the player has had help, which keeps the run off a leaderboard. */
  assisted?: boolean;
}

/** The kinds `advance` and `next-level` are the kit's own. */
export interface AnyAction {
  kind: string;
}

/** An option of a run, which is also an attribute of the element. */
export interface Option<Value> {
  parse: Parser<Value>;
  default: Value;
}

/** A game without its looks. States and actions are plain JSON, and every function is pure. */
export interface Rules<State, Action extends AnyAction, Options extends object = object> {
  /** The tag, such as `word-ladder`. */
  game: string;
  options?: { [Name in keyof Options]: Option<Options[Name]> };
  /** The first state. All chance comes from `random`, which follows the run's seed. */
  start(random: Random, options: Options): State;
  /** The next state, or the reason for refusing the action. It may be given anything that has a `kind`. */
  step(state: State, action: Action): State | string;
  /** For a game in which time matters: the state after so many milliseconds. */
  advance?(state: State, ms: number): State;
  result(state: State): Result;
  /** Actions for `checkRules` to try in a state. Some may be refused. */
  moves?(state: State): Action[];
  /** Whether the faster of two wins with the same score ranks higher. */
  timeBreaksTies?: boolean;

  /** Raise it from 1 when `start` or `step` changes, and keep the earlier rules in `older`. */
  version?: number;
  older?: AnyRules[];
  /** A shorter form of an action for saves and links, and the way back. */
  pack?(action: Action): string;
  unpack?(packed: string): Action;
  /** The work of an action in steps of about 5 µs, if it is more than one. It bounds the verifier. */
  cost?(action: Action): number;
}

export type AnyRules = Rules<unknown, AnyAction>;

/** What a save holds of a run's beginning, so that it opens even after `start` has changed. */
export interface Definition<State, Options extends object = object> {
  version: number;
  options: Options & { seed: Seed };
  start: State;
}

export type Timed<Action> = Action | { kind: 'advance'; ms: number };

/** An author's game, as the core and the shell see it. */
export interface KitTypes<State, Action extends AnyAction, Options extends object> {
  options: Options & { seed: Seed };
  definition: Definition<State, Options>;
  sim: { state: State; ms: number };
  state: State & object;
  action: Timed<Action>;
}
