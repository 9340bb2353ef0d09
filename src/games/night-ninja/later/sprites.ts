// The people and things of the second and third chapters.
import { at, eyes, feet, line, oval, patch, scaled, shadow, shape } from '../view/sprites.js';

const HOUND_BODY = [
  shadow,
  line('ink', 'M7 9q9 0 7-9', 5),
  line('wood', 'M7 9q9 0 7-9', 3),
  shape('wood', 'M-8 12Q-9 0 0 0T8 12z'),
  patch('ninja', oval(0, 8, 3.5, 4)),
  feet('ninja'),
  shape('wood', 'M-10-8-10-18-2-12zM10-8 10-18 2-12z'),
  shape('wood', oval(0, -4, 11, 9)),
  patch('ninja', 'M-10-1Q-4-5 0-4 4-5 10-1 8 5 0 5T-10-1'),
  line('guardStatic', 'M-6 5Q0 8 6 5', 2.2),
  shape('ink', oval(0, -2, 1.6, 1.1)),
];

export const HOUND = [HOUND_BODY, eyes(-8), line('ink', 'M-3 1q2 2 3 0 1 2 3 0', 1)];
export const CHASING_HOUND = [
  HOUND_BODY,
  line('ink', 'M-4-7v1M4-7v1M-7-11l4 2M7-11l-4 2', 1.8),
  shape('threat', 'M-3 1h6q0 6-3 6t-3-6'),
];

/** It points up, from the edge of the hound's cell into the next. */
export const HOUND_STEP = shape('carrot', 'M0-24 6-16H2.5v4h-5v-4H-6z');

const PAW_PRINT =
  oval(0, 2, 3.6, 2.8) + oval(-4.6, -2, 1.5) + oval(-1.6, -4.4, 1.5) + oval(1.6, -4.4, 1.5) + oval(4.6, -2, 1.5);
/** Its dark edge keeps it in sight on a carrot or a plank. */
export const PAW = [line('ink', PAW_PRINT, 3, 0.8), patch('carrot', PAW_PRINT)];

const blades = (y: number, height: number, xs: number[]) =>
  xs
    .map(
      (x, i) =>
        `M${x - 3} ${y}q0-${height / 2} ${(i % 2) * 8 - 1}-${height - (i % 3) * 3}q0 ${height / 2} ${7 - (i % 2) * 8} ${height - (i % 3) * 3}z`,
    )
    .join('');

/** The rabbit stands between the two rows. */
export const GRASS_BEHIND = [
  patch('ground', 'M-12-14h24q3 0 3 3v23q0 3-3 3h-24q-3 0-3-3v-23q0-3 3-3'),
  shape('leaf', blades(1, 17, [-10, -4, 3, 9])),
];
export const GRASS_IN_FRONT = shape('leaf', blades(14, 14, [-11, -6, 0, 5, 10]));

export const PEBBLE = [
  patch('ink', oval(0, 7, 9, 3), 0.45),
  shape('ninja', 'M-8 3Q-9-5-1-6 8-7 8 2 8 7 0 7T-8 3'),
  patch('paving', 'M-8 3Q2 5 8-1 9 7 0 7T-8 3', 0.5),
  line('paving', 'M-3-2h.1M2-3h.1', 1.4),
];

export const CARROT = [
  shape('leaf', 'M2-5Q0-14 5-14q2 2 1 5 4-4 7-1 0 5-8 7z'),
  shape('carrot', 'M-11 12Q-6-4 0-7 7-6 7 0 3 7-11 12'),
  line('ink', 'M-2-2 0 0M-5 3l2 2M2 3 1 2', 1, 0.6),
];

/** It leans like `/`. */
export const MIRROR_GLASS = [
  line('ink', 'M-11 11 11-11', 8.5),
  line('guardRotating', 'M-11 11 11-11', 6.5),
  line('ninja', 'M-10 10 10-10', 3),
  shape('guardBlinking', oval(-12, 12, 3) + oval(12, -12, 3)),
];
export const MIRROR_STAND = [shape('wood', oval(0, 0, 11.5)), patch('ink', oval(0, 0, 8.5), 0.35)];

/** It points up. */
export const SLIDE = [
  patch('guardRotating', 'M-13-16h26v32h-26z', 0.7),
  line('ninja', 'M-13-15v30M13-15v30', 2, 0.7),
  line('ninja', 'M-7-2 0-9l7 7M-7 9 0 2l7 7', 3),
];

