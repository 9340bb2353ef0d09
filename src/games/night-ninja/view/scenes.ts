import { html, svg } from 'lit';
import { range } from '../../../core/math.js';
import { at, GUARDS, line, oval, patch, PRINCESS, RABBIT, scaled, shape, THINGS } from './sprites.js';

const STAR_COUNT = 150;
const CASTLE_X = 160;
const TREE_XS = [-330, -290, -190, -60, -24, 96, 226, 258];

const STOREY = [
  shape('paving', 'M-24 0v-20h48V0z'),
  patch('lantern', 'M-16-12h6v8h-6M-3-12h6v8h-6M10-12h6v8h-6'),
  shape('ink', 'M-38-22Q-24-22-16-34H16Q24-22 38-22 34-16 26-16H-26Q-34-16-38-22'),
];

/** A dot at a fixed place that looks random, in a sky of 900 by 270. */
const star = (i: number) => `M${((i * 137) % 900) - 450} ${((i * i * 53) % 270) - 150}h.1`;

function watchman(x: number, y: number, sprite: unknown, facing: 'left' | 'right') {
  const sign = facing === 'right' ? 1 : -1;
  const beam = patch('lantern', `M${13 * sign} 4l${52 * sign}-12q${8 * sign} 12 0 22z`, 0.3);
  const lantern = shape('lantern', oval(13 * sign, 4, 3.5, 4));
  return at(x, y, [beam, sprite, lantern]);
}

const STARS = line('ninja', range(STAR_COUNT).map(star).join(''), 1.3, 0.7);
const MOON = [
  patch('ninja', oval(CASTLE_X, 62, 62), 0.06),
  patch('ninja', oval(CASTLE_X, 62, 50), 0.06),
  patch('ninja', oval(CASTLE_X, 62, 40), 0.92),
  patch('wall', oval(138, 50, 6) + oval(184, 46, 4) + oval(188, 74, 5), 0.2),
];
const MOUNTAINS = patch(
  'paving',
  'M-900 150-500 110l130 30 110-44 90 40 80-34L0 134l50-26 70 30 170-34 110 40 700-30v900H-900',
  0.7,
);
export const CASTLE = [
  scaled(0, 132, STOREY, 1.15),
  scaled(0, 100, STOREY, 0.9),
  scaled(0, 75, STOREY, 0.66),
  scaled(0, 46, PRINCESS, 0.55),
];
const hill = (tree: unknown) => [
  patch('ground', 'M-900 170Q-300 130 40 158 160 104 290 150T1100 150v900H-900'),
  TREE_XS.map((x, i) => scaled(x, 146 + (i % 3) * 3, tree, 1.1)),
  watchman(150, 140, GUARDS.rotating, 'right'),
  watchman(204, 170, GUARDS.static, 'left'),
];
const FOREGROUND = [
  patch('ink', 'M-900 200Q-200 160 0 180 60 170 130 196T1100 190v900H-900', 0.6),
  scaled(52, 152, svg`<g class="hop">${RABBIT}</g>`, 2.3),
];

/** A chapter's place by night, behind the menus. Its sky and hills run on far past the view box, to fill any stage. */
export const panorama = (landmark: unknown, tree: unknown) =>
  html`<svg class="art" viewBox="0 0 240 200" aria-hidden="true">
    ${[STARS, MOON, MOUNTAINS, at(CASTLE_X, 0, landmark), hill(tree), FOREGROUND]}
  </svg>`;

export const PANORAMA = panorama(CASTLE, THINGS.tree);
