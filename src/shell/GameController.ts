import type { Job } from '../core/job.js';
import type { Fields } from '../core/json.js';
import { readEnvelope, readRecording } from '../core/replay.js';
import { Run } from '../core/Run.js';
import type { Advance, DispatchResult, GameTypes, Replay } from '../core/types.js';
import { Clock } from './Clock.js';
import type { StatusReason } from './events.js';
import type { GameSetup } from './GuestController.js';
import { belongsToTarget, readKey, type KeyPress } from './input/keys.js';
import { shellKey } from './input/shellKey.js';
import { asInputError } from './Inputs.js';
import { Presence, type Absence, type Host } from './Presence.js';
import { RunController } from './RunController.js';
import { windowOf } from './Scope.js';
import { freshId } from './seeds.js';
import { Slicer } from './Slicer.js';
import { countAttempt } from './storage/results.js';
import { isRunInfo, tableOf, type RunInfo } from './storage/runInfo.js';
import { Viewer } from './Viewer.js';

const NOT_RUNNING = { ok: false, reason: 'not-running' } as const;

/** What every game's controller extends: the commands that move a game between statuses, and when its clock runs. */
export abstract class GameController<G extends GameTypes> extends RunController<G> {
  /** @internal */
  readonly presence: Presence;
  /** Generates and loads; its `progress` is the bar. @internal */
  readonly loader = new Slicer(() => this.host.requestUpdate());
  /** A screen that lies over the status's own: `help`, or one of the game's. @internal */
  screen?: string;
  /** Autostarted, and its clock waits for the first input. @internal */
  held = false;
  /** The part of a millisecond that has passed but is not yet in the sim. @internal */
  carry = 0;

  readonly #clock = new Clock((ms) => this.calls.after(() => this.#elapse(ms)));
  #autostarted = false;
  #resumeWhenShown = false;
  #resumeAfterScreen = false;
  #overrides?: Fields;
  #trial?: Run<G>;

