// The games keep the days, streaks and results. This page only lays them out.
import { html } from 'lit';
import '../EmbedSnippet.js';
import CHALLENGES from '../challenges.json' with { type: 'json' };
import { loadGame, setAttributes, shortNameOf, TAGS, type Attributes, type Game, type GameTag } from '../games.js';
import { onThemeChange, siteTheme, View } from '../View.js';

const FIRST_DAY = '2026-12-01';
const DAY_STATES = { solved: 'Solved', played: 'Played', begun: 'Begun', unplayed: 'To play' };
const FIGURES = { played: 'Played', won: 'Won', streak: 'Streak', bestStreak: 'Best streak' };

const idOf = (tag: GameTag) => `daily-${tag}`;

/** Every choice is fixed, so that two people's scores compare. */
const attributesOf = (tag: GameTag): Attributes => ({
  id: idOf(tag),
  seed: 'daily',
  'share-url': 'here',
  ...CHALLENGES[tag].attributes,
});

/** A tab's link is `#<tag>`, and a challenge adds `<tag>=<code>`. */
function tagInAddress(): GameTag | undefined {
  const names = location.hash.split(/[#?&]/).map((part) => part.split('=')[0]);
  return names.findLast((name): name is GameTag => TAGS.includes(name as GameTag));
}

class DailyChallenge extends View {
  /** Only a site with a server has one. */
  readonly #api = this.getAttribute('api');
  readonly #games = new Map(TAGS.map((tag) => [tag, this.#createGame(tag)]));
  #chosen = tagInAddress() ?? TAGS[0];

  constructor() {
    super();
    const update = () => this.requestUpdate();
    onThemeChange(update);
    addEventListener('hashchange', () => {
      this.#chosen = tagInAddress() ?? (location.hash ? this.#chosen : TAGS[0]);
      update();
    });
    this.addEventListener('game-stored', update);
  }

  #createGame(tag: GameTag): Game {
    const game = document.createElement(tag);
    setAttributes(game, attributesOf(tag));
    return game;
  }

  /** The loader would leave the hidden games alone, but their tabs need to know how far the player is. */
  protected override async firstUpdated(): Promise<void> {
    for (const tag of new Set([this.#chosen, ...TAGS])) {
      await loadGame(tag);
      const game = this.#games.get(tag)!;
      // Midnight and other tabs show only as a render, which a game in play does on every frame.
      game.addController({
        hostUpdated: () => {
          if (game.status !== 'started' && game.status !== 'replaying') this.requestUpdate();
        },
      });
      await game.updateComplete;
      this.requestUpdate();
    }
  }

  #tab(tag: GameTag, { calendar }: Game) {
    const state = calendar ? (calendar.days[calendar.today] ?? 'unplayed') : undefined;
    return html`<a class="challenge ${tag}" href="#${tag}" aria-current=${tag === this.#chosen}>
      <b>${shortNameOf(tag)}</b>
      <span class="state ${state}">${state && DAY_STATES[state]}</span>
      <span class="task note">${CHALLENGES[tag].task}</span>
    </a>`;
  }

  #statistics({ statistics }: Game) {
    const figure = ([name, label]: [string, string]) =>
      html`<div>
        <dt>${label}</dt>
        <dd data-figure=${name}>${statistics?.[name as keyof typeof FIGURES] ?? 0}</dd>
      </div>`;
    return html`<section class="panel record ${this.#chosen}" aria-label="Your record">
      <dl>${Object.entries(FIGURES).map(figure)}</dl>
    </section>`;
  }

  #companionsOf(tag: GameTag): Record<string, Attributes> {
    const board = this.#api && { 'game-leaderboard': { for: idOf(tag), src: this.#api, board: CHALLENGES[tag].board } };
    return { ...board, 'game-archive': { for: idOf(tag), from: FIRST_DAY } };
  }

  /** Every board stays connected, so that it sends a score that is waiting. */
  #board(tag: GameTag) {
    return html`<game-leaderboard
      for=${idOf(tag)}
      src=${this.#api}
      board=${CHALLENGES[tag].board}
      ?hidden=${tag !== this.#chosen}
    ></game-leaderboard>`;
  }

  protected override willUpdate(): void {
    for (const [tag, game] of this.#games) {
      game.hidden = tag !== this.#chosen;
      if (game.getAttribute('theme') !== siteTheme()) game.setAttribute('theme', siteTheme());
    }
  }

  protected override render() {
    const tag = this.#chosen;
    const attributes = attributesOf(tag);
    return html`<nav class="challenges" aria-label="Today’s games">
        ${[...this.#games].map(([name, game]) => this.#tab(name, game))}
      </nav>
      <div class="stage">${[...this.#games.values()]}</div>
      <div class="beside">
        ${this.#statistics(this.#games.get(tag)!)} ${this.#api ? TAGS.map((name) => this.#board(name)) : ''}
        <game-archive for=${idOf(tag)} from=${FIRST_DAY}></game-archive>
      </div>
      <embed-snippet .embed=${{ tag, attributes, companions: this.#companionsOf(tag) }}></embed-snippet>`;
  }
}

customElements.define('daily-challenge', DailyChallenge);
