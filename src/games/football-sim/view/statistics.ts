import { html } from 'lit';
import { snake, type Content, type Ending, type Shell, type Translate } from '../../../shell/index.js';
import { statsOf } from '../engine/readings.js';
import type { FootballTypes, Side, Sim } from '../engine/simTypes.js';
import type { MatchEvent, TeamStats } from '../engine/types.js';
import { clipButtons } from './clips.js';
import { minuteText } from '../broadcast/commentary.js';
import { kitStyle } from './palette.js';
import { badge } from './badge.js';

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

/** Each team, with its scorers under it. With an `ending`, each goal can be watched and shared. */
export function scorers(game: Shell<FootballTypes>, sim: Sim, ending?: Ending): Content {
  const row = (goal: MatchEvent) => {
    const mark = goal.how === 'penalty' || goal.how === 'own-goal' ? game.t(snake(`mark_${goal.how}`)) : '';
    const scorer = `${goal.player} ${minuteText(goal)} ${mark}`.trim();
    return html`<div class="note scorer">${ending ? clipButtons(game, sim, ending, goal, scorer) : scorer}</div>`;
  };
  const goalsOf = ({ id }: Side) => sim.events.filter(({ kind, team }) => kind === 'goal' && team === id);
  return html`<div class="sides ${ending ? 'clips' : ''}" part="scorers">
    ${sim.sides.map((side) => html`<div>${badge(game, sim, side)}${goalsOf(side).map(row)}</div>`)}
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
