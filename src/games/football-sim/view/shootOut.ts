import { html, nothing } from 'lit';
import type { Content, Shell } from '../../../shell/index.js';
import type { FootballTypes, Side, Sim } from '../engine/simTypes.js';
import type { Both } from '../engine/types.js';
import { badge } from './badge.js';

/** Each side's kicks so far, and what a person is to do with the next. */
export function shootOutBoard(game: Shell<FootballTypes>, sim: Sim, kicks: Both<readonly boolean[]>): Content {
  const { t } = game;
  const keeping = sim.attack.rival.human ? 'help_penalty_save' : undefined;
  const help = sim.attack.human ? 'help_penalty_take' : keeping;
  const row = (side: Side) =>
    html`${badge(game, sim, side)}<b>${kicks[side.id].map((scored) => (scored ? '●' : '✕')).join(' ')}</b>`;
  return html`<div class="kicks" part="shoot-out">
    ${sim.sides.map(row)}${help && sim.carrier ? html`<span class="note">${t(help)}</span>` : nothing}
  </div>`;
}
