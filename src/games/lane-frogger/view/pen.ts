import { clamp } from '../../../core/math.js';
import { box, line, oval, shape, type Colors, type Frame } from '../../../shell/index.js';
import type { ColorName } from './palette.js';

/** All art is drawn on a grid of this many units to a cell. */
export const CELL = 40;

/** Browsers refuse very wide canvases. */
const MAX_SPRITE_PIXELS = 4096;
const SPRITE_HALF_HEIGHT = 24;

/** Cached drawings by key, and how many pixels they have to a unit. */
export interface Sprites {
  cache: Map<string, HTMLCanvasElement>;
  density: number;
  createCanvas: () => HTMLCanvasElement;
}

/** Sprites fall between pixels, and on a coarse screen stay sharp only if they have pixels to spare. */
const MIN_SPRITE_RATIO = 1.5;

/** None yet, for art that is drawn with `scale` CSS pixels to a unit. */
export const newSprites = ({ ratio, createCanvas }: Frame<ColorName>, scale: number): Sprites => ({
  cache: new Map(),
  density: scale * Math.max(MIN_SPRITE_RATIO, ratio),
  createCanvas,
});

export interface Transform {
  scale?: number;
  /** Clockwise, in radians. */
  angle?: number;
  alpha?: number;
}

/** The shell's painting helpers on one canvas, with its colours, so that the art reads as a list of shapes. */
export class Pen {
  readonly #sprites: Sprites;

  constructor(
    readonly ctx: CanvasRenderingContext2D,
    readonly colors: Colors<ColorName>,
    sprites: Sprites,
  ) {
    this.#sprites = sprites;
  }

  shape(color: string, data: string, lineWidth?: number): void {
    shape(this.ctx, color, data, lineWidth);
  }

  oval(color: string, x: number, y: number, rx: number, ry = rx, lineWidth?: number): void {
    oval(this.ctx, color, x, y, rx, ry, lineWidth);
  }

  box(color: string, x: number, y: number, width: number, height: number, radius = 0, lineWidth?: number): void {
    box(this.ctx, color, x, y, width, height, radius, lineWidth);
  }

  line(color: string, lineWidth: number, ...points: number[]): void {
    line(this.ctx, color, lineWidth, ...points);
  }

  /** Draws with the origin moved to x, y. Each call to the canvas counts, so it makes none that changes nothing. */
  at(x: number, y: number, draw: () => void, { scale, angle, alpha }: Transform = {}): void {
    const { ctx } = this;
    ctx.save();
    ctx.translate(x, y);
    if (angle) ctx.rotate(angle);
    if (scale !== undefined) ctx.scale(scale, scale);
    if (alpha !== undefined) ctx.globalAlpha *= clamp(alpha, 0, 1);
    draw();
    ctx.restore();
  }

  /** Draws one side of a thing seen from above, and then its other side. */
  mirrored(side: (sign: number) => void): void {
    for (const sign of [1, -1]) {
      side(sign);
      this.ctx.scale(1, -1);
    }
  }

  /**
   * Draws at x, y whatever `draw` drew the first time for this key, out to `reach` on either side. Drawing some fifty
   * things afresh would take most of a frame's script time. `draw` must use the pen that it is given.
   */
  sprite(key: string, reach: number, draw: (pen: Pen) => void, x = 0, y = 0, scaleX = 1, scaleY = 1): void {
    const { cache } = this.#sprites;
    let canvas = cache.get(key);
    if (!canvas) {
      canvas = this.#renderSprite(reach, draw);
      cache.set(key, canvas);
    }
    const halfWidth = reach * scaleX;
    const halfHeight = SPRITE_HALF_HEIGHT * scaleY;
    this.ctx.drawImage(canvas, x - halfWidth, y - halfHeight, halfWidth * 2, halfHeight * 2);
  }

  #renderSprite(reach: number, draw: (pen: Pen) => void): HTMLCanvasElement {
    const { density, createCanvas } = this.#sprites;
    const width = Math.min(Math.ceil(reach * 2 * density), MAX_SPRITE_PIXELS);
    const height = Math.ceil(SPRITE_HALF_HEIGHT * 2 * density);
    const canvas = createCanvas();
    canvas.width = width;
    canvas.height = height;
    const ctx = canvas.getContext('2d')!;
    ctx.setTransform(width / reach / 2, 0, 0, height / SPRITE_HALF_HEIGHT / 2, width / 2, height / 2);
    draw(new Pen(ctx, this.colors, this.#sprites));
    return canvas;
  }
}

export function times(count: number, draw: (index: number) => void): void {
  for (let i = 0; i < count; i++) draw(i);
}
