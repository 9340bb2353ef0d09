import { createFrogger, froggerDefinition, froggerPresets } from 'arcade-elements/lane-frogger/engine';
import type { FroggerBoard, FroggerLaneRow, FroggerOptions, FroggerRow } from 'arcade-elements/lane-frogger/engine';
import { html } from 'lit';
import { Editor } from '../editor/Editor.js';
import { laneFields, rowSummary } from '../frogger/rowFields.js';
import { isBoardShaped, newRow, rearrange, ROW_KINDS, setBays, type RowKind } from '../frogger/rows.js';
import { formatJson, isRecord, tryJson } from '../json.js';
import { readStored, writeStored } from '../stored.js';
import { prefersStill } from '../View.js';
import { checkField, iconButton, numberField, selectField, textField } from '../widgets.js';

const PREVIEW_MS = 180_000;
const TRIAL_KEY = 'lane-frogger-trial';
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
};

const BONUSES = [
  ['fly', 'A fly visits the bays', { period: 11, active: 6 }],
  ['homeCroc', 'A crocodile visits the bays', { period: 9, active: 3 }],
] as const;

class FroggerEditor extends Editor<FroggerBoard> {
  /** The attributes that pick one course out of those that the board allows. */
  readonly #trial = { preset: 'classic', difficulty: 'medium', level: '1', seed: '1' };
  #open = 1;

  constructor() {
    super('lane-frogger', EXAMPLES);
    const stored = tryJson(readStored(TRIAL_KEY) ?? '');
    if (isRecord(stored)) Object.assign(this.#trial, stored);
  }

  /** The engine reads numbers and keywords from text, as the element does. */
  #options(board: unknown): FroggerOptions {
    const attributes = this.gameAttributes();
    // Only the element knows what day it is. Swedish writes a date as a daily seed does.
    const today = /^\s*daily\s*$/i.test(attributes.seed) && { seed: new Date().toLocaleDateString('sv') };
    return { ...attributes, ...today, board } as unknown as FroggerOptions;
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
    return { ...this.#trial, board: formatJson(this.design) };
  }

  /** A replay in which the frog sits still shows the lanes moving, even on a board that the game would refuse. */
  protected override async preview(): Promise<void> {
    const idle = createFrogger(froggerDefinition({ ...this.#options(this.design), seconds: 0 }));
    idle.dispatch({ kind: 'advance', ms: PREVIEW_MS });
    this.game.quit();
    this.game.classList.add('preview');
    if ((await this.game.watch(idle.replay())) && prefersStill()) this.game.pause();
  }

  /** Changes the list of rows, and then opens one. */
  #arrange(open: number, change: (rows: FroggerRow[]) => void): void {
    this.#open = open;
    this.edit((board) => rearrange(board, change));
  }

  #rowBody(row: FroggerRow, index: number) {
    const top = this.design.rows.length - 1;
    if (row.kind === 'home') {
      const setPlaces = (text: string) =>
        this.edit(({ rows }) =>
          Object.assign(rows[top], { bays: (text.match(/[^\s,;]+/g) ?? []).map((x) => (isNaN(+x) ? x : +x)) }),
        );
      return html`<div class="fields">
        ${selectField('Bays', BAY_COUNTS, `${row.bays.length}`, (count) => this.edit((board) => setBays(board, +count)))}
        ${textField('Their centres', row.bays.join(', '), setPlaces)}
      </div>`;
    }
    if (!index) {
      const setStart = (start?: number) => this.edit((board) => (board.start = start));
      return html`<div class="fields">
        ${numberField('The frog starts at', this.design.start, setStart, { step: 0.5, placeholder: 'the middle' })}
      </div>`;
    }
    const move = (to: number) => this.#arrange(to, (rows) => rows.splice(to, 0, ...rows.splice(index, 1)));
    const copy = () =>
      this.#arrange(index + 1, (rows) => {
        const twin = structuredClone(row);
        if ('lane' in twin) delete twin.lane.id;
        rows.splice(index + 1, 0, twin);
      });
    return html`<div class="bar">
        ${selectField('Kind', ROW_KINDS, row.kind, (kind) => this.#arrange(index, (rows) => (rows[index] = newRow(kind, index))))}
        ${iconButton('up', 'Move this row up', () => move(index + 1), index === top - 1)}
        ${iconButton('down', 'Move this row down', () => move(index - 1), index === 1)}
        ${iconButton('copy', 'Copy this row', copy)}
        ${iconButton('remove', 'Remove this row', () => this.#arrange(-1, (rows) => rows.splice(index, 1)), top < 3)}
      </div>
      ${row.kind === 'safe' ? '' : laneFields(row, (change) => this.edit(({ rows }) => change(rows[index] as FroggerLaneRow)))}`;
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

  #setWidth(width: number | undefined): void {
    this.edit((board) => {
      const { bays } = board.rows.at(-1) as { bays: number[] };
      Object.assign(board, { width });
      // Half-typed widths are out of range, and must not move the bays.
      if (width && width >= 4) setBays(board, bays.length);
    });
  }

  protected renderControls() {
    const board = this.design;
    const top = board.rows.length - 1;
    const add = (kind: RowKind) => this.#arrange(top, (rows) => rows.splice(top, 0, newRow(kind, top)));
    return html`<div class="fields">
        ${textField('Name', board.name ?? '', (name) => this.edit((next) => (next.name = name || undefined)))}
        ${numberField('Width', board.width, (width) => this.#setWidth(width), { min: 4 })}
      </div>
      <div class="buttons">
        ${ROW_KINDS.map((kind) => html`<button data-add=${kind} @click=${() => add(kind)}>Add a ${kind} row</button>`)}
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
    const trial = this.#trial;
    const setter = (name: keyof typeof trial) => (value: unknown) => {
      trial[name] = `${value || 1}`;
      writeStored(TRIAL_KEY, JSON.stringify(trial));
      this.check();
    };
    return html`<section class="panel">
      <h2>The course to prove</h2>
      <div class="fields">
        ${selectField('Rules', Object.keys(froggerPresets), trial.preset, setter('preset'))}
        ${selectField('Difficulty', ['easy', 'medium', 'hard'], trial.difficulty, setter('difficulty'))}
        ${numberField('Level', +trial.level, setter('level'), { min: 1, max: 99 })}
        ${textField('Seed', trial.seed, setter('seed'))}
      </div>
      <p class="note">Lanes speed up with each level. The game proves every course again before anybody plays it.</p>
    </section>`;
  }
}

customElements.define('frogger-editor', FroggerEditor);
