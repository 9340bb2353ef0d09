import type { Shell } from '../../shell/index.js';
import type { Coord, Sim, SudokuAction, SudokuTypes } from './engine/types.js';
import { withModule } from './onDemand.js';
import type { Setup } from './Setup.js';
import type { Feedback } from './view/Feedback.js';

export const loadCarryOver = () => import('./carryOver.js');

/** Offers plain keys to a player who clicks a cell and types a digit, which Vim's keys take for a count. */
export class KeysOffer {
  readonly #shell: Shell<SudokuTypes>;
  readonly #setup: Setup;
  readonly #feedback: Feedback;
  /** The cell that the last keystroke clicked. */
  #clicked?: Coord;
  /** The entry that the player meant to make, while the offer is up. */
  #meant?: Coord & { digit: number };

  constructor(shell: Shell<SudokuTypes>, setup: Setup, feedback: Feedback) {
    this.#shell = shell;
    this.#setup = setup;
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
    withModule(this.#shell, loadCarryOver, async ({ switchToPlainKeys }) => {
      const meant = this.#meant;
      if (!meant || !this.isUp) return;
      this.#setup.choose('keys', 'plain');
      await switchToPlainKeys(this.#shell);
      this.#shell.commands.act({ kind: 'tap', ...meant });
    });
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
