import { html, nothing, type CSSResultGroup } from 'lit';
import type { Difficulty } from '../../core/options.js';
import { input, type Input } from '../../shell/element/define.js';
import { GameElement } from '../../shell/element/GameElement.js';
import { Gestures } from '../../shell/input/Gestures.js';
import type { Ending } from '../../shell/session/ending.js';
import { button, card, chooser, classNames, keyList } from '../../shell/screens/widgets.js';
import type { Content, Control, Figure, Stat } from '../../shell/screens/widgets.js';
import { clockText } from '../../shell/locales/text.js';
import { paletteStyles } from '../../shell/styles/theme.js';
import { SETTINGS, type Setting } from './engine/commandTable.js';
import type { Keymap } from './engine/keymap.js';
import { HINT_PENALTY, MULTIPLIER } from './engine/score.js';
import type { SudokuGrade, TechniqueFamily } from './engine/techniques/index.js';
import { sudokuTips, type Tip } from './engine/tips.js';
import type { SudokuKeys, SudokuTypes } from './engine/types.js';
import { isOn } from './settings.js';
import { SudokuController, type PlatformHook } from './SudokuController.js';
import { board } from './view/board.js';
import { boardStyles, PALETTE } from './view/boardStyles.js';
import { helpSections, padHelp } from './view/help.js';
import { layoutStyles } from './view/layoutStyles.js';
import { Pad } from './view/Pad.js';
import { statusLine } from './view/statusLine.js';

/** The clock shows as urgent for this long before the time limit. */
const HURRY_MS = 30_000;

const ARROW_KEYS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' };

/**
 * Sudoku with Vim's keys, or with a finger. Every puzzle has exactly one solution.
 *
 * @tag vim-sudoku
 * @csspart cell - Each cell of the board.
 * @csspart ruler - The row and column numbers.
 * @csspart message - The line that explains a hint or a refused key.
 * @csspart status-line - The mode, pending keys and `:` line.
 * @csspart pad - The on-screen digits and tools.
 * @csspart digit-button - Each digit of the pad.
 * @csspart tools - The tools of the pad.
 * @csspart paste-button - The button that asks for a player's own puzzle.
 * @csspart paste-screen - The screen that takes a player's own puzzle.
 * @csspart tips - The tips after a game.
 * @csspart stat-time - The clock in the HUD.
 * @csspart stat-keystrokes - The count of keystrokes in the HUD.
 * @csspart stat-hints - The count of hints in the HUD.
 * @cssprop --arcade-cell - The ground of a cell.
 * @cssprop --arcade-grid-line - The lines between cells.
 * @cssprop --arcade-box-line - The lines between boxes.
 * @cssprop --arcade-given - Given digits.
 * @cssprop --arcade-entry - The player's digits.
 */
export class VimSudoku extends GameElement<SudokuTypes> {
  /** @internal */
  static override styles: CSSResultGroup = [GameElement.styles, paletteStyles(PALETTE), layoutStyles, boardStyles];

  /** The game's Lit reactive controller. */
  readonly controller: SudokuController = new SudokuController(this);

  /**
   * Sets the blanks (25, 40, 50), the score's multiplier and the price of a hint.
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

  /** A symmetrical puzzle of this grade, untimed by default. It outranks `difficulty`, `technique` and `removed-cells`. */
  @input grade: Input<SudokuGrade>;

  /**
   * `plain` has digits and arrows and no modes. Unless it is set, the player chooses.
   * @default vim
   */
  @input keys: Input<SudokuKeys>;

  /** The family of the hardest step that the puzzle needs, in place of a number of blanks. */
  @input technique: Input<TechniqueFamily>;

  /** A puzzle of your own, in any common text form. It outranks `grade`, `technique` and `removed-cells`. */
  @input puzzle: Input<string>;

  /** Keys to remap, from a key to the built-in keys that it presses, as an object or JSON: `{"n":"j","Y":"gg"}`. */
  @input keymap: Input<Record<string, string | string[]>>;

  /** A function that is called once, with the controller. Set it as a property. */
  @input platformHook: PlatformHook | null | undefined;

