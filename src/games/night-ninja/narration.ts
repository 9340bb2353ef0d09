import type { Translate } from '../../shell/index.js';
import { moveName, MOVES, WAIT } from './engine/directions.js';
import { isFinal, type Sim } from './engine/sim.js';
import { outlookOf } from './engine/snapshot.js';
import { cellOf, crateOf, hasKey, isDoorOpen, NOWHERE, phaseOf } from './engine/spot.js';

const THINGS: Record<string, string> = { E: 'exit', K: 'key', D: 'door', 1: 'lever', 2: 'lever', 3: 'lever' };

/** The campaign's names and briefings are translated. A host's are shown as they are. */
export function levelText(t: Translate, { definition, level, world }: Sim): [name: string, briefing: string] {
  const { endless, custom, levels } = definition;
  const { name, briefing } = world.level;
  if (custom && level <= levels.length) return [name || `${t('level')} ${level}`, briefing ?? t('objective')];
  return endless ? [t('night', { level }), t('objective')] : [t(`name_${level}`), t(`briefing_${level}`)];
}

/** Where to go, unless the briefing is just that, and what par is. */
export function aimText(t: Translate, sim: Sim): string {
  const par = t('par_is', { par: sim.par });
  if (levelText(t, sim)[1] === t('objective')) return par;
  return `${t(isFinal(sim) && hasStory(sim) ? 'reach_princess' : 'reach_gate')} ${par}`;
}

export const captorOf = ({ world, trail }: Sim) => world.guards[world.captor(trail.spot)].spec;

export const caughtText = (t: Translate, sim: Sim): string => t('caught', { guard: t(`guard_${captorOf(sim).type}`) });

export const moveText = (t: Translate, move: number): string => t(moveName(move));

/** The text key of whoever or whatever is on a cell and matters to the puzzle. */
function thingAt({ world, trail: { spot } }: Sim, cell: number): string | undefined {
  const guard = world.guards.find((guard) => world.cellAt(guard.poseAt(phaseOf(spot))) === cell);
  if (guard) return `guard_${guard.spec.type}`;
  if (cell !== NOWHERE && cell === crateOf(spot)) return 'crate';
  const tile = world.tiles[cell];
  const isGone = (tile === 'K' && hasKey(spot)) || (tile === 'D' && isDoorOpen(spot));
  return isGone ? undefined : THINGS[tile];
}

function placeText(t: Translate, { world }: Sim, thing: string, cell: number): string {
  const { row, col } = world.positionOf(cell);
  return t('place', { thing: t(thing), row: row + 1, col: col + 1 });
}

/** Where the player is, then each neighbour and the player's own cell, with their light on the next turn. */
export function surroundingsText(t: Translate, sim: Sim): string {
  const { world, trail } = sim;
  const here = cellOf(trail.spot);
  const ways = MOVES.map((move) => {
    const thing = move === WAIT ? undefined : thingAt(sim, here + world.offsets[move]);
    const outlook = t(`way_${outlookOf(world, trail.spot, move)}`);
    return thing ? `${moveText(t, move)}: ${t(thing)}, ${outlook}.` : `${moveText(t, move)}: ${outlook}.`;
  });
  return [placeText(t, sim, 'you', here), ...ways].join(' ');
}

/** Where the exit, the guards and the level's things are. */
export const mapText = (t: Translate, sim: Sim): string =>
  [...sim.world.tiles]
    .flatMap((_, cell) => {
      const thing = thingAt(sim, cell);
      return thing ? placeText(t, sim, thing, cell) : [];
    })
    .join(' ');

/** Only the campaign has a princess to free. */
export const hasStory = ({ definition }: Sim): boolean => !definition.custom && !definition.endless;
