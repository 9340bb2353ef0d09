import { LitElement, type CSSResult, type PropertyValues } from 'lit';
import type { Seed } from '../../core/random.js';
import type { Schedule } from '../../core/schedule.js';
import type { DispatchResult, GameTypes, Replay } from '../../core/types.js';
import { input, type Input } from './define.js';
import type { GameStatus } from '../page/events.js';
import type { GameController } from '../GameController.js';
import { windowOf } from '../page/host.js';
import type { GameResult } from '../storage/results.js';
import type { GameCalendar, GameStatistics } from '../storage/statistics.js';
import type { Messages } from '../locales/text.js';

/**
 * The inputs, outputs and methods that every game's element has.
 *
 * @fires {GameStatusEvent} game-status - The status changed.
 * @fires {GameScoreEvent} game-score - The score changed.
 * @fires {GameOverEvent} game-over - A run ended: won, lost, drawn, finished or abandoned.
 * @fires {GameLevelEvent} game-level - A level started or ended.
 * @fires {GameMomentEvent} game-moment - Something notable happened, such as a hint, death or goal.
 * @fires {GameStoredEvent} game-stored - The player's stored data changed.
 * @fires {GameErrorEvent} game-error - An input, save or replay is invalid, or storage or a download failed.
 * @attr {string} lang - The language, from the nearest ancestor that has one: `en`, `de`, `es`, `fr` or `vi`.
 */
export abstract class GameHost<G extends GameTypes> extends LitElement {
  /** The game's Lit reactive controller. */
  abstract readonly controller: GameController<G>;

  /** A whole number from 0 to 2^32-1, any text, `daily`, or `daily@Europe/London`. Unset, each run is random. */
  @input seed: Input<Seed>;

  /** Options by date or weekday, as an object or JSON: `{"monday":{"difficulty":"easy"}}`. They override the inputs. */
  @input schedule: Input<Schedule>;

  /** Starts once connected and visible, without taking focus. */
  @input autostart: Input<boolean>;

  /**
   * `off` keeps the game running when it loses focus, for pages with controls of their own.
   * @default on
   */
  @input autoPause: Input<'on' | 'off'>;

  /**
   * The colours. `auto` follows `prefers-color-scheme`.
   * @default dark
   */
  @input theme: Input<'dark' | 'light' | 'auto'>;

  /** Texts by key, or by language and then by key, as an object or JSON. */
  @input messages: Input<Messages>;

  /** Turns sound on. The player can also toggle it. */
  @input sound: Input<boolean>;

  /** The namespace for saved runs, progress, settings and results: the tag and `#id` unless set. `off` stores nothing. */
  @input storage: Input<string>;

  /** The name in the best-results table and in a shared link. */
  @input player: Input<string>;

  /** The URL that Share links to, or `here` for this page. It also makes the game open challenge links. */
  @input shareUrl: Input<string>;

  readonly #internals = this.attachInternals?.();
  #shownStatus = '';
  #shownScreen?: string;

  /** The game's status. Also a custom state, as in `:state(paused)`. */
  get status(): GameStatus {
    return this.controller.status;
  }

  /** The current score. */
  get score(): number {
    return this.controller.score;
  }

  /** A plain-JSON snapshot of the engine's state; `null` while waiting. */
  get state(): G['state'] | null {
    return this.controller.state;
  }

  /** The puzzle, course, levels or match as plain JSON; `null` while waiting. */
  get definition(): G['definition'] | null {
    return this.controller.definition;
  }

  /** The run so far as plain JSON; `null` while waiting. */
  get replay(): Replay<G['definition']> | null {
    return this.controller.replay;
  }

  /** This player's stored results, newest first. */
  get results(): GameResult[] {
    return this.controller.results;
  }

  /** This player's totals: `played`, `won`, `streak` and `bestStreak`. */
  get statistics(): GameStatistics {
    return this.controller.statistics;
  }

  /** A daily game's `today`, its `open` day, and the state of each of its `days`; `null` for any other game. */
  get calendar(): GameCalendar | null {
    return this.controller.calendar;
  }

  /** Starts a new run, without moving focus. Resolves to `false` if it failed or was superseded. */
  start(): Promise<boolean> {
    return this.#ready().start();
  }

  /** Pauses a started game or a replay. */
  pause(): void {
    this.controller.pause();
  }

  /** Resumes a paused game or replay. After a replay's end, it returns to the paused run. */
  resume(): void {
    this.controller.resume();
  }

