import { InputError } from '../../core/InputError.js';
import { windowOf, type Host, type Part } from '../page/host.js';
import { Store } from './Store.js';

export interface NamespaceContext {
  host: Host;
  game: string;
  /** The `storage` input. */
  input(): string | undefined;
  reportError(error: InputError): void;
  /** This game has stored something new. */
  onNews(): void;
  /** Another tab has changed this game's records. */
  onOutsideChange(): void;
}

/** Which store a game uses. The host may change that at any time, so ask for each use. */
export class Namespace implements Part {
  readonly #context: NamespaceContext;
  #current?: { name: string; store: Store };
  #failed = false;
  #newsIsDue = false;

  constructor(context: NamespaceContext) {
    this.#context = context;
  }

  get store(): Store {
    const { host, game, input } = this.#context;
    const name = input() ?? (host.id ? `${game}#${host.id}` : game);
    if (this.#current?.name !== name) {
      const prefix = name.toLowerCase() === 'off' ? null : `arcade-elements:${name}:${game}:`;
      const listener = { onFault: (problem: string) => this.#reportOnce(problem), onNews: () => this.#tellNews() };
      this.#current = { name, store: new Store(prefix, listener) };
    }
    return this.#current.store;
  }

  hostConnected(signal: AbortSignal): void {
    const onStorage = ({ key }: StorageEvent) => {
      const { prefix } = this.store;
      // Clearing the whole storage names no key.
      if (prefix && (key ?? prefix).startsWith(prefix)) this.#context.onOutsideChange();
    };
    windowOf(this.#context.host).addEventListener('storage', onStorage, { signal });
  }

  /** One change may write several records, and is told of once. */
  #tellNews(): void {
    if (this.#newsIsDue) return;
    this.#newsIsDue = true;
    queueMicrotask(() => {
      this.#newsIsDue = false;
      this.#context.onNews();
    });
  }

  #reportOnce(problem: string): void {
    if (this.#failed) return;
    this.#failed = true;
    // Storage is read while rendering, which is no time to run the page's listeners.
    queueMicrotask(() => this.#context.reportError(new InputError('storage', problem)));
  }
}
