import { html, nothing } from 'lit';
import { button, icon, snake, type Content, type Shell, type Translate } from '../../../shell/index.js';
import { halfEnd, LAST_EXTRA_HALF, LAST_HALF, managedSides } from '../engine/readings.js';
import type { FootballTypes, Sim } from '../engine/simTypes.js';
import type { Phase } from '../engine/types.js';
import { bring, loadScenarios } from '../late.js';
import { badge } from './badge.js';
import { commentary, scoreText } from './commentary.js';
import type { FootballModel } from './model.js';
import { kitStyle } from './palette.js';

export const loadScreens = () => import('./screens.js');

const HURRY_ICON = 'M4 6l7 6-7 6zM13 6l7 6-7 6z';
const END_ICON = 'M6 5l9 7-9 7zM19 5v14';
const MANAGE_ICON = 'M8 4H5v17h14V4h-3M9 2h6v4H9zM9 11h6M9 16h6';
const STATISTICS_ICON = 'M6 20v-8M12 20V4M18 20V9';

const UNCAPTIONED: ReadonlySet<Phase> = new Set(['play', 'goal', 'full-time']);
/** Faster than this, a caption would only flicker. */
const UNREADABLE_RATE = 8;
/** A scenario's task stands in the place of the commentary for this long. */
const TASK_S = 8;
const CHEER_S = 2.3;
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

/** The key of the text that names a stoppage, or helps a person with it. */
function stoppageKey({ phase, half, indirect, sides, attack }: Sim): string {
  const people = sides.filter((side) => side.human);
  if (phase === 'kick-off' && people.length === 1) return people[0].dir > 0 ? 'attack_right' : 'attack_left';
  if (phase === 'penalty' && people.length) return attack.human ? 'help_penalty_take' : 'help_penalty_save';
  if (phase === 'free-kick' && indirect) return 'phase_indirect_free_kick';
  if (phase === 'half-time' && half === LAST_HALF) return 'extra_time';
  if (phase === 'half-time' && half === LAST_EXTRA_HALF) return 'shoot_out';
  return `phase_${snake(phase)}`;
}

/** What lies over the pitch: a goal, its replay, a restart's name, or the sign that the match is being hurried. */
export function caption({ game, director }: FootballModel, sim: Sim): Content {
  const { t } = game;
  const { phase, toucher } = sim;
  const toast = (content: Content) => html`<p class="toast" part="caption">${content}</p>`;
  if (!game.clock.animating) return nothing;
  if (sim.shootOut) return bring(game, loadScreens)?.shootOutBoard(game, sim, sim.shootOut);
  if (director.replay.sim) {
    return html`<div class="rerun" part="goal-replay">
      <b>${t('replay')}</b>${button(t('skip'), () => director.skipReplay())}
    </div>`;
  }
  if (director.rate > UNREADABLE_RATE && !director.replay.goalMs) {
    return director.highlights ? toast(icon(HURRY_ICON)) : nothing;
  }
  if (phase === 'goal' && sim.time < sim.phaseAt + CHEER_S) {
    return html`${bring(game, loadScreens)?.shower}
      <p class="cheer" part="celebration" .style=${kitStyle(sim.attack)}>
        <b>${t('phase_goal')}</b>${toucher.sheet.name}
      </p>`;
  }
  return UNCAPTIONED.has(phase) ? nothing : toast(t(stoppageKey(sim)));
}

/** The line of commentary, and the viewer's buttons. A person's kick-off, where running does nothing, shows `keys`. */
export function bar({ game, director, person }: FootballModel, sim: Sim, keys: () => Content): Content {
  const { t } = game;
  const tool = (name: string, path: string, onClick: () => void, part: string, pressed?: boolean) =>
    button(t(name), onClick, { look: 'icon', icon: path, part: `${part}-button`, pressed });
  const togglePlayback = () => director.togglePlayback();
  const viewing = director.watched && game.takesInput;
  const kicksOff = sim.phase === 'kick-off' && sim.attack.human && game.status === 'started';
  const { scenario } = sim.definition;
  const task = scenario && sim.time < TASK_S && bring(game, loadScenarios)?.taskText(t, scenario);
  const line = kicksOff ? `${task || ''} ${t('help_kick_off')}`.trim() : task || commentary(t, sim, 1)[0];
  return html`<div class="bar ${viewing ? 'viewing' : ''}" part="bar">
    <p part="commentary"><span .textContent=${line ?? ''}></span></p>
    ${kicksOff ? keys() : nothing}
    ${director.watched ? tool('highlights', HURRY_ICON, togglePlayback, 'highlights', director.highlights) : nothing}
    ${
      viewing
        ? html`<button
              type="button"
              class="icon"
              part="button speed-button"
              title=${t('speed')}
              aria-label="${t('speed')} ${t.number(director.speed)}×"
              translate="no"
              .textContent=${`${t.number(director.speed)}×`}
              @click=${() => director.changeSpeed('faster', true)}
            ></button>
            ${tool('skip_to_end', END_ICON, () => director.skipToEnd(), 'skip')}`
        : nothing
    }
    ${game.takesInput && managedSides(sim).length ? tool('manage', MANAGE_ICON, () => person?.touchline.open(), 'manage') : nothing}
    ${tool('statistics', STATISTICS_ICON, () => game.screens.open('statistics'), 'statistics')}
  </div>`;
}
