import { finish } from '../../../core/job.js';
import { DIRECTIONS, moveName, MOVES, THROW, turnOf, WAIT } from './directions.js';
import { isAssisted, type Sim } from './sim.js';
import { search, type Win } from './solver.js';
import { cellOf, crateOf, hasKey, isDoorOpen, isPulled, LEVERS, NOWHERE, type Spot } from './spot.js';
import { goesBeyondFirstChapter } from './tiles.js';
import type { LaterState, NinjaState, Outlook } from './types.js';
import type { World } from './World.js';

export function outlookOf(world: World, spot: Spot, move: number): Outlook {
  if (world.after(spot, move) === NOWHERE) return 'blocked';
  return world.safelyAfter(spot, move) === NOWHERE ? 'caught' : 'safe';
}

export const canUndo = ({ status, trail }: Sim): boolean =>
  status === 'caught' || (status === 'playing' && trail.rest !== null);

/** The rules log only that a hint was taken. The search is here, so that verifying a replay never pays for it. */
const wins = new WeakMap<Sim['trail'], Win | null | undefined>();

/** Spares a snapshot the search that the page has already made in slices. */
export const rememberWin = ({ trail }: Sim, win: Win | null | undefined): void => void wins.set(trail, win);

function hintOf({ world, trail }: Sim): NinjaState['hint'] {
  if (!wins.has(trail)) wins.set(trail, finish(search(world, trail.spot)));
  const win = wins.get(trail);
  if (win) return turnOf(win.moves[win.spots.indexOf(trail.spot)]);
  return win === null ? { kind: 'undo' } : null;
}

function laterStateOf({ world, trail: { spot }, carrotPar }: Sim): LaterState {
  const { pebbles, noise, noiseTurns, chasing } = world.props.of(spot);
  return {
    carrotPar,
    hasCarrot: world.hasCarrot(spot),
    pebbles,
    noise: noise ? { ...world.positionOf(noise), turns: noiseTurns } : null,
    chased: chasing,
    changed: [...world.tiles].flatMap((_, cell) => (world.isChanged(cell, spot) ? world.positionOf(cell) : [])),
    throws: Object.fromEntries(
      DIRECTIONS.map((direction, way) => [direction, outlookOf(world, spot, THROW + way)]),
    ) as LaterState['throws'],
  };
}

export function snapshot(sim: Sim): NinjaState {
  const { status, level, par, lives, stars, elapsedMs, world, player } = sim;
  const { spot, moves } = sim.trail;
  const captor = moves ? world.captor(spot) : -1;
  const lightAt = (at: Spot) => world.view(at).flatMap((guard, cell) => (guard > 0 ? world.positionOf(cell) : []));
  return {
    status,
    level,
    name: world.level.name,
    map: [...world.level.map],
    par,
    moves,
    lives,
    player: world.positionOf(cellOf(spot)),
    guards: world.guards.map((guard) => {
      const pose = world.poseOf(guard, spot);
      return { type: guard.spec.type, ...pose, rays: [...pose.rays] };
    }),
    crate: crateOf(spot) ? world.positionOf(crateOf(spot)) : null,
    hasKey: hasKey(spot),
    doorOpen: isDoorOpen(spot),
    levers: LEVERS.filter((lever) => isPulled(spot, lever)),
    light: lightAt(spot),
    nextLight: lightAt(world.after(spot, WAIT)),
    outlook: Object.fromEntries(
      MOVES.map((move) => [moveName(move), outlookOf(world, spot, move)]),
    ) as NinjaState['outlook'],
    caughtBy: captor < 0 ? null : captor,
    hint: sim.hinting ? hintOf(sim) : null,
    stars,
    canUndo: canUndo(sim),
    canRedo: sim.undone !== null,
    score: player.total,
    combo: player.combo,
    assisted: isAssisted(sim),
    elapsedMs,
    ...(goesBeyondFirstChapter(world.level) && laterStateOf(sim)),
  };
}
