import { html } from 'lit';
import '../EmbedSnippet.js';
import { nameOf, setAttributes, TAGS, type Attributes, type Game, type GameTag } from '../games.js';
import { onThemeChange, siteTheme, View } from '../View.js';

const MINUTE_MS = 60_000;
const WEEK = [6, 5, 4, 3, 2, 1, 0];

/** Every choice is fixed, so that two people's scores compare. */
const CHALLENGES: Record<GameTag, [task: string, attributes: Attributes]> = {
  'lane-frogger': ['Clear three levels', { combo: '', rules: '{ "levels": 3, "score": { "forwardOnly": true } }' }],
  'night-ninja': ['Get as far as you can', { mode: 'endless' }],
  'football-sim': ['Win a short match', { control: 'home', minutes: '4' }],
  'vim-sudoku': ['Beat ten minutes', { 'time-limit': '600' }],
};

const attributesOf = (tag: GameTag): Attributes => ({ seed: 'daily', difficulty: 'medium', ...CHALLENGES[tag][1] });

function midnight(daysAgo: number): Date {
  const now = new Date();
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo);
}

/** What `daily` meant on that day. */
const seedOf = (day: Date): string =>
  [day.getFullYear(), day.getMonth() + 1, day.getDate()].map((part) => `${part}`.padStart(2, '0')).join('-');

function createGame(tag: GameTag): Game {
  const game = document.createElement(tag);
  setAttributes(game, { ...attributesOf(tag), id: `daily-${tag}` });
  return game;
}

class DailyChallenge extends View {
  readonly #games = new Map(TAGS.map((tag) => [tag, createGame(tag)]));

  constructor() {
    super();
    const update = () => this.requestUpdate();
    onThemeChange(update);
    addEventListener('hashchange', update);
    this.addEventListener('game-over', update);
    setInterval(update, MINUTE_MS);
  }

  get #chosen(): GameTag {
    return TAGS.find((tag) => `#${tag}` === location.hash) ?? TAGS[0];
  }

  #card(tag: GameTag, { results, hasUpdated }: Game) {
    const scoresOn = (daysAgo: number) =>
      (hasUpdated ? results : []).filter(({ seed }) => seed === seedOf(midnight(daysAgo))).map(({ score }) => score);
    const today = scoresOn(0);
    const played = WEEK.map((daysAgo) => scoresOn(daysAgo).length > 0);
    return html`<a class="panel challenge ${tag}" href="#${tag}" aria-current=${tag === this.#chosen}>
      <b>${nameOf(tag)}</b>
      <span class="note">${CHALLENGES[tag][0]}</span>
      <span class="best">${today.length ? `Best today: ${Math.max(...today)}` : 'Not played yet'}</span>
      <span class="week" role="img" aria-label="Played on ${played.filter(Boolean).length} of the last 7 days">
        ${WEEK.map(
          (daysAgo, i) =>
            html`<i class=${played[i] ? 'played' : ''}
              >${midnight(daysAgo).toLocaleDateString('en', { weekday: 'narrow' })}</i
            >`,
        )}
      </span>
    </a>`;
  }

  protected override async firstUpdated(): Promise<void> {
    await Promise.all([...this.#games.values()].map((game) => game.updateComplete));
    this.requestUpdate();
  }

  protected override willUpdate(): void {
    for (const [tag, game] of this.#games) {
      game.hidden = tag !== this.#chosen;
      game.theme = siteTheme();
    }
  }

  protected override render() {
    const minutes = Math.ceil((+midnight(-1) - Date.now()) / MINUTE_MS);
    const tag = this.#chosen;
    return html`<div class="day">
      <div class="challenges">
        <p class="date">
          <b>${new Date().toLocaleDateString('en', { weekday: 'long', day: 'numeric', month: 'long' })}</b>
          <span class="note">New games in ${Math.floor(minutes / 60)} h ${minutes % 60} min</span>
        </p>
        ${[...this.#games].map(([name, game]) => this.#card(name, game))}
      </div>
      <div class="stage">${[...this.#games.values()]}</div>
      <embed-snippet .embed=${{ tag, attributes: attributesOf(tag) }}></embed-snippet>
    </div>`;
  }
}

customElements.define('daily-challenge', DailyChallenge);
