import type { GameTypes } from '../../../core/types.js';
import { Emitter } from '../Emitter.js';
import type { Inputs } from '../options/Inputs.js';
import { windowOf, type Part } from '../page/host.js';
import type { Absence, Page } from '../page/Page.js';
import { Metronome } from './Metronome.js';
import type { Session } from './Session.js';

/** When time passes: on which beat, the hold before a first input, and the pauses that nobody asked for. */
export class Clock<G extends GameTypes> extends Emitter<{ tick: [realMs: number] }> implements Part {
  /** The game's `pace`. */
  pace = (_sim: G['sim'], ms: number): number => ms;
  /** Set by a game while nobody plays its run, which then ignores focus and goes on when it is seen again. */
  spectated = false;

  readonly #realTime: boolean;
  readonly #page: Page;
  readonly #inputs: Inputs;
  readonly #session: Session<G>;
  readonly #metronome = new Metronome((ms) => this.#session.calls.after(() => this.#elapse(ms)));
  #remainderMs = 0;
  #held = false;
  #waiting = false;
  #resumesWhenShown = false;

  constructor(realTime: boolean, page: Page, inputs: Inputs, session: Session<G>) {
    super();
    this.#realTime = realTime;
    this.#page = page;
    this.#inputs = inputs;
    this.#session = session;
    page.parts.add(this);
    page.on('leave', (reason) => session.calls.after(() => this.#onLeave(reason)));
    page.on('show', () => session.calls.after(() => this.#onShow()));
    session.on('catch-up', () => this.#elapse(this.#metronome.take()));
    session.on('open', () => this.#reset());
    session.on('touch', () => this.#release());
    session.on('resume', (reason) => reason !== 'autostart' && this.#release());
    session.on('pause', (reason) => (this.#resumesWhenShown &&= reason === 'hidden' || reason === 'detached'));
    session.on('idle', () => this.#sync());
  }

  /** Whether the clock is running on every frame. */
  get animating(): boolean {
    return this.#metronome.beat === 'frames';
  }

  /** Autostarted, and waiting for the first input. */
  get held(): boolean {
    return this.#held;
  }

  /** A started game is waiting on a screen of its own. */
  get waiting(): boolean {
    return this.#waiting;
  }

  /** Stops time, and frames, while the game waits for the player on a screen of its own. */
  wait(waiting: boolean): void {
    this.#waiting = waiting;
    this.#sync();
  }

  /** Whether a person is at the controls of a run. */
  get isPlayed(): boolean {
    return this.#session.status === 'started' && !this.spectated;
  }

  /** The part of a millisecond that has passed but is not yet in the sim. */
  get remainderMs(): number {
    return this.#remainderMs;
  }

  /** A run that has begun by itself waits for its first input, unless it has focus or needs no player. */
  holdIfUnfocused(): void {
    this.#held = !this.spectated && !this.#page.focused;
  }

  hostConnected(signal: AbortSignal): void {
    // A phone that is turned keeps its scroll position, while the game and the page around it change height.
    const portrait = windowOf(this.#page.host).matchMedia('(orientation: portrait)');
    portrait.addEventListener('change', () => this.#keepInView(), { signal });
    this.#sync();
  }

  #keepInView(): void {
    if (this.#session.status === 'started' && this.#page.focused) this.#page.scrollIntoView();
  }

  #reset(): void {
    this.#metronome.set(null);
    this.#remainderMs = 0;
    this.#held = false;
  }

  #release(): void {
    if (this.#held) this.#page.requestUpdate();
    this.#held = false;
  }

  #sync(): void {
    const { running, replay } = this.#session;
    const beat = this.#realTime || replay ? 'frames' : 'ticks';
    this.#metronome.set(running && this.#page.awake && (replay || !(this.#held || this.#waiting)) ? beat : null);
  }

  #onLeave(reason: Absence): void {
    if (!this.#session.running) return;
    const unattended = this.#held || !this.isPlayed;
    if (reason === 'blur' && (unattended || this.#inputs.values.autoPause === 'off')) return;
    this.#resumesWhenShown = unattended;
    this.#session.pause(reason);
  }

  #onShow(): void {
    this.#page.requestUpdate();
    if (!this.#resumesWhenShown || !this.#page.visible) return;
    this.#resumesWhenShown = false;
    this.#session.resume('autostart');
  }

  #elapse(realMs: number): void {
    const session = this.#session;
    if (!this.#metronome.beat || !session.running) return;
    if (!session.replay) this.emit('tick', realMs);
    const totalMs = this.#remainderMs + this.pace(session.sim!, realMs * (session.replay?.speed ?? 1));
    const wholeMs = Math.floor(totalMs);
    this.#remainderMs = totalMs - wholeMs;
    session.advance(wholeMs);
  }
}
