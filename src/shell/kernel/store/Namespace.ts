import { InputError } from '../../../core/InputError.js';
import { Emitter } from '../Emitter.js';
import type { Inputs } from '../options/Inputs.js';
import { windowOf, type Part } from '../page/host.js';
import type { Page } from '../page/Page.js';
import { Store } from './Store.js';

export const KEY_PREFIX = 'arcade-elements:';

interface NamespaceEvents {
  /** This game has stored something new. */
  news: [];
  /** Another tab has changed this game's records. */
  outside: [];
}

/** A game's store, which follows the `storage` input and the host's id, and the news of it. */
export class Namespace extends Emitter<NamespaceEvents> implements Part {
  readonly store: Store;
  readonly #page: Page;
  #failed = false;
  #newsIsDue = false;

  constructor(tag: string, page: Page, inputs: Inputs) {
    super();
    this.#page = page;
    this.store = new Store(() => {
      const { host } = page;
      const { storage } = inputs.values;
      const name = host.storageInHub?.(storage) ?? storage ?? (host.id ? `${tag}#${host.id}` : tag);
      return name.toLowerCase() === 'off' ? null : `${KEY_PREFIX}${name}:${tag}:`;
    });
    this.store.on('fault', (problem) => this.#reportOnce(problem));
    this.store.on('write', () => this.#tellNews());
    inputs.on('change', () => this.store.follow());
    page.parts.add(this);
  }

  hostConnected(signal: AbortSignal): void {
    const onStorage = ({ key }: StorageEvent) => {
      const { prefix } = this.store;
      // Clearing the whole storage names no key.
      if (prefix && (key ?? prefix).startsWith(prefix)) this.emit('outside');
    };
    windowOf(this.#page.host).addEventListener('storage', onStorage, { signal });
  }

  /** One change may write several records, and is told of once. */
  #tellNews(): void {
    if (this.#newsIsDue) return;
    this.#newsIsDue = true;
    queueMicrotask(() => {
      this.#newsIsDue = false;
      this.emit('news');
    });
  }

  #reportOnce(problem: string): void {
    if (this.#failed) return;
    this.#failed = true;
    // Storage is read while rendering, which is no time to run the page's listeners.
    queueMicrotask(() => this.#page.reportError(new InputError('storage', problem)));
  }
}
