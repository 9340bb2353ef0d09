import type { InputError } from '../../core/InputError.js';
import { en } from '../locales/en.js';
import { ALL_GAMES } from '../locales/registry.js';
import type { Locale, Translate } from '../locales/text.js';
import { Texts } from '../locales/Texts.js';
import type { Part } from '../page/host.js';
import type { InputValues } from '../start/Inputs.js';
import { SETTINGS, settingsOf, type Settings } from '../storage/settings.js';
import type { Store } from '../storage/Store.js';

export interface PreferencesContext {
  hooks: { rules: { game: string }; english: Locale; textVariant?(): string | undefined };
  inputs: InputValues;
  surroundings: { readonly lang: string; readonly prefersLight: boolean };
  store(): Store;
  requestUpdate(): void;
  reportError(error: InputError): void;
}

/** Language, sound, theme and the game's own settings: what the page asks for, and what the player has chosen. */
export class Preferences implements Part {
  readonly t: Translate;
  readonly #context: PreferencesContext;
  readonly #texts: Texts;
  #cache?: { store: Store; settings: Settings };
  /** Set from the first render on. */
  #pageLang?: string;

  constructor(context: PreferencesContext) {
    const { hooks, inputs } = context;
    this.#context = context;
    this.#texts = new Texts({
      ...context,
      english: new Map([
        [hooks.rules.game, hooks.english],
        [ALL_GAMES, en],
      ]),
      wanted: () => [this.lang, inputs.values.messages, hooks.textVariant?.()],
    });
    this.t = this.#texts.t;
  }

  get #settings(): Settings {
    const store = this.#context.store();
    if (this.#cache?.store !== store) this.#cache = { store, settings: store.read(SETTINGS, 'settings') ?? {} };
    return this.#cache.settings;
  }

  /** One of the player's own choices. It comes from storage, so check its type. */
  get(name: string): unknown {
    return this.#settings[name];
  }

  set(name: string, value: unknown): void {
    // To keep what another tab has chosen.
    this.reread();
    if (this.get(name) === value) return;
    const store = this.#context.store();
    const changedAt = { ...this.#settings.changedAt, [name]: Date.now() };
    const settings = settingsOf({ ...this.#settings, [name]: value, changedAt });
    store.write(SETTINGS, 'settings', settings);
    this.#cache = { store, settings };
    this.#context.requestUpdate();
  }

  reread(): void {
    this.#cache = undefined;
  }

  get lang(): string {
    const chosen = this.get('lang');
    return typeof chosen === 'string' ? chosen : this.#context.surroundings.lang;
  }

  /** The language that the texts are really in, for screen readers and hyphenation. */
  get textLang(): string {
    return this.#texts.lang;
  }

  get light(): boolean {
    const { inputs, surroundings } = this.#context;
    const { theme } = inputs.values;
    return theme === 'light' || (theme === 'auto' && surroundings.prefersLight);
  }

  get soundOn(): boolean {
    return !!(this.get('sound') ?? this.#context.inputs.values.sound);
  }

  onInputChanged(name: string): void {
    // The page's latest word outranks the player's earlier choice; what it had set before the first render does not.
    if (name === 'sound' && this.#pageLang) this.set('sound', undefined);
  }

  hostConnected(signal: AbortSignal): void {
    this.#texts.hostConnected(signal);
  }

  hostUpdate(): void {
    const { lang } = this.#context.surroundings;
    if (this.#pageLang && this.#pageLang !== lang) this.set('lang', undefined);
    this.#pageLang = lang;
  }
}