export const PLANK = [
  shape('wood', 'M-13-15h26v8l-26 1zM-14-4l13-1 2 3 2-3h11v8h-28zM-13 6h26v9H2l-2-4-2 4h-11z'),
  line('ink', 'M-3-15l2 4-2 4M-10-11h.1M10-11h.1M-10 0h.1M10-1h.1M-10 10h.1M10 10h.1', 1.3, 0.7),
];

/** Grandmother Ginger, who keeps the kingdom's seeds. */
export const GINGER = [
  shadow,
  line('wood', 'M13 14V-6q0-4-3-3', 2.4),
  shape('lantern', 'M-8 13Q-12 6-8 1-16-2-13-7-10-9-7-6-9-15 0-15T7-5Q12-2 8 3 11 9 7 13z'),
  shape('ninja', `${oval(0, -18, 4)}M-7-9Q-8-16 0-16T7-9Q0-13-7-9`),
  shape('guardPatrolling', 'M-9 2Q0 6 9 2L7 8 0 12-8 8z'),
  line('ink', `${oval(-3, -5, 2.4)}${oval(3, -5, 2.4)}M-2 0q2 1.5 4 0`, 1),
];

export const BELL = [
  shadow,
  shape('wood', 'M-14 14v-28h3v28zM11 14v-28h3v28zM-17-17Q0-13 17-17l-2 5h-30z'),
  shape('guardBlinking', 'M-9 7Q-6 3-6-4q0-7 6-7t6 7Q6 3 9 7z'),
  shape('carrot', oval(0, 9, 2.2)),
  line('carrot', 'M-6 2H6M-5-4H5', 1),
];

/** It stands in a stone trough, which tells it from grass that can be walked into. */
export const BAMBOO = [
  shadow,
  shape('hedge', 'M-11 6v-19h5v19zM6 6v-21h5v21zM-3 6v-25h6v25z'),
  line('leaf', 'M-11-6h5M-3-3h6M-3-12h6M6-8h5', 1.2, 0.7),
  shape('wall', 'M-14 3h28l-2 11h-24z'),
  line('ink', 'M-13 7h26', 1, 0.3),
  shape('hedge', 'M-9-10q-8-1-8-8 7 1 8 8M9-9q8 0 8-8-7 1-8 8M0-16q3-7 9-6-2 6-9 6'),
];

export const SHRINE = [
  shape('paving', 'M-14 14v-4h28v4z'),
  shape('wall', 'M-11 10V-4h22v14z'),
  patch('lantern', 'M-4 10V0h8v10', 0.8),
  shape('hedge', 'M-18-7Q-9-6-7-16H7Q9-6 18-7 16-2 10-2h-20q-6 0-8-5'),
  line('lantern', 'M-8-16H8', 2),
];

export const PINE = [
  shadow,
  shape('wood', 'M-2 14V7h4v7z'),
  shape('hedge', 'M0-20 8-8H5l7 9H8l6 8h-28l6-8h-4l7-9h-3z'),
  patch('ninja', 'M0-19 6-10 2-11 0-9-2-11-6-10zM-5-5l5 2 5-2 4 5-5-1-4 2-4-2-5 1z', 0.9),
];

export const HUT = [
  shape('wood', 'M-13 14V-3h26v17z'),
  line('ink', 'M-13 3h26M-13 9h26', 1, 0.4),
  shape('lantern', 'M-4 2h8v7h-8z'),
  shape('ninja', 'M-17 0 0-17 17 0q-4 2-7-1Q5 1 0-2-5 1-10-1q-3 3-7 1'),
];

/** Each chapter's place from afar, standing on the origin. */
export const TORII = [
  scaled(-26, -16, BAMBOO, 1.15),
  scaled(27, -14, BAMBOO, 1),
  scaled(0, -24, SHRINE, 1.25),
  shape('guardStatic', 'M-14 4l1-22h3V4zM14 4l-1-22h-3V4zM-16-13h32v3h-32zM-20-22Q0-18 20-22l-2 5Q0-15-18-17z'),
];

export const PEAK = [
  shape('paving', 'M-46 2-22-32l8 8L4-56 46 2z'),
  shape('ninja', 'M4-56 18-37l-7-2-5 7-5-7-9 4zM-22-32l8 8-5 3-4-3-6 2z'),
  at(0, 0, [scaled(-30, -6, PINE, 0.7), scaled(30, -5, PINE, 0.6), scaled(4, -12, BELL, 0.6)]),
];
