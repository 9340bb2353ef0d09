import { html } from 'lit';
import '../EmbedSnippet.js';
import { loadGame, play, type Attributes, type Game, type GameTag } from '../games.js';
import { declarationOf, inputsOf, isShared, type Input } from '../manifest.js';
import { colorControl, colorsOf, inputControl } from '../playground/controls.js';
import { EventLog } from '../playground/EventLog.js';
import { Problems } from '../playground/Problems.js';
import { Settings } from '../Settings.js';
import { settingsBar } from '../settingsBar.js';
import { onLanguageChange, onThemeChange, siteLanguage, siteTheme, View } from '../View.js';
import { segments } from '../widgets.js';

const GROUPS = ['This game', 'Every game', 'Colours'] as const;

/** The flag that a game's page has on until the visitor turns it off. */
const SHOWN_OFF: Partial<Record<GameTag, string>> = { 'football-sim': 'clubs' };
const OFF = 'false';

const isColor = (name: string) => name.startsWith('--');

/** The controls for everything that the manifest lists of the page's game. */
class GamePlayground extends View {
  readonly #tag = this.dataset.game as GameTag;
  readonly #game: Game = document.querySelector(this.#tag)!;
  readonly #inputs = inputsOf(this.#tag);
  readonly #colorNames = declarationOf(this.#tag).cssProperties.map(({ name }) => name);
  readonly #log = new EventLog();
  readonly #problems = new Problems(this.#game, () => this.requestUpdate());
  readonly #settings = new Settings(
    this.#tag,
    (name, value) => this.#accepts(name, value),
    () => this.#apply(),
  );
  #group: (typeof GROUPS)[number] = GROUPS[0];

  constructor() {
    super();
    this.#log.listenTo(this.#game);
    this.#game.addEventListener('game-status', () => this.requestUpdate());
    this.#apply();
    onThemeChange(() => this.#apply());
    onLanguageChange(() => this.#apply());
    void loadGame(this.#tag);
  }

  /** An address may hold anything. Only what a control could have set is taken from it. */
  #accepts(name: string, value: string): boolean {
    if (this.#colorNames.includes(name)) return /^#[\da-f]{6}$/i.test(value);
    const input = this.#inputs.find((other) => other.name === name);
    if (input?.kind === 'flag')
      return value === '' || value === 'true' || (value === OFF && name === SHOWN_OFF[this.#tag]);
    return input?.kind === 'choice' ? input.choices.includes(value) : !!input;
  }

  /** A challenge in the address brings its own options, which the page's flag could be at odds with. */
  get #values(): Attributes {
    const flag = SHOWN_OFF[this.#tag];
    const { values } = this.#settings;
    if (!flag) return values;
    const { [flag]: chosen, ...others } = values;
    const isOn = chosen === undefined ? !location.hash.includes(`${this.#tag}=`) : chosen !== OFF;
    return isOn ? { ...others, [flag]: '' } : others;
  }

  /** Where the visitor has not chosen, the game here has the site's theme and language, and shares links. The snippet has none of that. */
  #apply(): void {
    const game = this.#game;
    const values: Attributes = { theme: siteTheme(), lang: siteLanguage(), 'share-url': 'here', ...this.#values };
    const changed = this.#inputs.filter(({ name }) => game.getAttribute(name) !== (values[name] ?? null));
    for (const { name } of changed) {
      if (name in values) game.setAttribute(name, values[name]);
      else game.removeAttribute(name);
    }
    if (changed.length) this.#problems.recheck();
    for (const name of this.#colorNames) game.style.setProperty(name, values[name] ?? null);
    this.requestUpdate();
  }

  #controls() {
    const settings = this.#settings;
    if (this.#group === 'Colours') {
      // A picker reports every frame of a drag, which is more often than a browser lets the address change.
      return colorsOf(this.#game).map((entry) =>
        colorControl(
          entry,
          (color) => this.#game.style.setProperty(entry.name, color),
          (color) => settings.set(entry.name, color),
        ),
      );
    }
    const control = (input: Input) =>
      inputControl(input, this.#values[input.name], this.#problems.of(input.name), (value) =>
        settings.set(input.name, value ?? (input.name === SHOWN_OFF[this.#tag] ? OFF : undefined)),
      );
    // Each input keeps its own place in the list, so that a field is never reused for another.
    return this.#inputs.map((input) => (isShared(input) === (this.#group === 'Every game') ? control(input) : ''));
  }

  protected override render() {
    const choose = (group: (typeof GROUPS)[number]) => {
      this.#group = group;
      this.requestUpdate();
    };
    const entries = Object.entries(this.#values);
    const embed = {
      tag: this.#tag,
      attributes: Object.fromEntries(entries.filter(([name]) => !isColor(name))),
      colors: Object.fromEntries(entries.filter(([name]) => isColor(name))),
    };
    return html`<section class="panel settings">
        ${settingsBar('Settings', this.#settings)} ${segments('Kind of setting', GROUPS, this.#group, choose)}
        <div class="controls">${this.#controls()}</div>
        <div class="bar" ?hidden=${(this.#game.status ?? 'waiting') === 'waiting'}>
          <p class="note">New rules wait for the next run.</p>
          <button class="primary" @click=${() => play(this.#game)}>Restart</button>
        </div>
      </section>
      <embed-snippet .embed=${embed} .warning=${this.#problems.first}></embed-snippet>
      ${this.#log}`;
  }
}

customElements.define('game-playground', GamePlayground);
