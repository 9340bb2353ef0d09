import { finish } from '../../core/job.js';
import { windowOf, type Part, type Shell } from '../../shell/index.js';
import { sudokuRules } from './elementRules.js';
import type { SudokuDefinition, SudokuTypes } from './engine/types.js';

const loadPrintAlone = () => import('./printAlone.js');

/** The puzzle for the printer. It is in the page only while that is printed, so the start screen gives nothing away. */
export class Printing implements Part {
  readonly #shell: Shell<SudokuTypes>;
  #definition?: SudokuDefinition;

  constructor(shell: Shell<SudokuTypes>) {
    this.#shell = shell;
    shell.page.parts.add(this);
  }

  get definition(): SudokuDefinition | undefined {
    return this.#definition;
  }

  /** Prints the puzzle without the page around it. */
  printAlone(): void {
    this.#shell.code.use(loadPrintAlone, ({ printAlone }) => {
      const definition = this.#puzzleOnShow();
      if (definition) printAlone(this.#shell, definition);
    });
  }

  hostConnected(signal: AbortSignal): void {
    const window = windowOf(this.#shell.host);
    window.addEventListener('beforeprint', () => this.#show(true), { signal });
    window.addEventListener('afterprint', () => this.#show(false), { signal });
    // Programs that make a PDF or a picture may switch the medium and fire neither event.
    window.matchMedia('print').addEventListener('change', ({ matches }) => this.#show(matches), { signal });
  }

  #show(printing: boolean): void {
    this.#definition = printing ? (this.#definition ?? this.#puzzleOnShow()) : undefined;
    const host: Shell<SudokuTypes>['host'] & { performUpdate?(): void } = this.#shell.host;
    host.requestUpdate();
    // `print()` lays the pages out before it returns, and so before Lit's own update.
    host.performUpdate?.();
  }

  #puzzleOnShow(): SudokuDefinition | undefined {
    const { status, sim, next } = this.#shell;
    if (status !== 'waiting') return sim?.definition;
    try {
      return next.error ? undefined : finish(sudokuRules.generate(next.plan().options));
    } catch (error) {
      // The puzzle's code has not come yet, or its options are about to be refused.
      if (next.previewing) return undefined;
      throw error;
    }
  }
}
