import { html, nothing, svg } from 'lit';
import type { Content } from '../../../shell/screens/widgets.js';
import { snake, type Translate } from '../../../shell/locales/text.js';
import { statsOf } from '../engine/readings.js';
import type { Sim } from '../engine/simTypes.js';
import type { TeamStats } from '../engine/types.js';
import { commentary, minuteText } from './commentary.js';
import { markings } from './ground.js';
import { kitStyle } from './palette.js';
import { badge } from './scoreboard.js';

/** Each row's text, and its figure. Those after the first five need a referee. */
const ROWS: Record<string, (stats: TeamStats) => string | number> = {
  possession: (stats) => `${Math.round(stats.possession)}%`,
  shots: (stats) => stats.shots,
  shots_on_target: (stats) => stats.shotsOnTarget,
  xg: (stats) => stats.xg.toFixed(2),
  passes: (stats) => stats.passes,
  corners: (stats) => stats.corners,
  fouls: (stats) => stats.fouls,
  yellow_cards: (stats) => stats.yellowCards,
  red_cards: (stats) => stats.redCards,
};

/** Each team, with its scorers under it. */
export function scorers(t: Translate, sim: Sim): Content {
  const goals = sim.events.filter(({ kind }) => kind === 'goal');
  return html`<div class="sides" part="scorers">
    ${sim.sides.map(
      (side) =>
        html`<div>
          ${badge(t, sim, side)}
          ${goals.map((goal) => {
            const mark = /pen|own/.test(goal.how!) ? t(snake(`mark_${goal.how}`)) : '';
            return goal.team === side.id
              ? html`<div class="note">${goal.player} ${minuteText(goal)} ${mark}</div>`
              : nothing;
          })}
        </div>`,
    )}
  </div>`;
}

export function figures(t: Translate, sim: Sim, count = sim.pitch.walls ? 5 : Infinity): Content {
  const stats = sim.sides.map((side) => statsOf(side, sim));
  const rows = Object.entries(ROWS).slice(0, count);
  return html`<div class="figures" part="statistics" role="list">
    ${rows.map(([name, read]) => {
      const [home, away] = stats.map(read);
      const share = (value: string | number, i: number) =>
        html`<i .style=${`${kitStyle(sim.sides[i])};flex:${parseFloat(`${value}`) * 100}`}></i>`;
      return html`<div role="listitem">
        <b>${home}</b><span class="note">${t(name)}</span><b>${away}</b>
        <div>${[home, away].map(share)}</div>
      </div>`;
    })}
  </div>`;
}

/** Each side's shots lie in the half under its own figures, so the hosts shoot to the left. */
function shotMap(t: Translate, { pitch, events, sides }: Sim): Content {
  const { length, width, margin, unit } = pitch;
  const lines = markings(pitch).map((places) => `M${places.join(' ')}`);
  // Goals are drawn last, over the misses from the same place.
  const goalsLast = [...events].sort((a, b) => +(a.outcome === 'goal') - +(b.outcome === 'goal'));
  const marks = goalsLast.map(({ kind, team, x, y, xg, outcome }) => {
    if (kind !== 'shot') return nothing;
    const size = unit * (2 + 4.5 * Math.sqrt(xg!));
    const home = team === 'home';
    return svg`<rect class=${outcome!} .style=${kitStyle(sides[+!home])} rx=${home ? size : 0} width=${size} height=${size}
      x=${length / 2 + margin - x! - size / 2} y=${width / 2 + margin - y! - size / 2} />`;
  });
  return html`<figure part="shot-map">
    <svg
      role="img"
      aria-label=${t('shot_map')}
      viewBox=${[-length / 2, -width / 2, length, width].join(' ')}
      stroke-width=${unit * 0.6}
    >
      <path d=${lines.join('')} />
      ${marks}
    </svg>
    <figcaption class="note">${t('shot_map_key')}</figcaption>
  </figure>`;
}

export const statistics = (t: Translate, sim: Sim): Content =>
  html`<div class="panel">${figures(t, sim)}${shotMap(t, sim)}</div>`;

export const commentaryLog = (t: Translate, sim: Sim): Content =>
  html`<h3>${t('commentary')}</h3>
    <ul class="log note" part="commentary">
      ${commentary(t, sim, Infinity).map((line) => html`<li>${line}</li>`)}
    </ul>`;
