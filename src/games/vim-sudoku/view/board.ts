import { html, nothing, type TemplateResult } from 'lit';
import { range } from '../../../core/math.js';
import { classNames, type Content, type Shell } from '../../../shell/index.js';
import { selection } from '../engine/board.js';
import type { Setting } from '../engine/settingNames.js';
import { colorOf } from '../engine/paint.js';
import { bitOf, boxOf, colOf, digitsOf, PEERS, rowOf } from '../engine/puzzle/grid.js';
import type { Sim, SudokuTypes } from '../engine/types.js';
import { isOn, settingsFor } from '../settings.js';
import { describeCell, type Feedback } from './Feedback.js';

const NINE = range(9);

/** How an explanation changes the board. */
export interface Picture {
  cellLook(cell: number): string;
  /** A digit to show in a blank, or 0. */
  digit(cell: number): number;
  notes(cell: number): number;
  noteLook(cell: number, digit: number): string;
  drawing: Content;
}

export interface BoardExtras {
  /** It shows no digit, as in a pause. */
  hidden: boolean;
  /** It shows the cursor, and what goes with it. */
  live: boolean;
  picture?: Picture;
  feedback?: Pick<Feedback, 'flash' | 'completed'>;
  /** The digit in hand. */
  focusDigit?: number;
  onTap(row: number, col: number, extending: boolean): void;
  gestures?: EventListenerObject;
}

export function board(game: Shell<SudokuTypes>, sim: Sim, extras: BoardExtras): TemplateResult {
  const { t } = game;
  const { hidden, live, picture, feedback, focusDigit, onTap, gestures } = extras;
  const settings = settingsFor(sim.definition.keys === 'plain');
  const shows = (setting: Setting) => settings.includes(setting) && isOn(game.preferences, setting);
  const { grid, cell: cursor, paint } = sim;
  const flash = live ? feedback?.flash : undefined;
  const painted = (cell: number, digit: number) => {
    const color = colorOf(paint, cell, digit);
    return color ? `painted color-${color}` : '';
  };
  const block = sim.anchor < 0 ? [] : selection(sim);
  // An explanation has highlights of its own.
  const same = live && !picture && shows('samedigit') && (paint.lit || focusDigit || Number(grid[cursor]));
  const lines = [shows('cursorline') && rowOf, shows('cursorcolumn') && colOf, shows('cursorbox') && boxOf];

  function cellView(cell: number): TemplateResult {
    const digit = Number(grid[cell]) || 0;
    const given = sim.definition.puzzle[cell] !== '.';
    const flashing = flash?.cells.includes(cell) ? flash : undefined;
    const looks = {
      given,
      'user-entered': digit && !given,
      active: live && cell === cursor,
      editing: live && cell === cursor && sim.mode === 'edit',
      peer: live && !picture && lines.some((of) => of && of(cell) === of(cursor)),
      same: digit && digit === same,
      found: live && sim.searchLit && shows('hlsearch') && grid[cell] === sim.lastSearch,
      selected: live && block.includes(cell),
      clash: digit && shows('clashes') && PEERS[cell].some((peer) => grid[peer] === grid[cell]),
      wrong: sim.check?.includes(cell),
      lighted: !picture && paint.lit && sim.notes[cell] & bitOf(paint.lit),
      [picture ? picture.cellLook(cell) : painted(cell, 0)]: true,
      completed: feedback?.completed.includes(cell),
      [flashing?.kind ?? '']: true,
    };
    const shown = hidden ? 0 : flashing?.digit || digit || picture?.digit(cell);
    const notes = hidden || shown ? 0 : (picture?.notes(cell) ?? sim.notes[cell]);
    const parts = {
      given,
      'user-entered': looks['user-entered'],
      active: looks.active,
      clash: looks.clash,
      'same-digit': looks.same,
    };
    const noteLook = (note: number) => {
      if (picture) return picture.noteLook(cell, note);
      // Until its code has come, an explanation must not give its conclusion away.
      if (sim.ruledOut[cell] & bitOf(note) && !sim.explanation) return 'struck earlier';
      return (
        painted(cell, note) || classNames({ lit: note === same || note === paint.lit, lighted: note === paint.lit })
      );
    };
    return html`<div
      class="cell ${hidden ? '' : classNames(looks)}"
      part="cell ${hidden ? '' : classNames(parts)}"
      role="gridcell"
      aria-label=${hidden ? t('paused') : describeCell(t, sim, cell, flashing?.digit || picture?.digit(cell))}
      aria-selected=${looks.active || looks.selected}
      .style=${`--far:${Math.abs(rowOf(cell) - rowOf(cursor)) + Math.abs(colOf(cell) - colOf(cursor))}`}
      @click=${(event: MouseEvent) => onTap(rowOf(cell), colOf(cell), event.shiftKey)}
    >
      <span .textContent=${`${shown || ''}`}></span>${digitsOf(notes).map(
        (note) =>
          html`<small
            class=${noteLook(note)}
            .style=${`grid-area:${Math.ceil(note / 3)}/${((note - 1) % 3) + 1}`}
            .textContent=${`${note} `}
          ></small>`,
      )}
    </div>`;
  }

  const ruler = (name: string, at: number) =>
    html`<div class="ruler ${name}" part="ruler" aria-hidden="true">
      ${NINE.map(
        (i) =>
          html`<span
            class=${live && i === at ? 'here' : nothing}
            .textContent=${`${(shows('relativenumber') && Math.abs(i - at)) || i + 1}`}
          ></span>`,
      )}
    </div>`;

  return html`<div class="sheet" translate="no">
    ${ruler('across', colOf(cursor))}${ruler('down', rowOf(cursor))}
    <div
      class="board ${paint.lit && !picture ? 'lighting' : ''}"
      part="board"
      role="grid"
      aria-multiselectable="true"
      aria-label=${t('title')}
      @pointerdown=${gestures}
      @pointermove=${gestures}
      @pointerup=${gestures}
      @pointercancel=${gestures}
    >
      ${NINE.map((row) => html`<div role="row">${NINE.map((col) => cellView(row * 9 + col))}</div>`)}
    </div>
    ${picture?.drawing}
  </div>`;
}
