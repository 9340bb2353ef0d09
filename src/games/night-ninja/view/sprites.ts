import { svg, type SVGTemplateResult } from 'lit';
import { kebab } from '../../../core/options.js';
import type { PALETTE } from './palette.js';

export type Color = keyof typeof PALETTE;

/** The side of a cell. A sprite is drawn around the middle of one. */
export const CELL = 32;

const color = (name: Color) => `var(--_${kebab(name)})`;

export const oval = (x: number, y: number, rx: number, ry = rx): string =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0`;

/** A filled shape with an ink outline. */
export const shape = (fill: Color, d: string) => svg`<path d=${d} fill=${color(fill)} />`;

/** A patch without an outline: a shadow, a highlight, a stretch of ground. */
export const patch = (fill: Color, d: string, opacity = 1) =>
  svg`<path d=${d} fill=${color(fill)} stroke="none" opacity=${opacity} />`;

export const line = (stroke: Color, d: string, width = 1.5, opacity = 1) =>
  svg`<path d=${d} stroke=${color(stroke)} stroke-width=${width} opacity=${opacity} />`;

/** Moves a drawing, and then applies `transform`. With the class `piece`, the move eases. */
export const at = (x: number, y: number, content: unknown, className = '', transform = ''): SVGTemplateResult =>
  svg`<g class=${className} .style=${`transform:translate(${x}px,${y}px) ${transform}`}>${content}</g>`;

export const scaled = (x: number, y: number, content: unknown, size: number): SVGTemplateResult =>
  at(x, y, content, '', `scale(${size})`);

/**
 * Draws in one of two places by turns. So each time that `count` goes up or down by one the nodes are new: their
 * animations start again, and nothing slides over from where it was.
 */
export const afresh = (count: number, content: unknown): unknown[] => (count % 2 ? ['', content] : [content, '']);

/** The transform that turns a drawing which points up to the way of a move. */
export const turned = (way: number): string => `rotate(${way * 90}deg)`;

export const ALARM = [shape('threat', 'M0-10 10 0 0 10-10 0z'), line('ink', 'M0-4v4M0 4v.1', 2.4)];

/** Lies under a thing to pick up, which would otherwise be lost in a beam. */
export const BACKING = patch('ground', oval(0, 0, 13), 0.75);

export const shadow = patch('ink', oval(0, 12, 11, 3.5), 0.45);
const shine = (d: string) => line('ninja', d, 1.5, 0.55);
export const feet = (fill: Color) => shape(fill, oval(-4, 12, 3.5, 2) + oval(4, 12, 3.5, 2));
export const eyes = (y: number) => line('ink', `M-3 ${y}v1.5M3 ${y}v1.5`, 2.2);
export const glare = (y: number) => [
  eyes(y),
  line('ink', `M-6 ${y - 4}l4 2M6 ${y - 4}l-4 2M-2 ${y + 6}q2-1.5 4 0`, 1.2),
];

export const RABBIT = [
  shadow,
  shape('ninja', `M-7-6C-14-27 0-27-1-8zM7-6C16-24 2-28 1-8z${oval(-8, 8, 3)}`),
  patch('threat', 'M-5-10C-9-22-3-22-3-10zM5-10C10-20 4-22 3-10z'),
  shape('wall', 'M-7 11Q-8 0 0 0T7 11z'),
  feet('ninja'),
  shape('leaf', 'M-8-7l-9-4 2 5-2 5z'),
  shape('ninja', oval(0, -3, 10, 8.5)),
  shape('paving', 'M-10-1Q0 2 10-1C8 8-8 8-10-1'),
  line('leaf', 'M-9-7Q0-9 9-7M-6 8H6', 2.4),
  eyes(-4),
];

export const GUARDS = {
  static: [
    shadow,
    feet('hedge'),
    shape('guardStatic', oval(0, 1, 12.5, 10.5)),
    shape('leaf', 'M-1-10v-5h3v5l7-1-4 4 1 3-6-3-6 3 1-3-4-4z'),
    shine('M-10 0q0-3 2-4'),
    glare(1),
  ],
  rotating: [
    shadow,
    shape('ninja', 'M-6-4Q-11 13 0 13T6-4'),
    shape('guardRotating', 'M-14-3C-14-21 14-21 14-3Q0 0-14-3'),
    patch('ninja', oval(-7, -8, 2.5, 2) + oval(1, -12, 2.5, 2) + oval(8, -7, 2), 0.9),
    glare(4),
  ],
  blinking: [
    shadow,
    shape('guardBlinking', 'M-7 8C-11-27 11-27 7 8z'),
    line('carrot', 'M-4-14h8M-6-10H6M-2-17v9M2-17v9', 1),
    shape('leaf', 'M0 13Q-12 13-13-3Q-4 2 0 10Q4 2 13-3Q12 13 0 13'),
    glare(-3),
  ],
  patrolling: [
    shadow,
    feet('hedge'),
    shape('guardPatrolling', 'M-4-12C-4-4-11-3-10 5S10 14 10 4C10-2 6-6 6-12z'),
    shape('leaf', 'M-6-8Q-5-15 0-15l2-5 3 1-2 4Q8-14 8-8L4-10 1-7-2-10z'),
    shine('M-8 4q0 3 2 4'),
    glare(0),
  ],
};

export const PRINCESS = [
  shadow,
  shape('leaf', 'M-3-10Q-15-12-11-20-5-20-2-14-5-24 0-25 5-24 2-14 5-20 11-20 15-12 3-10'),
  shape('carrot', 'M0 14C-16-17 16-17 0 14C-4 12-9-2-9-6-9-14 9-14 9-6 9-2 4 12 0 14'),
  shape('guardBlinking', 'M-6-10l-1-6 4 2 3-4 3 4 4-2-1 6z'),
  eyes(-5),
  line('ink', 'M-2-1q2 2 4 0M-4 5h3M1 8h2', 1),
];

export const THINGS = {
  gate: [
    patch('leaf', oval(0, 10, 15, 6), 0.3),
    patch('leaf', 'M-8-8H8v20H-8', 0.3),
    shape('leaf', 'M-11 13l1-24h3v24zM11 13l-1-24H7v24zM-13-6h26v3h-26zM-16-15Q0-11 16-15l-2 5Q0-8-14-10z'),
  ],
  key: [
    shadow,
    line('ink', `${oval(-6, -5, 4.5)}M-3-2 9 9M5 5 2 8M8 8l-2 3`, 5),
    line('lantern', `${oval(-6, -5, 4.5)}M-3-2 9 9M5 5 2 8M8 8l-2 3`, 3),
  ],
  door: [
    shape('wood', 'M-15 15V-8Q0-26 15-8v23z'),
    line('ink', 'M-8-13v28M0-16v31M8-13v28M-15-4h30M-15 9h30', 1, 0.5),
    shape('lantern', oval(0, 2, 5)),
    line('ink', 'M0 0v4', 2.2),
  ],
  crate: [
    shadow,
    shape('wood', 'M-12-13h24v26h-24z'),
    patch('lantern', 'M-12-13h24v6h-24', 0.35),
    line('ink', 'M-12-7h24M-9-4H9v14H-9zL9 10M9-4-9 10', 1.2, 0.6),
  ],
  house: [
    shape('wall', 'M-13 14V-4h26v18z'),
    patch('lantern', 'M3 2h7v6H3', 0.8),
    shape('wood', 'M-9 14V2h8v12zM-17-1Q-11-7-10-16H10Q11-7 17-1z'),
    line('ink', 'M-5-13-7-4M0-13v9M5-13 7-4', 1, 0.4),
  ],
  tree: [
    shadow,
    shape('wood', 'M-3 13-2 2h4l1 11z'),
    shape('hedge', 'M-8 6C-19 4-16-9-9-9-9-20 9-20 9-9 16-9 19 4 8 6Q0 9-8 6'),
    line('leaf', 'M-5-10q3-4 7-3M-11-2q0-3 3-3M3-1q3 1 5-2', 1.5, 0.45),
  ],
};

/** A lever and its guards share a mark: a circle, a triangle or a square. */
const LEVER_MARKS: Record<number, string> = { 1: oval(0, 0, 4), 2: 'M0-5 5 4H-5z', 3: 'M-4-4h8v8h-8z' };
const LEVER_TILT_DEGREES = 35;

export const leverMark = (lever: number) => shape('carrot', LEVER_MARKS[lever]);

export function leverSprite(lever: number, pulled = false) {
  const handle = [line('ninja', 'M0 0v-14', 2.5), scaled(0, -16, leverMark(lever), 1.2)];
  const tilt = pulled ? LEVER_TILT_DEGREES : -LEVER_TILT_DEGREES;
  return [shadow, at(0, 9, handle, 'piece', `rotate(${tilt}deg)`), shape('wall', 'M-9 13C-9 2 9 2 9 13z')];
}
