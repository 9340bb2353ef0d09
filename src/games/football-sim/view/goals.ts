import { lerp, range } from '../../../core/math.js';
import type { Frame } from '../../../shell/index.js';
import type { Pitch } from '../engine/types.js';
import type { Camera } from './Camera.js';
import { rectangle, SIGNS, type Place } from './markings.js';
import type { ColorName } from './palette.js';
import { chalk, trace } from './strokes.js';

/** Classic's goal has no top, so it is drawn this high. */
const HIGHEST_BAR_M = 3;
const NET_DEPTH_M = 2.6;
const FRAME_M = 0.3;

/** The net's strands: from front to back, from bottom to top, and for each metre across, up to a limit. */
const HOOPS = 5;
const RINGS = 5;
const STRANDS_PER_M = 1.2;
const MOST_STRANDS = 30;
const STRAND_M = 0.05;
const THINNEST_STRAND_PX = 0.6;
const NET_ALPHA = 0.5;

export function drawGoals(
  frame: Frame<ColorName>,
  camera: Camera,
  { length, goalWidth, goalHeight, unit }: Pitch,
): void {
  const post = goalWidth / 2;
  const bar = Math.min(goalHeight, HIGHEST_BAR_M * unit);
  const metre = camera.scale * unit;
  const strands = Math.min(MOST_STRANDS, Math.round((goalWidth / unit) * STRANDS_PER_M));
  for (const sign of SIGNS) {
    const mouth = (sign * length) / 2;
    const back = mouth + sign * NET_DEPTH_M * unit;
    const floor = rectangle(mouth, back, post);
    const hoop = (x: number): Place[] => [
      [x, -post],
      [x, -post, bar],
      [x, post, bar],
      [x, post],
    ];
    const ring = (z: number) => floor.slice(0, -1).map(([x, y]): Place => [x, y, z]);
    const strand = (y: number): Place[] => [
      [mouth, y, bar],
      [back, y, bar],
      [back, y],
    ];
    const net = [
      ...range(HOOPS).map((i) => hoop(lerp(back, mouth, i / HOOPS))),
      ...range(RINGS + 1).map((i) => ring((bar * i) / RINGS)),
      ...range(strands).map((i) => strand(lerp(-post, post, i / strands))),
    ];
    trace(frame, camera, frame.colors.shade, 0, floor);
    chalk(frame, camera, NET_ALPHA, Math.max(THINNEST_STRAND_PX, metre * STRAND_M), net);
    trace(frame, camera, frame.colors.chalk, metre * FRAME_M, hoop(mouth));
  }
}
