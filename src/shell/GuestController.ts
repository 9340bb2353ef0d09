import type { ReactiveController } from 'lit';
import { InputError } from '../core/InputError.js';
import type { Fields } from '../core/json.js';
import type { Parsers } from '../core/options.js';
import type { GameTypes, Rules } from '../core/types.js';
import { CallQueue } from './session/CallQueue.js';
import type { GameEventMap } from './page/events.js';
import { Inputs } from './start/Inputs.js';
import { en } from './locales/en.js';
import { vi } from './locales/vi.js';
import type { Host } from './page/Presence.js';
import { Scope } from './Scope.js';
import { Sound, type Tone } from './sound/Sound.js';
import type { RunInfo } from './storage/runInfo.js';
import { Store } from './storage/Store.js';
import { Surroundings } from './page/Surroundings.js';
import { translator, type Locales, type Translate } from './locales/text.js';

/** What a game tells the shell about itself, once. */
export interface GameSetup<G extends GameTypes> {
  rules: Rules<G>;
  /** The game's texts, which join the shell's and may replace them. `title` and `goal` are required. */
  locales: Locales;
  /** Whether time passes on every frame, rather than a few times a second. */
  realTime: boolean;
  /** Inputs that do not define a run, and so change at once. */
  inputs?: Parsers;
  /** Whether the faster of two equal scores ranks higher. */
  timeBreaksTies?: boolean;
}

/** The first layer of a game's controller: all that it needs to live on a page. Inputs, events, text, sound, storage. */
export abstract class GuestController<G extends GameTypes> implements ReactiveController {
  /** @internal */
  readonly host: Host;
  /** @internal */
  readonly setup: GameSetup<G>;
  /** @internal */
  readonly inputs: Inputs;
  /** @internal */
  readonly surroundings: Surroundings;
  /** For the live region. @internal */
  announcement = '';
  /** @internal */
  protected readonly calls = new CallQueue(() => this.settle());
  /** Closed when the host leaves the page. @internal */
  protected readonly scope = new Scope();
  /** The run that events speak of. @internal */
  info?: RunInfo;

  readonly #parts: ReactiveController[] = [];
  readonly #sound = new Sound();
  #store?: Store;
  #namespace?: string;
  #storageFailed = false;
  #settings?: Fields;
  #translate?: Translate;
  #translatedLang = '';
  /** Set from the first render on. */
  #pageLang?: string;

  constructor(host: Host, setup: GameSetup<G>) {
    this.host = host;
    this.setup = setup;
    this.inputs = new Inputs({ ...setup.rules.inputs, ...setup.inputs });
    this.surroundings = new Surroundings(host);
    this.addPart(this.surroundings);
    const attach = () => {
      host.addController(this);
      host.requestUpdate();
    };
    // A host that has already rendered calls back at once, which is before a subclass has its fields.
    if ('renderRoot' in host && host.renderRoot) queueMicrotask(attach);
    else host.addController(this);
  }

