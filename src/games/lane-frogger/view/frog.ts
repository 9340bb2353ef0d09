// The frog. Like all the art, it faces right from the origin.
import { lerp } from '../../../core/math.js';
import type { Direction } from '../../../core/types.js';
import { TURN } from '../../../shell/index.js';
import type { Pen } from './pen.js';

/** The angle that turns a piece of art to face each way. */
export const FACING: Record<Direction, number> = { up: -TURN / 4, down: TURN / 4, left: -TURN / 2, right: 0 };

/** The steps from sitting to full stretch, each of which is a sprite. */
const POSE_STEPS = 6;
const SPRITE_REACH = 32;
const OUTLINE_WIDTH = 1.2;

/** A hind and a fore leg, with their joints as x, y pairs. */
const LEGS = [
  { width: 4.5, sitting: [-6, 4, -1, 12, -11, 11, -8, 16], stretched: [-6, 4, -14, 9, -21, 6, -27, 9] },
  { width: 3, sitting: [3, 5, 6, 11, 11, 13], stretched: [3, 5, 11, 10, 18, 9] },
];

function silhouette(pen: Pen, color: string, stretch: number, margin: number): void {
  pen.mirrored(() => {
    for (const { width, sitting, stretched } of LEGS) {
      const joints = sitting.map((value, i) => lerp(value, stretched[i], stretch));
      pen.line(color, width + margin * 2, ...joints);
    }
    pen.oval(color, 8, 5, 4 + margin);
  });
  pen.oval(color, 0, 0, 12.5 + margin, 8 + margin);
}

function paintFrog(pen: Pen, skin: string, stretch: number, dead: boolean): void {
  const { colors } = pen;
  // A fatter copy in ink goes underneath, so that the frog stands out on any ground.
  silhouette(pen, colors.ink, stretch, OUTLINE_WIDTH);
  silhouette(pen, skin, stretch, 0);
  pen.mirrored(() => {
    pen.oval(colors.chalk, 8.5, 5, 2.9);
    if (dead) pen.shape(colors.ink, 'M7 3.5l3 3m0-3-3 3', 1);
    else pen.oval(colors.ink, 9.5, 5, 1.7);
    pen.shape(colors.shade, 'M1 4h-2M-5 3h-1', 3);
  });
  pen.shape(colors.shine, 'M4 0H-9', 2.5);
}

/** `stretch` goes from 0, sitting, to 1, in mid-air. */
export function drawFrog(pen: Pen, skin: string, stretch = 0, dead = false): void {
  const pose = Math.round(stretch * POSE_STEPS);
  pen.sprite(`${skin} ${pose} ${dead}`, SPRITE_REACH, (spritePen) =>
    paintFrog(spritePen, skin, pose / POSE_STEPS, dead),
  );
}
