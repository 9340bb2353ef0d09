import { messageOf } from '../../core/InputError.js';
import type { Fields } from '../../core/json.js';
import type { Part, Shell } from '../../shell/index.js';
import { positionText } from './engine/positionText.js';
import type { SudokuDefinition, SudokuTypes } from './engine/types.js';
import type { PasteBox } from './paste/PasteBox.js';
import type { Feedback } from './view/Feedback.js';

const loadPasteBox = () => import('./paste/PasteBox.js');

/** Lets go of whatever the host chose the puzzle by, and of the difficulty that was chosen for another puzzle. */
const ANY_PUZZLE = {
  seed: undefined,
  puzzle: undefined,
  grade: undefined,
  technique: undefined,
  removedCells: undefined,
  difficulty: undefined,
};

/** A puzzle that the player brings: typed into the box, pasted onto the game, opened from a file, or given to `:e`. */
export class OwnPuzzle implements Part {
  readonly #shell: Shell<SudokuTypes>;
  readonly #feedback: Feedback;
  #madeBox?: PasteBox;

  constructor(shell: Shell<SudokuTypes>, feedback: Feedback) {
    this.#shell = shell;
    this.#feedback = feedback;
    shell.page.parts.add(this);
    shell.screens.add('paste', () => this.#box?.render());
  }

  get #box(): PasteBox | undefined {
    const module = this.#shell.code.get(loadPasteBox);
    if (!module) return undefined;
    return (this.#madeBox ??= new module.PasteBox(this.#shell, {
      start: (puzzle, onRefused) => this.#startPuzzle(puzzle, onRefused),
      complain: (problem) => this.#feedback.tell(problem, true),
    }));
  }

  /** Plays the puzzle in a text, or offers those in it. */
  play(text: string): void {
    this.#shell.code.use(loadPasteBox, () => this.#box!.play(text));
  }

  /** Starts a puzzle of the player's asking, whatever the host has set. */
  start(options: Fields, onRefused = (problem: string) => this.#feedback.tell(problem, true)): void {
    const overrides = { ...ANY_PUZZLE, ...options };
    void this.#shell.launcher.start({ overrides, onRefused: (error) => onRefused(messageOf(error)) });
  }

  /** After the player's own puzzle, even one from a save, Play again means that puzzle. */
  playAgain({ generated, puzzle, position }: SudokuDefinition): void {
    const { next, launcher, session } = this.#shell;
    const { host, origin } = session.played!.info;
    const isTheHosts = next.isFixed('puzzle') && host === origin;
    if (generated || next.hasChanged() || isTheHosts) void launcher.playAgain();
    else this.#startPuzzle(positionText(puzzle, position));
  }

  hostConnected(signal: AbortSignal): void {
    // Outside a text field, a browser sends a paste to wherever its selection is.
    this.#shell.host.ownerDocument.addEventListener('paste', (event) => this.#onPaste(event), { signal });
  }

  #startPuzzle(puzzle: string, onRefused?: (problem: string) => void): void {
    this.start({ puzzle, timeLimit: this.#shell.next.fixed('timeLimit') ?? 0 }, onRefused);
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
