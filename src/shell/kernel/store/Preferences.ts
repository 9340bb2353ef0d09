import type { GameTypes } from '../../../core/types.js';
import type { GameBasics } from '../game.js';
import type { Inputs } from '../options/Inputs.js';
import type { Part } from '../page/host.js';
import type { Page } from '../page/Page.js';
import type { Surroundings } from '../page/Surroundings.js';
import { earlyEn } from '../texts/earlyEn.js';
import { ALL_GAMES } from '../texts/registry.js';
import type { Locale } from '../texts/text.js';
import { Texts } from '../texts/Texts.js';
import { SETTINGS, settingsOf, type Settings } from './settings.js';
import type { Store } from './Store.js';

/** Language, sound, theme and the game's own settings: what the page asks for, and what the player has chosen. */
export class Preferences implements Part {
  /** The name of a mode, such as `plain`, while texts such as `title_plain` should replace the usual ones. */
  textVariant?: string;

  readonly texts: Texts;
  readonly #page: Page;
  readonly #surroundings: Surroundings;
  readonly #inputs: Inputs;
  readonly #store: Store;
  #cache?: { prefix: string | null; settings: Settings };
  /** Set from the first render on. */
  #pageLang?: string;

  constructor(
    game: Pick<GameBasics<GameTypes>, 'english'> & { rules: { game: string } },
    page: Page,
    surroundings: Surroundings,
    inputs: Inputs,
    store: Store,
  ) {
    this.#page = page;
    this.#surroundings = surroundings;
    this.#inputs = inputs;
    this.#store = store;
    this.texts = new Texts({
      english: new Map([
        [game.rules.game, game.english],
        [ALL_GAMES, earlyEn],
      ]),
      wanted: () => [this.lang, inputs.values.messages, this.textVariant],
      requestUpdate: page.requestUpdate,
      reportError: page.reportError,
    });
    page.parts.add(this, this.texts);
    store.on('write', () => (this.#cache = undefined));
    inputs.on('change', (name) => {
      // The page's latest word outranks the player's earlier choice; what it had set before the first render does not.
      if (name === 'sound' && this.#pageLang) this.set('sound', undefined);
    });
  }

  /** One of the player's own choices. It comes from storage, so check its type. */
  get(name: string): unknown {
    const { prefix } = this.#store;
    if (this.#cache?.prefix !== prefix)
      this.#cache = { prefix, settings: this.#store.read(SETTINGS, 'settings') ?? {} };
    return this.#cache.settings[name];
  }

  set(name: string, value: unknown): void {
    // Read afresh, to keep what another tab has chosen.
    const settings = this.#store.read(SETTINGS, 'settings') ?? {};
    const changedAt = { ...settings.changedAt, [name]: Date.now() };
    if (settings[name] === value) this.#cache = undefined;
    else this.#store.write(SETTINGS, 'settings', settingsOf({ ...settings, [name]: value, changedAt }));
    this.#page.requestUpdate();
  }

  /** Adds English texts that came with a part of the game. */
  addTexts(english: Locale): void {
    this.texts.add(english);
  }

  get lang(): string {
    const chosen = this.get('lang');
    return typeof chosen === 'string' ? chosen : this.#surroundings.lang;
  }

  /** The language that the texts are really in, for screen readers and hyphenation. */
  get textLang(): string {
    return this.texts.lang;
  }

  get light(): boolean {
    const { theme } = this.#inputs.values;
    return theme === 'light' || (theme === 'auto' && this.#surroundings.prefersLight);
  }

  get soundOn(): boolean {
    return !!(this.get('sound') ?? this.#inputs.values.sound);
  }

  hostUpdate(): void {
    const { lang } = this.#surroundings;
    if (this.#pageLang && this.#pageLang !== lang) this.set('lang', undefined);
    this.#pageLang = lang;
  }
}
