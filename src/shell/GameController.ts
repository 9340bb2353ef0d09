import type { Job } from '../core/job.js';
import type { Fields } from '../core/json.js';
import { readEnvelope, readRecording } from '../core/replay.js';
import { Run } from '../core/Run.js';
import type { GameTypes, Replay } from '../core/types.js';
import type { StatusReason } from './page/events.js';
import { belongsToTarget, readKey, type KeyPress } from './input/keys.js';
import { shellKey } from './input/shellKey.js';
import { asInputError } from './start/Inputs.js';
import { freshId } from './start/seeds.js';
import { Slicer } from './time/Slicer.js';
import { countAttempt } from './storage/results.js';
import { isRunInfo, tableOf, type RunInfo } from './storage/runInfo.js';
import { TimeController } from './TimeController.js';
import { Viewer } from './Viewer.js';

/** What every game's controller extends: the commands that open and leave a run or a replay, and the keys. */
export abstract class GameController<G extends GameTypes> extends TimeController<G> {
  /** Generates and loads; its `progress` is the bar. @internal */
  readonly loader = new Slicer(() => this.host.requestUpdate());

  #autostarted = false;
  #overrides?: Fields;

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

  /** Hook: a key in a started game. Return whether the game took it; if not, the shell has `p`, `q` and `?`. @internal */
  protected onKey(_press: KeyPress, _sim: G['sim']): boolean {
    return false;
  }

  /** Hook: a key as the shell's own commands should see it. @internal */
  protected remap(press: KeyPress): KeyPress {
    return press;
  }

  /** Starts a new run. The current one is abandoned only once the new one is ready. */
  start(): Promise<boolean> {
    return this.startWith(undefined, 'api');
  }

  /** `overrides` outrank the host's inputs, also in Play again. A refused one is reported, not shown. @internal */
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
        this.changedInputs.clear();
        this.begin(run, info, reason);
      },
      (error) => (overrides ? this.onRefused(error) : this.refuseOptions(error)),
    );
  }

  /** Hook: options that the player asked for were refused. @internal */
  protected onRefused(error: unknown): void {
    this.report(asInputError(error, 'options'));
  }

  /** Returns to `waiting` from any status. */
  quit(reason: StatusReason = 'api'): void {
    if (typeof reason !== 'string') reason = 'api';
    this.calls.after(() => {
      this.loader.cancel();
      this.catchUp();
      this.viewer = this.screen = undefined;
      this.abandon(reason);
      this.run = undefined;
      this.setStatus('waiting', reason);
      this.info = undefined;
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
        this.#overrides = undefined;
        this.changedInputs.clear();
        this.recallChoices(run.options);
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
    const run = yield* Run.from(readRecording(rules, envelope, 'save'));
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
      return yield* Viewer.of(readRecording(rules, readEnvelope(replay, 'replay'), 'replay'), realTime);
    }
    return this.#prepare(
      job(),
      (viewer) => {
        this.catchUp();
        if (this.status === 'started') this.keep();
        this.viewer = viewer;
        this.onJump(this.sim!, 'seek');
        this.setStatus('replaying', reason);
      },
      (error) => this.report(asInputError(error, 'replay')),
    );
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

  /** What the one obvious button of the current screen does; also Space, Enter, and A on a gamepad. @internal */
  primary(): void {
    const { viewer, status } = this;
    if (this.screen) this.back();
    else if (viewer?.playing || status === 'started') this.pause('player');
    else if (viewer || status === 'paused') {
      if (viewer?.finished) this.seek(0);
      this.resume('player');
    } else if (status !== 'waiting') void this.startWith(this.changedInputs.size ? undefined : this.#overrides);
    else void (this.offer && !this.error ? this.continueRun() : this.startWith());
  }

  override hostConnected(): void {
    super.hostConnected();
    this.scope.listen(this.host, 'keydown', (event: KeyboardEvent) => {
      const press = !event.defaultPrevented && !belongsToTarget(event) && readKey(event);
      if (!press) return;
      this.release();
      if ((this.status === 'started' && this.onKey(press, this.run!.sim)) || shellKey(this, this.remap(press)))
        event.preventDefault();
    });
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
