// Fixtures and squads go in, and the table, the odds and a competition to play come out.
import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import '../EmbedSnippet.js';
import { seasonOf, sheetsOf } from '../football/seasonOptions.js';
import { textOf } from '../football/sheetText.js';
import '../football/TitleOdds.js';
import type { Attributes } from '../games.js';
import { formatJson } from '../json.js';
import { Settings } from '../Settings.js';
import { settingsBar } from '../settingsBar.js';
import { element } from '../snippets/pages.js';
import { onThemeChange, siteTheme, View } from '../View.js';
import { selectField, textField, valueOf } from '../widgets.js';

type Sheet = 'fixtures' | 'squads';

const ABOUT = {
  fixtures: 'Home, Away, and the score in one column or two. Leave it blank for a match to come.',
  squads: 'Optional: Team, Name, Position and Rating. With neither sheet, the built-in clubs play.',
};

/** The first of each is what holds when it is unset. */
const CHOICES: Record<string, [label: string, choices: string[]]> = {
  format: ['Format', ['league', 'cup', 'groups']],
  legs: ['Legs', ['as listed', '1', '2']],
  ties: ['Ties', ['goal-difference', 'head-to-head']],
};

const INPUTS = ['format', 'legs', 'ties', 'seed', 'teams', 'fixtures'];
const GAME_ID = 'season';

const snippetOf = (attributes: Attributes) => `<link rel="stylesheet" href="dist/cdn/placeholders.css" />
<script type="module" src="dist/cdn/loader.js"></script>
${element('football-sim', { id: GAME_ID })}${element('football-competition', { for: GAME_ID, ...attributes })}`;

const accepts = (name: string, value: string) =>
  ['fixtures', 'squads', 'seed'].includes(name) ||
  (Object.hasOwn(CHOICES, name) && CHOICES[name][1].indexOf(value) > 0);

class SeasonDesk extends View {
  readonly #game = document.createElement('football-sim');
  readonly #competition = document.createElement('football-competition');
  readonly #settings = new Settings('season', accepts, () => this.#read());
  /** The last that could be read. It stays on show, greyed, while the text has a fault. */
  #season = seasonOf({});
  /** A link to the built-in clubs has nothing to paste, so on a phone the competition stands above the sheets. */
  readonly #comesToPlay = !Object.values(sheetsOf(this.#settings.values)).join('').trim();
  #problem?: { field: string; text: string };

  constructor() {
    super();
    this.#game.id = GAME_ID;
    this.#competition.setAttribute('for', GAME_ID);
    this.#game.addEventListener('game-stored', () => this.#settings.keep());
    this.#read();
    onThemeChange(() => this.requestUpdate());
  }

  #read(): void {
    this.requestUpdate();
    try {
      const season = seasonOf(this.#settings.values);
      if (formatJson(season.attributes) !== formatJson(this.#season.attributes)) this.#season = season;
      this.#problem = undefined;
    } catch (error) {
      const [field, ...words] = (error as Error).message.split(': ');
      this.#problem = { field: field === 'teams' ? 'squads' : field, text: words.join(': ') };
    }
    const { attributes } = this.#season;
    for (const name of INPUTS) {
      if (name in attributes) this.#competition.setAttribute(name, attributes[name]);
      else this.#competition.removeAttribute(name);
    }
  }

  #replace(sheet: Sheet, text: string): void {
    this.#settings.replace({ ...this.#settings.values, [sheet]: text });
  }

  /** Several rows that start with headers, which have no score, take the place of the sheet. So do any over the example. */
  #onPaste(sheet: Sheet, event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text') ?? '';
    const hasHeaders = /home|away|team|name|player/i.test(text.trim().split('\n', 1)[0]);
    if (!text.trim().includes('\n') || (sheet in this.#settings.values && !hasHeaders)) return;
    event.preventDefault();
    this.#replace(sheet, text);
  }

  /** Editing the example's fixtures keeps its squads. */
  #onInput(sheet: Sheet, text: string): void {
    const { squads } = sheetsOf(this.#settings.values);
    if (sheet === 'fixtures' && squads && text.trim().includes('\n')) this.#settings.set('squads', squads);
    this.#settings.set(sheet, text);
  }

  async #onFile(sheet: Sheet, { target }: Event): Promise<void> {
    const input = target as HTMLInputElement;
    const [file] = input.files ?? [];
    input.value = '';
    try {
      if (file) this.#replace(sheet, await textOf(file));
    } catch (error) {
      this.#problem = { field: sheet, text: `${file.name} could not be read: ${(error as Error).message}` };
      this.requestUpdate();
    }
  }

  #sheet(sheet: Sheet, label: string) {
    const problem = this.#problem?.field === sheet ? `${label}: ${this.#problem.text}` : '';
    return html`<div class="sheet">
      <div class="bar tight">
        <h3><label for=${sheet}>${label}</label></h3>
        <button
          aria-label="Open a CSV file of ${sheet}"
          @click=${() => this.querySelector<HTMLElement>(`#${sheet}-file`)!.click()}
        >
          Open a CSV file
        </button>
        <input
          id="${sheet}-file"
          type="file"
          accept=".csv,.tsv,.txt"
          hidden
          @change=${(event: Event) => this.#onFile(sheet, event)}
        />
      </div>
      <textarea
        id=${sheet}
        wrap="off"
        spellcheck="false"
        autocapitalize="off"
        aria-invalid=${!!problem}
        aria-describedby="about-${sheet}"
        .value=${live(sheetsOf(this.#settings.values)[sheet])}
        @paste=${(event: ClipboardEvent) => this.#onPaste(sheet, event)}
        @input=${(event: Event) => this.#onInput(sheet, valueOf(event))}
      ></textarea>
      <p id="about-${sheet}" role="status" class=${problem ? 'problem' : 'note'}>${problem || ABOUT[sheet]}</p>
    </div>`;
  }

  #form() {
    const settings = this.#settings;
    const choice = ([name, [label, choices]]: [string, [string, string[]]]) =>
      selectField(label, choices, settings.values[name] ?? choices[0], (value) =>
        settings.set(name, value === choices[0] ? undefined : value),
      );
    const seedProblem = this.#problem?.field === 'seed' ? this.#problem.text : '';
    return html`<section class="panel desk">
      ${settingsBar('Season', settings, 'Example')} ${this.#sheet('fixtures', 'Fixtures')}
      ${this.#sheet('squads', 'Squads')}
      <div class="choices">
        ${Object.entries(CHOICES).map(choice)}
        ${textField('Seed', settings.values.seed ?? '1', (seed) => settings.set('seed', seed.trim() || undefined), seedProblem)}
      </div>
      <p id="summary" class="note" role="status">${this.#problem ? '' : this.#season.summary}</p>
    </section>`;
  }

  protected override willUpdate(): void {
    this.#game.setAttribute('theme', siteTheme());
  }

  protected override render() {
    const { options, attributes } = this.#season;
    const isStale = !!this.#problem;
    return html`${this.#form()}
      <div class="table ${this.#comesToPlay ? 'first' : ''}" ?inert=${isStale}>${this.#competition}</div>
      <title-odds ?inert=${isStale} .options=${options}></title-odds>
      <div class="stage">${this.#game}</div>
      <embed-snippet
        .code=${isStale ? '' : snippetOf(attributes)}
        note="Copy \`dist/cdn\` to your site. The loader fetches both elements when they come into view."
        .warning=${isStale ? 'The code appears once the spreadsheets can be read.' : ''}
      ></embed-snippet>`;
  }
}

customElements.define('season-desk', SeasonDesk);
