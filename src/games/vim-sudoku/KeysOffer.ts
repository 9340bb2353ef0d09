import type { Shell } from '../../shell/index.js';
import type { Coord, Sim, SudokuAction, SudokuTypes } from './engine/types.js';

interface Teller {
  tell(text: string): void;
}

/** Offers plain keys to a player who clicks a cell and types a digit, which Vim's keys take for a count. */
export class KeysOffer {
  readonly #shell: Shell<SudokuTypes>;
  readonly #feedback: Teller;
  readonly #switchKeys: (then: () => void) => void;
  /** The cell that the last keystroke clicked. */
  #clicked?: Coord;
  /** The entry that the player meant to make, while the offer is up. */
  #meant?: Coord & { digit: number };

  constructor(shell: Shell<SudokuTypes>, feedback: Teller, switchKeys: (then: () => void) => void) {
    this.#shell = shell;
    this.#switchKeys = switchKeys;
    this.#feedback = feedback;
  }

  get isUp(): boolean {
    return !!this.#meant && this.#shell.status === 'started';
  }

  follow(sim: Sim, action: SudokuAction): void {
    const { next, preferences, t } = this.#shell;
    const clicked = this.#clicked;
    this.#clicked = action.kind === 'tap' && action.digit === undefined ? action : undefined;
    // Whoever has found a mode, the pad or a hint has other things to read.
    if (sim.mode !== 'normal' || action.kind === 'digit' || sim.message || sim.explanation) this.#meant = undefined;
    const digit = action.kind === 'key' && action.key === sim.pending ? Number(action.key) : 0;
    if (!clicked || !digit || preferences.get('keepsVimKeys')) return;
    if (next.isFixed('keys')) return this.#feedback.tell(t('press_i'));
    this.#meant = { row: clicked.row, col: clicked.col, digit };
    this.#shell.page.announce(t('offer_plain'));
  }

  accept(): void {
    const meant = this.#meant!;
    this.#meant = undefined;
    this.#switchKeys(() => this.#shell.commands.act({ kind: 'tap', ...meant }));
  }

  decline(): void {
    this.reset();
    this.#shell.preferences.set('keepsVimKeys', true);
    // The digit would otherwise count the next move.
    if (this.#shell.run!.sim.pending) this.#shell.commands.act({ kind: 'key', key: 'Escape' });
    this.#feedback.tell(this.#shell.t('press_i'));
  }

  reset(): void {
    this.#clicked = undefined;
    this.#meant = undefined;
  }
}
