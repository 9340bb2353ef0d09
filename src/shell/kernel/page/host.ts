import type { ReactiveControllerHost } from 'lit';

/** The element that a game lives in: one of ours, or somebody else's Lit host. */
export type Host = ReactiveControllerHost & HTMLElement & InHub;

/** What a `<game-hub>` puts on each of its games, which may not be defined yet. */
export interface InHub {
  /** The namespace to use, given the game's own `storage`. */
  storageInHub?(own: string | undefined): string | undefined;
}

/** An object that follows the life of the host. */
export interface Part {
  /** `signal` aborts when the host leaves the page, which removes every listener that was given it. */
  hostConnected?(signal: AbortSignal): void;
  hostDisconnected?(): void;
  hostUpdate?(): void;
  hostUpdated?(): void;
}

/** Tells each part of the host's life, in the order in which they were added. */
export class Parts {
  readonly #parts: Part[] = [];
  readonly #life = new AbortController();
  #connection?: AbortController;

  /** Aborts when the parts are closed. */
  get signal(): AbortSignal {
    return this.#life.signal;
  }

  /** A part that comes late, as a feature's does, is told at once if the host is on the page. */
  add(...parts: Part[]): void {
    this.#parts.push(...parts);
    const signal = this.#connection?.signal;
    if (signal && !signal.aborted) for (const part of parts) part.hostConnected?.(signal);
  }

  /** Disconnects the parts for good. */
  close(): void {
    this.hostDisconnected();
    this.#parts.length = 0;
    this.#life.abort();
  }

  hostConnected(): void {
    this.#connection?.abort();
    this.#connection = new AbortController();
    for (const part of [...this.#parts]) part.hostConnected?.(this.#connection.signal);
  }

  hostDisconnected(): void {
    this.#connection?.abort();
    for (const part of this.#parts) part.hostDisconnected?.();
  }

  hostUpdate(): void {
    for (const part of this.#parts) part.hostUpdate?.();
  }

  hostUpdated(): void {
    for (const part of this.#parts) part.hostUpdated?.();
  }
}

export const onAbort = (signal: AbortSignal, cleanUp: () => void): void =>
  signal.addEventListener('abort', cleanUp, { once: true });

/** The element may have been moved into an iframe, whose window is not the one that ran this script. */
export const windowOf = (node: Node): typeof window => node.ownerDocument?.defaultView ?? window;
