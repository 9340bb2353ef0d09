import { range } from '../../../core/math.js';
import { TURN } from '../../../shell/index.js';
import type { Pitch } from '../engine/types.js';

/** From the centre spot, in the pitch's units. */
export type Place = [x: number, y: number, z?: number];

export const SIGNS = [-1, 1];

/** The straight pieces that draw each curve. */
const CIRCLE_STEPS = 48;
const ARC_STEPS = 12;
const DOT_STEPS = 5;
const DOT_RADIUS_M = 0.125;

/** From `x1` to `x2`, and `y` to either side of the long axis. */
export const rectangle = (x1: number, x2: number, y: number): Place[] => [
  [x1, -y],
  [x2, -y],
  [x2, y],
  [x1, y],
  [x1, -y],
];

const arc = (x: number, y: number, radius: number, steps: number, middle = 0, span = TURN): Place[] =>
  range(steps + 1).map((i) => {
    const angle = middle + span * (i / steps - 0.5);
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });

/** Every line of the pitch. */
export function markings({ length, width, boxLength, boxWidth, circle, goalWidth, unit, walls }: Pitch): Place[][] {
  const end = length / 2;
  // The goal area is a third as deep as the penalty area, and the spot is at two thirds.
  const goalArea = boxLength / 3;
  const spot = end - 2 * goalArea;
  const dot = (x: number) => arc(x, 0, DOT_RADIUS_M * unit, DOT_STEPS);
  const half = [
    rectangle(0, end, width / 2),
    rectangle(end - boxLength, end, boxWidth / 2),
    rectangle(end - goalArea, end, goalWidth / 2 + (walls ? unit : goalArea)),
    arc(spot, 0, circle, ARC_STEPS, TURN / 2, 2 * Math.acos(goalArea / circle)),
    dot(spot),
    ...SIGNS.map((side) => arc(end, (side * width) / 2, unit, DOT_STEPS, (-side * TURN * 3) / 8, TURN / 4)),
  ];
  const mirrored = half.map((places) => places.map(([x, y]): Place => [-x, y]));
  return [arc(0, 0, circle, CIRCLE_STEPS), dot(0), ...half, ...mirrored];
}
