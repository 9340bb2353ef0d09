import { html } from 'lit';
import { card, closeButton, sheetStyles, type Content, type Shell } from '../../../shell/index.js';
import { en as sayings } from '../broadcast/en.js';
import { commentary } from '../broadcast/commentary.js';
import type { FootballTypes, Sim } from '../engine/simTypes.js';
import { en as own } from '../locales/screensEn.js';
import { passMap, shotMap, xgRace } from './charts.js';
import { lineups } from './lineups.js';
import { figures, scorers } from './statistics.js';
import { panelStyles } from './styles/panel.js';
import { screenButton } from './widgets.js';

export { scorers };
export { shootOutBoard } from './shootOut.js';

export const styles = [sheetStyles, panelStyles];
export const en = { ...own, ...sayings };

/** How many rows of statistics a result's details have. */
const RESULT_FIGURES = 4;

export const details = (game: Shell<FootballTypes>, sim: Sim): Content =>
  html`${figures(game.t, sim, RESULT_FIGURES)}
    <div class="row">${screenButton(game, 'statistics')}${screenButton(game, 'lineups')}</div>`;

export const lineupsScreen = (game: Shell<FootballTypes>, sim: Sim): Content =>
  card('lineups', game.t('lineups'), [closeButton(game), lineups(game, sim)], undefined, 'wide');

export function statisticsScreen(game: Shell<FootballTypes>, sim: Sim): Content {
  const { t } = game;
  const body = html`${closeButton(game)}${scorers(game, sim)}
    <div class="panel">
      ${figures(t, sim)}${shotMap(t, sim)}${sim.sides.map((side) => passMap(t, sim, side))}${xgRace(t, sim)}
    </div>
    <h3>${t('commentary')}</h3>
    <ul class="log note" part="commentary">
      ${commentary(t, sim, Infinity).map((line) => html`<li>${line}</li>`)}
    </ul>`;
  return card('statistics', t('statistics'), body, undefined, 'wide');
}
