import { html, nothing } from 'lit';
import type { Fields } from '../../core/json.js';
import { button, Gestures, scoreStat, stat } from '../../shell/index.js';
import type { Action, Content, Control, Ending, Jump, KeyPress, Play, ScreenShare, Shell } from '../../shell/index.js';
import { Actions } from './Actions.js';
import { LOADS, parts } from './elementRules.js';
import type { Sim, SudokuAction, SudokuOptions, SudokuTypes } from './engine/types.js';
import type { Guide } from './help/Guide.js';
import { Keys } from './Keys.js';
import type { Kit } from './Kit.js';
import { levelOf } from './level.js';
import { lostRun } from './lostRun.js';
import { OwnPuzzle } from './OwnPuzzle.js';
import { Printing } from './Printing.js';
import { Setup } from './Setup.js';
import { board } from './view/board.js';
import { controlsFor } from './view/controls.js';
import { Feedback } from './view/Feedback.js';
import { statsOf } from './view/figures.js';
import { messageView } from './view/message.js';
import { Pad } from './view/Pad.js';
import { printout } from './view/printout.js';
import { choices } from './view/start.js';

const loadCarryOver = () => import('./carryOver.js');
const loadGuide = () => import('./help/Guide.js');
const loadLearning = () => import('./learn/screens.js');

const ARROW_KEYS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' };

