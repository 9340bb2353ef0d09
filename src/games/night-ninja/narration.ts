import type { Direction } from '../../core/types.js';
import type { Translate } from '../../shell/index.js';
import { DIRECTIONS, moveName, MOVES, THROW, WAIT } from './engine/directions.js';
import { isFinal, type Sim } from './engine/sim.js';
import { outlookOf } from './engine/snapshot.js';
import { cellOf, crateOf, hasKey, isDoorOpen, NOWHERE } from './engine/spot.js';
import { fetched } from './fetched.js';

const THINGS: Record<string, string> = { E: 'exit', K: 'key', D: 'door', 1: 'lever', 2: 'lever', 3: 'lever' };

/** The text key of a level's name or briefing, or of a page of the story. */
export const nameKey = (kind: string, chapter: number, number: number): string =>
  chapter > 1 ? `${kind}_${chapter}_${number}` : `${kind}_${number}`;

/** As players see it: the third level of the second chapter is 2-3. */
export const numberIn = (chapter: number, level: number): string | number =>
  chapter > 1 ? `${chapter}-${level}` : level;

export const levelNumber = (sim: Sim): string | number =>
  numberIn((hasStory(sim) && sim.definition.chapter) || 1, sim.level);

/** The campaign's names and briefings are translated. A host's are shown as they are. */
export function levelText(t: Translate, { definition, level, world }: Sim): [name: string, briefing: string] {
  const { endless, custom, levels, chapter = 1 } = definition;
  const { name, briefing } = world.level;
  if (custom && level <= levels.length) return [name || `${t('level')} ${level}`, briefing ?? t('objective')];
  if (endless) return [t('night', { level }), fetched.later?.lessonText(t, definition, world) ?? t('objective')];
  return [t(nameKey('name', chapter, level)), t(nameKey('briefing', chapter, level))];
}

/** Where to go, unless the briefing is just that, and what par is. */
export function aimText(t: Translate, sim: Sim): string {
  const { chapter } = sim.definition;
  const pars = t('par_is', { par: sim.par }) + (sim.carrotPar ? `\n${t('carrot_par', { par: sim.carrotPar })}` : '');
  if (levelText(t, sim)[1] === t('objective')) return pars;
  const prize = chapter ? `reach_prize_${chapter}` : 'reach_princess';
  return `${t(isFinal(sim) && hasStory(sim) ? prize : 'reach_gate')} ${pars}`;
}

export const captorOf = ({ world, trail }: Sim) => world.guards[world.captor(trail.spot)].spec;

export const caughtText = (t: Translate, sim: Sim): string => t('caught', { guard: t(`guard_${captorOf(sim).type}`) });

export const moveText = (t: Translate, move: number): string =>
  move < THROW ? t(moveName(move)) : t('throw_to', { way: t(DIRECTIONS[move - THROW]) });

/** The text key of whoever or whatever is on a cell and matters to the puzzle. */
function thingAt({ world, trail: { spot } }: Sim, cell: number): string | undefined {
  const guard = world.guards.find((guard) => world.cellAt(world.poseOf(guard, spot)) === cell);
  if (guard) return `guard_${guard.spec.type}`;
  if (cell !== NOWHERE && cell === crateOf(spot)) return 'crate';
  const tile = world.tiles[cell];
  const isGone = (tile === 'K' && hasKey(spot)) || (tile === 'D' && isDoorOpen(spot));
  return isGone ? undefined : THINGS[tile];
}

function thingText(t: Translate, sim: Sim, cell: number): string | undefined {
  const key = thingAt(sim, cell);
  return key && key !== 'guard_hound' ? t(key) : fetched.later?.thingText(t, sim, cell);
}

/** Names whoever or whatever has stopped a step. A wall needs no words. */
export function obstacleText(t: Translate, sim: Sim, direction: Direction): string | undefined {
  const thing = thingText(t, sim, cellOf(sim.trail.spot) + sim.world.offsets[DIRECTIONS.indexOf(direction)]);
  return thing && t('in_the_way', { thing });
}

function placeText(t: Translate, { world }: Sim, thing: string, cell: number): string {
  const { row, col } = world.positionOf(cell);
  return t('place', { thing, row: row + 1, col: col + 1 });
}

/** Where the player is, then each neighbour and the player's own cell, with their light on the next turn. */
export function surroundingsText(t: Translate, sim: Sim): string {
  const { world, trail } = sim;
  const here = cellOf(trail.spot);
  const ways = MOVES.map((move) => {
    const thing = move === WAIT ? undefined : thingText(t, sim, here + world.offsets[move]);
    const outlook = fetched.later?.houndText(t, sim, move) ?? t(`way_${outlookOf(world, trail.spot, move)}`);
    return thing ? `${moveText(t, move)}: ${thing}, ${outlook}.` : `${moveText(t, move)}: ${outlook}.`;
  });
  const { pebbles } = world.props.of(trail.spot);
  return [placeText(t, sim, t('you'), here), ...ways, ...(pebbles ? [t('pebbles_held', { count: pebbles })] : [])].join(
    ' ',
  );
}

/** Where the exit, the guards and the level's things are. */
export const mapText = (t: Translate, sim: Sim): string =>
  [...sim.world.tiles]
    .flatMap((_, cell) => {
      const thing = thingText(t, sim, cell);
      return thing ? placeText(t, sim, thing, cell) : [];
    })
    .join(' ');

/** Only the chapters have somebody or something to reach at their end. */
export const hasStory = ({ definition }: Sim): boolean => !definition.custom && !definition.endless;
