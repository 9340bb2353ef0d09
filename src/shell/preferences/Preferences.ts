import { en } from '../locales/en.js';
import { translator, type Locales, type Translate } from '../locales/text.js';
import { vi } from '../locales/vi.js';
import type { Part } from '../page/host.js';
import type { InputValues } from '../start/Inputs.js';
import { SETTINGS, settingsOf, type Settings } from '../storage/settings.js';
import type { Store } from '../storage/Store.js';

export interface PreferencesContext {
  /** The game's own texts. */
  locales: Locales;
  textVariant?(): Locales | undefined;
  inputs: InputValues;
  surroundings: { readonly lang: string; readonly prefersLight: boolean };
  store(): Store;
  requestUpdate(): void;
}

/** Language, sound, theme and the game's own settings: what the page asks for, and what the player has chosen. */
export class Preferences implements Part {
  readonly #context: PreferencesContext;
  #cache?: { store: Store; settings: Settings };
  #translator?: { lang: string; variant?: Locales; translate: Translate };
  /** Set from the first render on. */
  #pageLang?: string;

  constructor(context: PreferencesContext) {
    this.#context = context;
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
    const isTranslated = this.#context.inputs.values.messages || /^vi\b/i.test(this.lang);
    return isTranslated ? this.lang : 'en';
  }

  get light(): boolean {
    const { inputs, surroundings } = this.#context;
    const { theme } = inputs.values;
    return theme === 'light' || (theme === 'auto' && surroundings.prefersLight);
  }

  get soundOn(): boolean {
    return !!(this.get('sound') ?? this.#context.inputs.values.sound);
  }

  readonly t: Translate = (key, params) => {
    const { lang } = this;
    const variant = this.#context.textVariant?.();
    if (this.#translator?.lang !== lang || this.#translator.variant !== variant) {
      const { locales, inputs } = this.#context;
      const builtIn = { en: { ...en, ...locales.en, ...variant?.en }, vi: { ...vi, ...locales.vi, ...variant?.vi } };
      this.#translator = { lang, variant, translate: translator(lang, builtIn, inputs.values.messages) };
    }
    return this.#translator.translate(key, params);
  };

  onInputChanged(name: string): void {
    if (name === 'messages') this.#translator = undefined;
    // The page's latest word outranks the player's earlier choice; what it had set before the first render does not.
    if (name === 'sound' && this.#pageLang) this.set('sound', undefined);
  }

  hostUpdate(): void {
    const { lang } = this.#context.surroundings;
    if (this.#pageLang && this.#pageLang !== lang) this.set('lang', undefined);
    this.#pageLang = lang;
  }
}
