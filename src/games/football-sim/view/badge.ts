import { html } from 'lit';
import type { Content, Shell } from '../../../shell/index.js';
import type { FootballTypes, Side, Sim } from '../engine/simTypes.js';
import { bring, loadClubs } from '../late.js';
import { teamName } from './names.js';
import { kitStyle } from './palette.js';

const SHIRT = 'M6 0q4 4 8 0l6 4-2 5-2-2v11H4V7L2 9 0 4z';

/** A team's name beside its crest, or else a swatch of its kit. */
export function badge(game: Shell<FootballTypes>, sim: Sim, side: Side): Content {
  const { crest, colors } = side.team;
  const shirt = html`<svg viewBox="-1 -1 22 20" aria-hidden="true">
    <path d=${SHIRT} />
    <path class="stripes" d="M7.5 3v14M12.5 3v14" />
  </svg>`;
  const emblem = crest && bring(game, loadClubs)?.crest(crest, colors);
  return html`<span class="team ${side.id}" .style=${kitStyle(side)}
    >${emblem ?? shirt}<span .textContent=${teamName(game.t, sim, side.id)}></span
  ></span>`;
}
