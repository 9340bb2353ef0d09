import { clamp, lerp } from '../../../core/math.js';
import type { Point } from '../engine/simTypes.js';
import type { Pitch } from '../engine/types.js';

/** The ground is seen from the halfway line: its width is foreshortened, and its near side is larger by this share. */
const TILT = 0.76;
const PERSPECTIVE = 0.2;

/** Heights are drawn larger than life, as the players are. */
export const LIFT = 1.75;

/** Metres that are shown beyond the goal lines, the far touchline and the near one. */
const BEYOND_END = 4.5;
const BEYOND_FAR = 12;
const BEYOND_NEAR = 4;

/** With more than these metres out of the picture at each end, the pitch counts as cropped. */
const CROPPED = 4;

/** The most metres from the top of the picture to its bottom, which the stand can fill. */
const TALLEST = 78;

/** Turns places on the pitch into pixels, and follows the ball when the pitch does not fit. */
export class Camera {
  /** Pixels for each of the pitch's units, on the centre spot. */
  scale = 0;
  /** Part of the pitch's length is out of the picture. */
  cropped = false;
  /** Pixels at each side that controls may cover, and that a goal must be able to leave. */
  inset = 0;
  #x = 0;
  #y = 0;
  #width = 0;
  #height = 0;
  #depth = 0;

  /** Moves by `ease` (0 to 1) towards showing the whole pitch or, if a metre would be under `least` pixels, `target`. */
  aim(pitch: Pitch, width: number, height: number, target: Point, least: number, ease: number): void {
    const { unit } = pitch;
    this.#width = width;
    this.#height = height;
    this.#depth = PERSPECTIVE / pitch.width;
    const top = this.#row(-pitch.width / 2) - BEYOND_FAR * unit;
    const bottom = this.#row(pitch.width / 2) + BEYOND_NEAR * unit;
    const reach = pitch.length / 2 + BEYOND_END * unit;
    const whole = Math.min(width / 2 / reach / this.#nearness(pitch.width / 3), height / (bottom - top));
    const wanted = Math.max(whole, least / unit, height / TALLEST / unit);
    const scale = lerp(this.scale, wanted, ease);
    this.scale = scale;
    const slackAt = (y: number) => Math.max(0, reach * this.#nearness(y) - (width / 2 - this.inset) / scale);
    const slack = slackAt(clamp(target.y, 0, pitch.width / 3));
    const half = height / 2 / scale;
    this.cropped = slackAt(0) > CROPPED * unit;
    this.#x = clamp(lerp(this.#x, target.x * this.#nearness(target.y), ease), -slack, slack);
    this.#y = Math.min(Math.max(lerp(this.#y, this.#row(target.y), ease), top + half), bottom - half);
  }

  #nearness(y: number): number {
    return 1 / (1 - y * this.#depth);
  }

  #row(y: number): number {
    return y * this.#nearness(y) * TILT;
  }

  /** Pixels for each unit, for something that stands at `y`. */
  sizeAt(y: number): number {
    return this.scale * this.#nearness(y);
  }

  project(x: number, y: number, z = 0): [x: number, y: number] {
    const size = this.sizeAt(y);
    return [
      this.#width / 2 + x * size - this.#x * this.scale,
      this.#height / 2 + (this.#row(y) - this.#y) * this.scale - z * LIFT * size,
    ];
  }
}
