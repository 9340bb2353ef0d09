// The buttons beside the board: arrows for fingers, and practice's tools.
import { html, nothing } from 'lit';
import type { Direction } from '../../../core/types.js';
import { button, icon, type Content, type Shell } from '../../../shell/index.js';
import { DIRECTIONS } from '../engine/motion.js';
import type { FroggerTypes } from '../engine/types.js';
import type { Practice } from '../Practice.js';

type Model = Shell<FroggerTypes>;

/** The commands that the buttons give. */
export interface FrogCommands {
  slowMotion: boolean;
  hop(direction: Direction): void;
}

const ARROWS = { up: 'M5 15l7-7 7 7', down: 'M5 9l7 7 7-7', left: 'M15 5l-7 7 7 7', right: 'M9 5l7 7-7 7' };

const SNAIL = 'M2 19h15q4 0 4-6V8m0 0-2-3M10 19a6.5 6.5 0 1 1 6-6c0 5-8 5-8 0q1-3 4-1';

export const slowButton = (game: Model, frog: FrogCommands, look?: string): Content =>
  button(game.t('slow'), () => (frog.slowMotion = !frog.slowMotion), {
    part: 'slow-button',
    icon: SNAIL,
    pressed: frog.slowMotion,
    look,
  });

/** It hops as the finger comes down: a click is late, and two thumbs that overlap make none. */
function arrow(game: Model, frog: FrogCommands, way: Direction): Content {
  // A click that counts no presses comes from a keyboard or a screen reader.
  const onClick = ({ detail }: MouseEvent) => {
    if (!detail) frog.hop(way);
  };
  const onPointerDown = ({ button }: PointerEvent) => {
    if (!button) frog.hop(way);
  };
  return html`<button
    type="button"
    class="icon"
    part="button"
    aria-label=${game.t(`hop_${way}`)}
    @pointerdown=${onPointerDown}
    @click=${onClick}
  >
    ${icon(ARROWS[way])}
  </button>`;
}

export function controlBar(game: Model, frog: FrogCommands, practice?: Practice): Content {
  const { touch } = game.surroundings;
  // It also stands behind the screens, because a board that changes size must draw all its art again.
  if (!(touch || practice) || !game.takesInput) return nothing;
  const pad = () => html`<div class="pad" part="pad">${DIRECTIONS.map((way) => arrow(game, frog, way))}</div>`;
  return html`<div class="bar">${practice?.buttons(slowButton(game, frog, 'icon'))}${touch ? pad() : nothing}</div>`;
}
