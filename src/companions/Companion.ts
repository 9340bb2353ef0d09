import { LitElement, type CSSResultGroup, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { show, type InputError } from '../core/InputError.js';
import type { Parser } from '../core/options.js';
import type { Input } from '../shell/define.js';
import { Parts } from '../shell/kernel/page/host.js';
import type { Locale, Messages, Translate } from '../shell/kernel/texts/text.js';
import type { Content } from '../shell/view/widgets.js';
import { Frame, type Look } from './Frame.js';
import { GameLink, idIn, type Game } from './GameLink.js';
import { companionStyles } from './styles.js';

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

  /** The id of the game's element. In a `<game-hub>` it defaults to the game before this one. */
  @property() for: Input<string>;

  /** The colours. Defaults to the game's. */
  @property() theme: Input<'dark' | 'light' | 'auto'>;

  /** Texts by key, or by language and then by key, as an object or JSON. Defaults to the game's. */
  @property() messages: Input<Messages>;

  /** @internal */
  protected readonly parts = new Parts();

  readonly #frame: Frame;
  readonly #link = new GameLink({
    host: this,
    id: () => idIn(this.for),
    onGame: (game, signal) => {
      this.onGame(game, signal);
      this.requestUpdate();
    },
    onGameUpdated: () => {
      if (this.#followed().some((value, i) => value !== this.#shown[i])) this.requestUpdate();
    },
  });
  #shown: unknown[] = [];

  /** @internal */
  constructor(tag: string, english: Locale) {
    super();
    this.#frame = new Frame(this, tag, english, () => this.game?.localName);
    this.parts.add(this.#link, this.#frame);
  }

  /** The language that was asked for, which dates follow even where there are no texts in it. @internal */
  protected get locale(): string {
    return this.#frame.locale;
  }

  /** The texts, in the language of the moment. @internal */
  protected get t(): Translate {
    return this.#frame.texts.t;
  }

  /** The language that the texts are really in. @internal */
  protected get textLang(): string {
    return this.#frame.texts.lang;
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
    return this.#frame.read(name, parser);
  }

  /** @internal */
  protected refuse(field: string, problem: string): void {
    this.#frame.refuse(field, problem);
  }

  /** Fires `game-error`. @internal */
  protected reportError(error: InputError): void {
    this.#frame.reportError(error);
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
    this.#shown = this.#followed();
    this.#frame.begin(this.#gameLook());
    if (this.#link.isMissing) this.refuse('for', `${show(this.for ?? '')} is not the id of a game on this page`);
    this.readInputs();
  }

  protected override render(): Content {
    return this.#frame.render(() => this.renderContent());
  }

  protected override updated(): void {
    this.#frame.reportRefusals();
  }

  /** What changes in a game with no event. It knows which saved runs are its own only once its rules have come. */
  #followed(): unknown[] {
    return [...this.#gameLook(), this.game?.controller.shell.next.previewing];
  }

  #gameLook(): Look {
    const { preferences, inputs } = this.game?.controller.shell ?? {};
    const theme = inputs ? inputs.values.theme : this.#link.element?.getAttribute('theme')?.trim().toLowerCase();
    return [theme, preferences?.get('lang'), inputs?.values.messages];
  }
}
