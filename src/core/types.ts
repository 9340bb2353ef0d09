import type { Job } from './job.js';
import type { Fields, Json } from './json.js';
import type { Parsers } from './options.js';
import type { Seed } from './random.js';

/** Whole milliseconds: the only way that time enters an engine. */
export type Advance = { kind: 'advance'; ms: number };

export type Direction = 'up' | 'down' | 'left' | 'right';

export type DispatchResult = { ok: true } | { ok: false; reason: string };

/** `abandoned` also describes a run that has not ended. */
export type Outcome = 'won' | 'lost' | 'draw' | 'finished' | 'abandoned';

/** A run as plain JSON. A save is the same, as text. */
export interface Replay<Definition = unknown> {
  format: number;
  game: string;
  rules: number;
  generator: number;
  options: Record<string, unknown>;
  definition: Definition;
  /** Compact and opaque. */
  actions: unknown;
  result: { outcome: Outcome; score: number };
}

/** The shape of every engine. */
export interface Timeline<Definition, State, Action> {
  /** The puzzle, course, levels or match, as plain JSON. */
  readonly definition: Definition;
  /** A plain-JSON snapshot, which later steps never change. */
  readonly state: State;
  /** Plays one action. A refused action changes nothing. */
  dispatch(action: Action): DispatchResult;
  /** Cuts the log back to before the last action other than `advance`. */
  undo(): boolean;
  redo(): boolean;
  /** An independent copy, made without playing anything again. */
  fork(): Timeline<Definition, State, Action>;
  replay(): Replay<Definition>;
  save(): string;
  /** Throws naming the fault, and then has changed nothing. */
  load(text: string): void;
}

/** What a run comes to if it ends now. */
export interface Summary {
  outcome: Outcome;
  /** A stable code; `quit` while the run has not ended. */
  reason: string;
  score: number;
  durationMs: number;
  stats: Record<string, Json>;
  assisted: boolean;
}

/** The types of one game, bundled so that everything generic takes one parameter. */
export interface GameTypes {
  /** Every option, defaults filled in. Plain JSON. */
  options: { seed: Seed };
  definition: object;
  /** What the rules work on. It never leaves the package. */
  sim: object;
  /** The public snapshot of `sim`. */
  state: object;
  action: { kind: string };
}

/** An action in the log. Numbers are taken: they are advances. */
export type Packed = string | Json[];

/** All that a timeline, the verifier and the shell know of one game. */
export interface Rules<G extends GameTypes> {
  /** The tag. */
  game: string;
  /** Raised when the same actions would give another state. */
  version: number;
  /** Raised when the same options would give another definition. */
  generator: number;
  /** The options that name a table of results, where later rules fill in more than the first did. */
  rankedOptions?(options: G['options']): G['options'];
  /** The rules of an earlier version, if they are at hand. Only a game's current rules are asked. */
  olderRules?(version: number): Rules<G> | undefined;
  /**
   * For rules that leave a part of themselves out of the first script: fetches what these unchecked options need, or
   * the save or replay that has them. It returns nothing if all is at hand. A browser awaits it before `options`.
   */
  fetchCode?(options: Fields, envelope?: Fields): Promise<unknown> | undefined;
  /** What each earlier generator did differently: `generate`, and `prepare` if it makes later levels. */
  olderGenerators?: Readonly<Partial<Record<number, Pick<Rules<G>, 'generate' | 'prepare'>>>>;
  /** The versions that made a definition from outside, which is not yet checked. One left out is the latest. */
  versionsOf?(definition: unknown): { rules?: number; generator?: number };

  /** A parser for each option, `seed` included. The element's inputs that define a run are exactly these. */
  inputs: Parsers;
  /** Parses options, fills in defaults and makes the quick checks. Given its own result, it returns the same. */
  options(input: unknown): G['options'];
  generate(options: G['options']): Job<G['definition']>;
  /** The options that `generate` was given. */
  optionsOf(definition: G['definition']): G['options'];
  /** Checks a private copy of a definition from outside, without generating or searching. Throws on a fault. */
  validate(definition: unknown): G['definition'];

  start(definition: G['definition']): G['sim'];
  /**
   * Completes a dispatched action before it is played and logged: fills in the next level, quantises a stick.
   * `null` accepts it as changing nothing. It is not called for actions read from a log.
   */
  prepare?(sim: G['sim'], action: G['action']): G['action'] | null;
  /** For an action other than `next-level` to which `prepare` has added something generated: the action without it. */
  asGiven?(action: G['action']): G['action'] | undefined;
  /**
   * Returns the next sim or, having changed nothing, the reason for a refusal. Only `kind` and an advance's `ms`
   * have been checked. It is never called once the run has ended. Rules with `copy` may change `sim` and return it.
   */
  step(sim: G['sim'], action: G['action']): G['sim'] | string;
  /** Makes a sim to keep for later: for rules that change theirs in place, or that can keep it in less memory. */
  copy?(sim: G['sim']): G['sim'];
  /** Plain JSON that shares nothing with `sim`. */
  snapshot(sim: G['sim']): G['state'];
  /**
   * Whole milliseconds taken in since the run began. Only the part of an advance that moved this clock is logged,
   * so advancing by just that part must give the same sim.
   */
  clock(sim: G['sim']): number;
  ended(sim: G['sim']): boolean;
  summary(sim: G['sim']): Omit<Summary, 'durationMs'>;

  /** The figures that a result ranks by, the weightiest first and more being better. Without it, the score alone. */
  merit?(result: Pick<Summary, 'outcome' | 'score' | 'stats'> & { assisted?: boolean; facts?: Fields }): number[];
  /** Whether the faster of two results of equal merit ranks higher. */
  timeBreaksTies?: boolean;

  /** Shortens an accepted action other than `advance`. */
  pack(action: G['action']): Packed;
  /** The reverse of `pack`. It may meet anything, and may leave the refusing to `step`. */
  unpack(packed: Packed): G['action'];
  /** The work that an action stands for, in steps of about 5 µs; never counted as less than 1. Bounds the verifier. */
  cost?(action: G['action'], definition: G['definition']): number;
}
