import { range } from '../../../core/math.js';
import { spotOf, crateOf } from './spot.js';
import type { GuardPose, NinjaLevel, Position } from './types.js';
import { World } from './World.js';

export interface LevelWatch {
  /** The turns after which all guards repeat themselves together. */
  cycle: number;
  /** For each guard: where it is, and every cell of its round. */
  guards: (GuardPose & { round: Position[] })[];
  /** The cells on which light would catch the rabbit. */
  light: Position[];
  /** The cells on which the hound would see it. */
  sight: Position[];
}

/**
 * The guards and their light after some turns in which nothing is touched, for an editor. The level is not checked:
 * it may be unfinished, as long as its rows are of one length and each guard has its own fields.
 */
export function watchLevel(level: NinjaLevel, turn = 0): LevelWatch {
  const world = new World(level);
  const spot = spotOf(0, turn % world.cycle, crateOf(world.start), 0);
  const positionsOf = (cells: number[]) => cells.map((cell) => world.positionOf(cell));
  const view = world.view(spot);
  return {
    cycle: world.cycle,
    guards: world.guards.map((guard) => {
      const pose = world.poseOf(guard, spot);
      const round = range(guard.period).map((step) => ({ row: guard.poseAt(step).row, col: guard.poseAt(step).col }));
      return { ...pose, rays: [...pose.rays], round };
    }),
    light: positionsOf(range(world.tiles.length).filter((cell) => view[cell] > 0)),
    sight: positionsOf(world.sightOf(spot)),
  };
}
