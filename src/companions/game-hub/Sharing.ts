import { windowOf, type Host } from '../../shell/kernel/page/host.js';

/** Hands the day's text to the share sheet or the clipboard, and knows what became of it. */
export class Sharing {
  readonly #host: Host;
  #last?: { text: string; outcome: 'copied' | 'refused' };

  constructor(host: Host) {
    this.#host = host;
  }

  outcomeOf(text: string): 'copied' | 'refused' | undefined {
    return this.#last?.text === text ? this.#last.outcome : undefined;
  }

  async share(text: string, prefersSheet: boolean): Promise<void> {
    const { navigator } = windowOf(this.#host);
    try {
      if (prefersSheet && navigator.share) return await navigator.share({ text });
    } catch (error) {
      // Any other error means that this frame has no sheet.
      if ((error as Error).name === 'AbortError') return;
    }
    try {
      await navigator.clipboard.writeText(text);
      this.#last = { text, outcome: 'copied' };
    } catch {
      // Insecure pages have no clipboard.
      this.#last = { text, outcome: 'refused' };
    }
    this.#host.requestUpdate();
  }
}
