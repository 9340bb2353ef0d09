import type { ReactiveController } from 'lit';
import type { Host } from '../page/host.js';

/** Real fullscreen where an element may have it; elsewhere (iPhones, some iframes) the frame fills the viewport. */
export class Fullscreen implements ReactiveController {
  readonly #host: Host;
  #connection?: AbortController;
  #filling = false;

  constructor(host: Host) {
    this.#host = host;
    host.addController(this);
  }

  /** The frame fills the viewport, in place of real fullscreen. */
  get filling(): boolean {
    return this.#filling;
  }

  get on(): boolean {
    return this.filling || (this.#host.getRootNode() as Document).fullscreenElement === this.#host;
  }

  hostConnected(): void {
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    this.#host.addEventListener('fullscreenchange', () => this.#host.requestUpdate(), { signal });
    this.#host.addEventListener('keydown', (event) => this.#onKeyDown(event), { signal });
  }

  #onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || event.defaultPrevented || !this.filling) return;
    event.preventDefault();
    this.#fill(false);
  }

  hostDisconnected(): void {
    this.#connection?.abort();
    if (this.filling) this.#fill(false);
  }

  async toggle(): Promise<void> {
    if (this.filling) return this.#fill(false);
    try {
      await (this.on ? this.#host.ownerDocument.exitFullscreen() : this.#host.requestFullscreen());
    } catch {
      this.#fill(true);
    }
  }

  #fill(on: boolean): void {
    this.#filling = on;
    // A popover is in the top layer, out of reach of an ancestor's transform or z-index.
    const frame = this.#host.shadowRoot!.querySelector<HTMLElement>('.frame')!;
    frame.popover = on ? 'manual' : null;
    if (on) frame.showPopover?.();
    this.#host.requestUpdate();
  }
}
