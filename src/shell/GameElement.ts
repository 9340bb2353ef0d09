import { LitElement, type CSSResult, type CSSResultGroup, type PropertyValues, type TemplateResult } from 'lit';
import type { Seed } from '../core/random.js';
import type { Schedule } from '../core/schedule.js';
import type { DispatchResult, GameTypes, Replay } from '../core/types.js';
import { input, type Input } from './define.js';
import type { WatchOptions } from './features/commands.js';
import type { GameController } from './GameController.js';
import type { GameStatus, Standing } from './kernel/page/events.js';
import { windowOf } from './kernel/page/host.js';
import type { GameResult } from './kernel/store/results.js';
import type { GameCalendar, GameStatistics } from './kernel/store/statistics.js';
import type { Messages } from './kernel/texts/text.js';
import { frameView } from './view/frame.js';
import { shellStyles } from './view/styles/index.js';

/**
 * What every game's element extends: the inputs, outputs and methods that they share.
 *
 * @fires {GameBeforeStartEvent} game-before-start - The player has asked for a run, which the page may stop or hold.
 * @fires {GameStatusEvent} game-status - The status changed.
 * @fires {GameScoreEvent} game-score - The score changed.
 * @fires {GameOverEvent} game-over - A run ended: won, lost, drawn, finished or abandoned.
 * @fires {GameLevelEvent} game-level - A level started or ended.
 * @fires {GameMomentEvent} game-moment - Something notable happened, such as a hint, death or goal.
 * @fires {GameStoredEvent} game-stored - The player's stored data changed.
 * @fires {GameErrorEvent} game-error - An input, save or replay is invalid, or storage or a download failed.
 * @attr {string} lang - The language, from the nearest ancestor that has one: `en`, `de`, `es`, `fr` or `vi`.
 * @slot start - Your content on the start screen.
 * @slot end - Your content on the result screen.
 * @csspart frame - The whole game.
 * @csspart board - The playing area.
 * @csspart hud - The top bar.
 * @csspart stat - Each value in the HUD.
 * @csspart stat-score - The score in the HUD.
 * @csspart overlay - The backdrop behind a screen.
 * @csspart card - Each screen.
 * @csspart start-screen - The start screen.
 * @csspart pause-screen - The pause screen.
 * @csspart result-screen - The result screen.
 * @csspart help-screen - The help screen.
 * @csspart done-screen - The start screen after the daily is finished.
 * @csspart countdown - The time to the next daily.
 * @csspart past-day - The date of a past daily that has been opened.
 * @csspart stats-screen - The player's statistics.
 * @csspart totals - The games played and won, and the streaks.
 * @csspart figures - The game's own figures, on the statistics screen.
 * @csspart chart - The chart of the latest scores or times.
 * @csspart saved-screen - The list of saved games.
 * @csspart saved-run - Each game in that list.
 * @csspart last-result-screen - The last result, opened from the start screen.
 * @csspart other-tab - The notice that a run was continued or finished in another tab.
 * @csspart loading-screen - The placeholder for a screen that the loader is still fetching.
 * @csspart gate-screen - The screen shown while the page holds a start, or after it has refused one.
 * @csspart gate-message - The page's reason for that refusal.
 * @csspart not-loaded - The notice that a part of the game could not be fetched.
 * @csspart retry-button - Retries that download.
 * @csspart title - A screen's heading.
 * @csspart controls - A list of keys or gestures.
 * @csspart difficulty - The choice of difficulty.
 * @csspart choice - Any other row of choices.
 * @csspart error - The message about an invalid input.
 * @csspart progress - The bar shown during long work.
 * @csspart standing - What the run counts as, in the HUD and on the screens.
 * @csspart daily - The daily's date, on the start screen.
 * @csspart tally-screen - The result of a run that the player has quit.
 * @csspart question-screen - A question before something that costs the player.
 * @csspart confirm-button - Agrees to that.
 * @csspart notice-line - A notice about the player's stored games.
 * @csspart streak - A daily game's streak.
 * @csspart rating - The stars.
 * @csspart next-star - The distance to the next star.
 * @csspart breakdown - The score breakdown.
 * @csspart best - The best-results table and its heading.
 * @csspart challenge - The challenge from a link, or the reason that it cannot be played.
 * @csspart ghost - A rival's progress.
 * @csspart comparison - The player's result beside the rival's.
 * @csspart confetti - The celebration of a win.
 * @csspart viewer - The replay controls.
 * @csspart button - Every button.
 * @csspart start-button - Starts a run.
 * @csspart continue-button - Continues a saved run.
 * @csspart take-back-button - Returns to a run that was quit.
 * @csspart today-button - Goes from a past daily to today's.
 * @csspart stats-button - Opens the player's statistics; from a result, with its details.
 * @csspart export-button - Saves the player's data as a file.
 * @csspart import-button - Imports a file of exported data.
 * @csspart saved-button - Lists the saved games.
 * @csspart discard-button - Discards a saved game, or confirms that.
 * @csspart cancel-button - Cancels a confirmation.
 * @csspart last-result-button - Opens the last result.
 * @csspart pause-button - The pause button.
 * @csspart quit-button - Leaves a run or its result.
 * @csspart help-button - The help button.
 * @csspart sound-button - The sound toggle.
 * @csspart fullscreen-button - The fullscreen toggle.
 * @csspart watch-button - Plays the replay.
 * @csspart share-button - Shares or copies the result.
 * @csspart challenge-button - Accepts a challenge.
 * @csspart race-button - Races the player's own best.
 * @cssprop --arcade-background - The background.
 * @cssprop --arcade-surface - The HUD, screens and buttons.
 * @cssprop --arcade-border - Outlines.
 * @cssprop --arcade-text - Text.
 * @cssprop --arcade-muted - Secondary text.
 * @cssprop --arcade-accent - The main button, focus and selection.
 * @cssprop --arcade-on-accent - Text on the accent colour.
 * @cssprop --arcade-success - Successes.
 * @cssprop --arcade-warning - Warnings.
 * @cssprop --arcade-star - Stars.
 * @cssprop --arcade-danger - Errors and losses.
 * @cssprop --arcade-special - Rivals and highlights.
 * @cssprop --arcade-font - The font family.
 * @cssprop --arcade-font-mono - The font family of keys and commands.
 * @cssprop --arcade-radius - The radius of the outer corners.
 */
