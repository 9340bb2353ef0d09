import { html, nothing } from 'lit';
import { confetti } from '../../../shell/screens/result.js';
import { button, icon, type Content } from '../../../shell/screens/widgets.js';
import { snake, type Translate } from '../../../shell/locales/text.js';
import type { Side, Sim } from '../engine/simTypes.js';
import { commentary, scoreText, teamName } from './commentary.js';
import type { FootballModel } from './model.js';
import { kitStyle } from './palette.js';

const HURRY_ICON = 'M4 6l7 6-7 6zM13 6l7 6-7 6z';
const SHIRT = 'M6 0q4 4 8 0l6 4-2 5-2-2v11H4V7L2 9 0 4z';
const END_ICON = 'M6 5l9 7-9 7zM19 5v14';
const STATISTICS_ICON = 'M6 20v-8M12 20V4M18 20V9';

/** A team's name beside a swatch of its kit. */
export const badge = (t: Translate, sim: Sim, side: Side): Content =>
  html`<span class="team ${side.id}" .style=${kitStyle(side)}
    ><svg viewBox="-1 -1 22 20" aria-hidden="true">
      <path d=${SHIRT} />
      <path d="M7.5 3v14M12.5 3v14" /></svg
    ><span .textContent=${teamName(t, sim, side.id)}></span
  ></span>`;

/** A football clock counts minutes past the hour. */
const clock = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${`${Math.floor(seconds % 60)}`.padStart(2, '0')}`;

export function scoreboard(t: Translate, sim: Sim): Content {
  const { addedTime, sides } = sim;
  const added = addedTime ? ` +${addedTime % 60 ? clock(addedTime) : addedTime / 60}` : '';
  return html`<div class="scoreboard" part="scoreboard">
    ${badge(t, sim, sides[0])}
    <b part="stat stat-score" translate="no" .textContent=${scoreText(sim)}></b>
    ${badge(t, sim, sides[1])}
    <small part="stat stat-time" translate="no" .textContent=${clock(sim.clock + 0.001) + added}></small>
  </div>`;
}

/** What lies over the pitch: a goal, its replay, a restart's name, or the sign that the match is being hurried. */
export function caption({ game, director }: FootballModel, sim: Sim): Content {
  const { t } = game;
  const { phase, toucher } = sim;
  const toast = (content: Content) => html`<p class="toast" part="caption">${content}</p>`;
  if (!game.ticker.animating) return nothing;
  if (director.replay.sim) {
    return html`<div class="rerun" part="goal-replay">
      <b>${t('replay')}</b>${button(t('skip'), () => director.skipReplay())}
    </div>`;
  }
  if (director.rate > 8 && !director.replay.goalMs) return director.highlights ? toast(icon(HURRY_ICON)) : nothing;
  if (phase === 'goal' && sim.time < sim.phaseAt + 2.3) {
    return html`${confetti()}
      <p class="cheer" part="celebration" .style=${kitStyle(sim.attack)}>
        <b>${t('phase_goal')}</b>${toucher.sheet.name}
      </p>`;
  }
  if (/play|^goal$|full/.test(phase)) return nothing;
  const [person, other] = sim.sides.filter((side) => side.human);
  const pointing = phase === 'kick-off' && person && !other;
  return toast(t(pointing ? (person.dir > 0 ? 'attack_right' : 'attack_left') : `phase_${snake(phase)}`));
}

/** The line of commentary, and the viewer's buttons. */
export function bar({ game, director }: FootballModel, sim: Sim): Content {
  const { t } = game;
  const tool = (name: string, path: string, onClick: () => void, part: string, pressed?: boolean) =>
    button(t(name), onClick, { look: 'icon', icon: path, part: `${part}-button`, pressed });
  const viewing = director.watched && game.takesInput;
  return html`<div class="bar ${viewing ? 'viewing' : ''}" part="bar">
    <p part="commentary" .textContent=${commentary(t, sim, 1)[0] ?? ''}></p>
    ${director.watched ? tool('highlights', HURRY_ICON, () => director.togglePlayback(), 'highlights', director.highlights) : nothing}
    ${
      viewing
        ? html`<button
              type="button"
              class="icon"
              part="button speed-button"
              title=${t('speed')}
              aria-label="${t('speed')} ${director.speed}×"
              translate="no"
              .textContent=${`${director.speed}×`}
              @click=${() => director.changeSpeed('faster', true)}
            ></button>
            ${tool('skip_to_end', END_ICON, () => director.skipToEnd(), 'skip')}`
        : nothing
    }
    ${tool('statistics', STATISTICS_ICON, () => game.commands.openScreen('statistics'), 'statistics')}
  </div>`;
}
