import { tune, type Part, type Shell, type Tone, type Translate } from '../../../shell/index.js';
import { hasBlock, selection } from '../engine/board.js';
import { colorOf } from '../engine/paint.js';
import { colOf, digitsOf, rowOf, UNITS } from '../engine/puzzle/grid.js';
import type { Flash, Sim, SudokuTypes } from '../engine/types.js';

const BUZZ: Tone[] = [[150, 0, 140, 'triangle', 110]];
/** A note for each digit, on a scale in which any run of them sounds well. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19];
const ERASE_NOTE = -5;
const HINT_TUNE = tune([16, 19]);
const UNIT_NOTES = [12, 16, 19];
const ENTRY_BEAT_MS = 60;

function kindOfCell({ grid, notes, definition }: Sim, cell: number): string {
  if (definition.puzzle[cell] !== '.') return 'given';
  if (grid[cell] !== '.') return 'entered';
  return notes[cell] ? 'noted' : 'empty';
}

export function describeCell(t: Translate, sim: Sim, cell: number, hintedDigit = 0): string {
  const colored = (text: string, digit: number) => {
    const color = colorOf(sim.paint, cell, digit);
    return color ? `${text} (${t('color_n', { n: color })})` : text;
  };
  const notes = digitsOf(sim.notes[cell])
    .map((digit) => colored(`${digit}`, digit))
    .join(' ');
  const content = hintedDigit || t(`cell_${kindOfCell(sim, cell)}`, { digit: sim.grid[cell], notes });
  return colored(t('cell', { content, row: rowOf(cell) + 1, col: colOf(cell) + 1 }), 0);
}

const modeName = ({ definition, mode }: Sim) =>
  definition.keys === 'plain' && mode === 'normal' ? 'notes_off' : `mode_${mode}`;

/** A solver looks at the button that they press, and would miss a hint that came and went elsewhere. */
const isLasting = ({ definition }: Sim, { reason }: Flash): boolean => definition.keys === 'plain' && !reason;

function hasEveryDigit(grid: string, unit: readonly number[]): boolean {
  const digits = new Set(unit.map((cell) => grid[cell]));
  return digits.size === unit.length && !digits.has('.');
}

/** What each keystroke shows, sounds and says. */
export class Feedback implements Part {
  /** How to go on from a question or an applied step. It comes with the aids. */
  whatNext?: (sim: Sim) => string;
  readonly #shell: Shell<SudokuTypes>;
  #flash?: Flash;
  #completed: number[] = [];
  #notice?: readonly [text: string, bad: boolean];
  #before?: Sim;
  #timer?: number;

  constructor(shell: Shell<SudokuTypes>) {
    this.#shell = shell;
    shell.page.parts.add(this);
  }

  /** Timed by the real clock, which is finer than the game's ticks. With plain keys a hint stays until the next entry. */
  get flash(): Flash | undefined {
    return this.#flash;
  }

  /** Cells of the rows, columns and boxes that the last entry filled with all nine digits. */
  get completed(): readonly number[] {
    return this.#completed;
  }

  /** The line under the board, and whether it is bad news. */
  message(sim?: Sim): readonly [text: string, bad: boolean] {
    const { t } = this.#shell;
    if (this.#notice || !sim) return this.#notice ?? ['', false];
    const { message, flash, grid, reason } = sim;
    // A hint's digit is for a moment only, in words as on the board.
    const expired = flash?.digit && flash.serial === sim.keystrokes && !this.#flash;
    if (message?.code === 'applied' || sim.asking) {
      return [`${t(`say_${message!.code}`)} ${this.whatNext?.(sim) ?? ''}`.trim(), false];
    }
    if (message && !expired) return [t(`say_${message.code}`, message.params), flash?.reason === message.code];
    return grid.includes('.') || reason ? ['', false] : [t('full_but_wrong'), true];
  }

  /** News from outside the rules, until the next keystroke. */
  tell(text: string, bad = false): void {
    this.#notice = [text, bad];
    this.#shell.page.announce(text);
  }

  reset(sim?: Sim): void {
    clearTimeout(this.#timer);
    this.#flash = undefined;
    this.#notice = undefined;
    this.#completed = [];
    this.#before = sim ?? this.#before;
  }

  /** Returns whether the keystroke took a hint. */
  follow(sim: Sim): boolean {
    const before = this.#before!;
    const [oldMessage] = this.message(before);
    this.#before = sim;
    this.#notice = undefined;
    const hasWritten = sim.grid !== before.grid || sim.notes !== before.notes;
    if (hasWritten && this.#flash && isLasting(sim, this.#flash)) this.#flash = undefined;
    if (sim.flash && sim.flash !== before.flash) this.#showFlash(sim, sim.flash);
    if (sim.grid !== before.grid) this.#celebrateEntry(sim);
    const hinted = sim.hints > before.hints;
    if (hinted) {
      const explanation = sim.explanation === before.explanation ? null : sim.explanation;
      this.#shell.report.moment('hint', { hints: sim.hints, technique: explanation?.step.technique ?? null });
    }
    this.#narrate(sim, before, oldMessage);
    return hinted;
  }

  hostDisconnected(): void {
    this.reset();
  }

  #showFlash(sim: Sim, flash: Flash): void {
    clearTimeout(this.#timer);
    this.#flash = flash;
    this.#shell.sound.play(flash.digit ? HINT_TUNE : BUZZ);
    if (isLasting(sim, flash)) return;
    this.#timer = setTimeout(() => {
      this.#flash = undefined;
      this.#shell.host.requestUpdate();
    }, flash.until - sim.elapsedMs);
  }

  #celebrateEntry({ grid, cell }: Sim): void {
    this.#completed = UNITS.filter((unit) => unit.includes(cell) && hasEveryDigit(grid, unit)).flat();
    const note = grid[cell] === '.' ? ERASE_NOTE : SCALE[Number(grid[cell]) - 1];
    this.#shell.sound.play(tune(this.#completed.length ? UNIT_NOTES : [note], ENTRY_BEAT_MS));
  }

  #narrate(sim: Sim, before: Sim, oldMessage: string): void {
    const { t, report } = this.#shell;
    const [message] = this.message(sim);
    const cellChanged = (['cell', 'grid', 'notes', 'paint'] as const).some((field) => sim[field] !== before[field]);
    const news = [
      sim.mode !== before.mode && t(modeName(sim)),
      sim.definition.keys === 'plain' && hasBlock(sim) && t('selected', { count: selection(sim).length }),
      sim.mode === 'command' && sim.line,
      cellChanged && describeCell(t, sim, sim.cell),
      (sim.message || message !== oldMessage) && message,
      sim.message && sim.check?.map((wrong) => describeCell(t, sim, wrong)).join('. '),
    ].filter(Boolean);
    if (news.length) report.narrate(news.join('. '));
  }
}
