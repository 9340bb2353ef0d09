import { html } from 'lit';
import type { Translate } from '../../../shell/index.js';
import { spotOf } from '../engine/spot.js';
import type { GuardSpec } from '../engine/types.js';
import { World } from '../engine/World.js';
import { board } from './board.js';
import { leverSprite, THINGS } from './sprites.js';
import { legend, swatch } from './stage.js';

const GUARDS: GuardSpec[] = [
  { type: 'static', row: 1, col: 0, facing: 'right' },
  { type: 'rotating', row: 1, col: 2, facing: 'right' },
  { type: 'blinking', row: 1, col: 2 },
  { type: 'patrolling', row: 1, col: 1, route: 'RR' },
];

/** The rules themselves move these guards, so the guide cannot drift from the game. */
const YARDS = GUARDS.map((guard) => new World({ name: guard.type, map: ['.....', '.....', '.....'], guards: [guard] }));

export function guide(t: Translate, turn: number) {
  const entry = (art: unknown, name: string, about: string) =>
    html`<li>
      ${art}<span><b>${t(name)}</b> ${t(`about_${about}`)}</span>
    </li>`;
  return html`<p class="note">${t('objective')} ${t('guide_turn')} ${t('guide_par')}</p>
    ${legend(t)}
    <ul class="guide">
      ${YARDS.map((world) => {
        const { name } = world.level;
        return entry(board(world, spotOf(0, turn % world.cycle, 0, 0)), `guard_${name}`, name);
      })}
    </ul>
    <ul class="guide things">
      ${Object.entries({ lever: leverSprite(1), key: THINGS.key, crate: THINGS.crate }).map(([name, art]) =>
        entry(swatch(art), name, name),
      )}
    </ul>`;
}
