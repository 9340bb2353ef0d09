import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { Scope, windowOf } from '../Scope.js';

export type Host = ReactiveControllerHost & HTMLElement;
export type Absence = 'blur' | 'hidden' | 'detached';

/** Whether anybody can be looking at the host. */
export class Presence implements ReactiveController {
  #onScreen = false;
  readonly #scope = new Scope();
  readonly #host: Host;
  readonly #onLeave: (reason: Absence) => void;
  readonly #onShow: () => void;

  constructor(host: Host, onLeave: (reason: Absence) => void, onShow: () => void) {
    this.#host = host;
    this.#onLeave = onLeave;
    this.#onShow = onShow;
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

  hostConnected(): void {
    const host = this.#host;
    const page = host.ownerDocument;
    const observer = new (windowOf(host).IntersectionObserver)((entries) => {
      const was = this.#onScreen;
      this.#onScreen = entries.at(-1)!.isIntersecting;
      if (this.visible) this.#onShow();
      else if (was) this.#onLeave('hidden');
    });
    observer.observe(host);
    this.#scope.add(() => observer.disconnect());
    this.#scope.listen(page, 'visibilitychange', () => (page.hidden ? this.#onLeave('hidden') : this.#onShow()));
    this.#scope.listen(host, 'focusout', ({ relatedTarget }: FocusEvent) => {
      if (relatedTarget && host.contains(relatedTarget as Node)) return;
      // A render that removes the focused button hands focus back to the game before this runs.
      queueMicrotask(() => this.focused || this.#onLeave('blur'));
    });
  }

  hostDisconnected(): void {
    this.#scope.close();
    this.#onScreen = false;
    this.#onLeave('detached');
  }
}
