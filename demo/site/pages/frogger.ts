import { createFrogger, froggerDefinition, froggerPresets, froggerTour } from 'arcade-elements/lane-frogger/engine';
import type { FroggerBoard, FroggerMovingRow, FroggerOptions, FroggerRow } from 'arcade-elements/lane-frogger/engine';
import { html } from 'lit';
import { Editor } from '../editor/Editor.js';
import type { Proof } from '../editor/prover.js';
import { setBayCount, setWidth, spreadBays, WIDTHS } from '../frogger/bays.js';
import { Course } from '../frogger/Course.js';
import { RowKinds } from '../frogger/RowKinds.js';
import { laneFields, rowSummary } from '../frogger/rowFields.js';
import { isBoardShaped, newRow, rearrange, ROW_KINDS, type RowKind } from '../frogger/rows.js';
import { formatJson, isRecord } from '../json.js';
import { prefersStill } from '../View.js';
import { checkField, iconButton, numberField, selectField, textField } from '../widgets.js';

const PREVIEW_MS = 180_000;
const BAY_COUNTS = Array.from({ length: 16 }, (_, i) => `${i + 1}`);

const SMALL: FroggerBoard = {
  name: 'brook',
  width: 9,
  rows: [
    ...(['safe', 'road', 'road', 'safe', 'river', 'river'] as const).map(newRow),
    { kind: 'home', bays: [1.5, 4.5, 7.5] },
  ],
};
const EXAMPLES = {
  'A small brook': SMALL,
  Classic: froggerPresets.classic.board,
  'Curb hopper': froggerPresets['curb-hopper'].board,
  ...Object.fromEntries(froggerTour.map(({ name, board }) => [`Tour: ${name}`, board])),
};

const PLACES = ['woods', 'town', 'railway', 'harbour', 'winter'] as const;

const BONUSES = [
  ['fly', 'A fly visits the bays', { period: 11, active: 6 }],
  ['homeCroc', 'A crocodile visits the bays', { period: 9, active: 3 }],
] as const;

class FroggerEditor extends Editor<FroggerBoard> {
  readonly #course = new Course(() => this.check());
  /** By the draft's key. */
  readonly #rowKinds = new Map<string, RowKinds>();
  #open = 1;

  constructor() {
    super('lane-frogger', EXAMPLES);
  }

  get #kinds(): RowKinds {
    const { key } = this.drafts.open;
    if (!this.#rowKinds.has(key)) this.#rowKinds.set(key, new RowKinds());
    return this.#rowKinds.get(key)!;
  }

  /** The engine reads numbers and keywords from text, as the element does. */
  #options(board: unknown): FroggerOptions {
    return { ...this.#course.options, board } as unknown as FroggerOptions;
  }

