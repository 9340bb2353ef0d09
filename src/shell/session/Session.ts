import type { Run } from '../../core/Run.js';
import type { DispatchResult, GameTypes, Summary } from '../../core/types.js';
import type { GameHooks, Jump } from '../hooks.js';
import type { GameEventMap, GameStatus, StatusReason } from '../page/events.js';
import type { ResultStore } from '../storage/ResultStore.js';
import type { RunInfo } from '../storage/runInfo.js';
import type { RunStore } from '../storage/RunStore.js';
import { CallQueue, type Change } from './CallQueue.js';
import type { Driver } from './Driver.js';
import type { Ending } from './ending.js';
import { LiveDriver } from './LiveDriver.js';
import type { ReplayDriver } from './ReplayDriver.js';
import { LiveReporter, type Reporter } from './Reporter.js';
import { statusAfter, type Trigger } from './transitions.js';

export const NOT_RUNNING = { ok: false, reason: 'not-running' } as const;

export interface SessionContext<G extends GameTypes> {
  hooks: GameHooks<G>;
  runs: Pick<RunStore<G>, 'track' | 'noteChange' | 'autosave' | 'forget' | 'setAside'>;
  results: Pick<ResultStore, 'attemptOf' | 'add'>;
  dispatch(type: keyof GameEventMap, detail: object): void;
  announce(text: string): void;
  /** What is drawn while there is no run. */
  scene(): G['sim'] | undefined;
  /** Sounds and speaks the end of a run, and returns its message. */
  tellEnding(summary: Summary): string;
  requestUpdate(): void;
  /** A change and all the calls that it set off are done. */
  onIdle(): void;
}

/** A run that is ready to become the current one. */
export interface Opening<G extends GameTypes> {
  run: Run<G>;
  info: RunInfo;
  cause: Exclude<Jump, 'seek'>;
  paused?: boolean;
}

/** The run, its identity and its ending, any replay that lies over it, and the status. */
export class Session<G extends GameTypes> {
  readonly calls = new CallQueue(() => this.#settle());
  readonly #context: SessionContext<G>;
  readonly #reporter: LiveReporter;
  #status: GameStatus = 'waiting';
  #live?: LiveDriver<G>;
  #replay?: ReplayDriver<G>;
  #info?: RunInfo;
  #ending?: Ending;

  constructor(context: SessionContext<G>) {
    this.#context = context;
    this.#reporter = new LiveReporter({
      emit: (type, fields) => this.emit(type, fields),
      announce: context.announce,
      currentScore: () => this.#live!.score,
      scoreDetail: () => context.hooks.extraDetail?.(this.#live!.sim),
    });
  }

  get status(): GameStatus {
    return this.#status;
  }

  /** The player's run, also while a replay lies over it. */
  get run(): Run<G> | undefined {
    return this.#live?.run;
  }

  get info(): Readonly<RunInfo> | undefined {
    return this.#info;
  }

  /** The last run's ending. It outlives a quit, until the next run. */
  get ending(): Ending | undefined {
    return this.#ending;
  }

  get replay(): ReplayDriver<G> | undefined {
    return this.#replay;
  }

  get driver(): Driver<G> | undefined {
    return this.#replay ?? this.#live;
  }

  get report(): Reporter {
    return this.driver?.report ?? this.#reporter;
  }

  /** Whether time should pass. */
  get running(): boolean {
    return this.#replay?.playing ?? this.#status === 'started';
  }