  readonly #pad = new Pad(this.controller.model);
  readonly #gestures = new Gestures({
    swipe: (direction) => this.act({ kind: 'key', key: ARROW_KEYS[direction] }),
  });
  #tips?: { ending: Ending; tips: Tip[] };

  protected renderStage(): Content {
    const game = this.controller.model;
    const { sim, t, status } = game;
    if (!sim) return nothing;
    const [text, bad] = status === 'paused' ? [''] : this.controller.feedback.message(sim);
    const prompt = game.surroundings.touch ? 'prompt_touch' : `prompt_${sim.mode}`;
    const { feedback } = this.controller;
    const extras = { feedback, focusDigit: this.#pad.inHand, onTap: this.#pad.tap, gestures: this.#gestures };
    return html`<div class="desk">
      <div class="paper">${board(game, sim, extras)}</div>
      <p
        class="message ${classNames({ bad, idle: !bad && !text })}"
        part="message"
        .textContent=${text || (status === 'started' ? t(prompt) : '')}
      ></p>
      ${this.#pad.render(sim)}${statusLine(t, sim)}
    </div>`;
  }

  protected controls(): Control[] {
    const { t, surroundings } = this.controller.model;
    if (surroundings.touch) return [['', t('prompt_touch')]];
    return [
      ['h j k l', t('group_move')],
      ['i', t('control_insert')],
      ['Esc', t('control_leave')],
      ['?', t('help')],
    ];
  }

  protected override stats(): Stat[] {
    const { elapsedMs, keystrokes, hints, definition } = this.controller.model.sim!;
    const left = definition.timeLimit * 1000 - elapsedMs;
    const timed = definition.timeLimit > 0;
    return [
      ...super.stats(),
      {
        name: 'time',
        value: clockText(timed ? Math.ceil(left / 1000) * 1000 : elapsedMs),
        alert: timed && left <= HURRY_MS,
      },
      { name: 'keystrokes', value: keystrokes },
      { name: 'hints', value: hints },
    ];
  }

  protected override renderChoices(): Content {
    const game = this.controller.model;
    const { t } = game;
    const limits = [
      [undefined, t('timed')],
      [0, t('untimed')],
    ] as const;
    const choose = (seconds: unknown) => game.next.choose('timeLimit', seconds);
    return [
      game.next.isFixed('puzzle') ? nothing : super.renderChoices(),
      game.next.isFixed('timeLimit') ? nothing : chooser(t('time'), limits, game.next.chosen('timeLimit'), choose),
    ];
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
    if (game.screen !== 'paste') return super.renderScreen();
    const { t } = game;
    const { feedback, ownPuzzle } = this.controller;
    const [problem] = feedback.message();
    const body = html`<textarea
        rows="5"
        aria-label=${t('own_puzzle')}
        placeholder=${t('paste_here')}
        .value=${ownPuzzle.draft}
        @input=${(event: Event) => ownPuzzle.edit((event.target as HTMLTextAreaElement).value)}
      ></textarea>
      ${problem && html`<p class="error" part="error">${t('paste_refused')} <span lang="en">${problem}</span></p>`}
      <div class="row">
        ${button(t('play'), () => ownPuzzle.play(ownPuzzle.draft), { look: 'primary' })}${button(t('close'), () => game.commands.back())}
      </div>`;
    return card('paste', t('own_puzzle'), body);
  }

  protected override renderHelp(): Content {
    const game = this.controller.model;
    const { t } = game;
    const toggle = (name: Setting) => {
      const pressed = isOn(game.preferences, name);
      return button(t(`set_${name}`), () => game.preferences.set(name, !pressed), { pressed });
    };
    const keys = helpSections(t, game.inputs.values.keymap as Keymap | undefined).map(
      ([heading, controls]) =>
        html`<h3>${heading}</h3>
          ${keyList(controls, 'listed')}`,
    );
    const settings = html`<div class="row">${(Object.keys(SETTINGS) as Setting[]).map(toggle)}</div>`;
    return game.surroundings.touch
      ? [keyList([...this.controls(), ...padHelp(t)], 'listed'), settings, keys]
      : [keys, settings];
  }

  protected override breakdown({ summary }: Ending): Figure[] {
    const { t, sim } = this.controller.model;
    const { keystrokes, hints, definition } = sim!;
    const won = summary.outcome === 'won';
    const cost = (name: string, amount: string | number, points: number): Figure =>
      won ? [`${t(name)} ${amount}`, points ? `−${+points.toFixed(1)}` : 0] : [t(name), amount];
    return [
      cost('time', clockText(summary.durationMs), summary.durationMs / 10_000),
      cost('keystrokes', keystrokes, keystrokes / 2),
      cost('hints', hints, hints * HINT_PENALTY[definition.difficulty]),
      [t(definition.difficulty), `×${MULTIPLIER[definition.difficulty]}`],
    ];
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
