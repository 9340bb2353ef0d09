import { messageOf } from '../../core/InputError.js';
import type { Fields } from '../../core/json.js';
import type { Part, Shell } from '../../shell/index.js';
import type { SudokuDefinition, SudokuTypes } from './engine/types.js';
import type { Feedback } from './view/Feedback.js';

/** Lets go of whatever the host chose the puzzle by. */
const ANY_PUZZLE = {
  seed: undefined,
  puzzle: undefined,
  grade: undefined,
  technique: undefined,
  removedCells: undefined,
};

/** A puzzle that the player brings: typed into the box, pasted onto the game, or given to `:e`. */
export class OwnPuzzle implements Part {
  readonly #shell: Shell<SudokuTypes>;
  readonly #feedback: Feedback;
  #draft = '';
  #problem?: string;
  #boxWasOpen = false;

  constructor(shell: Shell<SudokuTypes>, feedback: Feedback) {
    this.#shell = shell;
    this.#feedback = feedback;
    shell.page.parts.add(this);
  }

  /** What is in the box. */
  get draft(): string {
    return this.#draft;
  }

  /** Why the draft was refused, in English; empty if there was none to read. */
  get problem(): string | undefined {
    return this.#problem;
  }

  edit(draft: string): void {
    this.#draft = draft;
  }

  play(puzzle: string): void {
    const { next } = this.#shell;
    this.#draft = puzzle;
    this.#problem = undefined;
    // An empty option would mean "any puzzle".
    if (puzzle.trim()) this.start({ puzzle, timeLimit: next.fixed('timeLimit') ?? 0 });
    else this.#refuse('');
  }

  /** Starts a puzzle of the player's asking, whatever the host has set. */
  start(options: Fields): void {
    const onRefused = (error: unknown) => this.#refuse(messageOf(error));
    void this.#shell.launcher.start({ overrides: { ...ANY_PUZZLE, ...options }, onRefused });
  }

  /** After the player's own puzzle, even one from a save, Play again means that puzzle. */
  playAgain({ generated, puzzle }: SudokuDefinition): void {
    const { next, launcher } = this.#shell;
    if (generated || next.hasChanged() || puzzle === next.chosen('puzzle')) void launcher.playAgain();
    else this.play(puzzle);
  }

  hostConnected(signal: AbortSignal): void {
    // Outside a text field, a browser sends a paste to wherever its selection is.
    this.#shell.host.ownerDocument.addEventListener('paste', (event) => this.#onPaste(event), { signal });
  }

  hostUpdated(): void {
    const box = this.#shell.host.shadowRoot?.querySelector('textarea');
    if (box && !this.#boxWasOpen) box.focus({ preventScroll: true });
    if (!box && this.#boxWasOpen) this.#problem = undefined;
    this.#boxWasOpen = !!box;
  }

  #refuse(problem: string): void {
    const { status, screen, screens, host, t } = this.#shell;
    if (status === 'waiting') this.#problem = problem;
    if (status === 'waiting' && screen !== 'paste') screens.open('paste');
    this.#feedback.tell(problem || t('paste_empty'), true);
    host.requestUpdate();
  }

  #onPaste(event: ClipboardEvent): void {
    const { status, page, next, commands } = this.#shell;
    const text = event.clipboardData?.getData('text');
    const target = event.composedPath()[0] as HTMLElement;
    if (!text || !page.focused || target.isContentEditable || target.matches?.('input,textarea')) return;
    if (status === 'waiting' && !next.isFixed('puzzle')) this.play(text);
    else if (!commands.act({ kind: 'paste', text }).ok) return;
    event.preventDefault();
  }
}
