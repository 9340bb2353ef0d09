import { html } from 'lit';
import { DOWN, LEFT, RIGHT, THROW, UP, WAIT } from '../engine/directions.js';
import { spotOf } from '../engine/spot.js';
import type { GuardSpec } from '../engine/types.js';
import { World } from '../engine/World.js';
import { board } from '../view/board.js';
import type { NinjaModel } from '../view/model.js';
import { leverSprite, THINGS } from '../view/sprites.js';
import { legend, swatch } from '../view/stage.js';
import { CARROT } from './sprites.js';

const GUARDS: GuardSpec[] = [
  { type: 'static', row: 1, col: 0, facing: 'right' },
  { type: 'rotating', row: 1, col: 2, facing: 'right' },
  { type: 'blinking', row: 1, col: 2 },
  { type: 'patrolling', row: 1, col: 1, route: 'RR' },
];
const [SENTRY] = GUARDS;

/** The rules themselves move these guards and this rabbit, so the guide cannot drift from the game. */
const YARDS = GUARDS.map((guard) => new World({ name: guard.type, map: ['.....', '.....', '.....'], guards: [guard] }));

/** A few moves that show a mechanic, with a spot for each beat. */
function demonstration(name: string, chapter: number, map: string[], guards: GuardSpec[], moves: number[]) {
  const world = new World({ name, map, guards });
  const spots = [world.start];
  for (const move of moves) spots.push(world.after(spots[spots.length - 1], move));
  return { name, chapter, world, spots };
}

const DEMONSTRATIONS = [
  demonstration('grass', 2, ['.....', '...G.', '...S.'], [SENTRY], [UP, WAIT, UP]),
  demonstration('mirror', 2, ['.....', '...ZS', '.....'], [SENTRY], [LEFT]),
  demonstration('pebble', 2, ['.....', '.....', '...PS'], [SENTRY], [LEFT, THROW + LEFT, UP, UP, WAIT, WAIT]),
  demonstration('slide', 3, ['.....', '...^.', '.S>^.'], [SENTRY], [RIGHT]),
  demonstration(
    'hound',
    3,
    ['....S', '..T..', '.....'],
    [{ type: 'hound', row: 2, col: 1 }],
    [DOWN, DOWN, UP, UP, LEFT, LEFT],
  ),
  demonstration('plank', 3, ['.~~~.', 'SXXX.', '.~~~.'], [], [RIGHT, RIGHT, RIGHT, RIGHT]),
];

const SWATCHES = { lever: leverSprite(1), key: THINGS.key, crate: THINGS.crate, carrot: CARROT };

export function guide(model: NinjaModel, turn: number) {
  const { t } = model.game;
  const later = model.later(true);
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
      ${Object.entries(SWATCHES).map(([name, art]) => entry(swatch(art), name, name))}
    </ul>
    <ul class="guide later">
      ${DEMONSTRATIONS.map(({ name, chapter, world, spots }) => {
        const spot = spots[turn % spots.length];
        const art = board(world, spot, { beat: turn, caught: false, prize: false }, { chapter, later });
        return entry(art, name === 'hound' ? 'guard_hound' : name, name);
      })}
    </ul>`;
}