  constructor(host: Host, setup: GameSetup<G>) {
    super(host, setup);
    this.presence = new Presence(
      host,
      (reason) => this.calls.after(() => this.#leave(reason)),
      () => this.calls.after(() => this.#show()),
    );
    this.addPart(this.presence);
  }

  /** A snapshot of the engine's state; `null` while waiting. */
  get state(): G['state'] | null {
    return this.viewer ? this.setup.rules.snapshot(this.sim!) : (this.run?.state ?? null);
  }

  /** The puzzle, course, levels or match; `null` while waiting. */
  get definition(): G['definition'] | null {
    return (this.viewer?.run ?? this.run)?.definition ?? null;
  }

  /** The run so far; `null` while waiting. */
  get replay(): Replay<G['definition']> | null {
    return (this.viewer?.run ?? this.run)?.replay() ?? null;
  }

  /** Whether the clock is running on every frame. @internal */
  get animating(): boolean {
    return this.#clock.beat === 'frames';
  }

  /** Hook: whether nobody plays this run, so that it ignores focus and goes on when it is seen again. @internal */
  protected get spectated(): boolean {
    return false;
  }

  /** Hook: game time for each unit of real time, for slow motion or a hurried match; it multiplies `ms`. @internal */
  protected pace(_sim: G['sim'], _ms: number): number {
    return 1;
  }

  /** Hook: called before time passes in play; the place to `step` input that was held or waiting. @internal */
  protected beforeTime(_sim: G['sim'], _realMs: number): void {}

  /** Hook: a key in a started game. Return whether the game took it; if not, the shell has `p`, `q` and `?`. @internal */
  protected onKey(_press: KeyPress, _sim: G['sim']): boolean {
    return false;
  }

  /** Starts a new run. The current one is abandoned only once the new one is ready. */
  start(): Promise<boolean> {
    return this.startWith(undefined, 'api');
  }

  /** `overrides` outrank the host's inputs, and `again` repeats them. A refused one is reported, not shown. @internal */
  startWith(overrides?: Fields, reason: StatusReason = 'player'): Promise<boolean> {
    const { rules } = this.setup;
    const plan = () => this.plan(overrides);
    const blocked = () => (this.reportErrors(), !!this.inputs.errors.length);
    function* job() {
      if (blocked()) return undefined;
      const { options, ...rest } = plan();
      return { run: Run.on(rules, yield* rules.generate(options)), ...rest };
    }
    return this.#prepare(
      job(),
      ({ run, info, repeatable }) => {
        if (repeatable) info.attempt = countAttempt(this.store, info.table);
        this.#overrides = overrides;
        this.begin(run, info, reason);
      },
      (error) => (overrides ? this.onRefused(error) : this.refuseOptions(error)),
    );
  }

  /** Hook: options that the player asked for were refused. @internal */
  protected onRefused(error: unknown): void {
    this.report(asInputError(error, 'options'));
  }

  /** Starts playing a run that is ready. Call it inside a change. @internal */
  protected begin(run: Run<G>, info: RunInfo, reason: StatusReason, cause: 'start' | 'load' = 'start'): void {
    this.carry = 0;
    this.#clock.set(null);
    this.held = false;
    this.adopt(run, info, 'started', cause, cause === 'load' ? 'restore' : reason);
    this.held = reason === 'autostart' && !this.spectated && !this.presence.focused;
  }

  pause(reason: StatusReason = 'api'): void {
    this.calls.after(() => this.#pause(typeof reason === 'string' ? reason : 'api'));
  }

  #pause(reason: StatusReason): void {
    this.#resumeWhenShown = this.#resumeAfterScreen = false;
    if (this.viewer) this.viewer.playing = false;
    this.#elapse(this.#clock.take());
    if (this.status !== 'started') return this.host.requestUpdate();
    this.keep();
    this.setStatus('paused', reason);
  }

  resume(reason: StatusReason = 'api'): void {
    this.calls.after(() => {
      if (this.viewer?.finished) this.#closeViewer(reason);
      if (this.viewer) this.viewer.playing = true;
      this.host.requestUpdate();
      if (this.status !== 'paused') return;
      this.screen = undefined;
      this.held &&= reason === 'autostart';
      this.setStatus('started', typeof reason === 'string' ? reason : 'api');
    });
  }

  /** Returns to `waiting` from any status. */
  quit(reason: StatusReason = 'api'): void {
    if (typeof reason !== 'string') reason = 'api';
    this.calls.after(() => {
      this.loader.cancel();
      this.#elapse(this.#clock.take());
      this.viewer = this.screen = undefined;
      this.abandon(reason);
      this.run = undefined;
      this.setStatus('waiting', reason);
      this.info = undefined;
      this.host.requestUpdate();
    });
  }

  /** Plays one engine action, as a key would. */
  act(action: G['action']): DispatchResult {
    let result: DispatchResult = NOT_RUNNING;
    if (this.status !== 'started') return result;
    const waits = this.calls.busy;
    this.calls.after(() => {
      this.held = false;
      this.#elapse(this.#clock.take());
      if (this.status === 'started') result = this.step(action);
    });
    // From a listener the action waits its turn, so a fork says now what will become of it.
    return waits ? (this.#trial ??= this.run!.fork()).dispatch(action) : result;
  }

  /** Takes back or plays again the last action, for games with a practice mode. The run becomes assisted. @internal */
  protected rewind(way: 'undo' | 'redo'): void {
    this.calls.after(() => {
      const { run } = this;
      if (this.status !== 'started' || !run?.[way]()) return;
      run.markAssisted();
      this.onJump(run.sim, 'seek');
      this.reportScore(way);
      this.host.requestUpdate();
    });
  }

  /** Opens a save, paused. A bad one fires `game-error` and leaves the current run as it was. */
  load(text: string): Promise<boolean> {
    return this.#prepare(
      this.#open(text),
      ({ run, info }) => this.adopt(run, info, 'paused', 'load', 'restore'),
      (error) => this.report(asInputError(error, 'save')),
    );
  }

  /** Goes on with the run on offer. @internal */
  continueRun(reason: StatusReason = 'player'): Promise<boolean> {
    const { store } = this;
    const { name, save } = this.offer!;
    return this.#prepare(
      this.#open(save),
      ({ run, info }) => {
        this.begin(run, info, reason, 'load');
        store.remove(name);
      },
      (error) => {
        const fault = asInputError(error, 'save');
        if (fault.code === 'future-format') this.report(fault);
        else store.setAside(name);
        this.offer = undefined;
        this.#autostarted = false;
      },
    );
  }

