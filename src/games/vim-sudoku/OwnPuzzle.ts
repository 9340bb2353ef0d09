import { messageOf } from '../../core/InputError.js';
import type { GameShell } from '../../shell/model.js';
import type { Part } from '../../shell/page/host.js';
import type { SudokuTypes } from './engine/types.js';
import type { Feedback } from './view/Feedback.js';

/** Lets go of whatever the host chose the puzzle by. */
export const ANY_PUZZLE = { seed: undefined, puzzle: undefined, technique: undefined, removedCells: undefined };

/** A puzzle that the player brings: typed into the box, pasted onto the game, or given to `:e`. */
export class OwnPuzzle implements Part {
  readonly #shell: GameShell<SudokuTypes>;
  readonly #feedback: Feedback;
  #draft = '';

  constructor(shell: GameShell<SudokuTypes>, feedback: Feedback) {
    this.#shell = shell;
    this.#feedback = feedback;
    shell.addPart(this);
  }

  /** What is in the box. */
  get draft(): string {
    return this.#draft;
  }

  edit(draft: string): void {
    this.#draft = draft;
  }

  play(puzzle: string): void {
    this.#draft = puzzle;
    // An empty option would mean "any puzzle"; a lone blank is refused with a count of the cells.
    void this.#shell.launcher.start({ ...ANY_PUZZLE, puzzle: puzzle.trim() || '.' });
  }

  onRefused(error: unknown): void {
    const { status, screen, commands } = this.#shell;
    if (status === 'waiting' && screen !== 'paste') commands.openScreen('paste');
    this.#feedback.tell(messageOf(error), true);
  }

  hostConnected(signal: AbortSignal): void {
    // Outside a text field, a browser sends a paste to wherever its selection is.
    this.#shell.host.ownerDocument.addEventListener('paste', (event) => this.#onPaste(event), { signal });
  }

  #onPaste(event: ClipboardEvent): void {
    const { status, presence, next, commands } = this.#shell;
    const text = event.clipboardData?.getData('text');
    const target = event.composedPath()[0] as HTMLElement;
    if (!text || !presence.focused || target.isContentEditable || target.matches?.('input,textarea')) return;
    if (status === 'waiting' && !next.isFixed('puzzle')) this.play(text);
    else if (!commands.act({ kind: 'paste', text }).ok) return;
    event.preventDefault();
  }
}
