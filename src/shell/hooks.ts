import type { Job } from '../core/job.js';
import type { Fields } from '../core/json.js';
import type { Parsers } from '../core/options.js';
import type { Run } from '../core/Run.js';
import type { GameTypes, Rules, Summary } from '../core/types.js';
import type { Rating } from '../scoring/index.js';
import type { Ghost } from './challenge/Ghost.js';
import type { PadButton } from './input/Gamepads.js';
import type { KeyPress } from './input/keys.js';
import type { Locale, Phrase } from './locales/text.js';
import type { RecordKind } from './storage/records.js';
import type { GameResult } from './storage/results.js';

/** Why the sim changed without a step. */
export type Jump = 'start' | 'load' | 'seek';

/**
 * All that a game supplies to the shell. Its controller hands one of these to `GameController`, and overrides nothing.
 * Only `rules`, `english` and `realTime` are required.
 */
export interface GameHooks<G extends GameTypes> {
  rules: Rules<G>;
  /** The game's texts, which join the shell's and may replace them. `title` and `goal` are required. */
  english: Locale;
  /** The name of a mode, such as `plain`, while texts such as `title_plain` should replace the usual ones. */
  textVariant?(): string | undefined;
  /** Whether time passes on every frame, rather than a few times a second. */
  realTime: boolean;
  /** Inputs that do not define a run, and so change at once. */
  inputs?: Parsers;
  /** The kinds of record that the game stores itself, by the start of their names. Each is exported, and must merge. */
  records?: Readonly<Record<string, RecordKind<object>>>;
  /** Inputs that only say where to begin: a run that the player began elsewhere still suits the host. */
  startingPoints?: readonly string[];
  /** Whether going back to a run that was quit makes it assisted and a new attempt, as it gave time to think. */
  takingBackIsAnAid?: boolean;

  // Before a run.

  /** The host has set an input, given by its property name, to another value. */
  onInputChanged?(name: string): void;
  /** Turns what the host and the player asked for into a run's options. Without it, `rules.options` does. */
  completeOptions?(requested: Fields): G['options'];
  /** Whether these options give the same run whatever the seed, as a host's own puzzle does. */
  ignoresSeed?(options: G['options']): boolean;
  /**
   * The definition to show behind the start screen. It runs in slices whenever the options change, and an error that
   * it throws is shown as bad input, so it is also the place for slow checks of a host's own design. Unless the host
   * set a seed, `options.seed` is a throwaway.
   */
  preview?(options: G['options']): Job<G['definition']> | undefined;
  /** A run is being continued: `choose` again what the player chose for it. Without it, the difficulty is recalled. */
  recallChoices?(options: Fields): void;
  /** Options that the player asked for were refused. Without it, `game-error` fires. */
  onRefused?(error: unknown): void;

  // Input.

  /** A key in a started game. Return whether the game took it; if not, the shell has `p`, `q` and `?`. */
  onKey?(press: KeyPress, sim: G['sim']): boolean;
  /** The letters that reach `onKey` with Cmd as they do with Ctrl, such as `z` for undo. */
  commandKeys?: readonly string[];
  /** A key as the shell's own commands should see it. */
  remapKey?(press: KeyPress): KeyPress;
  /** A new press of a gamepad's button in a started game. Without it, the game takes no gamepad. */
  onPadPress?(button: PadButton, pad: number): void;
  /** Space, Enter or a gamepad's A outside play. Return whether the game took it, in place of the usual command. */
  onPrimary?(): boolean;
  /** Whether a screen of the game's own lies between two levels, so that hasty presses are kept off it and after it. */
  isInterlude?(sim: G['sim']): boolean;
  /** Adds to an action before it is played, such as the next level that has been generated in slices. */
  completeAction?(action: G['action'], sim: G['sim']): G['action'];

  // Time.

  /** Whether nobody plays this run, so that it ignores focus and goes on when it is seen again. */
  isSpectated?(): boolean;
  /** Game time for each unit of real time in play, as for slow motion. A replay has its own control instead. */
  playSpeed?(): number;
  /** Multiplies the `ms` of game time that are due, in play and in a replay, as to hurry through a quiet spell. */
  timeScale?(sim: G['sim'], ms: number): number;
  /** How many times faster than life the run is going, so that it is autosaved no more often for that. */
  speedUp?(): number;
  /** Real time is about to pass in play. Returns the actions to play first, such as input that is being held. */
  beforeTime?(sim: G['sim'], realMs: number): G['action'][];
  /** The most time to pass in one step of play. */
  longestAdvance?(sim: G['sim']): number;
  /** Asked after each step of time in play, until it returns nothing: an action that was waiting for this moment. */
  takeQueuedAction?(sim: G['sim']): G['action'] | undefined;

  // What has happened.

  /** The sim has taken a step, in play or in a replay. The place for sounds, effects and `shell.report`. */
  onStep?(sim: G['sim'], action: G['action']): void;
  /** After `onStep`, in play alone. The place for what a replay must not do again, such as storing progress. */
  onPlayed?(sim: G['sim'], action: G['action']): void;
  /** The sim is another one. Forget effects and catch up; on `start` and `load`, report the level's start. */
  onJump?(sim: G['sim'], cause: Jump): void;
  /** The run has ended or is being abandoned; its `game-status` and `game-over` follow. */
  onEnd?(summary: Summary, run: Run<G>): void;

  // Challenges.

  /** How a rival was doing at this point of the player's run, in a few words that give nothing away. */
  ghostText?(ghost: Ghost<G>, sim: G['sim']): string;
  /** A rounder time, no later than `ms`, at which a move gives the same result. Round times make a link shorter. */
  roundTime?(ms: number, definition: G['definition']): number;
  /** The `next-level` action that follows this sim, generated in slices. A link leaves its levels out. */
  generateLevel?(sim: G['sim']): Job<G['action']>;

  // Scores and results.

  /** The score of a run that has not ended, if not the summary's. Called on every step. */
  liveScore?(sim: G['sim']): number;
  /** More fields for `game-score` and `game-over`. */
  extraDetail?(sim: G['sim']): object;
  /** Stars and grade. */
  rate?(summary: Summary, sim: G['sim']): Rating | null;
  /** Whether a run joins the stored results. Without it, all do but the abandoned. */
  isRanked?(summary: Summary, sim: G['sim']): boolean;
  /** A stored result in a word or a number, for the table of best results. Without it, the score. */
  resultText?(result: Pick<Summary, 'outcome' | 'score' | 'stats'>): string;
  /** What a run is and how far it has got, for the list of saved games. Its date and time played are added. */
  describe?(sim: G['sim']): Phrase[];
  /** Why the run ended, in words. Where it returns nothing, the text `end_<reason>` serves. */
  endMessage?(summary: Summary, sim: G['sim']): string | undefined;
  /** What suits this game on the statistics screen, by the key of each figure's label. There is at least one result. */
  figures?(results: readonly GameResult[]): Record<string, string | number>;
  /** A screen to open when the player has quit this run. */
  screenAfterQuit?(run: Run<G>): string | undefined;
}

export const liveScoreOf = <G extends GameTypes>(hooks: GameHooks<G>, rules: Rules<G>, sim: G['sim']): number =>
  hooks.liveScore?.(sim) ?? rules.summary(sim).score;
