// What the camera looks at, and from how near.
import { lerp } from '../../../core/math.js';
import type { Frame } from '../../../shell/index.js';
import type { Point, Sim } from '../engine/simTypes.js';
import type { ColorName } from './palette.js';

/** `play` is a person's match, `highlight` an attack in a watched one, and `goal` a celebration or its replay. */
export type Framing = 'wide' | 'play' | 'highlight' | 'goal';

/** The fewest pixels for a metre. Even the far side of the widest shot leaves a player about 20 px tall. */
const WIDE_PX_PER_M = 6.6;
const CLASSIC_PX_PER_M = 4.4;
/** A close shot shows this much of the pitch, and is at least this many times as near as a wide one. */
const CLOSE_LENGTH_M = 72;
const CLOSE_WIDTH_M = 36;
const LEAST_CLOSE_FACTOR = 1.25;
const GOAL_FACTOR = 1.5;
const CLASSIC_GOAL_FACTOR = 1.1;

/** The camera looks this far ahead of a person's attack, and takes this long to go from the net to the scorer. */
const LEAD_M = 3.5;
const TO_SCORER_S = 2;

export function leastPxPerMetre({ width, height }: Frame<ColorName>, { pitch }: Sim, framing: Framing): number {
  const wide = pitch.walls ? CLASSIC_PX_PER_M : WIDE_PX_PER_M;
  const close = Math.max(wide * LEAST_CLOSE_FACTOR, Math.min(width / CLOSE_LENGTH_M, height / CLOSE_WIDTH_M));
  if (framing === 'goal') return close * (pitch.walls ? CLASSIC_GOAL_FACTOR : GOAL_FACTOR);
  return framing === 'wide' || pitch.walls ? wide : close;
}

export function focusOf(sim: Sim, ball: Point & { z: number }, scorer?: Point): Point {
  if (scorer) {
    const share = Math.min(1, (sim.time - sim.phaseAt) / TO_SCORER_S);
    return { x: lerp(ball.x, scorer.x, share), y: lerp(ball.y, scorer.y, share) - ball.z };
  }
  const lead = sim.definition.control === 'none' ? 0 : sim.attack.dir * LEAD_M * sim.pitch.unit;
  return { x: ball.x + lead, y: ball.y - ball.z };
}
