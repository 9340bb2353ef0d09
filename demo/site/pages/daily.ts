import { html } from 'lit';
import '../EmbedSnippet.js';
import CHALLENGES from '../challenges.json' with { type: 'json' };
import { nameOf, setAttributes, TAGS, type Attributes, type Game, type GameTag } from '../games.js';
import { onThemeChange, siteTheme, View } from '../View.js';

const MINUTE_MS = 60_000;
const WEEK = [6, 5, 4, 3, 2, 1, 0];

/** Every choice is fixed, so that two people's scores compare. */
const attributesOf = (tag: GameTag): Attributes => ({ seed: 'daily', ...CHALLENGES[tag].attributes });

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
      <span class="note">${CHALLENGES[tag].task}</span>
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

  /** Only a site with a server has an `api`. Every board stays connected, so that it sends a score that is waiting. */
  #boards() {
    const api = this.getAttribute('api');
    const board = (tag: GameTag) =>
      html`<game-leaderboard
        for="daily-${tag}"
        src=${api}
        board=${CHALLENGES[tag].board}
        ?hidden=${tag !== this.#chosen}
      ></game-leaderboard>`;
    return api && html`<div class="boards">${TAGS.map(board)}</div>`;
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
      ${this.#boards()}
      <embed-snippet .embed=${{ tag, attributes: attributesOf(tag) }}></embed-snippet>
    </div>`;
  }
}

customElements.define('daily-challenge', DailyChallenge);
