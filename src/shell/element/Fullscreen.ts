import type { ReactiveController } from 'lit';
import type { Host } from '../page/Presence.js';
import { Scope } from '../Scope.js';

/** Real fullscreen where an element may have it; elsewhere (iPhones, some iframes) the frame fills the viewport. */
export class Fullscreen implements ReactiveController {
  filling = false;
  readonly #scope = new Scope();
  readonly #host: Host;

  constructor(host: Host) {
    (this.#host = host).addController(this);
  }

  get on(): boolean {
    return this.filling || (this.#host.getRootNode() as Document).fullscreenElement === this.#host;
  }

  hostConnected(): void {
    this.#scope.listen(this.#host, 'fullscreenchange', () => this.#host.requestUpdate());
    this.#scope.listen(this.#host, 'keydown', (event: KeyboardEvent) => {
      if (event.key !== 'Escape' || event.defaultPrevented || !this.filling) return;
      event.preventDefault();
      this.#fill(false);
    });
  }

  hostDisconnected(): void {
    this.#scope.close();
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
    this.filling = on;
    // A popover is in the top layer, out of reach of an ancestor's transform or z-index.
    const frame = this.#host.shadowRoot!.querySelector<HTMLElement>('.frame')!;
    if (on) frame.setAttribute('popover', 'manual');
    else frame.removeAttribute('popover');
    if (on) frame.showPopover?.();
    this.#host.requestUpdate();
  }
}
