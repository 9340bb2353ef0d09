import { onAbort, windowOf, type Host, type Part } from '../page/host.js';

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
  readonly #host: Host;
  readonly #pressEscape: () => boolean;
  #filling = false;
  /** The browser hands Escape to the page, instead of leaving fullscreen by itself. */
  #hasEscape = false;
  #leaving = false;

  /** `pressEscape` gives the game an Escape, and returns whether it left anything. */
  constructor(host: Host, pressEscape: () => boolean) {
    this.#host = host;
    this.#pressEscape = pressEscape;
  }

  /** The frame fills the viewport, in place of real fullscreen. */
  get filling(): boolean {
    return this.#filling;
  }

  get on(): boolean {
    return this.filling || (this.#host.getRootNode() as Document).fullscreenElement === this.#host;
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
      if (this.filling) this.#fill(false);
    });
  }

  async toggle(): Promise<void> {
    if (this.filling) return this.#fill(false);
    if (this.on) {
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
    if (event.key !== 'Escape' || event.defaultPrevented || !this.on) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat && !this.#leaving) void this.toggle();
  }

  #onChange({ target }: Event): void {
    this.#host.requestUpdate();
    if (target !== this.#host || this.on) return;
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
      if (!this.on) this.#unlockEscape();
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
    this.#filling = on;
    frame.popover = on ? 'manual' : null;
    if (on) frame.showPopover?.();
    this.#host.requestUpdate();
  }
}
