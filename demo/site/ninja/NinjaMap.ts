import { validateLevel, type GuardSpec, type NinjaLevel, type Position } from 'arcade-elements/night-ninja/engine';
import { html, svg } from 'lit';
import { View } from '../View.js';
import { centreOf, levelArt, MARGIN } from './art.js';
import { cellsBetween, guardAt, GUARDS, TILES } from './painting.js';
import { CELL } from './symbols.js';

/** Gets the cells that a drag has newly crossed. `stroke` is the same object throughout the drag. */
export type Paint = (cells: Position[], stroke: { first: Position }) => void;

const ARROWS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** A guard that is half typed is drawn with its lamp out: as it was drawn `before`, or else as a sentry. */
function drawable(guard: GuardSpec, before?: GuardSpec): GuardSpec {
  const map = Array.from({ length: 20 }, (_, row) => (row ? '' : 'SE123').padEnd(20, '.'));
  const routeIsSound = guard.type !== 'patrolling' || /^[URDL]+$/.test(guard.route);
  try {
    // On an empty field, and with a route that fits it, only the guard's own fields can be at fault.
    validateLevel({
      map,
      guards: [{ ...guard, row: 9, col: 9, ...('route' in guard && routeIsSound && { route: 'R' }) }],
    });
    if (routeIsSound) return guard;
  } catch {
    // The editor's verdict names the fault.
  }
  const standIn = before?.type === guard.type ? before : ({ type: 'static', facing: 'down' } as const);
  const place = { row: guard.row, col: guard.col };
  return standIn.type === 'hound' ? { ...standIn, ...place } : { ...standIn, ...place, dark: true };
}

/** A level's picture under a grid of buttons, for a pointer or the keyboard to paint on. */
export class NinjaMap extends View {
  static override properties = Object.fromEntries(
    ['level', 'turn', 'route', 'selected', 'hasTool'].map((name) => [name, { attribute: false }]),
  );
  declare level: NinjaLevel;
  declare turn: number;
  declare route?: Position[];
  declare selected: number;
  /** Without a tool a drag scrolls the page, and only a tap or a key reaches `paint`. */
  declare hasTool: boolean;
  declare paint: Paint;

  #cursor: Position = { row: 0, col: 0 };
  #stroke?: { first: Position; last: Position };
  #shown?: { level: NinjaLevel; drawn: NinjaLevel };

  /** Beyond the map's edge it is the nearest cell, so that a quick drag that overshoots still ends its line. */
  #cellUnder({ clientX, clientY, currentTarget }: PointerEvent): Position {
    const { top, left, width, height } = (currentTarget as Element).getBoundingClientRect();
    const { map } = this.level;
    const index = (share: number, count: number) => Math.max(0, Math.min(count - 1, Math.floor(share * count)));
    return { row: index((clientY - top) / height, map.length), col: index((clientX - left) / width, map[0].length) };
  }

  #startStroke(event: PointerEvent): void {
    if (!this.hasTool || !event.isPrimary || event.button) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    const cell = this.#cellUnder(event);
    this.#stroke = { first: cell, last: cell };
    this.#cursor = cell;
    this.paint([cell], this.#stroke);
  }

  #extendStroke(event: PointerEvent): void {
    const stroke = this.#stroke;
    if (!stroke || !event.isPrimary) return;
    const cell = this.#cellUnder(event);
    const cells = cellsBetween(stroke.last, cell);
    stroke.last = cell;
    this.#cursor = cell;
    if (cells.length) this.paint(cells, stroke);
  }

  #endStroke(): void {
    this.#stroke = undefined;
  }

  #onKey(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    const { row, col } = this.#cursor;
    this.querySelector<HTMLElement>(`[data-row="${row + step[0]}"][data-col="${col + step[1]}"]`)?.focus();
  }

  #cell(tile: string, cell: Position, tabbable: boolean) {
    const { row, col } = cell;
    const guard = guardAt(this.level, cell);
    const what = guard < 0 ? TILES.get(tile) : `guard ${guard + 1}, ${GUARDS[this.level.guards[guard].type]}`;
    const label = `Row ${row}, column ${col}: ${what}`;
    const focus = () => {
      this.#cursor = cell;
      this.requestUpdate();
    };
    const click = ({ detail }: MouseEvent) => {
      // A click without a count is a key or a screen reader.
      const hasPainted = this.hasTool && detail > 0;
      if (!hasPainted) this.paint([cell], { first: cell });
    };
    return html`<button
      class=${guard >= 0 && guard === this.selected ? 'selected' : ''}
      data-row=${row}
      data-col=${col}
      tabindex=${tabbable ? 0 : -1}
      aria-label=${label}
      title=${label}
      @focus=${focus}
      @click=${click}
    ></button>`;
  }

  protected override render() {
    const { level, route } = this;
    if (this.#shown?.level !== level) {
      const guards = level.guards.map((guard, index) => drawable(guard, this.#shown?.drawn.guards[index]));
      this.#shown = { level, drawn: { ...level, guards } };
    }
    const [rows, cols] = [level.map.length, level.map[0].length];
    const [width, height] = [cols, rows].map((cells) => cells * CELL + 2 * MARGIN);
    const [atRow, atCol] = [Math.min(this.#cursor.row, rows - 1), Math.min(this.#cursor.col, cols - 1)];
    const points = route?.map(centreOf);
    return html`<div class="map" .style=${`--shape:${width / height};--cols:${cols}`}>
      ${levelArt(this.#shown.drawn, this.turn)}
      <svg class="route" viewBox="${-MARGIN} ${-MARGIN} ${width} ${height}" aria-hidden="true">
        ${points ? svg`<path d="M${points.join(' ')}" />` : ''}
      </svg>
      <div
        class="cells ${this.hasTool ? 'painting' : ''}"
        role="group"
        aria-label="Map. Arrows move, and Space paints."
        .style=${`inset:${(100 * MARGIN) / height}% ${(100 * MARGIN) / width}%`}
        @pointerdown=${this.#startStroke}
        @pointermove=${this.#extendStroke}
        @lostpointercapture=${this.#endStroke}
        @keydown=${this.#onKey}
      >
        ${level.map.flatMap((tiles, row) => [...tiles].map((tile, col) => this.#cell(tile, { row, col }, row === atRow && col === atCol)))}
      </div>
    </div>`;
  }
}

customElements.define('ninja-map', NinjaMap);
