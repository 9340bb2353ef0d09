import type { Part } from '../page/host.js';
import type { Page } from '../page/Page.js';
import type { SavedRun } from '../store/savedRuns.js';
import type { Store } from '../store/Store.js';

/** What a game tells its neighbours of a stored run: whether it is being played there, and whether it would be offered. */
interface Answers {
  isOpen(saved: SavedRun): boolean;
  suits(saved: SavedRun): boolean;
}

/** Every game on this page that has used its storage. */
const places = new Set<Place>();

/** Tells apart the games that share one namespace: those on this page by their order, and tabs by `sessionStorage`. */
export class Place implements Part {
  readonly #page: Page;
  readonly #store: Store;
  readonly #answers: Answers;
  #claim?: { prefix: string; index: number };

  constructor(page: Page, store: Store, answers: Answers) {
    this.#answers = answers;
    this.#page = page;
    this.#store = store;
    page.parts.add(this);
  }

  /** Takes the first place that is free among this page's games of one namespace, counting from 0, and returns it. */
  claim(): number {
    const { prefix } = this.#store;
    if (prefix === null) return 0;
    if (this.#claim?.prefix !== prefix && this.#page.host.isConnected) {
      const taken = this.#neighbours.map((other) => other.#claim!.index);
      let index = 0;
      while (taken.includes(index)) index++;
      this.#claim = { prefix, index };
      places.add(this);
    }
    return this.#claim?.index ?? 0;
  }

  belongsToAnotherElement(saved: SavedRun): boolean {
    const { place = 0 } = saved.record;
    return this.#neighbours.some((other) => {
      const isAtItsPlace = other.#claim!.index === place && place !== this.claim();
      return other.#answers.isOpen(saved) || (isAtItsPlace && other.#answers.suits(saved));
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
    this.claim();
  }

  hostConnected(): void {
    this.#claim = undefined;
  }

  hostDisconnected(): void {
    places.delete(this);
  }

  get #neighbours(): Place[] {
    const { ownerDocument } = this.#page.host;
    const onThisPage = [...places].filter(
      (other) => other !== this && other.#page.host.ownerDocument === ownerDocument,
    );
    return onThisPage.filter((other) => other.#claim?.prefix === this.#store.prefix);
  }

  #inTab<T>(work: (key: string) => T): T | undefined {
    const { prefix } = this.#store;
    try {
      return prefix === null ? undefined : work(`${prefix}tab:${this.claim()}`);
    } catch {
      // Where this is blocked, so is `localStorage`, and that has been reported.
      return undefined;
    }
  }
}
