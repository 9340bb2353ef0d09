import {
  campaign,
  chapters,
  validateLevel,
  watchLevel,
  type GuardType,
  type NinjaLevel,
  type Position,
} from 'arcade-elements/night-ninja/engine';
import { html } from 'lit';
import { guard as memo } from 'lit/directives/guard.js';
import { Editor } from '../editor/Editor.js';
import type { Proof } from '../editor/prover.js';
import { formatJson } from '../json.js';
import { swatch } from '../ninja/art.js';
import '../ninja/NinjaMap.js';
import type { Paint } from '../ninja/NinjaMap.js';
import {
  FACINGS,
  guardAt,
  GUARDS,
  isGuardType,
  isLevelShaped,
  isSingle,
  MAX_SIDE,
  paintTile,
  placeGuard,
  resize,
  TILES,
} from '../ninja/painting.js';
import { guardPanel, qualityPanel } from '../ninja/panels.js';
import { checkField, selectField, textField, valueOf } from '../widgets.js';

const EMPTY: NinjaLevel = {
  name: 'My level',
  map: ['.......E', ...Array<string>(6).fill('........'), 'S.......'],
  guards: [],
};
const EXAMPLES = Object.fromEntries(
  [campaign[4], EMPTY, ...chapters.flatMap(({ levels }) => levels)].map((level) => [
    level === EMPTY ? 'An empty field' : level.name,
    level,
  ]),
);
const SIDES = Array.from({ length: MAX_SIDE - 2 }, (_, i) => `${i + 3}`);

/** No tool: the map scrolls with the page, and a tap picks a guard. */
const HAND = 'hand';
const HAND_ICON = html`<svg class="swatch hand" viewBox="0 0 24 24" aria-hidden="true">
  <path d="M7 4v14l4-3.5 2.5 5.5 2.5-1.2-2.5-5.3H18z" />
</svg>`;
const TOOLS = [[HAND, 'Select'], ...TILES, ...Object.entries(GUARDS)];

function hintFor(tool: string): string {
  if (tool === HAND) return 'Pick a tool to paint, or tap a guard to edit it.';
  if (isGuardType(tool)) return 'Tap to post a guard, tap it again to turn it, and drag to move it.';
  return 'Drag to paint. Pick Select to scroll over the map again.';
}

class NinjaEditor extends Editor<NinjaLevel> {
  #tool = HAND;
  #selected = -1;
  #turn = 0;
  #showRoute = true;

  constructor() {
    super('night-ninja', EXAMPLES);
  }

  protected validate = validateLevel;
  protected canShow = isLevelShaped;

  protected question() {
    return { level: this.design };
  }

  protected gameAttributes() {
    return { mode: 'campaign', levels: formatJson([this.design]) };
  }

  /** The game takes only a level that can be won, so it shows the last such one: its solution, held at the start. */
  protected async preview(proof?: Proof): Promise<void> {
    const { game } = this;
    if (game.status !== 'replaying') game.quit();
    if (!proof) return;
    game.classList.add('preview');
    if (await game.watch(proof.replay)) game.pause();
  }

  readonly #paint: Paint = (cells, stroke) => {
    const tool = this.#tool;
    const last = cells.at(-1)!;
    if (tool === HAND) this.#selected = guardAt(this.design, last);
    else if (!isGuardType(tool)) this.#paintTiles(cells, tool, stroke);
    else if (last === stroke.first) this.#pressGuard(last, tool, stroke);
    else this.#moveGuard(last, stroke);
    this.requestUpdate();
  };

  #paintTiles(cells: Position[], tile: string, stroke: object): void {
    this.#selected = -1;
    if (isSingle(tile)) this.revise(stroke, (level) => paintTile(level, cells.at(-1)!, tile));
    else this.edit((level) => cells.forEach((cell) => paintTile(level, cell, tile)), stroke);
  }

  /** A guard is picked up by any guard tool, and turned by a second tap. */
  #pressGuard(cell: Position, type: GuardType, stroke: object): void {
    const index = guardAt(this.design, cell);
    if (index < 0) this.edit((level) => placeGuard(level, cell, type), stroke);
    else if (index === this.#selected) {
      this.edit(({ guards: { [index]: guard } }) => {
        if ('facing' in guard) guard.facing = FACINGS[(FACINGS.indexOf(guard.facing) + 1) % FACINGS.length];
      }, stroke);
    }
    this.#selected = guardAt(this.design, cell);
  }

  #moveGuard(cell: Position, stroke: object): void {
    const isFree = guardAt(this.design, cell) < 0 && /[.=]/.test(this.design.map[cell.row][cell.col]);
    if (isFree && this.#selected >= 0) this.edit(({ guards }) => Object.assign(guards[this.#selected], cell), stroke);
  }

  #change(change: () => void): void {
    change();
    this.requestUpdate();
  }

  #palette() {
    return html`<div class="palette" role="group" aria-label="Tools">
      ${TOOLS.map(
        ([tool, name]) =>
          html`<button
            data-tool=${tool}
            aria-pressed=${tool === this.#tool}
            @click=${() => this.#change(() => (this.#tool = tool))}
          >
            ${memo([tool], () => (tool === HAND ? HAND_ICON : swatch(tool)))}${name}
          </button>`,
      )}
    </div>`;
  }

  #guard() {
    const index = this.#selected;
    const guard = this.design.guards[index];
    if (!guard) return '';
    const remove = () => {
      this.#selected = -1;
      this.edit(({ guards }) => guards.splice(index, 1));
      void this.refocus('.cells [tabindex="0"]');
    };
    return guardPanel(
      guard,
      index,
      this.verdict.text,
      (fields) => this.edit(({ guards }) => Object.assign(guards[index], fields)),
      remove,
    );
  }

  protected renderControls() {
    const level = this.design;
    const [rows, cols] = [level.map.length, level.map[0].length];
    const cycle = this.verdict.kind === 'invalid' ? 1 : watchLevel(level).cycle;
    const turn = Math.min(this.#turn, cycle - 1);
    return html`<div class="easel">
        ${this.#palette()}
        <ninja-map
          .level=${level}
          .turn=${turn}
          .route=${this.#showRoute ? this.proof?.route : undefined}
          .selected=${this.#selected}
          .hasTool=${this.#tool !== HAND}
          .paint=${this.#paint}
        ></ninja-map>
      </div>
      <p class="note">${hintFor(this.#tool)}</p>
      ${this.#guard()}
      <div class="bar">
        <label class="scrub">
          <span>Guards at turn ${turn}</span>
          <input
            type="range"
            max=${cycle - 1}
            .value=${`${turn}`}
            @input=${(event: Event) => this.#change(() => (this.#turn = +valueOf(event)))}
          />
        </label>
        ${checkField('Draw the shortest way', this.#showRoute, (on) => this.#change(() => (this.#showRoute = on)))}
      </div>
      <div class="fields">
        ${textField('Name', level.name ?? '', (name) => this.edit((next) => (next.name = name)))}
        ${selectField('Rows', SIDES, `${rows}`, (count) => this.revise('size', (next) => resize(next, +count, cols)))}
        ${selectField('Columns', SIDES, `${cols}`, (count) => this.revise('size', (next) => resize(next, rows, +count)))}
        ${textField('Briefing', level.briefing ?? '', (briefing) => this.edit((next) => (next.briefing = briefing || undefined)))}
      </div>`;
  }

  protected renderDetails() {
    return this.proof?.quality && qualityPanel(this.proof.quality);
  }
}

customElements.define('ninja-editor', NinjaEditor);