  *#open(save: unknown): Job<{ run: Run<G>; info: RunInfo }> {
    const { rules } = this.setup;
    const envelope = readEnvelope(save, 'save');
    const run = yield* Run.from(rules, readRecording(rules, envelope, 'save'));
    const { seed } = run.options;
    // An engine's own save knows nothing of the shell.
    const info = isRunInfo(envelope.run)
      ? envelope.run
      : { id: freshId(), seed, daily: false, attempt: 1, table: tableOf(rules, run.options, true), host: '' };
    return { run, info };
  }

  /** Plays a replay back, keeping any run, paused, for afterwards. */
  watch(replay: Replay | string, reason: StatusReason = 'api'): Promise<boolean> {
    const { rules, realTime } = this.setup;
    function* job() {
      return yield* Viewer.of(rules, readRecording(rules, readEnvelope(replay, 'replay'), 'replay'), realTime);
    }
    return this.#prepare(
      job(),
      (viewer) => {
        this.#elapse(this.#clock.take());
        if (this.status === 'started') this.keep();
        this.viewer = viewer;
        this.onJump(this.sim!, 'seek');
        this.setStatus('replaying', reason);
      },
      (error) => this.report(asInputError(error, 'replay')),
    );
  }

  /** Leaves a replay for whatever was there before it. */
  stopWatching(reason: StatusReason = 'api'): void {
    this.calls.after(() => this.#closeViewer(reason));
  }

  #closeViewer(reason: StatusReason): void {
    if (!this.viewer) return;
    this.viewer = undefined;
    if (this.sim) this.onJump(this.sim, 'seek');
    this.setStatus(this.restingStatus, reason);
  }

  /** @internal */
  seek(position: number): void {
    this.viewer!.playback.seek(position);
    this.onJump(this.sim!, 'seek');
    this.host.requestUpdate();
  }

  /** Runs the job of a `start`, `load` or `watch`, which supersedes any earlier one. */
  #prepare<Ready>(
    job: Job<Ready | undefined>,
    onReady: (ready: Ready) => void,
    onError: (error: unknown) => void,
  ): Promise<boolean> {
    return new Promise((resolve) => {
      const close = (work: () => void, ok: boolean) =>
        this.calls.during(() => {
          resolve(ok);
          work();
          this.host.requestUpdate();
        });
      const succeed = (ready: Ready) => {
        this.screen = undefined;
        this.#autostarted = true;
        onReady(ready);
      };
      this.calls.after(() =>
        this.loader.run(
          job,
          (ready) => close(() => ready && succeed(ready), !!ready),
          (error) => close(() => onError(error), false),
          () => resolve(false),
        ),
      );
    });
  }

  /** Lays a screen over the game, which waits until it closes. @internal */
  openScreen(screen: string): void {
    this.calls.after(() => {
      const resume = this.status === 'started' || this.#resumeAfterScreen;
      this.#pause('player');
      this.#resumeAfterScreen = resume;
      this.screen = screen;
      this.moment('screen', { screen });
    });
  }

  /** Escape, or B on a gamepad. Returns whether there was anything to leave. @internal */
  back(): boolean {
    const { screen, viewer } = this;
    this.screen = undefined;
    if (!screen) this.stopWatching('player');
    else if (this.#resumeAfterScreen) this.resume('player');
    this.#resumeAfterScreen = false;
    this.host.requestUpdate();
    return !!(screen || viewer);
  }

  /** What the one obvious button of the current screen does; also Space, Enter, and A on a gamepad. @internal */
  primary(): void {
    const { viewer, status } = this;
    if (this.screen) this.back();
    else if (viewer?.playing || status === 'started') this.pause('player');
    else if (viewer || status === 'paused') {
      if (viewer?.finished) this.seek(0);
      this.resume('player');
    } else if (status !== 'waiting') void this.startWith(this.#overrides);
    else void (this.offer && !this.error ? this.continueRun() : this.startWith());
  }

  #elapse(realMs: number): void {
    const { viewer, run } = this;
    if (!this.#clock.beat || !(viewer ? viewer.playing : this.status === 'started')) return;
    if (!viewer) this.beforeTime(run!.sim, realMs);
    const due = realMs * (viewer?.speed ?? 1);
    const total = this.carry + due * this.pace(this.sim!, due);
    const ms = Math.floor(total);
    this.carry = total - ms;
    if (viewer) {
      viewer.playback.play(ms, (action) => this.onStep(viewer.playback.sim, action));
      viewer.playing = !viewer.finished;
    } else if (ms && this.status === 'started') this.step({ kind: 'advance', ms } satisfies Advance as G['action']);
    this.host.requestUpdate();
  }

  /** @internal */
  protected override settle(): void {
    this.#trial = undefined;
    const running =
      this.presence.awake && (this.viewer ? this.viewer.playing : this.status === 'started' && !this.held);
    this.#clock.set(!running ? null : this.viewer || this.setup.realTime ? 'frames' : 'ticks');
  }

  #leave(reason: Absence): void {
    const unattended = this.spectated || this.held || !!this.viewer;
    if (reason === 'blur' && (unattended || this.inputs.values.autoPause === 'off')) return;
    if (!(this.viewer?.playing ?? this.status === 'started')) return;
    this.#pause(reason);
    this.#resumeWhenShown = unattended;
  }

  #show(): void {
    if (this.#resumeWhenShown && this.presence.visible) {
      this.#resumeWhenShown = false;
      this.resume('autostart');
    }
    this.host.requestUpdate();
  }

  override hostConnected(): void {
    super.hostConnected();
    const { host, scope } = this;
    scope.listen(windowOf(host), 'pagehide', () =>
      this.calls.after(() => (this.#elapse(this.#clock.take()), this.keep())),
    );
    scope.listen(host, 'click', () => this.#release());
    scope.listen(host, 'keydown', (event: KeyboardEvent) => {
      const press = !event.defaultPrevented && !belongsToTarget(event) && readKey(event);
      if (!press) return;
      this.#release();
      if ((this.status === 'started' && this.onKey(press, this.run!.sim)) || shellKey(this, press))
        event.preventDefault();
    });
    this.settle();
  }

  #release(): void {
    if (!this.held) return;
    this.calls.after(() => (this.held = false));
    this.host.requestUpdate();
  }

  override hostUpdated(): void {
    super.hostUpdated();
    if (!this.inputs.values.autostart) this.#autostarted = false;
    else if (!this.#autostarted && this.presence.visible && this.status === 'waiting') {
      if (this.error || this.previewing || this.loader.busy) return;
      this.#autostarted = true;
      void (this.offer ? this.continueRun('autostart') : this.startWith(undefined, 'autostart'));
    }
  }
}
