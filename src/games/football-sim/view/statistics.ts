import { html, nothing } from 'lit';
import { snake, type Content, type Translate } from '../../../shell/index.js';
import { statsOf } from '../engine/readings.js';
import type { Sim } from '../engine/simTypes.js';
import type { TeamStats } from '../engine/types.js';
import { minuteText } from './commentary.js';
import { kitStyle } from './palette.js';
import { badge } from './scoreboard.js';

const ROWS_WITHOUT_REFEREE = 5;
/** Expected goals are written with two decimals. */
export const XG_STYLE = { minimumFractionDigits: 2, maximumFractionDigits: 2 };

/** Each row's text, and its figure. The last few need a referee. */
const ROWS: Record<string, (stats: TeamStats) => number> = {
  possession: (stats) => Math.round(stats.possession) / 100,
  shots: (stats) => stats.shots,
  shots_on_target: (stats) => stats.shotsOnTarget,
  xg: (stats) => stats.xg,
  passes: (stats) => stats.passes,
  corners: (stats) => stats.corners,
  fouls: (stats) => stats.fouls,
  yellow_cards: (stats) => stats.yellowCards,
  red_cards: (stats) => stats.redCards,
};

const STYLES: Record<string, Intl.NumberFormatOptions> = { possession: { style: 'percent' }, xg: XG_STYLE };

/** Each team, with its scorers under it. */
export function scorers(t: Translate, sim: Sim): Content {
  const goals = sim.events.filter(({ kind }) => kind === 'goal');
  return html`<div class="sides" part="scorers">
    ${sim.sides.map(
      (side) =>
        html`<div>
          ${badge(t, sim, side)}
          ${goals.map((goal) => {
            const mark = goal.how === 'penalty' || goal.how === 'own-goal' ? t(snake(`mark_${goal.how}`)) : '';
            return goal.team === side.id
              ? html`<div class="note">${goal.player} ${minuteText(goal)} ${mark}</div>`
              : nothing;
          })}
        </div>`,
    )}
  </div>`;
}

export function figures(t: Translate, sim: Sim, count = sim.pitch.walls ? ROWS_WITHOUT_REFEREE : Infinity): Content {
  const stats = sim.sides.map((side) => statsOf(side, sim));
  const rows = Object.entries(ROWS).slice(0, count);
  return html`<div class="figures" part="statistics" role="list">
    ${rows.map(([name, read]) => {
      const values = stats.map(read);
      const [home, away] = values.map((value) => t.number(value, STYLES[name]));
      const share = (value: number, i: number) =>
        html`<i .style=${`${kitStyle(sim.sides[i])};flex:${value * 100}`}></i>`;
      return html`<div role="listitem">
        <b>${home}</b><span class="note">${t(name)}</span><b>${away}</b>
        <div>${values.map(share)}</div>
      </div>`;
    })}
  </div>`;
}
