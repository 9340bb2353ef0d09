import { finish } from '../../../core/job.js';
import { moveName, MOVES, turnOf, WAIT } from './directions.js';
import { isAssisted, type Sim } from './sim.js';
import { search } from './solver.js';
import { cellOf, crateOf, hasKey, isDoorOpen, isPulled, LEVERS, NOWHERE, phaseOf, type Spot } from './spot.js';
import type { NinjaState } from './types.js';
import type { World } from './World.js';

export function outlookOf(world: World, spot: Spot, move: number): 'safe' | 'caught' | 'blocked' {
  if (world.after(spot, move) === NOWHERE) return 'blocked';
  return world.safelyAfter(spot, move) === NOWHERE ? 'caught' : 'safe';
}

export const canUndo = ({ status, trail }: Sim): boolean =>
  status === 'caught' || (status === 'playing' && trail.rest !== null);

/** The rules log only that a hint was taken. The search is here, so that verifying a replay never pays for it. */
const hints = new WeakMap<Sim['trail'], number | undefined>();

function hintOf({ world, trail }: Sim): NinjaState['hint'] {
  if (!hints.has(trail)) hints.set(trail, finish(search(world, trail.spot))?.moves[0]);
  const move = hints.get(trail);
  return move === undefined ? { kind: 'undo' } : turnOf(move);
}

export function snapshot(sim: Sim): NinjaState {
  const { status, level, par, lives, stars, elapsedMs, world, player } = sim;
  const { spot, moves } = sim.trail;
  const captor = moves ? world.captor(spot) : -1;
  const lightAt = (at: Spot) => [...world.view(at)].flatMap((guard, cell) => (guard > 0 ? world.positionOf(cell) : []));
  return {
    status,
    level,
    name: world.level.name,
    map: [...world.level.map],
    par,
    moves,
    lives,
    player: world.positionOf(cellOf(spot)),
    guards: world.guards.map((guard) => ({
      type: guard.spec.type,
      ...guard.poseAt(phaseOf(spot)),
      rays: [...world.raysOf(guard, spot)],
    })),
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
  };
}
