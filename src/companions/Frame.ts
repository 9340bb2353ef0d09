import { html } from 'lit';
import { InputError, messageOf } from '../core/InputError.js';
import { kebab, keyword, readInput, type Parser } from '../core/options.js';
import type { Host, Part } from '../shell/kernel/page/host.js';
import { Surroundings } from '../shell/kernel/page/Surroundings.js';
import { messagesInput, type Locale, type Messages } from '../shell/kernel/texts/text.js';
import { Texts } from '../shell/kernel/texts/Texts.js';
import type { Content } from '../shell/view/widgets.js';

const themeInput = keyword(['dark', 'light', 'auto']);

/** What an element takes from a game, unless it has its own. */
export type Look = [theme?: string, chosenLang?: unknown, messages?: Messages];

/** The panel of an element that is no game: its theme, its language, and the refusals of its inputs. */
export class Frame implements Part {
  readonly texts: Texts;
  readonly surroundings: Surroundings;
  readonly #host: Host;
  readonly #gameTag: () => string | undefined;
  #locale = 'en';
  #messages?: Messages;
  #theme?: string;
  #errors: InputError[] = [];
  #reported: string[] = [];

  /** `gameTag` gives the game that errors are about, if any. */
  constructor(host: Host, tag: string, english: Locale, gameTag: () => string | undefined = () => undefined) {
    this.#host = host;
    this.#gameTag = gameTag;
    this.surroundings = new Surroundings(host);
    this.texts = new Texts({
      english: new Map([[tag, english]]),
      wanted: () => [this.#locale, this.#messages],
      requestUpdate: () => host.requestUpdate(),
      reportError: (error) => this.reportError(error),
    });
  }

  /** The language that was asked for, which dates follow even where there are no texts in it. */
  get locale(): string {
    return this.#locale;
  }

  get theme(): string | undefined {
    return this.#theme;
  }

  hostConnected(signal: AbortSignal): void {
    this.surroundings.hostConnected(signal);
    this.texts.hostConnected(signal);
  }

  /** Before each render, and before any other input is read. */
  begin([theme, chosenLang, messages]: Look): void {
    this.#errors = [];
    this.#theme = this.read('theme', themeInput) ?? theme;
    this.#locale = typeof chosenLang === 'string' ? chosenLang : this.surroundings.lang;
    this.#messages = this.read('messages', messagesInput) ?? messages;
  }

  /** Parses one of the host's properties. A refused one is shown in place of the content, and reads as not set. */
  read<Value>(name: string, parser: Parser<Value>): Value | undefined {
    try {
      return readInput(parser, Reflect.get(this.#host, name), name);
    } catch (error) {
      this.#errors.push(error instanceof InputError ? error : new InputError(kebab(name), messageOf(error)));
      return undefined;
    }
  }

  refuse(field: string, problem: string): void {
    this.#errors.push(new InputError(field, problem));
  }

  /** Fires `game-error`. */
  reportError({ field, message }: InputError): void {
    const detail = { game: this.#gameTag() ?? this.#host.localName, run: null, seed: null, field, message };
    this.#host.dispatchEvent(new CustomEvent('game-error', { detail, bubbles: true, composed: true }));
  }

  /** After each render: reports the refusals that are new. */
  reportRefusals(): void {
    const known = this.#reported;
    this.#reported = this.#errors.map(({ message }) => message);
    for (const error of this.#errors) if (!known.includes(error.message)) this.reportError(error);
  }

  render(content: () => Content): Content {
    const [error] = this.#errors;
    const isLight = this.#theme === 'light' || (this.#theme === 'auto' && this.surroundings.prefersLight);
    return html`<div class="frame ${isLight ? 'light' : ''}" part="frame" lang=${this.texts.lang}>
      ${error ? html`<p class="error" part="error" role="alert">${error.message}</p>` : content()}
    </div>`;
  }
}
