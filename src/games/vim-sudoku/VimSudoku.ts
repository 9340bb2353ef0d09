import { html, nothing, type CSSResultGroup } from 'lit';
import type { Difficulty } from '../../core/options.js';
import { input, type Input } from '../../shell/element/define.js';
import { GameElement } from '../../shell/element/GameElement.js';
import { Gestures } from '../../shell/input/Gestures.js';
import type { Ending } from '../../shell/session/ending.js';
import { button, keyList } from '../../shell/screens/widgets.js';
import type { Content, Control, Figure, Stat } from '../../shell/screens/widgets.js';
import { paletteStyles } from '../../shell/styles/theme.js';
import type { Setting } from './engine/commandTable.js';
import type { Keymap } from './engine/keymap.js';
import type { SudokuGrade, TechniqueFamily } from './engine/techniques/index.js';
import { sudokuTips, type Tip } from './engine/tips.js';
import type { SudokuKeys, SudokuTypes } from './engine/types.js';
import { isOn, settingsFor } from './settings.js';
import { SudokuController, type PlatformHook } from './SudokuController.js';
import { board } from './view/board.js';
import { boardStyles } from './view/boardStyles.js';
import { DragSelection } from './view/DragSelection.js';
import { breakdownOf, statsOf } from './view/figures.js';
import { plainHelp, helpSections, padHelp } from './view/help.js';
import { layoutStyles } from './view/layoutStyles.js';
import { messageView } from './view/message.js';
import { Pad } from './view/Pad.js';
import { PALETTE } from './view/palette.js';
import { printout, printStyles } from './view/printout.js';
import { choices, pasteScreen } from './view/start.js';
import { statusLine, statusLineStyles } from './view/statusLine.js';

const ARROW_KEYS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' };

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
 * @csspart tips - The tips after a game.
 * @csspart stat-time - The clock in the HUD.
 * @csspart stat-keystrokes - The count of keystrokes in the HUD.
 * @csspart stat-hints - The hints left, in the HUD.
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
    statusLineStyles,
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

  /** A puzzle of your own, in any common text form. It overrides `grade`, `technique` and `removed-cells`. */
  @input puzzle: Input<string>;

  /** Keys to remap, from a key to the built-in keys that it presses, as an object or JSON: `{"n":"j","Y":"gg"}`. */
  @input keymap: Input<Record<string, string | string[]>>;

  /** A function that is called once, with the controller. Set it as a property. */
  @input platformHook: PlatformHook | null | undefined;

  readonly #pad = new Pad(this.controller.model);
  readonly #gestures = new Gestures({
    swipe: (direction) => this.act({ kind: 'key', key: ARROW_KEYS[direction] }),
  });
  readonly #dragSelection = new DragSelection(this.controller.model);
  #tips?: { ending: Ending; tips: Tip[] };

  protected renderStage(): Content {
    const { model: game, feedback, keysOffer, printing, setup } = this.controller;
    const { sim } = game;
    if (!sim) return nothing;
    const plain = setup.showsPlain;
    const gestures = plain ? this.#dragSelection : this.#gestures;
    const pad = this.#pad.render(sim);
    const extras = { feedback, focusDigit: this.#pad.inHand, onTap: this.#pad.tap, gestures };
    return html`<div class="desk">
        <div class="paper">${board(game, sim, extras)}</div>
        ${messageView(game, sim, feedback, keysOffer)}${pad}${plain ? nothing : statusLine(game.t, sim)}
      </div>
      ${printout(game, printing.definition)}`;
  }

  protected controls(): Control[] {
    const { t, surroundings } = this.controller.model;
    if (surroundings.touch) return [['', t('prompt_touch')]];
    if (this.controller.setup.showsPlain) {
      return [
        ['1–9', t('control_insert')],
        ['n', t('pencil')],
        ['?', t('help')],
      ];
    }
    return [
      ['h j k l', t('group_move')],
      ['i', t('control_insert')],
      ['Esc', t('control_leave')],
      ['?', t('help')],
    ];
  }

  protected override stats(): Stat[] {
    const { t, sim } = this.controller.model;
    return statsOf(t, sim!, super.stats());
  }

  protected override renderChoices(): Content {
    return choices(this.controller.model, this.controller.setup, super.renderChoices());
  }

  protected override renderStartButtons(): Content {
    const game = this.controller.model;
    const { t } = game;
    return [
      super.renderStartButtons(),
      game.next.isFixed('puzzle')
        ? nothing
        : button(t('own_puzzle'), () => game.commands.openScreen('paste'), { part: 'paste-button' }),
    ];
  }

  protected override renderScreen(): Content {
    const game = this.controller.model;
    return game.screen === 'paste' ? pasteScreen(game, this.controller.ownPuzzle) : super.renderScreen();
  }

  protected override renderHelp(): Content {
    const game = this.controller.model;
    const { t } = game;
    const toggle = (name: Setting) => {
      const pressed = isOn(game.preferences, name);
      return button(t(`set_${name}`), () => game.preferences.set(name, !pressed), { pressed });
    };
    const plain = this.controller.setup.showsPlain;
    const sections = plain ? plainHelp(t) : helpSections(t, game.inputs.values.keymap as Keymap | undefined);
    const keys = sections.map(
      ([heading, controls]) =>
        html`<h3>${heading}</h3>
          ${keyList(controls, 'listed')}`,
    );
    const settings = html`<div class="row settings">${settingsFor(plain).map(toggle)}</div>`;
    return game.surroundings.touch
      ? [keyList([...this.controls(), ...padHelp(t)], 'listed'), settings, keys]
      : [keys, settings];
  }

  protected override breakdown(_ending: Ending): Figure[] {
    const { t, sim } = this.controller.model;
    return breakdownOf(t, sim!);
  }

  /** Finishing a lost puzzle earns no points, and a 0 would be poor thanks for it. */
  protected override headline(ending: Ending): string {
    return this.controller.model.sim?.finishing ? '✓' : super.headline(ending);
  }

  protected override renderScore(ending: Ending, main?: Content, other?: Content): Content {
    const { model, finishPuzzle } = this.controller;
    const finish = button(model.t('finish'), finishPuzzle, { part: 'finish-button' });
    return super.renderScore(ending, ending.summary.outcome === 'lost' ? [main, finish] : main, other);
  }

  protected override renderDetails(ending: Ending): Content {
    const { t, run } = this.controller.model;
    if (this.#tips?.ending !== ending) this.#tips = { ending, tips: sudokuTips(run!.definition, run!.log) };
    const tips = this.#tips.tips.map(({ code, params }) => html`<li>${t(`tip_${code}`, params)}</li>`);
    return [
      super.renderDetails(ending),
      tips.length
        ? html`<ul class="tips note" part="tips">
            ${tips}
          </ul>`
        : nothing,
    ];
  }
}
