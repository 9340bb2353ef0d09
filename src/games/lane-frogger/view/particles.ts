// Short effects round the origin. Each is drawn for `part` of its time, from 0 to 1.
import { easeOut, TURN } from '../../../shell/index.js';
import { times, type Pen } from './pen.js';

export const SPARKLE = 'M0-5Q1-1 5 0 1 1 0 5-1 1-5 0-1-1 0-5';

/** Alphas that stay at 1 or above, and then fall to 0 at the end. */
export const fadeOverLastHalf = (part: number): number => 2 - 2 * part;
export const fadeOverLastThird = (part: number): number => 3 - 3 * part;

/** Copies of a shape that fly outwards, every other one less far. */
export function burst(pen: Pen, color: string, path: string, part: number, { count = 8, reach = 30 } = {}): void {
  const particle = () => pen.shape(color, path);
  const scale = 1.2 - part / 2;
  const alpha = fadeOverLastHalf(part);
  times(count, (i) => {
    const angle = (i * TURN) / count + 0.4;
    const distance = 8 + easeOut(part) * reach * (i % 2 ? 0.7 : 1);
    pen.at(Math.cos(angle) * distance, Math.sin(angle) * distance, particle, { scale, angle, alpha });
  });
}
