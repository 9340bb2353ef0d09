import type { Run } from '../core/Run.js';
import type { Advance, DispatchResult, GameTypes } from '../core/types.js';
import { Clock } from './time/Clock.js';
import type { StatusReason } from './page/events.js';
import type { GameSetup } from './GuestController.js';
import { Presence, type Absence, type Host } from './page/Presence.js';
import { RunController } from './RunController.js';
import { windowOf } from './Scope.js';
import type { RunInfo } from './storage/runInfo.js';

const NOT_RUNNING = { ok: false, reason: 'not-running' } as const;

/** The fourth layer of a game's controller: when time passes in a run or a replay, and all that stops it. */
export abstract class TimeController<G extends GameTypes> extends RunController<G> {
  /** @internal */
  readonly presence: Presence;
  /** A screen that lies over the status's own: `help`, or one of the game's. @internal */
  screen?: string;
  /** Autostarted, and its clock waits for the first input. @internal */
  held = false;
  /** The part of a millisecond that has passed but is not yet in the sim. @internal */
  carry = 0;

  readonly #clock = new Clock((ms) => this.calls.after(() => this.#elapse(ms)));
  #resumeWhenShown = false;
  #resumeAfterScreen = false;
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
    this.catchUp();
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

  /** Plays one engine action, as a key would. */
  act(action: G['action']): DispatchResult {
    let result: DispatchResult = NOT_RUNNING;
    if (this.status !== 'started') return result;
    const waits = this.calls.busy;
    this.calls.after(() => {
      this.held = false;
      this.catchUp();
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

  /** Hands the run the time that has passed since the clock's last beat. @internal */
  protected catchUp(): void {
    this.#elapse(this.#clock.take());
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

  /** The first input starts a held clock. @internal */
  protected release(): void {
    if (!this.held) return;
    this.calls.after(() => (this.held = false));
    this.host.requestUpdate();
  }

  override hostConnected(): void {
    super.hostConnected();
    const { host, scope } = this;
    scope.listen(windowOf(host), 'pagehide', () => this.calls.after(() => (this.catchUp(), this.keep())));
    scope.listen(host, 'click', () => this.release());
    this.settle();
  }
}
