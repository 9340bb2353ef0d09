import type { InputError } from '../../../core/InputError.js';
import { Emitter } from '../Emitter.js';
import { onAbort, Parts, windowOf, type Host, type Part } from './host.js';

const NO_BREAK_SPACE = '\u00a0';

export type Absence = 'blur' | 'hidden' | 'detached';

interface PageEvents {
  leave: [reason: Absence];
  show: [];
  error: [error: InputError];
}

/** The host on its page: its life, whether anybody can be looking at it, and what a screen reader is told. */
export class Page extends Emitter<PageEvents> implements Part {
  readonly parts = new Parts();
  /** The frame fills the viewport, in place of real fullscreen. */
  filling = false;
  #onScreen = false;
  #announcement = '';

  constructor(readonly host: Host) {
    super();
    this.parts.add(this);
  }

  get isFullscreen(): boolean {
    return this.filling || (this.host.getRootNode() as Document).fullscreenElement === this.host;
  }

  /** Attached, in a tab that is showing. */
  get awake(): boolean {
    return this.host.isConnected && !this.host.ownerDocument.hidden;
  }

  get visible(): boolean {
    return this.awake && this.#onScreen;
  }

  get focused(): boolean {
    return this.host.matches(':focus-within') && this.host.ownerDocument.hasFocus();
  }

  /** The text of the live region. */
  get announcement(): string {
    return this.#announcement;
  }

  readonly requestUpdate = (): void => this.host.requestUpdate();

  /** Has `game-error` fired. */
  readonly reportError = (error: InputError): void => this.emit('error', error);

  announce(text: string): void {
    // A live region is silent when given the same text again.
    this.#announcement = text === this.#announcement ? text + NO_BREAK_SPACE : text;
    this.requestUpdate();
  }

  /** Scrolls the least that shows all of the host. It jumps, because the game's clock is about to start. */
  scrollIntoView(): void {
    this.host.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
  }

  hostConnected(signal: AbortSignal): void {
    const { host } = this;
    // A busy browser tells of several changes at once.
    const observer = new (windowOf(host).IntersectionObserver)((entries) =>
      entries.forEach((entry) => this.#onScroll(entry)),
    );
    observer.observe(host);
    onAbort(signal, () => observer.disconnect());
    host.ownerDocument.addEventListener('visibilitychange', () => this.#onTabSwitch(), { signal });
    host.addEventListener('focusout', (event) => this.#onFocusOut(event), { signal });
  }

  hostDisconnected(): void {
    this.#onScreen = false;
    this.emit('leave', 'detached');
  }

  #onScroll({ isIntersecting }: IntersectionObserverEntry): void {
    const wasOnScreen = this.#onScreen;
    this.#onScreen = isIntersecting;
    if (this.visible) this.emit('show');
    else if (wasOnScreen) this.emit('leave', 'hidden');
  }

  #onTabSwitch(): void {
    if (this.host.ownerDocument.hidden) this.emit('leave', 'hidden');
    else this.emit('show');
  }

  #onFocusOut({ relatedTarget }: FocusEvent): void {
    if (relatedTarget && this.host.contains(relatedTarget as Node)) return;
    // A render that removes the focused button hands focus back to the game before this runs.
    queueMicrotask(() => {
      if (!this.focused) this.emit('leave', 'blur');
    });
  }
}
