import { css, html, nothing } from 'lit';
import { dateText, type Content, type Shell } from '../../../shell/index.js';
import { isDate } from '../engine/generators.js';
import { FIRST_COLUMN, UNITS } from '../engine/puzzle/grid.js';
import type { SudokuDefinition, SudokuTypes } from '../engine/types.js';
import { levelOf } from '../level.js';

const ROWS = UNITS.slice(0, FIRST_COLUMN);

/** The givens under the title, the level, and the puzzle's own date or else today's. */
export function printout({ t, preferences, calendar }: Shell<SudokuTypes>, definition?: SudokuDefinition): Content {
  if (!definition) return nothing;
  const { puzzle, seed } = definition;
  const date = dateText(`${isDate(seed) ? seed : calendar.today}`, preferences.textLang, { dateStyle: 'long' });
  const row = (cells: readonly number[]) =>
    html`<tr>
      ${cells.map((cell) => html`<td>${puzzle[cell].replace('.', '')}</td>`)}
    </tr>`;
  return html`<div class="printout" part="printout">
    <h2>${t('title')}</h2>
    <p>${t(levelOf(definition))} · ${date}</p>
    <table translate="no">
      ${ROWS.map(row)}
    </table>
  </div>`;
}

export const printStyles = css`
  .printout {
    display: none;
  }
  @media print {
    :host {
      height: auto !important;
      max-height: none !important;
      overflow: visible;
    }
    .sizer,
    .frame::after,
    .frame.frame > :not(.stage),
    .frame .stage > :not(.printout) {
      display: none;
    }
    .frame.frame,
    .stage {
      display: block;
      position: static;
      container-type: normal;
      overflow: visible;
      background: none;
      color-scheme: light;
    }
    .printout {
      display: block;
      container-type: inline-size;
      max-width: 150mm;
      margin: 0 auto;
      padding: 2px;
      break-inside: avoid;
      background: #fff;
      color: #000;
    }
    .printout h2 {
      margin: 0;
      font-size: 22pt;
    }
    .printout p {
      margin: 1mm 0 4mm;
      font-size: 12pt;
    }
    .printout table {
      width: 100%;
      table-layout: fixed;
      border-collapse: collapse;
      border: 3px solid;
      color: inherit;
    }
    .printout td {
      height: 11.1cqw;
      padding: 0;
      border: 1px solid;
      font-size: 6.5cqw;
      line-height: 1;
      text-align: center;
    }
    .printout td:nth-child(3n) {
      border-right-width: 3px;
    }
    .printout tr:nth-child(3n) td {
      border-bottom-width: 3px;
    }
  }
`;
