import { css, html, type TemplateResult } from 'lit';
import { range } from '../../../core/math.js';
import { button, ICONS, type Shell } from '../../../shell/index.js';
import { COLOR_COUNT } from '../engine/paint.js';
import type { SudokuAction, SudokuTypes } from '../engine/types.js';
import { toolsEn } from '../locales/tools.en.js';

const COLORS = range(COLOR_COUNT).map((i) => i + 1);

const BOX_ICONS = {
  color_cells: 'M4 4h16v16H4zM4 12l8-8M4 20 20 4M12 20l8-8',
  pencil: 'M4 4h16v16H4zM7 7h4v4H7z',
  uncolor: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  undo: ICONS.undo,
  close: ICONS.close,
};

/** The colours on the pad. For cells, a colour is put on as a digit is. For notes, it is picked up, and a digit puts it on. */
export class PaintBox {
  readonly #shell: Shell<SudokuTypes>;
  readonly #act: (action: SudokuAction) => unknown;
  #forNotes = false;
  #brush = 1;

  constructor(shell: Shell<SudokuTypes>, act: (action: SudokuAction) => unknown) {
    this.#shell = shell;
    this.#act = act;
    shell.preferences.addTexts(toolsEn);
    shell.screens.addStyles(paintStyles);
  }

  /** The key of the text that says what to do. */
  get prompt(): string {
    return this.#forNotes ? 'prompt_color_note' : 'prompt_color_cells';
  }

  /** A digit of the pad. Returns whether it has coloured a note. */
  takesDigit(digit: number): boolean {
    if (this.#forNotes) this.#act({ kind: 'color', color: this.#brush, digit });
    return this.#forNotes;
  }

  render(close: () => void): TemplateResult {
    const { t, status, host } = this.#shell;
    const disabled = status !== 'started';
    const thenRender = (change: () => unknown) => () => {
      change();
      host.requestUpdate();
    };
    const tool = (name: keyof typeof BOX_ICONS, change: () => unknown, look = '', pressed?: boolean) =>
      button(t(name), thenRender(change), { icon: BOX_ICONS[name], look, pressed, disabled });
    const swatch = (color: number) =>
      html`<button
        type="button"
        part="button color-button"
        class="swatch color-${color}"
        aria-label=${t('color_n', { n: color })}
        .ariaPressed=${this.#forNotes ? `${color === this.#brush}` : null}
        ?disabled=${disabled}
        @click=${thenRender(() => this.#pick(color))}
      >
        <small class="color-${color}" .textContent=${`${color}`}></small>
      </button>`;
    return html`<div class="tools" part="tools">
      ${COLORS.map(swatch)} ${tool('color_cells', () => (this.#forNotes = false), 'double', !this.#forNotes)}
      ${tool('pencil', () => (this.#forNotes = true), 'double', this.#forNotes)}
      ${tool('uncolor', () => this.#act({ kind: 'command', name: 'uncolor' }), 'double')}
      ${tool('undo', () => this.#act({ kind: 'command', name: 'undo' }))}${tool('close', close)}
    </div>`;
  }

  #pick(color: number): void {
    this.#brush = color;
    if (!this.#forNotes) this.#act({ kind: 'color', color });
  }
}

/* Each colour has a pattern of its own on a cell, and a shape of its own on a note. */
const paintStyles = css`
  .color-1 {
    --paint: var(--_accent);
    --pattern: repeating-linear-gradient(45deg, var(--line) 0 2px, transparent 2px 8px);
  }
  .color-2 {
    --paint: var(--_warning);
    --pattern: radial-gradient(var(--line) 1.6px, transparent 2px) 0 0 / 7px 7px;
  }
  .color-3 {
    --paint: var(--_success);
    --pattern: repeating-linear-gradient(var(--line) 0 2px, transparent 2px 7px);
  }
  .color-4 {
    --paint: var(--_danger);
    --pattern: repeating-conic-gradient(var(--line) 0 25%, transparent 0 50%) 0 0 / 12px 12px;
  }
  .cell.painted,
  .pad button.swatch {
    --line: color-mix(in srgb, var(--paint) 24%, transparent);
    background: var(--pattern), color-mix(in srgb, var(--paint) 16%, var(--_cell));
    forced-color-adjust: none;
  }
  .pad button.swatch[aria-pressed='true'] {
    outline: 3px solid var(--_text);
    outline-offset: -3px;
  }
  .cell small.painted,
  .swatch small {
    display: grid;
    place-items: center;
    width: 100%;
    height: 100%;
    background: var(--paint);
    color: var(--_on-accent);
    font-weight: 800;
    forced-color-adjust: none;
  }
  .swatch small {
    width: 20px;
    height: 20px;
    font-size: 12px;
  }
  small.color-1 {
    border-radius: 50%;
  }
  small.color-3 {
    clip-path: polygon(0 0, 100% 0, 68% 100%, 32% 100%);
  }
  small.color-4 {
    clip-path: polygon(30% 0, 70% 0, 100% 100%, 0 100%);
  }
  .tools .double {
    grid-column: span 2;
  }
  .cell.lighted:not(.painted) {
    --tint: var(--_star);
    --depth: 26%;
  }
  .cell small.lighted {
    font-weight: 800;
    scale: 1.3;
    text-decoration: underline;
  }
  .board.lighting small:not(.lighted, .painted) {
    color: var(--_muted);
  }
`;
