import type { GameTypes } from '../../core/types.js';
import type { GameHooks } from '../hooks.js';
import type { StatusReason } from '../page/events.js';
import type { Absence } from '../page/Presence.js';
import type { Change } from '../session/CallQueue.js';
import type { Session } from '../session/Session.js';
import { Clock, type Beat } from './Clock.js';

export interface TickerContext<G extends GameTypes> {
  session: Pick<Session<G>, 'calls' | 'running' | 'driver' | 'drive' | 'pause' | 'resume'>;
  hooks: Pick<GameHooks<G>, 'timeScale'>;
  presence: { readonly awake: boolean; readonly visible: boolean; readonly focused: boolean };
  /** Whether losing focus pauses a game. */
  pausesOnBlur(): boolean;
  requestUpdate(): void;
}

/** When time passes: the clock, the hold before a first input, and the pauses that nobody asked for. */
export class Ticker<G extends GameTypes> {
  readonly #context: TickerContext<G>;
  readonly #clock = new Clock((ms) => this.#context.session.calls.after((change) => this.#elapse(change, ms)));
  #remainderMs = 0;
  #held = false;
  #resumesWhenShown = false;

  constructor(context: TickerContext<G>) {
    this.#context = context;
  }

  /** Whether the clock is running on every frame. */
  get animating(): boolean {
    return this.#clock.beat === 'frames';
  }

  /** Autostarted, and its clock waits for the first input. */
  get held(): boolean {
    return this.#held;
  }

  /** The part of a millisecond that has passed but is not yet in the sim. */
  get remainderMs(): number {
    return this.#remainderMs;
  }

  /** Forgets the last run's time, before a new one begins. */
  reset(_change: Change): void {
    this.#clock.set(null);
    this.#remainderMs = 0;
    this.#held = false;
  }

  /** A run that has begun by itself waits for its first input, unless it has focus or needs no player. */
  holdIfUnfocused(_change: Change): void {
    const { session, presence } = this.#context;
    this.#held = !session.driver?.unattended && !presence.focused;
  }

  /** Starts a held clock. */
  release(_change: Change): void {
    if (!this.#held) return;
    this.#held = false;
    this.#context.requestUpdate();
  }

  /** Hands over the time that has passed since the clock's last beat. */
  catchUp(change: Change): void {
    this.#elapse(change, this.#clock.take());
  }

  /** Pauses, until somebody resumes. */
  pause(change: Change, reason: StatusReason): void {
    this.#resumesWhenShown = false;
    this.catchUp(change);
    this.#context.session.pause(change, reason);
  }

  /** Starts or stops the clock, to suit the session as it now is. */
  sync(): void {
    this.#clock.set(this.#wantedBeat);
  }

  get #wantedBeat(): Beat {
    const { session, presence } = this.#context;
    const { driver } = session;
    if (!driver || !session.running || !presence.awake) return null;
    if (this.#held && driver.takesInput) return null;
    return driver.realTime ? 'frames' : 'ticks';
  }

  /** The game can no longer be seen, or has lost focus. */
  onLeave(change: Change, reason: Absence): void {
    const { session, pausesOnBlur } = this.#context;
    if (!session.running) return;
    const unattended = this.#held || session.driver!.unattended;
    if (reason === 'blur' && (unattended || !pausesOnBlur())) return;
    this.pause(change, reason);
    this.#resumesWhenShown = unattended;
  }

  onShow(change: Change): void {
    const { session, presence, requestUpdate } = this.#context;
    if (this.#resumesWhenShown && presence.visible) {
      this.#resumesWhenShown = false;
      session.resume(change, 'autostart');
    }
    requestUpdate();
  }

  #elapse(change: Change, realMs: number): void {
    if (!this.#clock.beat) return;
    const { session, hooks } = this.#context;
    session.drive(change, (driver) => {
      driver.beforeTime(change, realMs);
      const dueMs = realMs * driver.speed;
      const totalMs = this.#remainderMs + dueMs * (hooks.timeScale?.(driver.sim, dueMs) ?? 1);
      const wholeMs = Math.floor(totalMs);
      this.#remainderMs = totalMs - wholeMs;
      driver.advance(change, wholeMs);
    });
  }
}
