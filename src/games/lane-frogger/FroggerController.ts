import type { Job } from '../../core/job.js';
import { isWhole } from '../../core/json.js';
import { flag } from '../../core/options.js';
import type { Direction, DispatchResult } from '../../core/types.js';
import { Gamepads } from '../../shell/input/Gamepads.js';
import { directionOf, type KeyPress } from '../../shell/input/keys.js';
import { asInputError } from '../../shell/start/Inputs.js';
import type { Host } from '../../shell/page/Presence.js';
import type { Jump } from '../../shell/RunController.js';
import { Slicer } from '../../shell/time/Slicer.js';
import { generate, nextCourse } from './engine/generate.js';
import { advise } from './engine/hint.js';
import { DIRECTIONS } from './engine/motion.js';
import { busyFor } from './engine/play.js';
import { froggerRules } from './engine/rules.js';
import type { FroggerAction, FroggerDefinition, FroggerSettings, FroggerState } from './engine/types.js';
import { FroggerReporter } from './FroggerReporter.js';
import { en } from './locales/en.js';
import { vi } from './locales/vi.js';

const SLOW_PACE = 0.5;
/** The celebration between two levels. */
const INTERLUDE_MS = 2000;
/** Short enough that no two deaths fall in one step, so each gets its event. */
const LONGEST_STEP_MS = 500;

/** Turns keys, gestures and time into the actions of `<lane-frogger>`. It works in any Lit host. */
export class FroggerController extends FroggerReporter {
  /** A rewind or a hint has stopped time, until the next hop. @internal */
  stopped = false;
  /** Hops made in mid-air, to be tried on landing. */
  #pending: Direction[] = [];
  /** A key that is held down goes on hopping, but not for a frog other than the one that it was pressed for. */
  #heldFor = -1;
  /** What is left of a wait that a hint advised. */
  #waitMs = 0;
  #interlude = 0;
  #next?: FroggerDefinition | null;
  readonly #hints = new Slicer();
  readonly #levels = new Slicer();

  constructor(host: Host, inputs: object = {}) {
    super(host, { rules: froggerRules, locales: { en, vi }, realTime: true, inputs: { demo: flag } });
    new Gamepads(this, (button) => {
      const direction = button === 'a' ? 'up' : DIRECTIONS.find((way) => way === button);
      if (direction) this.hop(direction);
      else this.#command(['x', 'lb', 'rb', 'y', 'b'].indexOf(button));
    });
    this.configure(inputs);
  }

  /** Half speed. It is the player's stored setting, and makes a run `assisted`. */
  get slowMotion(): boolean {
    return this.settings.slowMotion === true;
  }

  set slowMotion(on: boolean) {
    this.setSetting('slowMotion', !!on);
  }

  /** Whether a practice run is being played. @internal */
  get practising(): boolean {
    return this.status === 'started' && !!this.run!.options.practice;
  }

  /** Hops as a key does: unlike `act`, in mid-air it waits for the landing. */
  hop(direction: Direction): void {
    this.calls.after(() => {
      if (this.status !== 'started') return;
      const { frog, course } = this.run!.sim;
      this.letTimeRun();
      if (frog.hop && (frog.queued || this.#pending[0] || !course.options.rules.bufferHops))
        this.#pending.push(direction);
      else this.act({ kind: 'hop', direction });
    });
  }

  /** In practice, takes back the last hop and stops time. */
  undo(): void {
    this.#wind('undo');
  }

  /** In practice, makes again the hop that `undo` took back. */
  redo(): void {
    this.#wind('redo');
  }

  #wind(way: 'undo' | 'redo'): void {
    if (!this.practising) return;
    this.rewind(way);
    // Any time that passed now would be the end of what `redo` remembers.
    this.calls.after(() => {
      if (!this.practising) return;
      this.#stop();
      this.tell(() => this.t('stopped'), [], 1);
    });
  }

  /** In practice, stops time and points at a safe hop, having first sat out any wait that the route needs. */
  hint(): void {
    this.calls.after(() => this.practising && this.#advise(true));
  }

  #advise(asked: boolean): void {
    this.#stop();
    this.#hints.run(
      advise(this.run!.sim),
      ([action, key]) =>
        this.calls.during(() => {
          if (action?.kind === 'hop') this.effects.arrow = action.direction;
          if (action?.kind === 'advance') this.#waitMs = action.ms;
          if (action?.kind === 'next-level') this.stopped = false;
          this.tell(() => this.t(key), [], this.#waitMs + 1);
          if (asked) this.moment('hint', { action, reason: this.t(key) });
        }),
      () => this.letTimeRun(),
    );
  }

  #stop(): void {
    this.letTimeRun();
    this.#pending = [];
    this.stopped = true;
  }

