import { isObject, isWhole } from '../../core/json.js';
import type { Run } from '../../core/Run.js';
import type { Advance, DispatchResult, GameTypes } from '../../core/types.js';
import { liveScoreOf, type GameHooks } from '../hooks.js';
import type { Change } from './CallQueue.js';
import type { Driver } from './Driver.js';
import type { Reporter } from './Reporter.js';

const isAdvance = (action: unknown): action is Advance =>
  isObject(action) && action.kind === 'advance' && isWhole(action.ms, 1, Infinity);

export interface LiveContext<G extends GameTypes> {
  hooks: GameHooks<G>;
  report: Reporter;
  /** The run has changed, by the player's doing or only by time passing. */
  onChanged(byPlayer: boolean): void;
}

/** Plays actions and time into a run, and tells the game of each step. */
export class LiveDriver<G extends GameTypes> implements Driver<G> {
  readonly takesInput = true;
  readonly run: Run<G>;
  readonly report: Reporter;
  readonly #hooks: GameHooks<G>;
  readonly #onChanged: (byPlayer: boolean) => void;
  /** A copy of the run that has had the actions which are waiting their turn. */
  #trial?: Run<G>;

  constructor(run: Run<G>, { hooks, report, onChanged }: LiveContext<G>) {
    this.run = run;
    this.report = report;
    this.#hooks = hooks;
    this.#onChanged = onChanged;
  }

  get sim(): G['sim'] {
    return this.run.sim;
  }

  get state(): G['state'] {
    return this.run.state;
  }

  get score(): number {
    const { run } = this;
    return run.ended ? run.summary().score : liveScoreOf(this.#hooks, run.rules, run.sim);
  }

  get unattended(): boolean {
    return !!this.#hooks.isSpectated?.();
  }

  get realTime(): boolean {
    return this.#hooks.realTime;
  }

  get speed(): number {
    return this.#hooks.playSpeed?.() ?? 1;
  }

  beforeTime(change: Change, realMs: number): void {
    for (const action of this.#hooks.beforeTime?.(this.sim, realMs) ?? []) this.play(change, action);
  }

  advance(change: Change, ms: number): void {
    if (ms && !this.run.ended) this.play(change, { kind: 'advance', ms } as G['action']);
  }

  play(_change: Change, action: G['action']): DispatchResult {
    if (!isAdvance(action)) return this.#step(this.#complete(action));
    let left = action.ms;
    while (left && !this.run.ended) {
      const ms = Math.min(left, this.#hooks.longestAdvance?.(this.sim) ?? left);
      left -= ms;
      const result = this.#step({ kind: 'advance', ms } as G['action']);
      if (!result.ok) return result;
      this.#playQueuedActions();
    }
    return { ok: true };
  }

  /** What will become of an action that has to wait for the change under way. */
  predict(action: G['action']): DispatchResult {
    this.#trial ??= this.run.fork();
    return this.#trial.dispatch(this.#complete(action));
  }

  forgetPredictions(): void {
    this.#trial = undefined;
  }

  /** Takes back or plays again the last action, which makes the run assisted. Returns whether there was one. */
  rewind(_change: Change, way: 'undo' | 'redo'): boolean {
    if (!this.run[way]()) return false;
    this.run.markAssisted();
    this.#hooks.onJump?.(this.sim, 'seek');
    this.report.score(way);
    this.#onChanged(true);
    return true;
  }

  #complete(action: G['action']): G['action'] {
    return (isObject(action) && this.#hooks.completeAction?.(action, this.sim)) || action;
  }

  #playQueuedActions(): void {
    while (!this.run.ended) {
      const action = this.#hooks.takeQueuedAction?.(this.sim);
      if (!action) return;
      this.#step(action);
    }
  }

  #step(action: G['action']): DispatchResult {
    const result = this.run.dispatch(action);
    if (!result.ok) return result;
    const byPlayer = action.kind !== 'advance';
    this.#hooks.onStep?.(this.sim, action);
    this.#hooks.onPlayed?.(this.sim, action);
    this.report.score(byPlayer ? 'play' : 'time');
    this.#onChanged(byPlayer);
    return result;
  }
}