  /** Fires an event that names the current run. A call from its listeners waits for the change to end. */
  emit(type: keyof GameEventMap, fields: object): void {
    const { hooks, dispatch } = this.#context;
    const detail = { game: hooks.rules.game, run: this.#info?.id ?? null, seed: this.#info?.seed ?? null, ...fields };
    this.calls.during(() => dispatch(type, detail));
  }

  /** Makes a run the current one, abandoning any other. */
  open(change: Change, { run, info, cause, paused }: Opening<G>, reason: StatusReason): void {
    const { hooks, runs } = this.#context;
    this.#replay = undefined;
    if (info.id !== this.#info?.id) this.#abandon(change, reason);
    runs.forget();
    this.#live = new LiveDriver(run, { hooks, report: this.#reporter, onChanged: (urgent) => runs.noteChange(urgent) });
    this.#info = info;
    this.#ending = run.ended ? this.#endingOf(run) : undefined;
    if (!run.ended) runs.track(run, info);
    this.#move(run.ended || paused ? this.#restingTrigger : 'start', reason);
    hooks.onJump?.(run.sim, run.ended ? 'seek' : cause);
    this.#reporter.score(cause);
  }

  /** Lets `work` move the run or the replay on, and ends a run that it has finished. */
  drive(change: Change, work: (driver: Driver<G>) => void): void {
    if (!this.running) return;
    work(this.driver!);
    if (this.#status === 'started' && this.run!.ended) this.#end(change, 'rules');
    this.#context.requestUpdate();
  }

  act(change: Change, action: G['action']): DispatchResult {
    let result: DispatchResult = NOT_RUNNING;
    if (this.#status === 'started') this.drive(change, () => (result = this.#live!.play(change, action)));
    return result;
  }

  /** What will become of an action that has to wait for the change under way. */
  predict(action: G['action']): DispatchResult {
    return this.#status === 'started' ? this.#live!.predict(action) : NOT_RUNNING;
  }

  rewind(change: Change, way: 'undo' | 'redo'): void {
    if (this.#status === 'started') this.drive(change, () => this.#live!.rewind(change, way));
  }

  pause(change: Change, reason: StatusReason): void {
    this.#replay?.setPlaying(change, false);
    if (this.#status === 'started') this.#context.runs.autosave();
    this.#move('pause', reason);
  }

  resume(change: Change, reason: StatusReason): void {
    this.#replay?.setPlaying(change, true);
    this.#move('resume', reason);
  }

  /** Lays a replay over the run, if there is one. */
  watch(_change: Change, replay: ReplayDriver<G>, reason: StatusReason): void {
    if (this.#status === 'started') this.#context.runs.autosave();
    this.#replay = replay;
    this.#context.hooks.onJump?.(replay.sim, 'seek');
    this.#move('watch', reason);
  }

  stopWatching(_change: Change, reason: StatusReason): void {
    if (!this.#replay) return;
    this.#replay = undefined;
    const sim = this.#live?.sim ?? this.#context.scene();
    if (sim) this.#context.hooks.onJump?.(sim, 'seek');
    this.#move(this.#restingTrigger, reason);
  }

  quit(change: Change, reason: StatusReason): void {
    this.#replay = undefined;
    this.#abandon(change, reason);
    this.#live = undefined;
    this.#move('quit', reason);
    this.#info = undefined;
  }

  /** What leads to the status of a run that is not being played. */
  get #restingTrigger(): Trigger {
    const { run } = this;
    if (!run) return 'quit';
    if (!run.ended) return 'restore';
    return run.summary().outcome === 'won' ? 'win' : 'finish';
  }

  #move(trigger: Trigger, reason: StatusReason): void {
    const previous = this.#status;
    this.#status = statusAfter(previous, trigger);
    this.#context.requestUpdate();
    if (this.#status !== previous) this.emit('game-status', { status: this.#status, previous, reason });
  }

  #abandon(change: Change, reason: StatusReason): void {
    if (this.run && !this.run.ended) this.#end(change, reason);
  }

  #endingOf(run: Run<G>): Ending {
    const summary = run.summary();
    return { summary, save: () => run.save(), rating: this.#context.hooks.rate?.(summary, run.sim) ?? null, best: [] };
  }

  #end(_change: Change, reason: StatusReason): void {
    const { hooks, runs, results, tellEnding } = this.#context;
    const run = this.run!;
    const info = this.#info!;
    const summary = run.summary();
    const abandoned = summary.outcome === 'abandoned';
    if (abandoned) runs.setAside();
    else runs.forget();
    this.#reporter.score(summary.reason, summary.score);
    hooks.onEnd?.(summary, run);
    this.#reporter.endLevel(false);

    const ending = this.#endingOf(run);
    const rating = ending.rating && { stars: ending.rating.stars, grade: ending.rating.grade };
    const facts = { ...summary, rating, attempt: results.attemptOf(info) };
    const ranked = hooks.isRanked?.(summary, run.sim) ?? !abandoned;
    this.#ending = ranked ? { ...ending, ...results.add(info, facts) } : ending;

    const message = tellEnding(summary);
    const detail = { ...facts, message, replay: run.replay(), ...hooks.extraDetail?.(run.sim) };
    if (abandoned) this.#live = undefined;
    this.#move(this.#restingTrigger, reason);
    this.emit('game-over', detail);
    if (abandoned) this.#info = undefined;
  }

  #settle(): void {
    this.#live?.forgetPredictions();
    this.#context.onIdle();
  }
}
