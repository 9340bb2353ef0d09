import type { Fields } from '../../core/json.js';
import type { Shell } from '../../shell/index.js';
import { sudokuRules } from './elementRules.js';
import { GRADES, type SudokuGrade } from './engine/techniques/names.js';
import type { SudokuKeys, SudokuOptions, SudokuTypes } from './engine/types.js';

/** A host that sets one of these has said what kind of puzzle it wants. */
const PUZZLE_INPUTS = ['puzzle', 'grade', 'technique', 'removedCells', 'difficulty'];

/** The keys and the grade of the next run: the host's, or else the ones that the player last chose. */
export class Setup {
  readonly #shell: Shell<SudokuTypes>;

  constructor(shell: Shell<SudokuTypes>) {
    this.#shell = shell;
    const chooseTexts = () => (shell.preferences.textVariant = this.showsPlain ? 'plain' : undefined);
    shell.page.parts.add({ hostUpdate: chooseTexts });
    shell.session.on('jump', chooseTexts);
  }

  get keys(): SudokuKeys {
    const { next, preferences } = this.#shell;
    return (next.fixed('keys') ?? preferences.get('keys')) === 'plain' ? 'plain' : 'vim';
  }

  /** Whether what is on show has plain keys: the run or the replay, or else the next run. */
  get showsPlain(): boolean {
    const { status, sim } = this.#shell;
    return (status === 'waiting' ? this.keys : sim?.definition.keys) === 'plain';
  }

  get offersGrades(): boolean {
    return this.keys === 'plain' && !PUZZLE_INPUTS.some((name) => this.#shell.next.isFixed(name));
  }

  get grade(): SudokuGrade {
    return GRADES.find((grade) => grade === this.#shell.preferences.get('grade')) ?? 'easy';
  }

  choose(name: 'keys' | 'grade', value: SudokuKeys | SudokuGrade): void {
    this.#shell.preferences.set(name, value);
    this.#shell.next.replan();
  }

  /** A request that names a grade, if only to unset it, has chosen its puzzle already. */
  completeOptions(requested: Fields): SudokuOptions {
    const grade = this.offersGrades ? this.grade : undefined;
    // The difficulty that the player chose for other puzzles says nothing of the host's.
    const own = requested.puzzle && !this.#shell.next.isFixed('difficulty') ? { difficulty: undefined } : {};
    return sudokuRules.options({ keys: this.keys, grade, ...requested, ...own });
  }

  /** A run is being continued. A graded or pasted one was untimed without the player's asking. */
  recall({ difficulty, timeLimit, grade, puzzle }: Fields): void {
    if (grade || puzzle) return;
    this.#shell.next.recall('difficulty', difficulty);
    this.#shell.next.recall('timeLimit', timeLimit === 0 ? 0 : undefined);
  }
}
