import { html, type TemplateResult } from 'lit';
import { range } from '../../../core/math.js';
import { button, ICONS, type Shell } from '../../../shell/index.js';
import type { PadCommand, Sim, SudokuTypes } from '../engine/types.js';

const DIGITS = range(9).map((i) => i + 1);
const ERASER = 0;

const TOOL_ICONS = {
  ...ICONS,
  erase: 'M9 5h12v14H9l-7-7zM12 9l6 6M18 9l-6 6',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM13 7l4 4',
  digit_first: 'M4 4h8v8H4zM12 12l9 3-4 2-2 4z',
  explain: 'M4 5h16v11h-9l-5 4v-4H4zM8 9h8M8 12h5',
  notes: 'M5 5h1M12 5h1M19 5h1M5 12h1M12 12h1M19 12h1M5 19h1M12 19h1',
  check: 'M4 13l5 5L20 6',
};

/** The on-screen digits and tools, which play the whole game with no modes. */
export class Pad {
  #pencil = false;
  #digitFirst = false;
  #inHand = 1;
  /** The run that the pencil was picked up in. */
  #run?: object;
  readonly #game: Shell<SudokuTypes>;

  constructor(game: Shell<SudokuTypes>) {
    this.#game = game;
  }

  /** With digit-first entry, what a tap on a cell enters; 0 erases. */
  get inHand(): number | undefined {
    return this.#digitFirst ? this.#inHand : undefined;
  }

  get #noting(): boolean {
    return this.#pencil || this.#game.sim?.mode === 'notes';
  }

  get #plain(): boolean {
    return this.#game.sim?.definition.keys === 'plain';
  }

  readonly tap = (row: number, col: number, extending: boolean): void => {
    if (extending && this.#plain) {
      this.#game.commands.act({ kind: 'select', row, col });
      return;
    }
    const digit = this.inHand;
    this.#game.commands.act({ kind: 'tap', row, col, ...(digit !== undefined && { digit, note: this.#noting }) });
  };

  /** Plain keys have one notes switch for pad and keyboard. Under Vim's, the button also ends what `a` began. */
  #toggleNotes({ mode }: Sim): void {
    this.#pencil = !this.#plain && !this.#noting;
    if (this.#plain || mode === 'notes') this.#game.commands.act({ kind: 'key', key: this.#plain ? 'n' : 'Escape' });
  }

  /** The button that brought up the question about the last hint does not also answer it. */
  #command(name: PadCommand): void {
    if (this.#game.sim?.asking !== name) this.#game.commands.act({ kind: 'command', name });
  }

  #press(digit: number): void {
    if (this.#digitFirst) {
      this.#inHand = digit;
      return;
    }
    // Switching to digit-first entry never starts with the eraser in hand.
    this.#inHand = digit === ERASER ? 1 : digit;
    this.#game.commands.act({ kind: 'digit', digit, note: this.#noting });
  }

  render(sim: Sim): TemplateResult {
    const game = this.#game;
    const { t } = game;
    if (game.run !== this.#run) this.#pencil = false;
    this.#run = game.run;
    const disabled = game.status !== 'started';
    const thenRender = (change: () => unknown) => () => {
      change();
      game.host.requestUpdate();
    };
    const holds = (digit: number) => (this.#digitFirst ? this.#inHand === digit : undefined);
    const tool = (name: keyof typeof TOOL_ICONS, change: () => unknown, pressed?: boolean) =>
      button(t(name), thenRender(change), { icon: TOOL_ICONS[name], pressed, disabled });
    const command = (name: Exclude<PadCommand, 'apply'>) => tool(name, () => this.#command(name));

    const digitButton = (digit: number) => {
      const placed = [...sim.grid].filter((entry) => entry === `${digit}`).length;
      const count = Math.max(0, DIGITS.length - placed);
      return html`<button
        type="button"
        part="button digit-button"
        class=${count ? '' : 'done'}
        aria-label=${t('digit_left', { digit, count })}
        .ariaPressed=${holds(digit)?.toString() ?? null}
        ?disabled=${disabled}
        @click=${thenRender(() => this.#press(digit))}
      >
        ${digit} <small .textContent=${game.status === 'paused' ? '' : `${count || ''}`}></small>
      </button>`;
    };

    return html`<div class="pad" part="pad">
      <div class="digits ${this.#noting ? 'noting' : ''}" translate="no">${DIGITS.map(digitButton)}</div>
      <div class="tools" part="tools">
        ${tool('erase', () => this.#press(ERASER), holds(ERASER))}${command('undo')}${command('redo')}
        ${tool('pencil', () => this.#toggleNotes(sim), this.#noting)}${command('notes')}
        ${tool('digit_first', () => (this.#digitFirst = !this.#digitFirst), this.#digitFirst)}
        ${command('hint')}${command('explain')}${command('check')}
      </div>
    </div>`;
  }
}
