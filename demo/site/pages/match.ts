// A spreadsheet of two squads goes in, and their line-ups, odds and match come out.
import { matchDefinition, parseTeams, squadColumns } from 'arcade-elements/football-sim/engine';
import type { MatchDefinition, MatchOptions, SquadColumn } from 'arcade-elements/football-sim/engine';
import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import '../EmbedSnippet.js';
import { columnList } from '../football/columns.js';
import { EXAMPLE } from '../football/example.js';
import { lineup } from '../football/lineup.js';
import '../football/OddsPanel.js';
import { textOf } from '../football/sheetText.js';
import { loadGame, play, type Attributes } from '../games.js';
import { formatJson } from '../json.js';
import { Settings } from '../Settings.js';
import { settingsBar } from '../settingsBar.js';
import { onThemeChange, siteTheme, View } from '../View.js';
import { checkField, valueOf } from '../widgets.js';

const FLAGS = { 'home-advantage': 'Home advantage', knockout: 'Knockout' };
const COLUMNS =
  'Copy the cells with their headers. Name is needed; Team, No, Position, Rating, Formation and Colours are optional.';

const CHANGES_A_SETTING = '#reset, #kick-off, .icon[aria-disabled=false], [type=checkbox]';

interface Fixture {
  options: MatchOptions;
  teams: MatchDefinition['teams'];
  /** What embeds it. */
  attributes: Attributes;
}

/** Throws naming the row and column of a fault. */
function fixtureOf({ squads = EXAMPLE, ...flags }: Attributes): Fixture {
  const teams = parseTeams(squads);
  const options = { seed: 0, teams, homeAdvantage: 'home-advantage' in flags, knockout: 'knockout' in flags };
  return { options, teams: matchDefinition(options).teams, attributes: { teams: formatJson(teams), ...flags } };
}

/** A paste of several rows is a whole spreadsheet if it has headers. Without them it is more players. */
function hasHeaders(text: string): boolean {
  try {
    return squadColumns(text).length > 0;
  } catch (error) {
    return !(error as Error).message.includes('no row of headers');
  }
}

class MatchDay extends View {
  readonly #game = document.createElement('football-sim');
  readonly #settings = new Settings(
    'match-day',
    (name, value) => name === 'squads' || (Object.hasOwn(FLAGS, name) && !value),
    () => this.#read(),
  );
  /** The last that could be read. It stays on show, greyed, while the text has a fault. */
  #fixture = fixtureOf({});
  #columns: SquadColumn[] = [];
  #problem = '';

  constructor() {
    super();
    this.#game.id = 'match-day';
    this.#read();
    onThemeChange(() => this.requestUpdate());
    this.addEventListener('game-status', () => this.requestUpdate());
  }

  #read(): void {
    this.requestUpdate();
    try {
      const fixture = fixtureOf(this.#settings.values);
      if (formatJson(fixture.attributes) !== formatJson(this.#fixture.attributes)) this.#fixture = fixture;
      this.#columns = squadColumns(this.#settings.values.squads ?? EXAMPLE);
      this.#problem = '';
    } catch (error) {
      this.#columns = [];
      const message = (error as Error).message.replace(/^teams: /, '');
      this.#problem = this.#settings.values.squads?.trim() ? `The spreadsheet: ${message}` : 'Paste two squads here.';
    }
    const { attributes } = this.#fixture;
    this.#game.setAttribute('teams', attributes.teams);
    for (const flag of Object.keys(FLAGS)) this.#game.toggleAttribute(flag, flag in attributes);
  }

  /** Ends any match in progress, if the visitor agrees. Returns whether there is none now. */
  #endMatch(): boolean {
    const isOn = this.#game.status === 'started' || this.#game.status === 'paused';
    if (!isOn) return true;
    const agreed = confirm('This ends the match in progress. Go on?');
    if (agreed) this.#game.quit();
    return agreed;
  }

  /** Stops an event that would change a setting, unless the match may end. */
  readonly #askFirst = {
    capture: true,
    handleEvent: (event: Event) => {
      const isChange = event.type !== 'click' || (event.target as Element).closest(CHANGES_A_SETTING);
      if (!isChange || this.#endMatch()) return;
      event.preventDefault();
      event.stopPropagation();
    },
  };

  #replaceSquads(squads: string): void {
    this.#settings.replace({ ...this.#settings.values, squads });
  }

  /** A whole spreadsheet takes the place of the last, wherever the cursor is. */
  #onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text') ?? '';
    const isExample = !('squads' in this.#settings.values);
    if (!text.trim().includes('\n') || !(isExample || hasHeaders(text))) return;
    event.preventDefault();
    if (this.#endMatch()) this.#replaceSquads(text);
  }

  async #onFile({ target }: Event): Promise<void> {
    const input = target as HTMLInputElement;
    const [file] = input.files ?? [];
    input.value = '';
    if (!file || !this.#endMatch()) return;
    try {
      this.#replaceSquads(await textOf(file));
    } catch (error) {
      this.#problem = `${file.name} could not be read: ${(error as Error).message}`;
      this.requestUpdate();
    }
  }

  async #kickOff(): Promise<void> {
    await loadGame('football-sim');
    await play(this.#game);
  }

  #sheet() {
    const settings = this.#settings;
    const flag = ([name, label]: [string, string]) =>
      checkField(label, name in settings.values, (on) => settings.set(name, on ? '' : undefined));
    return html`<section class="panel squads" @click=${this.#askFirst} @beforeinput=${this.#askFirst}>
      ${settingsBar(html`<label for="squads">Squads</label>`, settings, 'Example')}
      <textarea
        id="squads"
        wrap="off"
        spellcheck="false"
        autocapitalize="off"
        aria-invalid=${!!this.#problem}
        aria-describedby="about-squads"
        .value=${live(settings.values.squads ?? EXAMPLE)}
        @paste=${this.#onPaste}
        @input=${(event: Event) => settings.set('squads', valueOf(event))}
      ></textarea>
      <p id="about-squads" role="status" class=${this.#problem ? 'problem' : 'note'}>${this.#problem || COLUMNS}</p>
      ${this.#problem ? '' : columnList(this.#columns)}
      <div class="buttons">${Object.entries(FLAGS).map(flag)}</div>
      <div class="bar">
        <button @click=${() => this.querySelector<HTMLElement>('#file')!.click()}>Open a CSV file</button>
        <input id="file" type="file" accept=".csv,.tsv,.txt" hidden @change=${this.#onFile} />
        <button id="kick-off" class="primary" ?disabled=${!!this.#problem} @click=${this.#kickOff}>Kick off</button>
      </div>
    </section>`;
  }

  protected override willUpdate(): void {
    this.#game.setAttribute('theme', siteTheme());
  }

  protected override render() {
    const { options, teams, attributes } = this.#fixture;
    const isStale = !!this.#problem;
    return html`${this.#sheet()}
      <div class="forecast" ?inert=${isStale}>
        <section class="panel lineups" aria-label="Line-ups">${lineup(teams.home)}${lineup(teams.away)}</section>
        <odds-panel .options=${options}></odds-panel>
      </div>
      <div class="stage" ?inert=${isStale}>${this.#game}</div>
      <embed-snippet
        .embed=${isStale ? undefined : { tag: 'football-sim', attributes }}
        .warning=${isStale ? 'The code appears once the spreadsheet can be read.' : ''}
      ></embed-snippet>`;
  }
}

customElements.define('match-day', MatchDay);
