import type { Run } from '../../core/Run.js';
import type { DispatchResult, GameTypes, Summary } from '../../core/types.js';
import type { GameHooks, Jump } from '../hooks.js';
import type { GameEventMap, GameStatus, StatusReason } from '../page/events.js';
import type { Autosave } from '../storage/Autosave.js';
import type { ResultStore } from '../storage/ResultStore.js';
import type { RunInfo } from '../storage/runInfo.js';
import { CallQueue, type Change } from './CallQueue.js';
import type { Driver } from './Driver.js';
import type { Ending } from './ending.js';
import { LiveDriver } from './LiveDriver.js';
import type { Recorder } from './Recorder.js';
import type { ReplayDriver } from './ReplayDriver.js';
import { LiveReporter, type Reporter } from './Reporter.js';
import { statusAfter, type Trigger } from './transitions.js';

export const NOT_RUNNING = { ok: false, reason: 'not-running' } as const;

export interface SessionContext<G extends GameTypes> {
  hooks: GameHooks<G>;
  autosave: Pick<Autosave<G>, 'track' | 'noteChange' | 'flush' | 'drop' | 'leave' | 'end'>;
  recorder: Pick<Recorder<G>, 'endingOf' | 'factsOf' | 'record'>;
  results: Pick<ResultStore, 'countAttempt'>;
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
  /** It is new and begins by itself, so it is the player's only from their first input. */
  untouched?: boolean;
  /** It is one more try at a puzzle that can be played again. */
  countsAsAttempt?: boolean;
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
  /** The opening of a run that began by itself, until the player's first input. */
  #untouched?: Opening<G>;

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
    const identity = { game: hooks.rules.game, run: this.#info?.id ?? null, seed: this.#info?.seed ?? null };
    this.calls.during(() => dispatch(type, { ...identity, ...(this.#untouched && { untouched: true }), ...fields }));
  }

  /** Makes a run the current one, abandoning any other. */
  open(change: Change, opening: Opening<G>, reason: StatusReason): void {
    const { hooks, autosave, recorder } = this.#context;
    const { run, info, cause, paused, untouched } = opening;
    this.#replay = undefined;
    if (info.id !== this.#info?.id) this.#abandon(change, reason);
    autosave.drop();
    const onChanged = (byPlayer: boolean) => autosave.noteChange(byPlayer);
    this.#live = new LiveDriver(run, { hooks, report: this.#reporter, onChanged });
    this.#info = info;
    this.#ending = run.ended ? recorder.endingOf(run, info) : undefined;
    this.#untouched = untouched ? opening : undefined;
    if (!run.ended && !untouched) this.#store(opening);
    this.#move(run.ended || paused ? this.#restingTrigger : 'start', reason);
    hooks.onJump?.(run.sim, run.ended ? 'seek' : cause);
    this.#reporter.score(cause);
  }

  /** Whether the run began by itself, and the player has done nothing since. */
  get untouched(): boolean {
    return !!this.#untouched && !!this.run && !this.run.ended;
  }

  /** The player has done something, so a run that began by itself is now theirs. */
  touch(_change: Change): void {
    const opening = this.#untouched;
    if (!opening || !this.untouched) return;
    this.#untouched = undefined;
    this.#store(opening);
    this.#reporter.moment('first-input');
  }

  #store({ run, info, countsAsAttempt }: Opening<G>): void {
    const { autosave, results } = this.#context;
    this.#info = countsAsAttempt
      ? { ...info, attempt: Math.max(info.attempt, results.countAttempt(info.table)) }
      : info;
    autosave.track(run, this.#info);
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
    if (this.#status === 'started') this.#context.autosave.flush();
    this.#move('pause', reason);
  }

  resume(change: Change, reason: StatusReason): void {
    this.#replay?.setPlaying(change, true);
    this.#move('resume', reason);
  }

  /** Lays a replay over the run, if there is one. */
  watch(_change: Change, replay: ReplayDriver<G>, reason: StatusReason): void {
    if (this.#status === 'started') this.#context.autosave.flush();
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
    this.#forgetIdentity();
  }

  /** Returns to `waiting` without ending the run, which stays stored to be continued. */
  putAside(change: Change, reason: StatusReason): void {
    if (!this.#untouched) {
      this.#context.autosave.leave();
      this.#reporter.endLevel(false);
      this.#live = undefined;
    }
    this.quit(change, reason);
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

  #end(_change: Change, reason: StatusReason): void {
    const { hooks, autosave, recorder, tellEnding } = this.#context;
    const run = this.run!;
    const info = this.#info!;
    const summary = run.summary();
    const abandoned = summary.outcome === 'abandoned';
    // A page that quits a run without a move in it has taken nothing from the player.
    const hasMoves = run.log.some((entry) => typeof entry !== 'number');
    autosave.end(abandoned && (reason === 'player' || hasMoves));
    this.#reporter.score(summary.reason, summary.score);
    hooks.onEnd?.(summary, run);
    this.#reporter.endLevel(false);

    const ending = recorder.endingOf(run, info);
    const facts = recorder.factsOf(ending, info);
    this.#ending = this.#untouched ? ending : recorder.record(run, info, ending, facts);

    const message = tellEnding(summary);
    const detail = { ...facts, message, replay: run.replay(), ...hooks.extraDetail?.(run.sim) };
    if (abandoned) this.#live = undefined;
    this.#move(this.#restingTrigger, reason);
    this.emit('game-over', detail);
    if (abandoned) this.#forgetIdentity();
  }

  #forgetIdentity(): void {
    this.#info = undefined;
    this.#untouched = undefined;
  }

  #settle(): void {
    this.#live?.forgetPredictions();
    this.#context.onIdle();
  }
}
