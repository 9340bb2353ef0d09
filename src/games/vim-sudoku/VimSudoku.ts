import type { CSSResultGroup } from 'lit';
import type { Difficulty } from '../../core/options.js';
import { GameElement, input, paletteStyles, type Input } from '../../shell/index.js';
import type { SudokuGrade, TechniqueFamily } from './engine/techniques/names.js';
import type { SudokuKeys, SudokuTypes } from './engine/types.js';
import { SudokuController, type PlatformHook } from './SudokuController.js';
import { boardStyles } from './view/boardStyles.js';
import { layoutStyles } from './view/layoutStyles.js';
import { PALETTE } from './view/palette.js';
import { printStyles } from './view/printout.js';

/**
 * Sudoku with Vim's keys, plain keys or a finger. Every puzzle has exactly one solution.
 *
 * @tag vim-sudoku
 * @csspart cell - Each cell of the board.
 * @csspart given - A cell with a given digit.
 * @csspart user-entered - A cell with the player's digit.
 * @csspart active - The cursor's cell.
 * @csspart clash - A cell whose digit is repeated in its row, column or box.
 * @csspart same-digit - A cell with the same digit as the cursor's, or the one picked on the pad.
 * @csspart ruler - The row and column numbers.
 * @csspart message - The line that explains a hint or a refused key.
 * @csspart answer-button - A button beside that line, such as Apply.
 * @csspart status-line - The mode, pending keys and `:` line.
 * @csspart pad - The on-screen digits and tools.
 * @csspart digit-button - Each digit of the pad.
 * @csspart tools - The tools of the pad.
 * @csspart keys-choice - The choice between Vim keys and plain keys.
 * @csspart finish-button - Continues a lost puzzle, without a score.
 * @csspart printout - The title, date and grid on paper.
 * @csspart paste-button - Asks for a player's own puzzle.
 * @csspart paste-screen - The screen that takes a player's own puzzle.
 * @csspart file-button - Opens a file of puzzles.
 * @csspart pick-screen - The screen that offers a file's puzzles.
 * @csspart print-button - Prints the puzzle alone.
 * @csspart learn-button - Opens the lessons.
 * @csspart learn-screen - The list of lessons.
 * @csspart lesson-screen - A lesson and its positions.
 * @csspart drawing - An explanation's arrows and letters.
 * @csspart color-button - Each colour of the pad.
 * @csspart tips - The tips after a game.
 * @csspart stat-time - The clock in the HUD.
 * @csspart stat-keystrokes - The count of keystrokes in the HUD.
 * @csspart stat-hints - The hints left or, where they are unlimited, taken, in the HUD.
 * @csspart stat-level - The grade of a graded or pasted puzzle, in the HUD.
 * @cssprop --arcade-cell - A cell's background.
 * @cssprop --arcade-grid-line - The lines between cells.
 * @cssprop --arcade-box-line - The lines between boxes.
 * @cssprop --arcade-given - Given digits.
 * @cssprop --arcade-entry - The player's digits.
 */
export class VimSudoku extends GameElement<SudokuTypes> {
  /** @internal */
  static override styles: CSSResultGroup = [
    GameElement.styles,
    paletteStyles(PALETTE),
    layoutStyles,
    boardStyles,
    printStyles,
  ];

  /** The game's Lit reactive controller. */
  readonly controller: SudokuController = new SudokuController(this);

  /**
   * Sets the blanks (25, 40, 50), the score's multiplier and the cost of a hint.
   * @default easy
   */
  @input difficulty: Input<Difficulty>;

  /**
   * Seconds until the game is lost, from 0 to 86400; 0 for no limit, which is the default with a `grade`.
   * @default 600
   */
  @input timeLimit: Input<number>;

  /** The number of blanks, from 1 to 60, in place of the difficulty's. */
  @input removedCells: Input<number>;

  /** A symmetrical puzzle of this grade, untimed by default. It overrides `difficulty`, `technique` and `removed-cells`. */
  @input grade: Input<SudokuGrade>;

  /**
   * `plain` has digits and arrows and no modes. Unless it is set, the player chooses.
   * @default vim
   */
  @input keys: Input<SudokuKeys>;

  /** The hardest family of techniques that the puzzle needs. It overrides `removed-cells`. */
  @input technique: Input<TechniqueFamily>;

  /** A puzzle or a saved position of your own, in any common text form. It overrides `grade`, `technique` and `removed-cells`. */
  @input puzzle: Input<string>;

  /** Keys to remap, from a key to the built-in keys that it presses, as an object or JSON: `{"n":"j","Y":"gg"}`. */
  @input keymap: Input<Record<string, string | string[]>>;

  /** A function that is called once, with the controller. Set it as a property. */
  @input platformHook: PlatformHook | null | undefined;
}
