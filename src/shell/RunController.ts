import { isObject } from '../core/json.js';
import { FORMAT } from '../core/replay.js';
import type { Run } from '../core/Run.js';
import type { DispatchResult, GameTypes, Summary } from '../core/types.js';
import type { Rating } from '../scoring/index.js';
import type { GameStatus, StatusReason } from './page/events.js';
import { LobbyController } from './LobbyController.js';
import { LOSS_TUNE, WIN_TUNE } from './sound/Sound.js';
import { addResult, bestResults, streakOf, type GameResult, type RankedResult } from './storage/results.js';
import type { RunInfo } from './storage/runInfo.js';
import { freshRunName } from './storage/savedRuns.js';
import type { Store } from './storage/Store.js';
import { snake } from './locales/text.js';
import type { Viewer } from './Viewer.js';

/** Game time between two saves of a run that is only ticking, or moving in real time. */
const SAVE_EVERY_MS = 3000;

/** How a run ended, for the result screen. */
export interface Ending {
  summary: Summary;
  /** The run as text, which a quit has taken from the controller. */
  save: () => string;
  rating: Rating | null;
  /** The record that was stored, and the table that it is in. */
  result?: GameResult;
  best: RankedResult[];
}

export interface Level {
  level: number;
  name: string;
  [figure: string]: unknown;
}

/** Why the sim changed without a step. */
export type Jump = 'start' | 'load' | 'seek';

/** The third layer of a game's controller: one run from its first step to its result, and the events that tell of it. */
export abstract class RunController<G extends GameTypes> extends LobbyController<G> {
  /** @internal */
  run?: Run<G>;
  /** @internal */
  viewer?: Viewer<G>;
  /** The last run's ending. It outlives a quit, until the next run. @internal */
  ending?: Ending;

  #status: GameStatus = 'waiting';
  #toldScore = 0;
  #level?: Level;
  #slot?: { store: Store; name: string };
  #savedClock = 0;
  #unsaved = false;

  get status(): GameStatus {
    return this.#status;
  }

  /** The score now. */
  get score(): number {
    const { run, viewer } = this;
    if (viewer)
      return viewer.finished && viewer.run.ended ? viewer.run.summary().score : this.liveScore(viewer.playback.sim);
    return !run ? 0 : run.ended ? run.summary().score : this.liveScore(run.sim);
  }

  /** The sim to draw: the replay's, the run's or the start screen's. Never change it. @internal */
  get sim(): G['sim'] | undefined {
    return this.viewer?.playback.sim ?? this.run?.sim ?? this.scene;
  }

  /** The run as JSON text; `null` if there is none. */
  save(): string | null {
    return this.run?.save({ run: this.info }) ?? null;
  }

  /** Hook: the score of a run that has not ended. Called on every step. @internal */
  protected liveScore(sim: G['sim']): number {
    return this.setup.rules.summary(sim).score;
  }

  /** Hook: how many times faster than life the run goes, so that it is saved no more often for that. @internal */
  protected get haste(): number {
    return 1;
  }

  /** Hook: stars and grade. @internal */
  protected rate(_summary: Summary, _sim: G['sim']): Rating | null {
    return null;
  }

  /** Hook: whether a run joins the stored results. @internal */
  protected isRanked(summary: Summary): boolean {
    return summary.outcome !== 'abandoned';
  }

  /** Hook: more fields for `game-score` and `game-over`. @internal */
  protected extraDetail(_sim: G['sim']): object {
    return {};
  }

  /** Hook: why the run ended, in words. @internal */
  endMessage({ reason }: Summary): string {
    return this.t(`end_${snake(reason)}`);
  }

  /**
   * Hook: the sim has taken a step, in play or in a replay. The place for moments, levels, sounds and effects;
   * events are muted during a replay.
   * @internal
   */
  protected onStep(_sim: G['sim'], _action: G['action']): void {}

  /** Hook: the sim is another one. Forget effects and catch up; on `start` and `load`, call `startLevel`. @internal */
  protected onJump(_sim: G['sim'], _cause: Jump): void {}

  /** Hook: the run has ended or is being abandoned; its `game-status` and `game-over` follow. @internal */
  protected onEnd(_summary: Summary, _run: Run<G>): void {}

  /** @internal */
  moment(kind: string, fields?: object): void {
    if (!this.viewer) this.emit('game-moment', { kind, ...fields });
  }

  /** Opens a level, first closing as unsuccessful any that is open. @internal */
  protected startLevel(level: Level): void {
    if (this.viewer) return;
    this.endLevel(false);
    this.#level = level;
    this.emit('game-level', { ...level, phase: 'start', success: null });
  }

  /** Closes the open level, if there is one. The shell does so as unsuccessful when a run ends. @internal */
  protected endLevel(success: boolean, figures?: object): void {
    const level = this.#level;
    if (this.viewer || !level) return;
    this.#level = undefined;
    this.emit('game-level', { ...level, ...figures, phase: 'end', success });
  }