  protected validate(raw: unknown): FroggerBoard {
    if (!isRecord(raw)) throw new Error('board: is not an object with a width and rows');
    return froggerDefinition(this.#options(raw)).options.board;
  }

  protected canShow = isBoardShaped;

  protected question() {
    return { board: this.#options(this.design) };
  }

  protected gameAttributes() {
    return { ...this.#course.attributes, board: formatJson(this.design) };
  }

  /** A replay in which the frog sits still shows the lanes moving, even on a board that the game would refuse. */
  protected async preview(proof?: Proof): Promise<void> {
    if (proof) return;
    const idle = createFrogger(froggerDefinition({ ...this.#options(this.design), seconds: 0 }));
    idle.dispatch({ kind: 'advance', ms: PREVIEW_MS });
    this.game.quit();
    this.game.classList.add('preview');
    if ((await this.game.watch(idle.replay())) && prefersStill()) this.game.pause();
  }

  /** Changes the list of rows. Then it opens one, and gives the focus to a control of that row. */
  #arrange(open: number, change: (rows: FroggerRow[]) => void, control = '.head'): void {
    this.#open = open;
    this.edit((board) => {
      const before = [...board.rows];
      rearrange(board, change);
      this.#kinds.follow(before, board.rows);
    });
    // Two equal rows that change places leave the design as it was.
    this.requestUpdate();
    void this.refocus(`.rows [data-row="${open}"] ${control}`);
  }

  #rowBody(row: FroggerRow, index: number) {
    const top = this.design.rows.length - 1;
    if (row.kind === 'home') {
      const setPlaces = (text: string) =>
        this.edit(({ rows }) =>
          Object.assign(rows[top], { bays: (text.match(/[^\s,;]+/g) ?? []).map((x) => (isNaN(+x) ? x : +x)) }),
        );
      return html`<div class="fields">
          ${selectField('Bays', BAY_COUNTS, `${row.bays.length}`, (count) => this.revise('bays', (board) => setBayCount(board, +count)))}
          ${textField('Their centres', row.bays.join(', '), setPlaces)}
        </div>
        <button id="spread" @click=${() => this.edit(spreadBays)}>Spread them evenly</button>`;
    }
    if (!index) {
      const setStart = (start?: number) => this.edit((board) => (board.start = start));
      return html`<div class="fields">
        ${numberField('The frog starts at', this.design.start, setStart, { max: this.design.width, step: 0.5, placeholder: 'the middle' })}
      </div>`;
    }
    const moveButton = (way: 'up' | 'down', to: number) => {
      const label = `Move this row ${way}`;
      const move = (rows: FroggerRow[]) => rows.splice(to, 0, ...rows.splice(index, 1));
      return iconButton(way, label, () => this.#arrange(to, move, `[aria-label="${label}"]`), to < 1 || to >= top);
    };
    const editRow = (change: (row: FroggerMovingRow) => void) =>
      this.edit(({ rows }) => change(rows[index] as FroggerMovingRow));
    const removePiece = (piece: number) => {
      editRow(({ lane }) => lane.pieces.splice(piece, 1));
      void this.refocus('#add-piece');
    };
    const copy = () =>
      this.#arrange(index + 1, (rows) => {
        const twin = structuredClone(row);
        if ('lane' in twin) delete twin.lane.id;
        rows.splice(index + 1, 0, twin);
      });
    // No row opens in its place, or a double tap would remove that one too.
    const remove = () => {
      this.#arrange(-1, (rows) => rows.splice(index, 1));
      void this.refocus(`.rows [data-row="${index - 1}"] .head`);
    };
    return html`<div class="bar">
        ${selectField('Kind', ROW_KINDS, row.kind, (kind) => this.edit((board) => this.#kinds.change(board, index, kind)))}
        ${moveButton('up', index + 1)} ${moveButton('down', index - 1)} ${iconButton('copy', 'Copy this row', copy)}
        ${iconButton('remove', 'Remove this row', remove, top < 3)}
      </div>
      ${row.kind === 'safe' ? '' : laneFields(row, editRow, removePiece)}`;
  }

  #row(row: FroggerRow, index: number) {
    const open = index === this.#open;
    const blamed = /\brow (\d+)/.exec(this.verdict.text)?.[1] === `${index}`;
    const toggle = () => {
      this.#open = open ? -1 : index;
      this.requestUpdate();
    };
    return html`<li class="row ${row.kind} ${blamed ? 'blamed' : ''}" data-row=${index}>
      <button class="head" aria-expanded=${open} @click=${toggle}>
        <i>${index}</i><b>${row.kind}</b><span>${rowSummary(row)}</span>${blamed ? html`<em>look here</em>` : ''}
      </button>
      ${open ? html`<div class="body">${this.#rowBody(row, index)}</div>` : ''}
    </li>`;
  }

  protected renderControls() {
    const board = this.design;
    const top = board.rows.length - 1;
    const add = (kind: RowKind) => this.#arrange(top, (rows) => rows.splice(top, 0, newRow(kind, top)));
    return html`<div class="fields">
        ${textField('Name', board.name ?? '', (name) => this.edit((next) => (next.name = name || undefined)))}
        ${numberField('Width', board.width, (width) => this.revise('width', (next) => setWidth(next, width)), WIDTHS)}
        ${selectField('Place', PLACES, board.place ?? 'woods', (place) => this.edit((next) => (next.place = place === 'woods' ? undefined : place)))}
      </div>
      <div class="buttons">
        ${ROW_KINDS.map((kind) => html`<button data-add=${kind} aria-label="Add a ${kind} row" @click=${() => add(kind)}>+ ${kind}</button>`)}
      </div>
      <ul class="rows">
        ${board.rows.map((row, index) => this.#row(row, index)).reverse()}
      </ul>
      <div class="buttons">
        ${BONUSES.map(([name, label, times]) => checkField(label, !!board[name], (on) => this.edit((next) => (next[name] = on ? times : undefined))))}
      </div>
      <p class="note">
        Snakes, otters, dive cycles and the escort are set in the JSON. Start from Classic to see how.
      </p>`;
  }

  protected renderDetails() {
    return this.#course.render();
  }
}

customElements.define('frogger-editor', FroggerEditor);
