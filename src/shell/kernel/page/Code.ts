import { InputError, messageOf } from '../../../core/InputError.js';
import { isObject, type Fields } from '../../../core/json.js';
import type { GameTypes, Rules } from '../../../core/types.js';
import { Emitter } from '../Emitter.js';
import { waitFor, type Task } from '../Slicer.js';
import type { Page } from './Page.js';

/** A function at the top of a module that calls `import()`. */
export type Load<Module> = () => Promise<Module>;

const NOT_LOADED = 'not-loaded';

const arrived = new Map<Load<unknown>, unknown>();

function notLoaded(error: unknown): never {
  throw new InputError('script', `a part of the game could not be fetched (${messageOf(error)})`, NOT_LOADED);
}

/** Whether the request was fine, and only the network has failed. */
export const isRetryable = (error: unknown): boolean => (error as InputError).code === NOT_LOADED;

/** Inside a task: waits for any code that the rules need for these options, or for the recording that has them. */
export function* fetchRules<G extends GameTypes>(rules: Rules<G>, options: unknown, envelope?: Fields): Task<void> {
  const fetching = rules.fetchCode?.(isObject(options) ? options : {}, envelope);
  if (fetching) yield* waitFor(fetching.catch(notLoaded));
}

/** One game's fetching of the code that a first move does not need, and whether a fetch has failed. */
export class Code extends Emitter<{ retry: [] }> {
  readonly #page: Page;
  readonly #underWay = new Map<Load<unknown>, Promise<unknown>>();
  #failed = false;

  constructor(page: Page) {
    super();
    this.#page = page;
    page.on('error', (error) => {
      this.#failed ||= isRetryable(error);
      page.requestUpdate();
    });
  }

  /** Stays set until the next `retry`. */
  get failed(): boolean {
    return this.#failed;
  }

  /** Settles when all that `get` is fetching has come or failed. Nothing if there is no such fetch. */
  get pending(): Promise<unknown> | undefined {
    return this.#underWay.size ? Promise.all(this.#underWay.values()) : undefined;
  }

  /** For a view: the module if it is at hand. Otherwise it is fetched, and the game renders again. */
  get<Module>(load: Load<Module>): Module | undefined {
    if (!arrived.has(load) && !this.#failed && !this.#underWay.has(load)) this.#underWay.set(load, this.#bring(load));
    return arrived.get(load) as Module | undefined;
  }

  /** For a command: calls `action` with the module, at once if it is at hand, and never if it cannot be fetched. */
  use<Module>(load: Load<Module>, action: (module: Module) => unknown): void {
    if (this.#failed) this.retry();
    const module = this.get(load);
    if (module) action(module);
    else void this.#underWay.get(load)?.then(() => arrived.has(load) && this.use(load, action));
  }

  /** Inside a task: the module, which is waited for only if it is not at hand. */
  *need<Module>(load: Load<Module>): Task<Module> {
    return (arrived.get(load) as Module | undefined) ?? (yield* waitFor(this.fetch(load)));
  }

  /** Rejects with an `InputError` if the module cannot be fetched. */
  async fetch<Module>(load: Load<Module>): Promise<Module> {
    const module = await load().catch(notLoaded);
    arrived.set(load, module);
    return module;
  }

  /** Asks again for whatever could not be fetched. */
  retry(): void {
    this.#failed = false;
    this.emit('retry');
    this.#page.requestUpdate();
  }

  async #bring(load: Load<unknown>): Promise<void> {
    try {
      await this.fetch(load);
    } catch (error) {
      if (!this.#failed) this.#page.reportError(error as InputError);
    }
    this.#underWay.delete(load);
    this.#page.requestUpdate();
  }
}
