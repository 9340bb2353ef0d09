// The editor draws with the game's own art, which the package does not export. Only this file reaches into the source.
import type { GuardType, NinjaLevel } from 'arcade-elements/night-ninja/engine';
import { html } from 'lit';
import { kebab } from '../../../src/core/options.js';
import { WAIT } from '../../../src/games/night-ninja/engine/directions.js';
import { World } from '../../../src/games/night-ninja/engine/World.js';
import { board, MARGIN } from '../../../src/games/night-ninja/view/board.js';
import { PALETTE } from '../../../src/games/night-ninja/view/palette.js';
import { at, CELL, GUARDS, leverSprite, RABBIT, THINGS } from '../../../src/games/night-ninja/view/sprites.js';
import { terrain } from '../../../src/games/night-ninja/view/terrain.js';

export { CELL, MARGIN };

/** The style that an ancestor of the art needs. */
export const artColors = (light: boolean): string =>
  Object.entries<readonly string[]>(PALETTE)
    .map(([name, colors]) => `--_${kebab(name)}:${colors[+light] ?? colors[0]}`)
    .join(';');

const worlds = new WeakMap<NinjaLevel, World>();

function worldOf(level: NinjaLevel): World {
  if (!worlds.has(level)) worlds.set(level, new World(level));
  return worlds.get(level)!;
}

/** The turns after which the guards repeat themselves. */
export const cycleOf = (level: NinjaLevel): number => worldOf(level).cycle;

/** A level after the rabbit has waited for some turns. */
export function levelArt(level: NinjaLevel, turns: number): unknown {
  const world = worldOf(level);
  let spot = world.start;
  for (let turn = 0; turn < turns; turn++) spot = world.after(spot, WAIT);
  return board(world, spot, { animationKey: 0, caught: false, princess: false });
}

const SPRITES: Record<string, unknown> = {
  ...GUARDS,
  S: RABBIT,
  E: THINGS.gate,
  K: THINGS.key,
  D: THINGS.door,
  C: THINGS.crate,
  ...Object.fromEntries([1, 2, 3].map((lever) => [lever, leverSprite(lever)])),
};

/** A tile or a guard on its own. */
export const swatch = (what: string | GuardType) =>
  html`<svg class="art swatch" viewBox="-5 -7 42 42" aria-hidden="true">
    ${what in SPRITES ? at(CELL / 2, CELL / 2, SPRITES[what]) : terrain(new World({ name: '', map: [what], guards: [] }))}
  </svg>`;
