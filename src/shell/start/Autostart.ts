import type { GameStatus, StatusReason } from '../page/events.js';
import type { Part } from '../page/host.js';
import type { InputValues } from './Inputs.js';
import type { Offers } from './Offers.js';

export interface AutostartContext {
  readonly status: GameStatus;
  readonly inputs: InputValues;
  readonly invitation: { readonly present: boolean };
  readonly presence: { readonly visible: boolean };
  readonly next: { readonly error?: Error; readonly previewing: boolean };
  readonly preparer: { readonly busy: boolean };
  readonly offers: Pick<Offers, 'done' | 'leading'>;
  readonly launcher: { startOrContinue(reason: StatusReason): Promise<boolean> };
}

/** Starts a game with `autostart` once, as soon as it can be seen and nothing stands in the way. */
export class Autostart implements Part {
  readonly #context: AutostartContext;
  #armed = true;
  #starting = false;

  constructor(context: AutostartContext) {
    this.#context = context;
  }

  /** Whether the start screen is about to give way by itself. */
  get pending(): boolean {
    const { status, inputs, invitation, next, offers } = this.#context;
    if (status !== 'waiting' || !inputs.values.autostart || invitation.present || next.error) return false;
    return this.#starting || (this.#armed && (!offers.done || !!offers.leading));
  }

  /** A run has begun, by whatever means. */
  disarm(): void {
    this.#armed = false;
  }

  /** There is a new day to start, or the stored run would not open. */
  rearm(): void {
    this.#armed = true;
  }

  hostUpdated(): void {
    const { status, inputs, invitation, presence, next, preparer, offers, launcher } = this.#context;
    // A challenge in the address waits for the player's answer.
    if (!inputs.values.autostart || invitation.present) return this.rearm();
    const canStart = status === 'waiting' && !next.error && !next.previewing && !preparer.busy;
    if (!this.#armed || !canStart || !presence.visible) return;
    this.disarm();
    // A daily that is done shows its result, and not a second try.
    if (offers.done && !offers.leading) return;
    this.#starting = true;
    void launcher.startOrContinue('autostart').then(() => (this.#starting = false));
  }
}
