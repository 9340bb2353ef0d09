import { campaign, validateLevel, type NinjaLevel } from 'arcade-elements/night-ninja/engine';
import { html } from 'lit';
import { guard as memo } from 'lit/directives/guard.js';
import { Editor } from '../editor/Editor.js';
import { formatJson } from '../json.js';
import { artColors, cycleOf, swatch } from '../ninja/art.js';
import '../ninja/NinjaMap.js';
import type { Paint } from '../ninja/NinjaMap.js';
import {
  FACINGS,
  guardAt,
  GUARDS,
  isGuardType,
  isLevelShaped,
  MAX_SIDE,
  paintTile,
  placeGuard,
  resize,
  TILES,
} from '../ninja/painting.js';
import { guardPanel, qualityPanel } from '../ninja/panels.js';
import { siteTheme } from '../View.js';
import { checkField, selectField, textField, valueOf } from '../widgets.js';

const EMPTY: NinjaLevel = {
  name: 'My level',
  map: ['.......E', ...Array<string>(6).fill('........'), 'S.......'],
  guards: [],
};
const EXAMPLES = Object.fromEntries(
  [campaign[4], EMPTY, ...campaign].map((level) => [level === EMPTY ? 'An empty field' : level.name, level]),
);
const SIDES = Array.from({ length: MAX_SIDE - 2 }, (_, i) => `${i + 3}`);

class NinjaEditor extends Editor<NinjaLevel> {
  #tool = '%';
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

  /** A guard is picked up by any guard tool, and turned by a second tap. */
  readonly #paint: Paint = (cell, stroke) => {
    const tool = this.#tool;
    const index = guardAt(this.design, cell);
    if (!isGuardType(tool)) {
      this.#selected = -1;
      this.edit((level) => paintTile(level, cell, tool), stroke);
    } else if (cell !== stroke.first) {
      if (index < 0 && this.#selected >= 0 && /[.=]/.test(this.design.map[cell.row][cell.col])) {
        this.edit(({ guards }) => Object.assign(guards[this.#selected], cell), stroke);
      }
    } else {
      if (index < 0) this.edit((level) => placeGuard(level, cell, tool), stroke);
      else if (index === this.#selected) {
        this.edit(({ guards: { [index]: guard } }) => {
          if ('facing' in guard) guard.facing = FACINGS[(FACINGS.indexOf(guard.facing) + 1) % FACINGS.length];
        }, stroke);
      }
      this.#selected = guardAt(this.design, cell);
    }
    this.requestUpdate();
  };

  #change(change: () => void): void {
    change();
    this.requestUpdate();
  }

  #palette(label: string, tools: [string, string][]) {
    return html`<div class="palette" role="group" aria-label=${label}>
      ${tools.map(
        ([tool, name]) =>
          html`<button
            data-tool=${tool}
            aria-pressed=${tool === this.#tool}
            @click=${() => this.#change(() => (this.#tool = tool))}
          >
            ${memo([tool], () => swatch(tool))}${name}
          </button>`,
      )}
    </div>`;
  }

  #guard() {
    const index = this.#selected;
    const guard = this.design.guards[index];
    if (!guard)
      return html`<p class="note">
        Drag to paint. With a guard in hand, tap to post one, tap any guard to edit it, and drag to move it.
      </p>`;
    const remove = () => {
      this.#selected = -1;
      this.edit(({ guards }) => guards.splice(index, 1));
    };
    return guardPanel(
      guard,
      index,
      (fields) => this.edit(({ guards }) => Object.assign(guards[index], fields)),
      remove,
    );
  }

  protected renderControls() {
    const level = this.design;
    const [rows, cols] = [level.map.length, level.map[0].length];
    const cycle = this.verdict.kind === 'invalid' ? 1 : cycleOf(level);
    const turn = Math.min(this.#turn, cycle - 1);
    return html`<div class="easel" .style=${artColors(siteTheme() === 'light')}>
        <div class="palettes">
          ${this.#palette('Tiles', [...TILES])}${this.#palette('Guards', Object.entries(GUARDS))}
        </div>
        <ninja-map
          .level=${level}
          .turn=${turn}
          .route=${this.#showRoute ? this.proof?.route : undefined}
          .selected=${this.#selected}
          .paint=${this.#paint}
        ></ninja-map>
      </div>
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
      ${this.#guard()}
      <div class="fields">
        ${textField('Name', level.name ?? '', (name) => this.edit((next) => (next.name = name)))}
        ${selectField('Rows', SIDES, `${rows}`, (count) => this.edit((next) => resize(next, +count, cols)))}
        ${selectField('Columns', SIDES, `${cols}`, (count) => this.edit((next) => resize(next, rows, +count)))}
        ${textField('Briefing', level.briefing ?? '', (briefing) => this.edit((next) => (next.briefing = briefing || undefined)))}
      </div>`;
  }

  protected renderDetails() {
    return this.proof?.quality && qualityPanel(this.proof.quality);
  }
}

customElements.define('ninja-editor', NinjaEditor);
