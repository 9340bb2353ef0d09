import { html, nothing } from 'lit';
import type { Content, Shell, Translate } from '../../../shell/index.js';
import { halfEnd, managedSides } from '../engine/readings.js';
import type { FootballTypes, Sim } from '../engine/simTypes.js';
import { bring, loadScenarios } from '../late.js';
import { isWatched } from '../pacing.js';
import { badge } from './badge.js';
import { scoreText } from './names.js';
import type { FootballModel } from './model.js';
import { tool } from './widgets.js';

export const loadScreens = () => import('./screens.js');

const MANAGE_ICON = 'M8 4H5v17h14V4h-3M9 2h6v4H9zM9 11h6M9 16h6';
const STATISTICS_ICON = 'M6 20v-8M12 20V4M18 20V9';

/** A scenario's task stands in the place of the commentary for this long. */
const TASK_S = 8;
/** Keeps a whole second from reading as the one before, whatever the clock's rounding. */
const CLOCK_SLACK_S = 0.001;

/** A football clock counts minutes past the hour. */
const clock = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${`${Math.floor(seconds % 60)}`.padStart(2, '0')}`;

/** The clock stops where the half was due to end, and the time beyond that counts beside it. */
function clockText(t: Translate, sim: Sim): string {
  if (sim.phase === 'full-time') return t('full_time');
  if (sim.shootOut) return t('shoot_out');
  const seconds = sim.clock + CLOCK_SLACK_S;
  const end = halfEnd(sim);
  return seconds < end + 1 ? clock(seconds) : `${clock(end)} +${clock(seconds - end)}`;
}

export function scoreboard(game: Shell<FootballTypes>, sim: Sim): Content {
  const { t } = game;
  const [home, away] = sim.sides;
  return html`<div class="scoreboard" part="scoreboard">
    ${badge(game, sim, home)}
    <b part="stat stat-score" class=${sim.shootOut ? 'long' : ''} translate="no" .textContent=${scoreText(sim)}></b>
    ${badge(game, sim, away)}
    <small part="stat stat-time" translate="no" .textContent=${clockText(t, sim)}></small>
  </div>`;
}

/** What lies over the pitch: a shoot-out's kicks, or whatever the broadcast shows. */
export function caption({ game, broadcast }: FootballModel, sim: Sim): Content {
  if (!game.clock.animating) return nothing;
  if (sim.shootOut) return bring(game, loadScreens)?.shootOutBoard(game, sim, sim.shootOut);
  return broadcast?.caption(sim);
}

/** The line of commentary, and the viewer's buttons. A person's kick-off, where running does nothing, shows `keys`. */
export function bar({ game, broadcast, touchline }: FootballModel, sim: Sim, keys: () => Content): Content {
  const { t } = game;
  const kicksOff = sim.phase === 'kick-off' && sim.attack.human && game.status === 'started';
  const { scenario } = sim.definition;
  const task = scenario && sim.time < TASK_S && bring(game, loadScenarios)?.taskText(t, scenario);
  const line = kicksOff ? `${task || ''} ${t('help_kick_off')}`.trim() : task || broadcast?.latestLine(sim);
  const manages = game.takesInput && managedSides(sim).length > 0;
  return html`<div class="bar ${isWatched(sim) && game.takesInput ? 'viewing' : ''}" part="bar">
    <p part="commentary"><span .textContent=${line ?? ''}></span></p>
    ${kicksOff ? keys() : nothing}${broadcast?.tools()}
    ${manages ? tool(t('manage'), MANAGE_ICON, () => touchline.open(), 'manage') : nothing}
    ${tool(t('statistics'), STATISTICS_ICON, () => game.screens.open('statistics'), 'statistics')}
  </div>`;
}
