import type { InputError } from '../../core/InputError.js';
import type { Part } from '../page/host.js';
import { wantedSoon, type Late } from './late.js';

/** The first moments of play are left undisturbed. */
const PREFETCH_DELAY_MS = 1500;

export interface LateCodeContext {
  readonly status: string;
  isConnected(): boolean;
  requestUpdate(): void;
  reportError(error: InputError): void;
}

/** One game's fetching of late code, and whether a fetch has failed. */
export class LateCode implements Part {
  readonly #context: LateCodeContext;
  #failed = false;
  #prefetchTimer?: number;

  constructor(context: LateCodeContext) {
    this.#context = context;
  }

  /** Stays set until the next `retry`. */
  get failed(): boolean {
    return this.#failed;
  }

  /** For a view: the code if it is at hand. Otherwise it is fetched, and the game renders again. */
  get<Code>(part: Late<Code>): Code | undefined {
    if (!part.code && !this.#failed) void this.fetch(part);
    return part.code;
  }

  /** Resolves to nothing after a failure, which it reports unless the last one still stands. */
  async fetch<Code>(part: Late<Code>): Promise<Code | undefined> {
    const { requestUpdate, reportError } = this.#context;
    try {
      return await part.load();
    } catch (error) {
      if (!this.#failed) reportError(error as InputError);
      return undefined;
    } finally {
      requestUpdate();
    }
  }

  onFailure(): void {
    this.#failed = true;
    this.#context.requestUpdate();
  }

  retry(): void {
    this.#failed = false;
    this.#context.requestUpdate();
    for (const part of wantedSoon) void this.fetch(part);
  }

  hostUpdated(): void {
    const { status, isConnected } = this.#context;
    if (status === 'waiting' || !wantedSoon.length || !isConnected()) return;
    this.#prefetchTimer ??= setTimeout(() => this.retry(), PREFETCH_DELAY_MS);
  }

  hostDisconnected(): void {
    clearTimeout(this.#prefetchTimer);
    this.#prefetchTimer = undefined;
  }
}
