// The later mechanics in words.
import type { Translate } from '../../../shell/index.js';
import { DIRECTIONS, THROW, THROWS } from '../engine/directions.js';
import { hears, mirrorAt } from '../engine/light.js';
import { mechanicsOf } from '../engine/mechanics.js';
import type { Sim } from '../engine/sim.js';
import { outlookOf } from '../engine/snapshot.js';
import { cellOf, NOWHERE, type Spot } from '../engine/spot.js';
import { CARROT, GRASS, MIRRORS, PEBBLE, PLANK, SLIDES } from '../engine/tiles.js';
import type { Mechanic, NinjaDefinition } from '../engine/types.js';
import type { World } from '../engine/World.js';

export type Happening = 'bark' | 'carrot' | 'throw' | 'pebble' | 'mirror' | 'plank' | 'slide' | 'grass';

/** What one turn did with the later mechanics, the most pressing first. */
export function happeningsOf(world: World, from: Spot, to: Spot): Happening[] {
  const [before, after] = [from, to].map((spot) => world.props.of(spot));
  const hasChanged = (tiles: string) =>
    [...world.tiles].some(
      (tile, cell) => tiles.includes(tile) && world.isChanged(cell, from) !== world.isChanged(cell, to),
    );
  const step = cellOf(to) - cellOf(from);
  const happened: Record<Happening, boolean> = {
    bark: after.chasing && !before.chasing,
    carrot: hasChanged(CARROT),
    throw: after.pebbles < before.pebbles,
    pebble: hasChanged(PEBBLE),
    mirror: hasChanged(MIRRORS),
    plank: hasChanged(PLANK),
    slide: !world.offsets.includes(step),
    grass: step !== 0 && world.tiles[cellOf(to)] === GRASS,
  };
  return (Object.keys(happened) as Happening[]).filter((happening) => happened[happening]);
}

/** What of the later mechanics is on a cell. */
export function thingText(t: Translate, { world, trail: { spot } }: Sim, cell: number): string | undefined {
  const props = world.props.of(spot);
  const tile = world.tiles[cell];
  const isChanged = world.isChanged(cell, spot);
  if (cell === NOWHERE) return undefined;
  if (cell === props.hound) return t(props.chasing ? 'chasing' : 'guard_hound');
  if (cell === props.noise) return t('noise', { count: props.noiseTurns });
  if (MIRRORS.includes(tile)) return t(mirrorAt(world.grid, cell, props) === 'Z' ? 'mirror_rising' : 'mirror_falling');
  if (SLIDES.includes(tile)) return t('slide_to', { way: t(DIRECTIONS[world.grid.slopeOf(cell)]) });
  if (tile === PLANK) return t(isChanged ? 'hole' : 'plank');
  const key = { [GRASS]: 'grass', [PEBBLE]: 'pebble', [CARROT]: 'carrot' }[tile];
  return key && !isChanged ? t(key) : undefined;
}

/** What the hound would make of a move, if anything. */
export function houndText(t: Translate, { world, trail: { spot } }: Sim, move: number): string | undefined {
  const next = world.after(spot, move);
  if (next === NOWHERE) return undefined;
  const captor = world.guards[world.captor(next)];
  if (captor) return captor === world.grid.hound ? t('way_bitten') : undefined;
  return world.props.of(next).chasing && !world.props.of(spot).chasing ? t('in_sight') : undefined;
}

/** For each throw: whether it is safe, and who would hear it. */
export function throwsText(t: Translate, { world, trail: { spot } }: Sim): string {
  const throwText = (move: number) => {
    const next = world.after(spot, move);
    const outlook = `${t(DIRECTIONS[move - THROW])}: ${t(`way_${outlookOf(world, spot, move)}`)}.`;
    const listeners = world.guards.filter(
      (guard) => next !== NOWHERE && hears(world.grid, world.poseOf(guard, next), world.props.of(next)),
    );
    const guards = listeners.map(({ spec }) => t(`guard_${spec.type}`)).join(', ');
    return guards ? `${outlook} ${t('heard_by', { guards })}` : outlook;
  };
  return THROWS.map(throwText).join(' ');
}

/** The briefing of the level that brings each later mechanic in. */
const LESSONS: Partial<Record<Mechanic, string>> = {
  grass: 'briefing_2_1',
  mirror: 'briefing_2_4',
  pebble: 'briefing_2_8',
  slide: 'briefing_3_1',
  hound: 'briefing_3_4',
  plank: 'briefing_3_7',
};

/** A generated night has no briefing, and may be the first that the player sees of its mechanic. */
export function lessonText(t: Translate, { mechanic }: NinjaDefinition, { level }: World): string | undefined {
  const lesson = LESSONS[mechanic ?? mechanicsOf(level).at(-1) ?? 'key'];
  return lesson && t(lesson);
}
