import type { Part } from '../page/host.js';
import type { SavedRun } from './savedRuns.js';
import type { Store } from './Store.js';

export interface PlaceContext {
  store(): Store;
  isConnected(): boolean;
  /** The id of the run that is open here. */
  openRun(): string | undefined;
  /** Whether this game would offer a stored run. */
  suits(saved: SavedRun): boolean;
}

/** Every game on this page that has used its storage. */
const places = new Set<Place>();

/** Tells apart the games that share one namespace: those on this page by their order, and tabs by `sessionStorage`. */
export class Place implements Part {
  readonly #context: PlaceContext;
  #claim?: { prefix: string; index: number };

  constructor(context: PlaceContext) {
    this.#context = context;
  }

  /** Which of this page's games of one namespace this is, counting from 0. */
  get index(): number {
    const { prefix } = this.#context.store();
    if (prefix === null) return 0;
    if (this.#claim?.prefix !== prefix && this.#context.isConnected()) {
      const taken = this.#neighboursIn(prefix).map((other) => other.#claim!.index);
      let index = 0;
      while (taken.includes(index)) index++;
      this.#claim = { prefix, index };
      places.add(this);
    }
    return this.#claim?.index ?? 0;
  }

  /** Whether a stored run belongs to another game on this page. */
  isNeighbours(saved: SavedRun): boolean {
    const { run, place = 0 } = saved.record;
    const { prefix } = this.#context.store();
    return this.#neighboursIn(prefix).some((other) => {
      const { openRun, suits } = other.#context;
      return openRun() === run.id || (other.#claim!.index === place && place !== this.index && suits(saved));
    });
  }

  /** The id of the run that was last played here, in this tab. It outlives a reload. */
  get lastRun(): string | undefined {
    return this.#inTab((key) => sessionStorage.getItem(key)) ?? undefined;
  }

  rememberRun(id: string): void {
    this.#inTab((key) => sessionStorage.setItem(key, id));
  }

  /** Games claim their places as they first render, which is in the page's order. */
  hostUpdate(): void {
    void this.index;
  }

  hostDisconnected(): void {
    places.delete(this);
  }

  hostConnected(): void {
    this.#claim = undefined;
  }

  #neighboursIn(prefix: string | null): Place[] {
    return [...places].filter((other) => other !== this && other.#claim?.prefix === prefix);
  }

  #inTab<T>(work: (key: string) => T): T | undefined {
    const { prefix } = this.#context.store();
    try {
      return prefix === null ? undefined : work(`${prefix}tab:${this.index}`);
    } catch {
      // Where this is blocked, so is `localStorage`, and that has been reported.
      return undefined;
    }
  }
}
