import { html, nothing, type TemplateResult } from 'lit';
import { range } from '../../../core/math.js';
import { classNames, type Shell } from '../../../shell/index.js';
import { selection } from '../engine/board.js';
import type { Setting } from '../engine/commandTable.js';
import { bitOf, boxOf, candidatesOf, colOf, digitsOf, PEERS, rowOf, UNITS } from '../engine/puzzle/grid.js';
import type { Sim, SudokuTypes } from '../engine/types.js';
import { isOn, settingsFor } from '../settings.js';
import { describeCell, type Feedback } from './Feedback.js';

const NINE = range(9);

export interface BoardExtras {
  feedback: Pick<Feedback, 'flash' | 'completed'>;
  /** The digit in hand. */
  focusDigit?: number;
  onTap(row: number, col: number, extending: boolean): void;
  gestures: EventListenerObject;
}

/** The player's own notes. Where there are none, an explanation lends the candidates that it speaks of or has removed. */
function notesOf({ notes, ruledOut, explanation }: Sim, cell: number, allowed?: number[]): number {
  if (notes[cell] || !explanation || !allowed) return notes[cell];
  const { cells, remove } = explanation.step;
  const isNamed = cells.includes(cell) || remove.some((removal) => removal.cell === cell);
  return isNamed ? allowed[cell] : allowed[cell] & ruledOut[cell];
}

export function board(game: Shell<SudokuTypes>, sim: Sim, extras: BoardExtras): TemplateResult {
  const { t, status } = game;
  const { feedback, focusDigit, onTap, gestures } = extras;
  const settings = settingsFor(sim.definition.keys === 'plain');
  const shows = (setting: Setting) => settings.includes(setting) && isOn(game.preferences, setting);
  const { grid, cell: cursor, explanation } = sim;
  const hidden = status === 'paused';
  const live = status === 'started' || !game.takesInput;
  const flash = live ? feedback.flash : undefined;
  const step = live ? explanation?.step : undefined;
  const allowed = step && candidatesOf(grid);
  const block = sim.anchor < 0 ? [] : selection(sim);
  // An explanation has highlights of its own.
  const same = live && !step && shows('samedigit') && (focusDigit || Number(grid[cursor]));
  const lines = [shows('cursorline') && rowOf, shows('cursorcolumn') && colOf, shows('cursorbox') && boxOf];

  function cellView(cell: number): TemplateResult {
    const digit = Number(grid[cell]) || 0;
    const given = sim.definition.puzzle[cell] !== '.';
    const flashing = flash?.cells.includes(cell) ? flash : undefined;
    const pattern = step?.cells.includes(cell) || step?.place?.cell === cell;
    const looks = {
      given,
      'user-entered': digit && !given,
      active: live && cell === cursor,
      editing: live && cell === cursor && sim.mode === 'edit',
      peer: live && !step && lines.some((of) => of && of(cell) === of(cursor)),
      same: digit && digit === same,
      found: live && sim.searchLit && shows('hlsearch') && grid[cell] === sim.lastSearch,
      selected: live && block.includes(cell),
      clash: digit && shows('clashes') && PEERS[cell].some((peer) => grid[peer] === grid[cell]),
      wrong: sim.check?.includes(cell),
      region: step?.units.some((unit) => UNITS[unit].includes(cell)),
      pattern,
      lent: step && !sim.notes[cell],
      completed: feedback.completed.includes(cell),
      [flashing?.kind ?? '']: true,
    };
    const shown = hidden ? 0 : flashing?.digit || digit;
    const notes = hidden || shown ? 0 : notesOf(sim, cell, allowed);
    const parts = {
      given,
      'user-entered': looks['user-entered'],
      active: looks.active,
      clash: looks.clash,
      'same-digit': looks.same,
    };
    const noteLook = (note: number) => {
      if (step?.remove.some((removal) => removal.cell === cell && removal.digit === note)) return 'struck';
      if (sim.ruledOut[cell] & bitOf(note)) return 'struck earlier';
      return note === same || (pattern && step!.digits.includes(note)) ? 'lit' : '';
    };
    return html`<div
      class="cell ${hidden ? '' : classNames(looks)}"
      part="cell ${hidden ? '' : classNames(parts)}"
      role="gridcell"
      aria-label=${hidden ? t('paused') : describeCell(t, sim, cell, flashing?.digit)}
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
      class="board"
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
  </div>`;
}
