import type { GameTypes } from '../../../core/types.js';
import type { Shell } from '../../game.js';
import type { Part } from '../../kernel/page/host.js';
import type { GateOutcome } from '../commands.js';

/** A wait this long is for something on the page, which fullscreen would hide. A quick check leaves fullscreen alone. */
const LEAVE_FULLSCREEN_MS = 700;

interface Wait {
  isOver?: boolean;
  answer(goesOn: boolean): void;
}

/** A page may reject with anything, and an error from another window is no `Error` here. */
function textOf(error: unknown): string {
  const message = (error as Partial<Error> | undefined)?.message ?? error;
  return typeof message === 'string' ? message.trim() : '';
}

/** A start that waits behind the screen `gate`. It is given up when that screen closes. */
export class Hold<G extends GameTypes> implements Part {
  readonly #shell: Shell<G>;
  #wait?: Wait;
  #refusal?: string;
  #isStarting = false;

  constructor(shell: Shell<G>) {
    this.#shell = shell;
    shell.session.on('jump', () => this.#onRunOpened());
  }

  /** Why the page has stopped the start. */
  get refusal(): string | undefined {
    return this.#refusal;
  }

  /** Resolves to whether the run may start. */
  until(outcome: Promise<GateOutcome>): Promise<boolean> {
    const { page, t } = this.#shell;
    this.#end(false);
    this.#refusal = undefined;
    page.announce(t('gate_waiting'));
    return new Promise((answer) => {
      const wait: Wait = { answer };
      this.#wait = wait;
      const timer = setTimeout(() => this.#leaveFullscreen(wait), LEAVE_FULLSCREEN_MS);
      void outcome.then((refusal) => {
        clearTimeout(timer);
        if (wait !== this.#wait) return;
        wait.isOver = true;
        if (refusal) this.#refuse(refusal.error);
        page.requestUpdate();
      });
    });
  }

  hostUpdate(): void {
    const { screens, page, host, launcher } = this.#shell;
    this.#isStarting &&= launcher.busy;
    if (!screens.isOpen('gate')) return this.#end(false);
    // A sign-in may end in another tab, and the run, with its ticket, waits for the player to come back.
    if (!this.#wait?.isOver || screens.current !== 'gate' || !page.awake) return;
    host.focus({ preventScroll: true });
    screens.back();
    this.#isStarting = true;
    this.#end(true);
  }

  #refuse(error: unknown): void {
    this.#refusal = textOf(error) || this.#shell.t('gate_refused_text');
    this.#end(false);
  }

  #end(goesOn: boolean): void {
    this.#wait?.answer(goesOn);
    this.#wait = undefined;
  }

  /** The advert may have kept the focus, and nobody can play without it. */
  #onRunOpened(): void {
    const { clock, inputs } = this.#shell;
    if (this.#isStarting && inputs.values.autoPause !== 'off') clock.holdIfUnfocused();
    this.#isStarting = false;
  }

  #leaveFullscreen(wait: Wait): void {
    const { page, features } = this.#shell;
    if (wait === this.#wait && page.isFullscreen) void features.call('toggleFullscreen');
  }
}
