import { html, nothing } from 'lit';
import type { Fields } from '../../core/json.js';
import { button, figureTable, Gestures, keyList, scoreStat, stat } from '../../shell/index.js';
import type { Action, Content, Control, Ending, Jump, KeyPress, Play, ScreenShare, Shell } from '../../shell/index.js';
import { finishPuzzle, lostRun } from './carryOver.js';
import type { Setting } from './engine/commandTable.js';
import type { Keymap } from './engine/keymap.js';
import { sudokuTips } from './engine/tips.js';
import type { Sim, SudokuAction, SudokuOptions, SudokuTypes } from './engine/types.js';
import { helpScrolling } from './helpScrolling.js';
import { Keys } from './Keys.js';
import { KeysOffer } from './KeysOffer.js';
import { levelOf } from './level.js';
import { OwnPuzzle } from './OwnPuzzle.js';
import { Printing } from './Printing.js';
import { carryOut } from './requests.js';
import { isOn, settingsFor } from './settings.js';
import { Setup } from './Setup.js';
import { board } from './view/board.js';
import { DragSelection } from './view/DragSelection.js';
import { Feedback } from './view/Feedback.js';
import { breakdownOf, statsOf, tipList } from './view/figures.js';
import { helpSections, padHelp, plainHelp } from './view/help.js';
import { messageView } from './view/message.js';
import { Pad } from './view/Pad.js';
import { printout } from './view/printout.js';
import { choices, pasteScreen } from './view/start.js';
import { statusLine } from './view/statusLine.js';

const ARROW_KEYS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' };

/** Sudoku in one element: its input, and what it draws. */
export class SudokuPlay implements Play<SudokuTypes> {
  readonly feedback: Feedback;
  readonly #shell: Shell<SudokuTypes>;
  readonly #setup: Setup;
  readonly #ownPuzzle: OwnPuzzle;
  readonly #keysOffer: KeysOffer;
  readonly #keys: Keys;
  readonly #printing: Printing;
  readonly #pad: Pad;
  readonly #dragSelection: DragSelection;
  readonly #gestures = new Gestures({
    swipe: (way) => this.#shell.commands.act({ kind: 'key', key: ARROW_KEYS[way] }),
  });

  constructor(shell: Shell<SudokuTypes>) {
    this.#shell = shell;
    this.feedback = new Feedback(shell);
    this.#setup = new Setup(shell);
    this.#ownPuzzle = new OwnPuzzle(shell, this.feedback);
    this.#keysOffer = new KeysOffer(shell, this.#setup, this.feedback);
    this.#keys = new Keys(shell, this.#setup, this.#keysOffer);
    this.#printing = new Printing(shell);
    this.#pad = new Pad(shell);
    this.#dragSelection = new DragSelection(shell);
    shell.page.parts.add(helpScrolling(shell));
    shell.screens.add('paste', () => pasteScreen(shell, this.#ownPuzzle));
    shell.session.on('step', (sim, { kind }) => kind !== 'advance' && this.#onStep(sim));
    shell.session.on('played', (sim, action) => action.kind !== 'advance' && this.#onPlayed(sim, action));
    shell.session.on('jump', (sim, cause) => this.#onJump(sim, cause));
  }

  completeOptions(requested: Fields): SudokuOptions {
    return this.#setup.completeOptions(requested);
  }

  recall(options: Fields): void {
    this.#setup.recall(options);
  }

  onKey(press: KeyPress, sim: Sim): boolean {
    return this.#keys.press(press, sim);
  }

  stage(): Content {
    const shell = this.#shell;
    const { sim } = shell;
    if (!sim) return nothing;
    const plain = this.#setup.showsPlain;
    const gestures = plain ? this.#dragSelection : this.#gestures;
    const pad = this.#pad.render(sim);
    const extras = { feedback: this.feedback, focusDigit: this.#pad.inHand, onTap: this.#pad.tap, gestures };
    return html`<div class="desk">
        <div class="paper">${board(shell, sim, extras)}</div>
        ${messageView(shell, sim, this.feedback, this.#keysOffer)}${pad}${plain ? nothing : statusLine(shell.t, sim)}
      </div>
      ${printout(shell, this.#printing.definition)}`;
  }

  controls(): Control[] {
    const { t, surroundings } = this.#shell;
    if (surroundings.touch) return [['', t('prompt_touch')]];
    if (this.#setup.showsPlain) {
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

  hud(): Content {
    const { t, sim } = this.#shell;
    return statsOf(t, sim!, [scoreStat(this.#shell)]).map((figure) => stat(t, figure));
  }

  start(): ScreenShare & { choices: Content } {
    const { t, next, screens } = this.#shell;
    const lost = lostRun(this.#shell);
    const paste = { label: t('own_puzzle'), part: 'paste-button', run: () => screens.open('paste') };
    return {
      choices: choices(this.#shell, this.#setup),
      actions: [lost && this.#finishAction(() => lost), !next.isFixed('puzzle') && paste],
    };
  }

  result(sim: Sim, { result }: Ending): ScreenShare & { details(): Content } {
    const { t, session } = this.#shell;
    const { run, info } = session.played!;
    return {
      play: { run: () => this.#ownPuzzle.playAgain(run.definition) },
      actions: [result.outcome === 'lost' && this.#finishAction(() => run.save({ run: info }))],
      details: () => [figureTable(t, breakdownOf(t, sim)), tipList(t, sudokuTips(run.definition, run.log))],
    };
  }

  help(): Content {
    const { t, preferences, inputs, surroundings } = this.#shell;
    const toggle = (name: Setting) => {
      const pressed = isOn(preferences, name);
      return button(t(`set_${name}`), () => preferences.set(name, !pressed), { pressed });
    };
    const plain = this.#setup.showsPlain;
    const sections = plain ? plainHelp(t) : helpSections(t, inputs.values.keymap as Keymap | undefined);
    const keys = sections.map(
      ([heading, controls]) =>
        html`<h3>${heading}</h3>
          ${keyList(controls, 'listed')}`,
    );
    const settings = html`<div class="row settings">${settingsFor(plain).map(toggle)}</div>`;
    return surroundings.touch
      ? [keyList([...this.controls(), ...padHelp(t)], 'listed'), settings, keys]
      : [keys, settings];
  }

  #finishAction(saveOf: () => unknown): Action {
    return { label: this.#shell.t('finish'), part: 'finish-button', run: () => finishPuzzle(this.#shell, saveOf()) };
  }

  #onStep(sim: Sim): void {
    const hinted = this.feedback.follow(sim);
    this.#shell.report.score(sim.reason ?? (hinted ? 'hint' : 'keystroke'));
  }

  #onPlayed(sim: Sim, action: SudokuAction): void {
    this.#keysOffer.follow(sim, action);
    carryOut(sim, { shell: this.#shell, feedback: this.feedback, ownPuzzle: this.#ownPuzzle });
  }

  #onJump(sim: Sim, cause: Jump): void {
    const { t, next } = this.#shell;
    this.feedback.reset(sim);
    this.#keysOffer.reset();
    const isPasted = cause === 'start' && !sim.keystrokes && !sim.definition.generated && !next.isFixed('puzzle');
    if (isPasted) this.feedback.tell(t('graded', { grade: t(levelOf(sim.definition)) }));
  }
}