/** Sudoku in one element: its input, and what it draws. */
export class SudokuPlay implements Play<SudokuTypes> {
  readonly feedback: Feedback;
  readonly #shell: Shell<SudokuTypes>;
  readonly #setup: Setup;
  readonly #ownPuzzle: OwnPuzzle;
  readonly #actions: Actions;
  readonly #keys: Keys;
  readonly #printing: Printing;
  readonly #pad: Pad;
  #madeKit?: Kit;
  #madeGuide?: Guide;
  #lessonList?: () => Content;
  #dragSelection?: EventListenerObject;
  readonly #gestures = new Gestures({
    swipe: (way) => this.#shell.commands.act({ kind: 'key', key: ARROW_KEYS[way] }),
  });

  constructor(shell: Shell<SudokuTypes>) {
    this.#shell = shell;
    this.feedback = new Feedback(shell);
    this.#setup = new Setup(shell);
    this.#ownPuzzle = new OwnPuzzle(shell, this.feedback);
    this.#actions = new Actions(shell);
    this.#keys = new Keys(shell, this.#setup, () => this.#kit?.keysOffer, this.#actions.act);
    this.#printing = new Printing(shell);
    this.#pad = new Pad(shell, this.#actions.act, () => this.#printing.printAlone());
    shell.screens.add('learn', () => (this.#lessonList ??= shell.code.get(loadLearning)?.setUpLearning(shell))?.());
    shell.session.on('step', (sim, { kind }) => kind !== 'advance' && this.#onStep(sim));
    shell.session.on('played', (sim, action) => action.kind !== 'advance' && this.#onPlayed(sim, action));
    shell.session.on('jump', (sim, cause) => this.#onJump(sim, cause));
  }

  /** Nothing until the rules' tools have come. */
  get #kit(): Kit | undefined {
    this.#takeUpParts();
    return this.#madeKit;
  }

  get #guide(): Guide | undefined {
    const module = this.#shell.code.get(loadGuide);
    return (this.#madeGuide ??= module && new module.Guide(this.#shell));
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

  steps(action: SudokuAction): SudokuAction[] {
    return this.#actions.steps(action);
  }

  stage(): Content {
    const shell = this.#shell;
    const { sim, status } = shell;
    // The statistics have figures of sudoku's own.
    if (shell.screen === 'stats') shell.code.get(LOADS.tools);
    const kit = this.#kit;
    const paper = printout(shell, this.#printing.definition);
    if (!sim) return paper;
    const plain = this.#setup.showsPlain;
    this.#dragSelection ??= parts.plain && new parts.plain.DragSelection(shell);
    const gestures = plain ? this.#dragSelection : this.#gestures;
    const pad = this.#pad.render(sim);
    const { feedback } = this;
    const actions = this.#actions;
    const live = status === 'started' || !shell.takesInput;
    const picture = live ? actions.teacher?.picture(sim) : undefined;
    const { inHand: focusDigit, tap: onTap, prompt: padPrompt } = this.#pad;
    const extras = { hidden: status === 'paused', live, picture, feedback, focusDigit, onTap, gestures };
    const message = messageView(shell, sim, { feedback, kit, actions, padPrompt });
    shell.screens.panel = actions.teacher?.stage ?? (this.#pad.isPainting ? 'colors' : '');
    return html`<div class="desk">
        <div class="paper">${board(shell, sim, extras)}</div>
        ${message}${pad}${plain ? nothing : parts.vim?.statusLine(shell.t, sim)}
      </div>
      ${paper}`;
  }

  controls(): Control[] {
    return controlsFor(this.#shell, this.#setup.showsPlain);
  }

  hud(): Content {
    const { t, sim } = this.#shell;
    return statsOf(t, sim!, scoreStat(this.#shell)).map((figure) => stat(t, figure));
  }

  start(): ScreenShare & { choices: Content } {
    const { t, next, screens } = this.#shell;
    const lost = lostRun(this.#shell);
    const paste = { label: t('own_puzzle'), part: 'paste-button', run: () => screens.open('paste') };
    return {
      choices: choices(this.#shell, this.#setup),
      actions: [lost && this.#finishAction(() => lost), !next.isFixed('puzzle') && paste, ...this.#asides()],
    };
  }

  result(_: Sim, { result }: Ending): ScreenShare & { details(): Content } {
    const { run, info } = this.#shell.session.played!;
    return {
      play: { run: () => this.#ownPuzzle.playAgain(run.definition) },
      actions: [result.outcome === 'lost' && this.#finishAction(() => run.save({ run: info }))],
      details: () => this.#guide?.details(run),
    };
  }

  pause(): Content {
    return this.#asides().map(({ label, run, part }) => button(label, run, { part }));
  }

  help(): Content {
    return this.#guide?.help(this.#setup.showsPlain, this.controls(), this.#keys.keymap) ?? nothing;
  }

  /** What the start screen and the pause screen offer besides play. */
  #asides(): Action[] {
    const { t, screens } = this.#shell;
    return [
      { label: t('learn'), part: 'learn-button', run: () => screens.open('learn'), quiet: true },
      { label: t('print'), part: 'print-button', run: () => this.#printing.printAlone(), quiet: true },
    ];
  }

  /** They bring texts, so this comes before anything that they have done is put into words. */
  #takeUpParts(): void {
    parts.vim?.equip(this.#shell);
    if (!parts.tools) return;
    this.#madeKit ??= new parts.tools.Kit({
      shell: this.#shell,
      feedback: this.feedback,
      ownPuzzle: this.#ownPuzzle,
      printing: this.#printing,
      act: this.#actions.act,
      switchKeys: (then) => this.#switchKeys(then),
    });
  }

  #switchKeys(then: () => void): void {
    this.#setup.choose('keys', 'plain');
    this.#shell.code.use(loadCarryOver, ({ switchToPlainKeys }) => switchToPlainKeys(this.#shell).then(then));
  }

  #finishAction(saveOf: () => unknown): Action {
    const run = () => this.#shell.code.use(loadCarryOver, ({ finishPuzzle }) => finishPuzzle(this.#shell, saveOf()));
    return { label: this.#shell.t('finish'), part: 'finish-button', run };
  }

  #onStep(sim: Sim): void {
    this.#takeUpParts();
    const hinted = this.feedback.follow(sim);
    this.#shell.report.score(sim.reason ?? (hinted ? 'hint' : 'keystroke'));
  }

  #onPlayed(sim: Sim, action: SudokuAction): void {
    const shell = this.#shell;
    const kind = sim.request?.kind;
    if (kind === 'pause' || kind === 'write-quit') shell.commands.pause();
    else if (kind === 'quit') shell.commands.quit();
    else if (kind === 'help') shell.screens.open('help');
    else this.#kit?.onPlayed(sim, action);
  }

  #onJump(sim: Sim, cause: Jump): void {
    const { t, next } = this.#shell;
    this.feedback.reset(sim);
    this.#kit?.keysOffer.reset();
    const isPasted = cause === 'start' && !sim.keystrokes && !sim.definition.generated && !next.isFixed('puzzle');
    if (isPasted) this.feedback.tell(t('graded', { grade: t(levelOf(sim.definition)) }));
  }
}