export abstract class GameElement<G extends GameTypes> extends LitElement {
  /** @internal */
  static override styles: CSSResultGroup = shellStyles;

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

  /** A shared link, or just its code, to open as if it were this page's address. It puts a clip in an article. */
  @input clip: Input<string>;

  readonly #internals = this.attachInternals?.();
  #shownStatus = '';
  #shownScreen?: string;
  #lateStyles = 0;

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

  /** What the run counts as or, while there is none, what the next would: `{ kind, assisted, board }`. */
  get standing(): Standing | null {
    return this.controller.standing;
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

  /** Plays a replay back, or its stretch `from` and `to` (in ms), under a `name`. Any run is kept, paused, for afterwards. */
  watch(replay: Replay | string, options?: WatchOptions): Promise<boolean> {
    return this.#ready().watch(replay, options);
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
    const styles = [...(this.constructor as typeof LitElement).elementStyles, ...this.controller.shell.screens.styles];
    root.adoptedStyleSheets = styles.map((style) => {
      const sheet = new (windowOf(this).CSSStyleSheet)();
      sheet.replaceSync((style as CSSResult).cssText);
      return sheet;
    });
  }

  /** A screen is complete only with the code that draws it. */
  protected override async getUpdateComplete(): Promise<boolean> {
    const { code } = this.controller.shell;
    const isComplete = await super.getUpdateComplete();
    return code.pending ? code.pending.then(() => this.getUpdateComplete()) : isComplete;
  }

  protected override render(): TemplateResult {
    return frameView(this.controller.shell);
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
    const { screen, screens } = this.controller.shell;
    if (screens.styles.length > this.#lateStyles) this.adoptedCallback();
    this.#lateStyles = screens.styles.length;
    const card = screen ? this.shadowRoot!.querySelector<HTMLElement>('.card') : null;
    if (hadFocus && card && (screen !== this.#shownScreen || !focused)) {
      card.focus({ preventScroll: true });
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
