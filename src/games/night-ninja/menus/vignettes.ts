import { html } from 'lit';
import { at, glare, GUARDS, PRINCESS, RABBIT, shadow, shape, THINGS } from '../view/sprites.js';

/** The distance between the characters of a vignette. */
const CAST_SPACING = 34;

export const TURNIP = [
  shadow,
  shape('hedge', 'M0-8Q-14-14-9-22-2-20 0-12 2-20 9-22 14-14 0-8'),
  shape('ninja', 'M0 15Q-2 11-7 9C-20 1-10-11 0-11S20 1 7 9Q2 11 0 15'),
  shape('guardPatrolling', 'M-12-4C-8-13 8-13 12-4Q0-7-12-4'),
  glare(0),
  shape('ink', 'M0 4q-5 3-9-1 3 6 9 2 6 4 9-2-4 4-9 1'),
];

/** A row of characters, to go with a piece of text. */
export const vignette = (cast: unknown[], chapter = 1) =>
  html`<svg class="art vignette place-${chapter}" viewBox="-80 -30 160 50" aria-hidden="true">
    ${cast.map((sprite, i) => at((i - (cast.length - 1) / 2) * CAST_SPACING, 0, sprite))}
  </svg>`;

/** Who appears on each page of the first chapter's story. */
export const CASTS = [[TURNIP, THINGS.door, PRINCESS], Object.values(GUARDS), [THINGS.tree, RABBIT, THINGS.tree]];
