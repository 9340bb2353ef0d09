import { InputError } from '../../../core/InputError.js';
import { onAbort, type Part } from '../page/host.js';
import { languages, requests, watchers } from './registry.js';
import { languageOf, translator, type Locale, type Messages, type Params, type Translate } from './text.js';

export interface TextsContext {
  /** The English texts by the name that their translations are registered under, the element's own first. */
  english: ReadonlyMap<string, Locale>;
  /** The language that is asked for, the host's own texts, and the ending of any keys that are preferred for now. */
  wanted(): readonly [lang: string, messages?: Messages, variant?: string];
  requestUpdate(): void;
  reportError(error: InputError): void;
}

interface Current {
  wanted: readonly unknown[];
  lang: string;
  translate: Translate;
}

/** One element's texts in the language of the moment, which may arrive after the element has rendered. */
export class Texts implements Part {
  readonly #context: TextsContext;
  readonly #added = new Set<Locale>();
  #cache?: Current;

  constructor(context: TextsContext) {
    this.#context = context;
  }

  /** The language that the texts are really in, for screen readers, hyphenation and numbers. */
  get lang(): string {
    return this.#current.lang;
  }

  readonly t: Translate = Object.assign((key: string, params?: Params) => this.#current.translate(key, params), {
    number: (value: number | string, style?: Intl.NumberFormatOptions) => this.#current.translate.number(value, style),
  });

  /** English texts that have arrived with late code. */
  add(english: Locale): void {
    if (!this.#added.has(english)) this.#cache = undefined;
    this.#added.add(english);
  }

  hostConnected(signal: AbortSignal): void {
    const refresh = () => {
      this.#cache = undefined;
      this.#context.requestUpdate();
    };
    watchers.add(refresh);
    onAbort(signal, () => watchers.delete(refresh));
    refresh();
  }

  readonly #onFailure = (problem: string): void => this.#context.reportError(new InputError('lang', problem));

  get #current(): Current {
    const wanted = this.#context.wanted();
    if (this.#cache?.wanted.every((value, i) => value === wanted[i])) return this.#cache;

    const [asked, messages, variant] = wanted;
    const { english } = this.#context;
    const language = languageOf(asked);
    const tables = [...english.keys()].map((tag) => languages.get(language)?.get(tag));
    const [isTranslated] = tables;
    if (!isTranslated) requests.get(language)?.(this.#onFailure);
    const lang = isTranslated || messages || language === 'en' ? asked : 'en';
    const translate = translator(lang, tables, [...english.values(), ...this.#added], messages, variant);
    this.#cache = { wanted, lang, translate };
    return this.#cache;
  }
}