  /** Returns to `waiting` from any status, abandoning a run in progress. */
  quit(): void {
    this.controller.quit();
  }

  /** Plays one engine action, as a key would. */
  act(action: G['action']): DispatchResult {
    return this.controller.act(action);
  }

  /** The run as JSON text; `null` if there is none. */
  save(): string | null {
    return this.controller.save();
  }

  /** Opens a save, paused. An invalid one fires `game-error` and leaves the current run as it was. */
  load(text: string): Promise<boolean> {
    return this.#ready().load(text);
  }

  /** Plays a replay back, with pause, speed and seek. Any run is kept, paused, for afterwards. */
  watch(replay: Replay | string): Promise<boolean> {
    return this.#ready().watch(replay);
  }

  /** Starts a run on a replay's puzzle, course or match, with that replay as a ghost called `name`. */
  race(replay: Replay | string, name?: string): Promise<boolean> {
    return this.#ready().race(replay, name);
  }

  /** Closes a replay, and returns to the previous screen or run. */
  stopWatching(): void {
    this.controller.stopWatching();
  }

  /** Shows the start screen of a day's daily, keeping any run to be continued. Returns `false` for a bad or future date. */
  openDay(date: string): boolean {
    return this.#ready().openDay(date);
  }

  /** All of this game's stored data, as text. */
  exportData(): string {
    return this.#ready().exportData();
  }

  /** Merges text from `exportData` into this game's data. Invalid text fires `game-error` and changes nothing. */
  importData(text: string): Promise<boolean> {
    return this.#ready().importData(text);
  }

  /** Gives the game keyboard focus. */
  override focus(options?: FocusOptions): void {
    this.#ready();
    this.shadowRoot?.querySelector<HTMLElement>('.frame')?.focus(options);
  }

  /** Removes keyboard focus. */
  override blur(): void {
    (this.shadowRoot?.activeElement as HTMLElement | null)?.blur();
  }

  /** Vue unsets a number by setting its property to 0 and then removing an attribute that was never there. @internal */
  override removeAttribute(name: string): void {
    super.removeAttribute(name);
    if ((this.constructor as typeof LitElement).elementProperties.has(name))
      this.controller.configure({ [name]: null });
  }

  /** A listener must find the new `:state()`, and the render comes later. @internal */
  override dispatchEvent(event: Event): boolean {
    if (event.type === 'game-status') this.#setCustomState();
    return super.dispatchEvent(event);
  }

  /** Lit hands over properties that were set before the tag was defined only at the first render. */
  #ready(): GameController<G> {
    if (!this.hasUpdated && this.isConnected) this.performUpdate();
    return this.controller;
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    if (this.ownerDocument === document) return super.createRenderRoot();
    const root = this.attachShadow({ mode: 'open' });
    this.adoptedCallback();
    return root;
  }

  /** Constructed style sheets belong to one document, so another document needs its own. @internal */
  adoptedCallback(): void {
    const root = this.shadowRoot;
    if (!root?.adoptedStyleSheets || !this.ownerDocument.defaultView) return;
    root.adoptedStyleSheets = (this.constructor as typeof LitElement).elementStyles.map((style) => {
      const sheet = new (windowOf(this).CSSStyleSheet)();
      sheet.replaceSync((style as CSSResult).cssText);
      return sheet;
    });
  }

  protected override update(changed: PropertyValues): void {
    const hadFocus = this.shadowRoot!.activeElement;
    super.update(changed);
    const focused = this.shadowRoot!.activeElement;
    const newStatus = this.status !== this.#shownStatus;
    // The focused button may have gone, or Lit may have reused it for another command.
    if (hadFocus && (!focused || focused.matches(':disabled,[inert] *') || newStatus))
      this.focus({ preventScroll: true });
    // A screen that was opened takes the keys itself, so that arrows scroll it and a screen reader reads it.
    const { screen } = this.controller.model;
    if (hadFocus && screen && screen !== this.#shownScreen) {
      this.shadowRoot!.querySelector<HTMLElement>('.card')?.focus({ preventScroll: true });
    } else if (hadFocus && this.#shownScreen && !screen) this.focus({ preventScroll: true });
    this.#shownScreen = screen;
    this.#shownStatus = this.status;
    if (newStatus) this.#setCustomState();
  }

  #setCustomState(): void {
    try {
      this.#internals.states.clear();
      this.#internals.states.add(this.status);
    } catch {
      // Older browsers have no custom states, or only ones that start with two dashes.
    }
  }
}
