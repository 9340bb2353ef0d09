import { html, nothing, type TemplateResult } from 'lit';
import { range } from '../../../core/math.js';
import type { GameModel } from '../../../shell/model.js';
import { classNames } from '../../../shell/screens/widgets.js';
import { selection } from '../engine/board.js';
import { boxOf, colOf, digitsOf, PEERS, rowOf, UNITS } from '../engine/puzzle/grid.js';
import type { Setting } from '../engine/commandTable.js';
import type { Sim, SudokuTypes } from '../engine/types.js';
import { isOn } from '../settings.js';
import { describeCell, type Feedback } from './Feedback.js';

const NINE = range(9);

export interface BoardExtras {
  feedback: Pick<Feedback, 'flash' | 'completed'>;
  /** The digit in hand. */
  focusDigit?: number;
  onTap(row: number, col: number): void;
  gestures: EventListenerObject;
}

export function board(game: GameModel<SudokuTypes>, sim: Sim, extras: BoardExtras): TemplateResult {
  const { t, status } = game;
  const { feedback, focusDigit, onTap, gestures } = extras;
  const shows = (setting: Setting) => isOn(game.preferences, setting);
  const { grid, cell: cursor, explanation } = sim;
  const hidden = status === 'paused';
  const live = status === 'started' || !game.takesInput;
  const flash = live ? feedback.flash : undefined;
  const step = live ? explanation?.step : undefined;
  const block = sim.anchor < 0 ? [] : selection(sim);
  const same = live && shows('samedigit') && (focusDigit || Number(grid[cursor]));
  const lines = [shows('cursorline') && rowOf, shows('cursorcolumn') && colOf, shows('cursorbox') && boxOf];

  function cellView(cell: number): TemplateResult {
    const digit = Number(grid[cell]) || 0;
    const given = sim.definition.puzzle[cell] !== '.';
    const flashing = flash?.cells.includes(cell) ? flash : undefined;
    const removed = step?.remove.filter((removal) => removal.cell === cell).map((removal) => removal.digit) ?? [];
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
      completed: feedback.completed.includes(cell),
      [flashing?.kind ?? '']: true,
    };
    const shown = hidden ? 0 : flashing?.digit || digit;
    const candidates = pattern || removed.length ? explanation!.candidates[cell] : sim.notes[cell];
    const notes = hidden || shown ? 0 : candidates;
    const noteLook = (note: number) => {
      if (removed.includes(note)) return 'struck';
      return note === same || (pattern && step!.digits.includes(note)) ? 'lit' : '';
    };
    return html`<div
      class="cell ${hidden ? '' : classNames(looks)}"
      part="cell"
      role="gridcell"
      aria-label=${hidden ? t('paused') : describeCell(t, sim, cell)}
      aria-selected=${looks.active}
      .style=${`--far:${Math.abs(rowOf(cell) - rowOf(cursor)) + Math.abs(colOf(cell) - colOf(cursor))}`}
      @click=${() => onTap(rowOf(cell), colOf(cell))}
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
