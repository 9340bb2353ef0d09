// Where a level's guards are and what they light, while the rabbit waits. The level need not be valid or winnable.
import { BlinkingGuard, PatrollingGuard, RotatingGuard, StaticGuard } from 'arcade-elements/night-ninja/engine';
import type { Guard, GuardSpec, NinjaLevel, Position } from 'arcade-elements/night-ninja/engine';

const STEPS = { up: [-1, 0], right: [0, 1], down: [1, 0], left: [0, -1] };
/** Walls, hedges, trees, houses, the shut door and the crate. */
const OPAQUE = '#%THDC';

export function guardOf(spec: GuardSpec): Guard {
  if (spec.type === 'static') return new StaticGuard(spec);
  if (spec.type === 'rotating') return new RotatingGuard(spec);
  return spec.type === 'blinking' ? new BlinkingGuard(spec) : new PatrollingGuard(spec);
}

/** The turns after which all the guards repeat themselves together. */
export function cycleOf({ guards }: NinjaLevel): number {
  const periods = guards.map((spec) => guardOf(spec).period);
  let cycle = 1;
  while (periods.some((period) => cycle % period)) cycle++;
  return cycle;
}

export function litCells({ map, guards: specs }: NinjaLevel, turn: number): Position[] {
  const guards = specs.map(guardOf);
  const poses = guards.map((guard) => guard.poseAt(turn));
  const stopsLight = ({ row, col }: Position) =>
    OPAQUE.includes(map[row]?.[col] ?? '#') || poses.some((pose) => pose.row === row && pose.col === col);
  const cells: Position[] = [];
  guards.forEach(({ spec, range }, index) => {
    const { row, col, rays } = poses[index];
    for (const ray of spec.dark ? [] : rays) {
      const [down, across] = STEPS[ray];
      for (let distance = 1; distance <= range; distance++) {
        const cell = { row: row + distance * down, col: col + distance * across };
        if (stopsLight(cell)) break;
        cells.push(cell);
      }
    }
  });
  return cells;
}
