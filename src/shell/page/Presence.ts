import { onAbort, windowOf, type Host, type Part } from './host.js';

export type Absence = 'blur' | 'hidden' | 'detached';

export interface PresenceListener {
  onLeave(reason: Absence): void;
  onShow(): void;
}

/** Whether anybody can be looking at the host. */
export class Presence implements Part {
  #onScreen = false;
  readonly #host: Host;
  readonly #listener: PresenceListener;

  constructor(host: Host, listener: PresenceListener) {
    this.#host = host;
    this.#listener = listener;
  }

  /** Attached, in a tab that is showing. */
  get awake(): boolean {
    return this.#host.isConnected && !this.#host.ownerDocument.hidden;
  }

  get visible(): boolean {
    return this.awake && this.#onScreen;
  }

  get focused(): boolean {
    return this.#host.matches(':focus-within') && this.#host.ownerDocument.hasFocus();
  }

  /** Scrolls the least that shows all of the host. It jumps, because the game's clock is about to start. */
  scrollIntoView(): void {
    this.#host.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
  }

  hostConnected(signal: AbortSignal): void {
    const host = this.#host;
    const observer = new (windowOf(host).IntersectionObserver)((entries) => this.#onScroll(entries.at(-1)!));
    observer.observe(host);
    onAbort(signal, () => observer.disconnect());
    host.ownerDocument.addEventListener('visibilitychange', () => this.#onTabSwitch(), { signal });
    host.addEventListener('focusout', (event) => this.#onFocusOut(event), { signal });
  }

  hostDisconnected(): void {
    this.#onScreen = false;
    this.#listener.onLeave('detached');
  }

  #onScroll({ isIntersecting }: IntersectionObserverEntry): void {
    const wasOnScreen = this.#onScreen;
    this.#onScreen = isIntersecting;
    if (this.visible) this.#listener.onShow();
    else if (wasOnScreen) this.#listener.onLeave('hidden');
  }

  #onTabSwitch(): void {
    if (this.#host.ownerDocument.hidden) this.#listener.onLeave('hidden');
    else this.#listener.onShow();
  }

  #onFocusOut({ relatedTarget }: FocusEvent): void {
    if (relatedTarget && this.#host.contains(relatedTarget as Node)) return;
    // A render that removes the focused button hands focus back to the game before this runs.
    queueMicrotask(() => {
      if (!this.focused) this.#listener.onLeave('blur');
    });
  }
}