  /** Sets inputs by their property names. Those left out keep their values; `null` unsets one. */
  configure(inputs: object): void {
    for (const [name, raw] of Object.entries(inputs)) {
      if (!this.inputs.set(name, raw)) continue;
      if (name === 'messages') this.#translate = undefined;
      if (name === 'sound' && this.#pageLang) this.setSetting('sound', undefined);
      this.inputChanged(name);
      this.host.requestUpdate();
    }
  }

  /** @internal */
  protected abstract inputChanged(name: string): void;

  /** Runs when a change and all the calls that it set off are done. @internal */
  protected abstract settle(): void;

  /** Adds a helper that follows the host's life through this controller. @internal */
  addPart(part: ReactiveController): void {
    this.#parts.push(part);
  }

  hostConnected(): void {
    for (const part of this.#parts) part.hostConnected?.();
    for (const type of ['keydown', 'click', 'touchend']) {
      this.scope.listen(this.host, type, (event) => event.isTrusted && this.soundOn && this.#sound.wake());
    }
  }

  hostDisconnected(): void {
    this.scope.close();
    for (const part of this.#parts) part.hostDisconnected?.();
    this.#sound.close();
  }

  hostUpdate(): void {
    // The page's latest word on language outranks the player's earlier choice.
    const { lang } = this.surroundings;
    if ((this.#pageLang ?? lang) !== lang) this.setSetting('lang', undefined);
    this.#pageLang = lang;
  }

  hostUpdated(): void {
    for (const part of this.#parts) part.hostUpdated?.();
  }

  /** @internal */
  protected emit(type: keyof GameEventMap, fields: object): void {
    const detail = {
      game: this.setup.rules.game,
      run: this.info?.id ?? null,
      seed: this.info?.seed ?? null,
      ...fields,
    };
    this.calls.during(() => this.host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true })));
  }

  /** @internal */
  protected report({ field, message }: InputError): void {
    const fire = () => this.emit('game-error', { field, message });
    const page = this.host.ownerDocument;
    // The script that listens may stand below the tag.
    if (page.readyState === 'loading') page.addEventListener('DOMContentLoaded', fire, { once: true });
    else fire();
  }

  /** @internal */
  get store(): Store {
    const { game } = this.setup.rules;
    const namespace = this.inputs.values.storage ?? game + (this.host.id && `#${this.host.id}`);
    if (namespace !== this.#namespace) {
      const prefix = namespace.toLowerCase() === 'off' ? null : `arcade-elements:${namespace}:${game}:`;
      this.#namespace = namespace;
      this.#settings = undefined;
      this.#store = new Store(prefix, (problem) => {
        // Storage is read while rendering, which is no time to run the page's listeners.
        if (!this.#storageFailed) queueMicrotask(() => this.report(new InputError('storage', problem)));
        this.#storageFailed = true;
      });
    }
    return this.#store!;
  }

  /** The player's own choices, such as sound and language. Stored, so check the type of what you read. @internal */
  get settings(): Readonly<Fields> {
    const { store } = this;
    return (this.#settings ??= store.read<Fields>('settings', () => true) ?? {});
  }

  /** @internal */
  setSetting(name: string, value: unknown): void {
    // Read afresh, to keep what another tab has chosen.
    this.#settings = undefined;
    if (this.settings[name] === value) return;
    this.store.write('settings', (this.#settings = { ...this.settings, [name]: value }));
    this.host.requestUpdate();
  }

  /** @internal */
  get lang(): string {
    const { lang } = this.settings;
    return typeof lang === 'string' ? lang : this.surroundings.lang;
  }

  /** @internal */
  get light(): boolean {
    const { theme } = this.inputs.values;
    return theme === 'light' || (theme === 'auto' && this.surroundings.prefersLight);
  }

  /** @internal */
  readonly t: Translate = (key, params) => {
    const { lang } = this;
    if (!this.#translate || lang !== this.#translatedLang) {
      const { locales } = this.setup;
      const builtIn = { en: { ...en, ...locales.en }, vi: { ...vi, ...locales.vi } };
      this.#translate = translator((this.#translatedLang = lang), builtIn, this.inputs.values.messages);
    }
    return this.#translate(key, params);
  };

  /** Tells a screen reader. @internal */
  announce(text: string): void {
    // A live region is silent when given the same text again.
    this.announcement = text === this.announcement ? `${text}\u00a0` : text;
    this.host.requestUpdate();
  }

  /** Resolves to whether the clipboard took the text; insecure pages and most iframes have none. @internal */
  async copy(text: string): Promise<boolean> {
    try {
      await navigator.clipboard.writeText(text);
      this.announce(this.t('copied'));
      return true;
    } catch {
      return false;
    }
  }

  /** @internal */
  get soundOn(): boolean {
    return !!(this.settings.sound ?? this.inputs.values.sound);
  }

  /** @internal */
  toggleSound(): void {
    this.setSetting('sound', !this.soundOn);
  }

  /** @internal */
  playSound(tones: readonly Tone[]): void {
    if (!this.soundOn || !this.host.isConnected) return;
    // Where the browser can say that there has been a gesture, one anywhere on the page will do.
    if (navigator.userActivation) this.#sound.wake();
    this.#sound.play(tones);
  }
}
