import { html } from 'lit';
import { button, card, chooser, note, type Content, type Shell, type Translate } from '../../../shell/index.js';
import { makeClubs, type Club } from '../engine/clubs/clubs.js';
import { STYLES } from '../engine/clubs/styles.js';
import type { FootballTypes, Sim } from '../engine/simTypes.js';
import type { Both, TeamId, TeamSheet } from '../engine/types.js';
import { crest } from './crest.js';

const CLUBS = makeClubs();
/** A star is rated this far above his club, or more. */
const STAR_POINTS = 6;

/** A built-in style in the player's language, or a page's own line as it is. */
export function styleText(t: Translate, { style = '' }: Pick<TeamSheet, 'style'>): string {
  const name = Object.entries(STYLES).find(([, { line }]) => line === style)?.[0];
  return name ? t(`style_${name}`) : style;
}

/** The start screen shows the next match, so it names the sides of a saved one that has others. */
export function savedSides({ t, offers }: Shell<FootballTypes>, { definition }: Sim): Content {
  const saved = offers.resumable?.record.definition as Partial<Sim['definition']> | undefined;
  const [home, away] = [saved?.teams?.home?.name, saved?.teams?.away?.name];
  const isOther = home !== definition.teams.home.name || away !== definition.teams.away.name;
  return home && away && isOther ? note(t('saved_sides', { home, away })) : undefined;
}

function factsOf(t: Translate, { formation, rating, players }: TeamSheet): string {
  const stars = players.filter((player) => player.rating >= rating + STAR_POINTS).map(({ name }) => name);
  return t('club_facts', { formation, rating, stars: stars.join(', ') });
}

/** The screen on which the player picks other clubs for the sides that the page has left open. */
export class ClubPicker {
  #side?: TeamId;
  #picks: Partial<Both<Club>> = {};

  constructor(private readonly shell: Shell<FootballTypes>) {}

  /** The teams with the player's picks in the place of the `open` sides. Nothing if there are none. */
  teamsWith(teams: Both<TeamSheet>, open: TeamId[]): Both<TeamSheet | Club> | undefined {
    const picked = open.flatMap((id) => (this.#picks[id] ? [[id, this.#picks[id]]] : []));
    return picked.length ? { ...teams, ...Object.fromEntries(picked) } : undefined;
  }

  /** Picking the opponents' club swaps the two. */
  #pick(teams: Both<TeamSheet>, open: TeamId[], side: TeamId, club: Club): void {
    const clubOf = (id: TeamId) => CLUBS.find(({ name }) => name === teams[id].name);
    const pickFor = (id: TeamId) => {
      if (id === side) return club;
      return clubOf(id) === club ? clubOf(side) : clubOf(id);
    };
    this.#picks = Object.fromEntries(open.map((id) => [id, pickFor(id)]));
    this.shell.next.replan();
  }

  render(open: TeamId[]): Content {
    const { t, sim, screens, host } = this.shell;
    if (!sim || !open.length) return undefined;
    const { teams } = sim.definition;
    const side = open.find((id) => id === this.#side) ?? open[0];
    const team = teams[side];
    const tile = (club: Club) =>
      html`<button
        type="button"
        part="club"
        aria-pressed=${club.name === team.name}
        @click=${() => this.#pick(teams, open, side, club)}
      >
        ${crest(club.crest, club.colors)}<span translate="no">${club.name}</span><small>${club.rating}</small>
      </button>`;
    const showSide = (id: TeamId) => {
      this.#side = id;
      host.requestUpdate();
    };
    const sides = open.map((id) => [id, `${t(id)}: ${teams[id].name}`] as const);
    const body = html`${chooser(t('pick_clubs'), sides, side, showSide)}
      <div class="clubs">${CLUBS.map(tile)}</div>
      <div class="about">
        <p role="status">${styleText(t, team)}<span class="note">${factsOf(t, team)}</span></p>
        ${button(t('pick_done'), () => screens.back(), { look: 'primary' })}
      </div>`;
    return card('clubs', t('pick_clubs'), body, undefined, 'picker');
  }
}
