import { html, nothing, type TemplateResult } from 'lit';
import { range } from '../../../core/math.js';
import { button, ICONS, type Shell } from '../../../shell/index.js';
import { NO_PAINT } from '../engine/paint.js';
import type { PadCommand, Sim, SudokuAction, SudokuTypes } from '../engine/types.js';
import type { PaintBox } from './PaintBox.js';

const loadPaintBox = () => import('./PaintBox.js');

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
  color: 'M12 3c4 5 6 8 6 11a6 6 0 0 1-12 0c0-3 2-6 6-11z',
  light: 'M12 8a4 4 0 1 0 .01 0zM12 2v2M12 20v2M2 12h2M20 12h2M5 5l1 1M19 5l-1 1M5 19l1-1M19 19l-1-1',
  print: 'M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z',
};

/** The on-screen digits and tools, which play the whole game with no modes. */
export class Pad {
  #pencil = false;
  #digitFirst = false;
  #inHand = 1;
  /** The tool that the digits serve, in place of entering. */
  #tool?: 'color' | 'light';
  /** The run that the pencil was picked up in. */
  #run?: object;
  readonly #game: Shell<SudokuTypes>;
  readonly #act: (action: SudokuAction) => unknown;
  readonly #print: () => void;
  #madePaintBox?: PaintBox;

  constructor(game: Shell<SudokuTypes>, act: (action: SudokuAction) => unknown, print: () => void) {
    this.#game = game;
    this.#act = act;
    this.#print = print;
  }

  /** The key of the text that says how to use the tool in hand. */
  get prompt(): string | undefined {
    if (this.#tool === 'color') return this.#paintBox?.prompt;
    return this.#tool && 'prompt_light';
  }

  get isPainting(): boolean {
    return this.#tool === 'color';
  }

  /** With digit-first entry, what a tap on a cell enters; 0 erases. */
  get inHand(): number | undefined {
    return this.#digitFirst && !this.#tool ? this.#inHand : undefined;
  }

  get #paintBox(): PaintBox | undefined {
    const module = this.#game.code.get(loadPaintBox);
    return (this.#madePaintBox ??= module && new module.PaintBox(this.#game, this.#act));
  }

  get #noting(): boolean {
    return this.#pencil || this.#game.sim?.mode === 'notes';
  }

  get #plain(): boolean {
    return this.#game.sim?.definition.keys === 'plain';
  }

  readonly tap = (row: number, col: number, extending: boolean): void => {
    if (extending && this.#plain) {
      this.#act({ kind: 'select', row, col });
      return;
    }
    const digit = this.inHand;
    this.#act({ kind: 'tap', row, col, ...(digit !== undefined && { digit, note: this.#noting }) });
  };

  /** Plain keys have one notes switch for pad and keyboard. Under Vim's, the button also ends what `a` began. */
  #toggleNotes({ mode }: Sim): void {
    this.#pencil = !this.#plain && !this.#noting;
    if (this.#plain || mode === 'notes') this.#act({ kind: 'key', key: this.#plain ? 'n' : 'Escape' });
  }

  /** The button that brought up the question about the last hint does not also answer it. */
  #command(name: PadCommand): void {
    if (this.#game.sim?.asking !== name) this.#act({ kind: 'command', name });
  }

  #toggleLight({ paint }: Sim): void {
    const wasOn = this.#tool === 'light' || paint.lit > 0;
    this.#tool = wasOn ? undefined : 'light';
    if (paint.lit) this.#act({ kind: 'light', digit: 0 });
  }

  #press(digit: number): void {
    if (digit !== ERASER && this.#tool === 'color' && this.#paintBox?.takesDigit(digit)) return;
    if (digit !== ERASER && this.#tool === 'light') {
      // The digit stays lit, and the pad goes back to entering.
      this.#tool = undefined;
      this.#act({ kind: 'light', digit });
      return;
    }
    if (this.#digitFirst) {
      this.#inHand = digit;
      return;
    }
    // Switching to digit-first entry never starts with the eraser in hand.
    this.#inHand = digit === ERASER ? 1 : digit;
    this.#act({ kind: 'digit', digit, note: this.#noting });
  }

  render(sim: Sim): TemplateResult {
    const game = this.#game;
    const { t } = game;
    if (game.run !== this.#run) {
      this.#pencil = false;
      this.#tool = undefined;
    }
    // It brings the styles of the colours too.
    const paintBox = this.#tool === 'color' || sim.paint !== NO_PAINT ? this.#paintBox : undefined;
    this.#run = game.run;
    const disabled = game.status !== 'started';
    const thenRender = (change: () => unknown) => () => {
      change();
      game.host.requestUpdate();
    };
    const holds = (digit: number) => (this.#digitFirst ? this.#inHand === digit : undefined);
    const tool = (name: keyof typeof TOOL_ICONS, change: () => unknown, pressed?: boolean) =>
      button(t(name), thenRender(change), {
        icon: TOOL_ICONS[name],
        pressed,
        disabled,
        part: name === 'print' ? 'print-button' : '',
      });
    const command = (name: Exclude<PadCommand, 'apply' | 'uncolor'>) => tool(name, () => this.#command(name));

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

    const paintTools = [
      tool('color', () => (this.#tool = this.#tool === 'color' ? undefined : 'color')),
      tool('light', () => this.#toggleLight(sim), this.#tool === 'light' || sim.paint.lit > 0),
    ];
    const tools = html`<div class="tools" part="tools">
      ${tool('erase', () => this.#press(ERASER), holds(ERASER))}${command('undo')}${command('redo')}
      ${tool('digit_first', () => (this.#digitFirst = !this.#digitFirst), this.#digitFirst)}
      ${tool('pencil', () => this.#toggleNotes(sim), this.#noting)}${command('notes')}
      ${sim.features.paints ? paintTools : nothing}${command('hint')}${command('explain')}${command('check')}
      ${disabled ? nothing : tool('print', this.#print)}
    </div>`;

    return html`<div class="pad" part="pad">
      <div class="digits ${this.#noting ? 'noting' : ''}" translate="no">${DIGITS.map(digitButton)}</div>
      ${(this.isPainting && paintBox?.render(() => (this.#tool = undefined))) || tools}
    </div>`;
  }
}
