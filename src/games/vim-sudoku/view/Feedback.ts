import type { ReactiveController } from 'lit';
import { tune, type Tone } from '../../../shell/sound/Sound.js';
import type { Translate } from '../../../shell/locales/text.js';
import { colOf, digitsOf, rowOf, UNITS } from '../engine/puzzle/grid.js';
import type { Flash, Sim } from '../engine/types.js';
import type { SudokuController } from '../SudokuController.js';
import { explainStep } from './explain.js';

const BUZZ: Tone[] = [[150, 0, 140, 'triangle', 110]];
/** A note for each digit, on a scale in which any run of them sounds well. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19];

export function describeCell(t: Translate, { grid, notes, definition }: Sim, cell: number): string {
  const noted = digitsOf(notes[cell]).join(' ');
  const kind = definition.puzzle[cell] !== '.' ? 'given' : grid[cell] !== '.' ? 'entered' : noted ? 'noted' : 'empty';
  const content = t(`cell_${kind}`, { digit: grid[cell], notes: noted });
  return t('cell', { content, row: rowOf(cell) + 1, col: colOf(cell) + 1 });
}

/** What each keystroke shows, sounds and says. */
export class Feedback implements ReactiveController {
  /** Timed by the real clock, which is finer than the game's ticks. */
  flash?: Flash;
  /** Cells of the rows, columns and boxes that the last entry filled with all nine digits. */
  completed: number[] = [];
  #notice?: readonly [text: string, bad: boolean];
  #before?: Sim;
  #timer?: number;
  readonly #game: SudokuController;

  constructor(game: SudokuController) {
    this.#game = game;
  }

  /** The line under the board, and whether it is bad news. */
  message(sim?: Sim): readonly [text: string, bad: boolean] {
    const { t } = this.#game;
    if (this.#notice || !sim) return this.#notice ?? ['', false];
    const { message, explanation, flash, grid, reason } = sim;
    // A hint's digit is for a moment only, in words as on the board.
    const expired = flash?.digit && flash.serial === sim.keystrokes && !this.flash;
    if (message && !expired) return [t(`say_${message.code}`, message.params), flash?.reason === message.code];
    if (explanation) return [explainStep(explanation.step, t), false];
    return grid.includes('.') || reason ? ['', false] : [t('full_but_wrong'), true];
  }

  /** News from outside the rules, until the next keystroke. */
  tell(text: string, bad = false): void {
    this.#notice = [text, bad];
    this.#game.announce(text);
  }

  reset(sim?: Sim): void {
    clearTimeout(this.#timer);
    this.flash = this.#notice = undefined;
    this.completed = [];
    this.#before = sim ?? this.#before;
  }

  /** Returns whether the keystroke took a hint. */
  follow(sim: Sim): boolean {
    const game = this.#game;
    const before = this.#before!;
    const { flash, grid, cell, mode } = sim;
    const said = this.message(before)[0];
    this.#before = sim;
    this.#notice = undefined;

    if (flash && flash !== before.flash) {
      clearTimeout(this.#timer);
      this.flash = flash;
      this.#timer = setTimeout(() => {
        this.flash = undefined;
        game.host.requestUpdate();
      }, flash.until - sim.elapsedMs);
      game.playSound(flash.digit ? tune([16, 19]) : BUZZ);
    }
    if (grid !== before.grid) {
      const isComplete = (unit: readonly number[]) => new Set(unit.map((other) => grid[other])).add('.').size === 10;
      this.completed = UNITS.filter((unit) => unit.includes(cell) && isComplete(unit)).flat();
      game.playSound(tune(this.completed.length ? [12, 16, 19] : [SCALE[+grid[cell] - 1] ?? -5], 60));
    }
    const hinted = sim.hints > before.hints;
    if (hinted) {
      const technique = sim.explanation !== before.explanation && sim.explanation?.step.technique;
      game.moment('hint', { hints: sim.hints, technique: technique || null });
    }

    const [text] = this.message(sim);
    const news = [
      mode !== before.mode && game.t(`mode_${mode}`),
      mode === 'command' && sim.line,
      (cell !== before.cell || grid !== before.grid || sim.notes !== before.notes) && describeCell(game.t, sim, cell),
      (sim.message || text !== said) && text,
      sim.message && sim.check?.map((wrong) => describeCell(game.t, sim, wrong)).join('. '),
    ].filter(Boolean);
    if (news.length && !game.viewer) game.announce(news.join('. '));
    return hinted;
  }

  hostDisconnected(): void {
    this.reset();
  }
}