  /** Starts time again after `undo`, `redo` or `hint`, without a hop. */
  letTimeRun(): void {
    this.#hints.cancel();
    this.stopped = false;
    this.#waitMs = 0;
    this.effects.arrow = undefined;
  }

  /** Slow motion, then practice's four, by the place of a key or button in its list. Returns whether it was one. */
  #command(index: number): boolean {
    if (!index) this.slowMotion = !this.slowMotion;
    else if (index < 0 || !this.practising) return false;
    else [this.undo, this.redo, this.hint, this.letTimeRun][index - 1].call(this);
    return true;
  }

  /** @internal */
  protected override onKey(press: KeyPress, { deaths, bays, frog }: FroggerState): boolean {
    const direction = directionOf(press);
    if (!direction) return (press.repeat && press.key === 'm') || this.#command([...'muri '].indexOf(press.key));
    if (!press.repeat) this.#heldFor = deaths + bays;
    if (!press.repeat || (!frog.hop && this.#heldFor === deaths + bays)) this.hop(direction);
    return true;
  }

  /** @internal */
  protected override preview(options: FroggerSettings): Job<FroggerDefinition> {
    return generate(options);
  }

  /** @internal */
  protected override pace(): number {
    return this.viewer ? 1 : this.stopped ? 0 : this.slowMotion ? SLOW_PACE : 1;
  }

  /** @internal */
  protected override beforeTime(state: FroggerState, realMs: number): void {
    if (this.slowMotion) this.run!.markAssisted();
    if (this.#waitMs) {
      const ms = Math.min(this.#waitMs, Math.round(realMs));
      const left = this.#waitMs - ms;
      this.step({ kind: 'advance', ms });
      if (this.practising && !left) this.#advise(false);
      else this.#waitMs = left;
    } else if (state.status === 'level-complete' && !this.stopped) {
      if (this.#next === undefined && !this.#levels.busy) this.#prepareLevel(state);
      if ((this.#interlude += realMs) >= INTERLUDE_MS && !this.#levels.busy) this.step({ kind: 'next-level' });
    }
  }

  #prepareLevel(state: FroggerState): void {
    const giveUp = (error: unknown) => {
      this.#next = null;
      this.report(asInputError(error, 'board'));
    };
    this.#levels.run(
      nextCourse(state),
      (course) => (course instanceof Error ? giveUp(course) : (this.#next = course)),
      giveUp,
    );
  }

  /** @internal */
  protected override step(action: FroggerAction): DispatchResult {
    if (action?.kind === 'advance' && isWhole(action.ms, 1, Infinity)) return this.#pass(action.ms);
    const ready = action?.kind === 'next-level' && action.definition === undefined;
    const result = super.step(ready ? { ...action, definition: this.#next } : action);
    if (result.ok && action.kind !== 'advance') this.letTimeRun();
    if (result.ok && action.kind === 'next-level') this.#forgetLevel();
    return result;
  }

  /** Passes time in parts that end at each landing, so that a waiting hop leaves on that very tick. */
  #pass(total: number): DispatchResult {
    const run = this.run!;
    this.#hints.cancel();
    this.effects.arrow = undefined;
    for (let left = total; left && !run.ended;) {
      const before = run.sim;
      const ms = Math.min(left, before.frog.hop ? busyFor(before) - before.remainder : LONGEST_STEP_MS);
      left -= ms;
      super.step({ kind: 'advance', ms });
      // They were meant for a frog that has gone.
      if (run.sim.deaths + run.sim.bays > before.deaths + before.bays) this.#pending = [];
      while (this.#pending[0] && !run.sim.frog.hop && !run.ended)
        super.step({ kind: 'hop', direction: this.#pending.shift()! });
    }
    return { ok: true };
  }

  #forgetLevel(): void {
    this.#levels.cancel();
    this.#next = undefined;
    this.#interlude = 0;
  }

  /** @internal */
  protected override onJump(state: FroggerState, cause: Jump): void {
    this.#forgetLevel();
    this.letTimeRun();
    this.#pending = [];
    super.onJump(state, cause);
  }

  /** @internal */
  protected override onEnd(): void {
    this.#forgetLevel();
    this.letTimeRun();
  }

  override hostDisconnected(): void {
    super.hostDisconnected();
    this.#levels.cancel();
    this.#hints.cancel();
  }
}
