import { InputError } from '../../core/InputError.js';
import { Store } from './Store.js';

export interface NamespaceContext {
  game: string;
  /** The `storage` input, or else the tag and `#id`. */
  name(): string;
  reportError(error: InputError): void;
}

/** Which store a game uses. The host may change that at any time, so ask for each use. */
export class Namespace {
  readonly #context: NamespaceContext;
  #current?: { name: string; store: Store };
  #failed = false;

  constructor(context: NamespaceContext) {
    this.#context = context;
  }

  get store(): Store {
    const name = this.#context.name();
    if (this.#current?.name !== name) {
      const prefix = name.toLowerCase() === 'off' ? null : `arcade-elements:${name}:${this.#context.game}:`;
      this.#current = { name, store: new Store(prefix, (problem) => this.#reportOnce(problem)) };
    }
    return this.#current.store;
  }

  #reportOnce(problem: string): void {
    if (this.#failed) return;
    this.#failed = true;
    // Storage is read while rendering, which is no time to run the page's listeners.
    queueMicrotask(() => this.#context.reportError(new InputError('storage', problem)));
  }
}
