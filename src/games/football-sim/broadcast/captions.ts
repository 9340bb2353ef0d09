import { html, nothing } from 'lit';
import { snake, type Content, type Translate } from '../../../shell/index.js';
import { LAST_EXTRA_HALF, LAST_HALF } from '../engine/readings.js';
import type { Sim } from '../engine/simTypes.js';
import type { Phase } from '../engine/types.js';

const UNCAPTIONED: ReadonlySet<Phase> = new Set(['play', 'goal', 'full-time']);

export const toast = (content: Content): Content => html`<p class="toast" part="caption">${content}</p>`;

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

export const stoppageCaption = (t: Translate, sim: Sim): Content =>
  UNCAPTIONED.has(sim.phase) ? nothing : toast(t(stoppageKey(sim)));
