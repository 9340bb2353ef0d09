import { html, LitElement, type CSSResultGroup, type PropertyValues } from 'lit';
import { InputError, messageOf, show } from '../core/InputError.js';
import { kebab, keyword, readInput, type Parser } from '../core/options.js';
import type { Input } from '../shell/define.js';
import { Parts } from '../shell/kernel/page/host.js';
import { Surroundings } from '../shell/kernel/page/Surroundings.js';
import { messagesInput, type Locale, type Messages, type Translate } from '../shell/kernel/texts/text.js';
import { Texts } from '../shell/kernel/texts/Texts.js';
import type { Content } from '../shell/view/widgets.js';
import { GameLink, type Game } from './GameLink.js';
import { companionStyles } from './styles.js';
import { property } from 'lit/decorators.js';

const theme = keyword(['dark', 'light', 'auto']);

/**
 * What every element that stands beside a game has: that game, its theme and language, and refusals of bad input.
 *
 * @fires {GameErrorEvent} game-error - An input is invalid, or storage or a download failed.
 * @attr {string} lang - The language, from the nearest ancestor that has one, unless the player chose one in the game.
 * @csspart frame - The whole panel.
 * @csspart error - The message about an invalid input.
 * @csspart button - Every button.
 */
export abstract class Companion extends LitElement {
  static override styles: CSSResultGroup = companionStyles;

  /** The id of the game's element. */
  @property() for: Input<string>;

  /** The colours. Defaults to the game's. */
  @property() theme: Input<'dark' | 'light' | 'auto'>;

  /** Texts by key, or by language and then by key, as an object or JSON. Defaults to the game's. */
  @property() messages: Input<Messages>;

  /** @internal */
  protected readonly parts = new Parts();
  /** The language that was asked for, which dates follow even where there are no texts in it. @internal */
  protected locale = 'en';

  readonly #texts: Texts;
  readonly #surroundings = new Surroundings(this);
  readonly #link = new GameLink({
    host: this,
    id: () => `${this.for ?? ''}`.trim().replace(/^#/, ''),
    onGame: (game, signal) => {
      this.onGame(game, signal);
      this.requestUpdate();
    },
    onGameUpdated: () => {
      if (this.#gameLook().some((value, i) => value !== this.#shownLook[i])) this.requestUpdate();
    },
  });
  #shownLook: unknown[] = [];
  #messages?: Messages;
  #light = false;
  #errors: InputError[] = [];
  #reported: string[] = [];

  /** @internal */
  constructor(tag: string, english: Locale) {
    super();
    this.#texts = new Texts({
      english: new Map([[tag, english]]),
      wanted: () => [this.locale, this.#messages],
      requestUpdate: () => this.requestUpdate(),
      reportError: (error) => this.reportError(error),
    });
    this.parts.add(this.#surroundings, this.#link, this.#texts);
  }

  /** The texts, in the language of the moment. @internal */
  protected get t(): Translate {
    return this.#texts.t;
  }

  /** The language that the texts are really in. @internal */
  protected get textLang(): string {
    return this.#texts.lang;
  }

  /** @internal */
  protected get game(): Game | undefined {
    return this.#link.game;
  }

  /** The game has come, gone or been replaced. `signal` aborts when that happens next. @internal */
  protected abstract onGame(game: Game | undefined, signal: AbortSignal): void;

  /** Reads the companion's own inputs, with `read` and `refuse`, before each render. @internal */
  protected abstract readInputs(): void;

  /** @internal */
  protected abstract renderContent(): Content;

  /** Parses one input. A refused one is shown in place of the content, and reads as not set. @internal */
  protected read<Value>(name: keyof this & string, parser: Parser<Value>): Value | undefined {
    try {
      return readInput(parser, this[name], name);
    } catch (error) {
      this.#errors.push(error instanceof InputError ? error : new InputError(kebab(name), messageOf(error)));
      return undefined;
    }
  }

  /** @internal */
  protected refuse(field: string, problem: string): void {
    this.#errors.push(new InputError(field, problem));
  }

  /** Fires `game-error`. @internal */
  protected reportError({ field, message }: InputError): void {
    const detail = { game: this.game?.localName ?? this.localName, run: null, seed: null, field, message };
    this.dispatchEvent(new CustomEvent('game-error', { detail, bubbles: true, composed: true }));
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.parts.hostConnected();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.parts.hostDisconnected();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('for')) this.#link.find();
    this.#errors = [];
    if (this.#link.isMissing) this.refuse('for', `${show(this.for ?? '')} is not the id of a game on this page`);
    this.#readLook();
    this.readInputs();
  }

  protected override render(): Content {
    const [error] = this.#errors;
    return html`<div class="frame ${this.#light ? 'light' : ''}" part="frame" lang=${this.textLang}>
      ${error ? html`<p class="error" part="error" role="alert">${error.message}</p>` : this.renderContent()}
    </div>`;
  }

  protected override updated(): void {
    const known = this.#reported;
    this.#reported = this.#errors.map(({ message }) => message);
    for (const error of this.#errors) if (!known.includes(error.message)) this.reportError(error);
  }

  #gameLook(): [light?: boolean, chosenLang?: unknown, messages?: Messages] {
    const { preferences, inputs } = this.game?.controller.shell ?? {};
    return [preferences?.light, preferences?.get('lang'), inputs?.values.messages];
  }

  #readLook(): void {
    const look = this.#gameLook();
    const [gameIsLight, chosenLang, gameMessages] = look;
    this.#shownLook = look;
    const own = this.read('theme', theme);
    this.#light = own ? own === 'light' || (own === 'auto' && this.#surroundings.prefersLight) : !!gameIsLight;
    this.locale = typeof chosenLang === 'string' ? chosenLang : this.#surroundings.lang;
    this.#messages = this.read('messages', messagesInput) ?? gameMessages;
  }
}
