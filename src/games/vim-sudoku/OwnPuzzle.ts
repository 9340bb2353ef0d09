import { messageOf } from '../../core/InputError.js';
import type { GameShell } from '../../shell/model.js';
import type { Part } from '../../shell/page/host.js';
import { hasEnded } from '../../shell/session/transitions.js';
import { sudokuRules } from './engine/rules.js';
import type { SudokuTypes } from './engine/types.js';
import type { Feedback } from './view/Feedback.js';

/** Lets go of whatever the host chose the puzzle by. */
export const ANY_PUZZLE = {
  seed: undefined,
  puzzle: undefined,
  grade: undefined,
  technique: undefined,
  removedCells: undefined,
};

/** A puzzle that the player brings: typed into the box, pasted onto the game, or given to `:e`. */
export class OwnPuzzle implements Part {
  readonly #shell: GameShell<SudokuTypes>;
  readonly #feedback: Feedback;
  #draft = '';
  #problem?: string;
  #boxWasOpen = false;

  constructor(shell: GameShell<SudokuTypes>, feedback: Feedback) {
    this.#shell = shell;
    this.#feedback = feedback;
    shell.addPart(this);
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
    const { launcher, next } = this.#shell;
    this.#draft = puzzle;
    this.#problem = undefined;
    // An empty option would mean "any puzzle".
    if (puzzle.trim()) void launcher.start({ ...ANY_PUZZLE, puzzle, timeLimit: next.fixed('timeLimit') ?? 0 });
    else this.#refuse('');
  }

  /** After the player's own puzzle, even one from a save, Play again means that puzzle. Returns whether it did. */
  playAgain(): boolean {
    const { status, screen, run, next } = this.#shell;
    if (!hasEnded(status) || screen) return false;
    const { generated, puzzle } = run!.definition;
    const hostHasChanged = Object.keys(sudokuRules.inputs).some((name) => next.hasChanged(name));
    if (generated || hostHasChanged || puzzle === next.chosen('puzzle')) return false;
    this.play(puzzle);
    return true;
  }

  onRefused(error: unknown): void {
    this.#refuse(messageOf(error));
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
    const { status, screen, commands, host, t } = this.#shell;
    if (status === 'waiting') this.#problem = problem;
    if (status === 'waiting' && screen !== 'paste') commands.openScreen('paste');
    this.#feedback.tell(problem || t('paste_empty'), true);
    host.requestUpdate();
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
