import { isAdvance } from '../../../core/entries.js';
import { sameJson } from '../../../core/json.js';
import type { Run } from '../../../core/Run.js';
import type { DispatchResult, GameTypes } from '../../../core/types.js';
import type { BoardEntry, RunInfo } from '../options/runInfo.js';
import type { Standing } from '../page/events.js';
import type { ResultStore } from '../store/ResultStore.js';
import { isAtStake, standingOf } from './standing.js';

/** A run that is ready to become the current one. */
export interface Opening<G extends GameTypes> {
  run: Run<G>;
  info: RunInfo;
  cause: 'start' | 'load';
  paused?: boolean;
  /** It is new and begins by itself, so it is the player's only from their first input. */
  untouched?: boolean;
  /** It is one more try at a puzzle that can be played again. */
  countsAsAttempt?: boolean;
}

/** The player's run, with what it is known by and what it counts as. Its standing can only fall. */
export class PlayedRun<G extends GameTypes> {
  readonly run: Run<G>;
  #info: RunInfo;
  #assisted: boolean;
  #untouched: boolean;
  readonly #countsAsAttempt: boolean;
  /** A copy of the run that has had the actions which are waiting their turn. */
  #trial?: Run<G>;

  constructor({ run, info, untouched = false, countsAsAttempt = false }: Opening<G>) {
    this.run = run;
    this.#info = info;
    this.#assisted = run.summary().assisted;
    this.#untouched = untouched;
    this.#countsAsAttempt = countsAsAttempt;
  }

  get info(): Readonly<RunInfo> {
    return this.#info;
  }

  get untouched(): boolean {
    return this.#untouched;
  }

  get standing(): Standing {
    return standingOf({ ...this.#info, assisted: this.#assisted });
  }

  get isAtStake(): boolean {
    return isAtStake({ ...this.#info, assisted: this.#assisted });
  }

  get hasMoves(): boolean {
    return this.run.log.some((entry) => !isAdvance(entry));
  }

  /** The run is the player's from now on, and is counted if it is a new try. */
  claim(results: ResultStore): void {
    this.#untouched = false;
    if (this.#countsAsAttempt) this.lower({ attempt: results.countAttempt(this.#info) });
  }

  /** Takes in a later attempt, news of its ticket, or an aid that has been used. Returns whether the standing fell. */
  lower({ attempt = 1, board }: { attempt?: number; board?: BoardEntry } = {}): boolean {
    const before = this.standing;
    this.#assisted ||= this.run.summary().assisted;
    this.#info = { ...this.#info, attempt: Math.max(attempt, this.#info.attempt), ...(board && { board }) };
    return !sameJson(before, this.standing);
  }

  /** What will become of an action that has to wait for the change under way. */
  predict(action: G['action']): DispatchResult {
    this.#trial ??= this.run.fork();
    return this.#trial.dispatch(action);
  }

  forgetPredictions(): void {
    this.#trial = undefined;
  }
}
