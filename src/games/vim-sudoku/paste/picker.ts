import { css, html, svg, type TemplateResult } from 'lit';
import { button, card, closeButton, type Content, type Shell } from '../../../shell/index.js';
import { CELLS, colOf, rowOf } from '../engine/puzzle/grid.js';
import { parseSudoku } from '../engine/puzzle/parse.js';
import { gradeOf } from '../engine/techniques/index.js';
import type { SudokuTypes } from '../engine/types.js';

const PAGE_SIZE = 12;

interface Entry {
  text: string;
  number: number;
  /** The givens and their grade, unless the puzzle is refused. */
  read?: { grid: string; grade: string };
}

function entryOf(text: string, number: number): Entry {
  try {
    const grid = parseSudoku(text);
    return { text, number, read: { grid, grade: gradeOf(grid) } };
  } catch {
    // Picking it says what is wrong with it.
    return { text, number };
  }
}

function thumbnail(grid = ''): TemplateResult {
  const givens = CELLS.filter((cell) => Number(grid[cell]));
  return html`<svg viewBox="0 0 9 9" aria-hidden="true" translate="no">
    <path d="M0 0h9v9H0zM3 0v9M6 0v9M0 3h9M0 6h9" />
    ${givens.map((cell) => svg`<text x=${colOf(cell) + 0.5} y=${rowOf(cell) + 0.8}>${grid[cell]}</text>`)}
  </svg>`;
}

/** The puzzles of one file, a page at a time. */
export class Picker {
  readonly #texts: string[];
  #first = 0;
  #page: Entry[] = [];

  constructor(texts: string[]) {
    this.#texts = texts;
    this.#turnTo(0);
  }

  render(shell: Shell<SudokuTypes>, pick: (text: string) => void): Content {
    const { t, host } = shell;
    const count = this.#texts.length;
    const turnTo = (index: number) => {
      this.#turnTo(index);
      host.requestUpdate();
    };
    const turn = (name: string, index: number) =>
      button(t(name), () => turnTo(index), { disabled: index < 0 || index >= count });
    const choice = ({ text, number, read }: Entry) =>
      html`<button type="button" part="button puzzle-button" @click=${() => pick(text)}>
        ${thumbnail(read?.grid)}<span .textContent=${t('puzzle_n', { n: number })}></span>
        <small .textContent=${t(read?.grade ?? 'paste_refused')}></small>
      </button>`;
    const pager = html`<div class="row">
      ${turn('page_previous', this.#first - PAGE_SIZE)}
      <input
        type="number"
        min="1"
        max=${count}
        aria-label=${t('pick_puzzle', { count })}
        .value=${`${this.#first + 1}`}
        @change=${({ target }: Event) => turnTo(Number((target as HTMLInputElement).value) - 1)}
      />
      ${turn('page_next', this.#first + PAGE_SIZE)}
    </div>`;
    const body = [
      closeButton(shell),
      count > PAGE_SIZE ? pager : '',
      html`<div class="puzzles">${this.#page.map(choice)}</div>`,
    ];
    return card('pick', t('pick_puzzle', { count }), body, undefined, 'wide');
  }

  #turnTo(index: number): void {
    if (!(index >= 0 && index < this.#texts.length)) return;
    this.#first = index - (index % PAGE_SIZE);
    const texts = this.#texts.slice(this.#first, this.#first + PAGE_SIZE);
    this.#page = texts.map((text, i) => entryOf(text, this.#first + i + 1));
  }
}

export const pickerStyles = css`
  .puzzles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(96px, 1fr));
    gap: 6px;
    width: 100%;
  }
  .puzzles button {
    flex-direction: column;
    gap: 2px;
    height: auto;
    padding: 8px;
    font-size: 13px;
    white-space: normal;
  }
  .puzzles svg {
    width: 100%;
    overflow: visible;
    fill: var(--_given);
    font-size: 0.85px;
    text-anchor: middle;
  }
  .puzzles path {
    fill: none;
    stroke: var(--_box-line);
    stroke-width: 0.08;
  }
  .puzzles small {
    color: var(--_muted);
    font-weight: 400;
  }
`;