  /** Fires `game-score` if the score has changed. Call it from `onStep` to give a better reason. @internal */
  protected reportScore(reason: string, evenIfSame = false, score = this.score): void {
    const delta = score - this.#toldScore;
    if (this.viewer || !(delta || evenIfSame)) return;
    this.#toldScore = score;
    this.emit('game-score', { score, delta, reason, ...this.extraDetail(this.run!.sim) });
  }

  /** @internal */
  protected setStatus(status: GameStatus, reason: StatusReason): void {
    const previous = this.#status;
    if (status === previous) return;
    this.#status = status;
    this.host.requestUpdate();
    this.emit('game-status', { status, previous, reason });
  }

  /** The status of the run when it is not being played. @internal */
  protected get restingStatus(): GameStatus {
    const { run } = this;
    return !run ? 'waiting' : !run.ended ? 'paused' : run.summary().outcome === 'won' ? 'game-won' : 'game-over';
  }

  /** Plays an action in the started run, with all that follows from it. Call it inside a change. @internal */
  protected step(action: G['action']): DispatchResult {
    const run = this.run!;
    const result = run.dispatch(action);
    if (!result.ok) return result;
    const ticking = !isObject(action) || action.kind === 'advance';
    this.onStep(run.sim, action);
    this.reportScore(ticking ? 'time' : 'play');
    this.#unsaved ||=
      (!ticking && !this.setup.realTime) ||
      this.setup.rules.clock(run.sim) - this.#savedClock >= SAVE_EVERY_MS * this.haste;
    if (run.ended) this.end('rules');
    this.host.requestUpdate();
    return result;
  }

  /** Makes `run` the current one, abandoning any other. Call it inside a change. @internal */
  protected adopt(run: Run<G>, info: RunInfo, status: GameStatus, cause: Jump, reason: StatusReason): void {
    this.viewer = undefined;
    if (info.id !== this.info?.id) this.abandon(reason);
    this.#forgetSave();
    this.run = run;
    this.info = info;
    this.offer = this.ending = undefined;
    if (run.ended) {
      const summary = run.summary();
      this.ending = { summary, save: () => run.save(), rating: this.rate(summary, run.sim), best: [] };
    } else {
      if (cause === 'load' && this.hasFinished(info.id)) info.attempt++;
      this.#slot = { store: this.store, name: freshRunName() };
      this.keep();
    }
    this.setStatus(run.ended ? this.restingStatus : status, reason);
    this.onJump(run.sim, run.ended ? 'seek' : cause);
    this.reportScore(cause);
    this.host.requestUpdate();
  }

  /** Ends the run as abandoned, unless it has ended. Call it inside a change. @internal */
  protected abandon(reason: StatusReason): void {
    if (this.run && !this.run.ended) this.end(reason);
  }

  /** @internal */
  private end(statusReason: StatusReason): void {
    const run = this.run!;
    const { id, seed, daily, table } = this.info!;
    // Another tab may have continued this run, and finished it first.
    const attempt = Math.max(this.info!.attempt, ...this.results.map((old) => (old.run === id ? old.attempt + 1 : 0)));
    const summary = run.summary();
    const quit = summary.outcome === 'abandoned';
    this.#forgetSave();
    this.reportScore(summary.reason, false, summary.score);
    this.onEnd(summary, run);
    this.endLevel(false);

    const rating = this.rate(summary, run.sim);
    const facts = { ...summary, rating: rating && { stars: rating.stars, grade: rating.grade }, attempt };
    const ending: Ending = (this.ending = { summary: run.summary(), save: () => run.save(), rating, best: [] });
    if (this.isRanked(summary)) {
      const player = this.inputs.values.player ?? null;
      const result = { format: FORMAT, run: id, finishedAt: Date.now(), player, seed, daily, table, ...facts };
      const results = addResult(this.store, result, this.setup.timeBreaksTies);
      ending.result = result;
      ending.best = bestResults(results, result, this.setup.timeBreaksTies);
      if (daily) this.streak = streakOf(results, `${seed}`);
    }

    const message = this.endMessage(summary);
    const detail = { ...facts, message, replay: run.replay(), ...this.extraDetail(run.sim) };
    if (quit) this.run = undefined;
    else this.playSound(summary.outcome === 'lost' ? LOSS_TUNE : WIN_TUNE);
    this.announce(`${message} ${this.t('score')} ${summary.score}`);
    this.setStatus(this.restingStatus, statusReason);
    this.emit('game-over', detail);
    if (quit) this.info = undefined;
  }

  /** Stores the run in progress now. @internal */
  keep(): void {
    const { run } = this;
    this.#unsaved = false;
    if (!run || !this.#slot) return;
    // The host may have changed the namespace, or turned storage off.
    if (this.#slot.store !== this.store) {
      this.#forgetSave();
      this.#slot = { store: this.store, name: freshRunName() };
    }
    this.#savedClock = this.setup.rules.clock(run.sim);
    this.#slot.store.write(this.#slot.name, run.save({ run: this.info, savedAt: Date.now() }));
  }

  #forgetSave(): void {
    this.#slot?.store.remove(this.#slot.name);
    this.#slot = undefined;
  }

  override hostUpdated(): void {
    super.hostUpdated();
    if (this.#unsaved) this.keep();
  }
}
