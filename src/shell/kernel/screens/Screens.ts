import type { CSSResult } from 'lit';
import type { GameTypes } from '../../../core/types.js';
import { addUntil } from '../Emitter.js';
import type { Page } from '../page/Page.js';
import type { Ending } from '../session/Recorder.js';
import type { Session } from '../session/Session.js';

/** A button on the start screen or the result screen. */
export interface Action {
  label: string;
  part: string;
  run(): unknown;
  /** The action with the most of it is the screen's main button. */
  weight?: number;
  /** Drawn as a link, unless it is the main button. */
  quiet?: boolean;
}

/** What most people do next, from the least likely. */
export const WEIGHT = { play: 1, goOn: 2, share: 3, race: 4 };

/** Where an addition stands among the others in its place, whichever's code arrives first. Without one, between these. */
export const ORDER = { first: -1, last: 1 };

/** What the player is asked before something that costs them. */
export interface Question {
  title: string;
  /** What it costs. */
  text: string;
  confirm: string;
  /** Unless set, Cancel. */
  cancel?: string;
  /** Of the button that confirms. */
  part?: string;
}

/** What may be added to the usual screens, and what each addition is given. */
export interface Additions {
  /** Under the start screen's title. */
  intro: () => unknown;
  startAction: () => Action | false | undefined;
  /** On the pause screen, under what the run counts as. */
  pause: () => unknown;
  /** In the place of the line that says what a result counted as, if it gives anything. */
  standing: (ending: Ending) => unknown;
  /** Under a result, wherever it is shown. */
  verdict: (ending: Ending) => unknown;
  resultAction: (ending: Ending) => Action | false | undefined;
  /** At the foot of the statistics screen. */
  records: () => unknown;
  /** Under the HUD. */
  readout: () => unknown;
  /** Under the stage. */
  bar: () => unknown;
}

/** The screens that lie over the status's own, where Back leads from each, and what features and the game add to them. */
export class Screens<G extends GameTypes> {
  /** Names whatever a game has laid over its own buttons in play, so that a double press does not fall on that too. */
  panel = '';
  readonly #page: Page;
  readonly #session: Session<G>;
  readonly #views = new Map<string, () => unknown>();
  readonly #additions = new Set<{ to: keyof Additions; addition: unknown; order: number }>();
  readonly #styles = new Set<CSSResult>();
  #stack: string[] = [];
  /** The screens that a replay was opened from. */
  #behindReplay?: string[];
  #resumesOnClose = false;
  #asked?: { question: Question | (() => Question); answer(yes: boolean): void };

  constructor(page: Page, session: Session<G>) {
    this.#page = page;
    this.#session = session;
    for (const type of ['open', 'resume', 'leave'] as const) session.on(type, () => this.#closeAll());
    session.on('watch', (watching) => (watching ? this.#hideForReplay() : this.#showAfterReplay()));
    // Closing a screen must not undo a pause that a page has asked for.
    session.on('pause', (reason) => (this.#resumesOnClose &&= reason !== 'api'));
  }

  /** The screen on top, if any. */
  get current(): string | undefined {
    return this.#stack.at(-1);
  }

  get question(): Question | undefined {
    const question = this.#asked?.question;
    return typeof question === 'function' ? question() : question;
  }

  /** Those that came with late code. */
  get styles(): CSSResult[] {
    return [...this.#styles];
  }

  /** Adds a screen. One named for a status, such as `started`, takes that status's place whenever it draws anything. */
  add(name: string, view: () => unknown): void {
    this.#views.set(name, view);
  }

  addTo<Place extends keyof Additions>(to: Place, addition: Additions[Place], signal?: AbortSignal, order = 0): void {
    addUntil(this.#additions, { to, addition, order }, signal);
    this.#page.requestUpdate();
  }

  addStyles(...styles: CSSResult[]): void {
    for (const style of styles) this.#styles.add(style);
  }

  /** On top, or under another. */
  isOpen(screen: string): boolean {
    return this.#stack.includes(screen);
  }

  draw(name: string): unknown {
    return this.#views.get(name)?.();
  }

  additionsTo<Place extends keyof Additions>(place: Place): Additions[Place][] {
    return [...this.#additions]
      .filter(({ to }) => to === place)
      .sort((a, b) => a.order - b.order)
      .map(({ addition }) => addition as Additions[Place]);
  }

  /** Lays a screen over the game, which waits until it closes. */
  open(screen: string): void {
    const session = this.#session;
    session.calls.after(() => (this.#resumesOnClose ||= session.status === 'started'));
    session.pause('player');
    session.calls.after(() => {
      this.#stack = [...this.#stack.filter((open) => open !== screen), screen];
      session.report.moment('screen', { screen });
      this.#page.requestUpdate();
    });
  }

  toggle(screen: string): void {
    if (this.current === screen) this.back();
    else this.open(screen);
  }

  /** Resolves to whether the player agrees. Any way out but the button that confirms is a no. A function is called when it is drawn. */
  ask(question: Question | (() => Question)): Promise<boolean> {
    this.#asked?.answer(false);
    return new Promise((answer) => {
      this.#asked = { question, answer };
      this.open('question');
    });
  }

  confirm(): void {
    this.#asked?.answer(true);
    this.back();
  }

  /** Escape, or B on a gamepad. Returns whether there was anything to leave. */
  back(): boolean {
    const closed = this.#stack.pop();
    if (closed === 'question') this.#withdraw();
    if (closed && !this.#stack.length && this.#resumesOnClose) {
      this.#page.scrollIntoView();
      this.#session.resume('player');
    }
    this.#page.requestUpdate();
    if (closed || !this.#session.replay) return !!closed;
    this.#session.stopWatching('player');
    return true;
  }

  #withdraw(): void {
    this.#asked?.answer(false);
    this.#asked = undefined;
  }

  #closeAll(): void {
    this.#withdraw();
    this.#stack = [];
    this.#behindReplay = undefined;
    this.#resumesOnClose = false;
  }

  /** A second replay returns to where the first was opened. */
  #hideForReplay(): void {
    const behind = this.#behindReplay ?? this.#stack.filter((screen) => screen !== 'question');
    this.#closeAll();
    this.#behindReplay = behind;
  }

  #showAfterReplay(): void {
    this.#stack = this.#behindReplay ?? [];
    this.#behindReplay = undefined;
  }
}
