import { onAbort, windowOf, type Host, type Part } from '../../kernel/page/host.js';
import type { Page } from '../../kernel/page/Page.js';

/** The Keyboard Lock API, which Chromium has on secure top-level pages. */
interface KeyboardLock {
  lock(codes: string[]): Promise<void>;
  unlock(): void;
}

/**
 * Real fullscreen where an element may have it; elsewhere (iPhones, some iframes) the frame fills the viewport.
 * Escape leaves either only when the game has nothing of its own to leave.
 */
export class Fullscreen implements Part {
  readonly #page: Page;
  readonly #host: Host;
  readonly #pressEscape: () => boolean;
  /** The browser hands Escape to the page, instead of leaving fullscreen by itself. */
  #hasEscape = false;
  #leaving = false;

  /** `pressEscape` gives the game an Escape, and returns whether it left anything. */
  constructor(page: Page, pressEscape: () => boolean) {
    this.#page = page;
    this.#host = page.host;
    this.#pressEscape = pressEscape;
  }

  get #keyboard(): KeyboardLock | undefined {
    return (windowOf(this.#host).navigator as { keyboard?: KeyboardLock }).keyboard;
  }

  /** Must follow the input router's, so that the game hears each Escape first. */
  hostConnected(signal: AbortSignal): void {
    this.#host.addEventListener('fullscreenchange', (event) => this.#onChange(event), { signal });
    this.#host.addEventListener('keydown', (event) => this.#onKeyDown(event), { signal });
    onAbort(signal, () => {
      this.#unlockEscape();
      if (this.#page.filling) this.#fill(false);
    });
  }

  async toggle(): Promise<void> {
    if (this.#page.filling) return this.#fill(false);
    if (this.#page.isFullscreen) {
      this.#leaving = true;
      return this.#host.ownerDocument.exitFullscreen();
    }
    try {
      await this.#host.requestFullscreen();
    } catch {
      return this.#fill(true);
    }
    await this.#lockEscape();
  }

  #onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || event.defaultPrevented || !this.#page.isFullscreen) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat && !this.#leaving) void this.toggle();
  }

  #onChange({ target }: Event): void {
    this.#host.requestUpdate();
    if (target !== this.#host || this.#page.isFullscreen) return;
    // Without the lock, a browser spends Escape on leaving fullscreen and never tells the page of the key.
    const wasEscape = !this.#leaving && !this.#hasEscape;
    this.#leaving = false;
    this.#unlockEscape();
    if (wasEscape && this.#pressEscape()) this.#fill(true);
  }

  async #lockEscape(): Promise<void> {
    try {
      await this.#keyboard!.lock(['Escape']);
      this.#hasEscape = true;
      if (!this.#page.isFullscreen) this.#unlockEscape();
    } catch {
      // Firefox, Safari, iframes and insecure pages.
    }
  }

  #unlockEscape(): void {
    if (this.#hasEscape) this.#keyboard!.unlock();
    this.#hasEscape = false;
  }

  #fill(on: boolean): void {
    // A popover is in the top layer, out of reach of an ancestor's transform or z-index.
    const frame = this.#host.shadowRoot?.querySelector<HTMLElement>('.frame');
    if (!frame) return;
    this.#page.filling = on;
    frame.popover = on ? 'manual' : null;
    if (on) frame.showPopover?.();
    this.#host.requestUpdate();
  }
}
