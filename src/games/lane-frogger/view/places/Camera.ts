import { lerp } from '../../../../core/math.js';

/** In this much game time, what is shown closes most of its distance from where it should be. */
const EASE_MS = 260;
/** After a longer step than this, or a step back, it is simply there: a new frog, a seek or a rewind. */
const MAX_STEP_MS = 400;

/** Follows the frog up the road, and the storm as it surges or falls back at a verge. It stands still in a pause. */
export class Camera {
  frogRow = 0;
  stormRow = 0;
  #time = Infinity;

  follow(time: number, frogRow: number, stormRow: number): void {
    const step = time - this.#time;
    const part = step < 0 || step > MAX_STEP_MS ? 1 : 1 - Math.exp(-step / EASE_MS);
    this.#time = time;
    this.frogRow = lerp(this.frogRow, frogRow, part);
    this.stormRow = lerp(this.stormRow, stormRow, part);
  }
}
