import { box, type Frame } from '../../../shell/index.js';
import type { ColorName } from '../view/palette.js';

const POWER_WIDTH_PX = 38;
const POWER_HEIGHT_PX = 8;
const POWER_INSET_PX = 2;
const POWER_BELOW_PX = 9;

/** The power of a shot that is being gathered, under the player's feet. */
export function drawPower({ ctx, colors }: Frame<ColorName>, [footX, footY]: readonly number[], charge: number): void {
  const left = footX - POWER_WIDTH_PX / 2;
  const top = footY + POWER_BELOW_PX;
  const [width, height] = [POWER_WIDTH_PX, POWER_HEIGHT_PX].map((size) => size - 2 * POWER_INSET_PX);
  box(ctx, colors.ink, left, top, POWER_WIDTH_PX, POWER_HEIGHT_PX, POWER_HEIGHT_PX / 2);
  box(ctx, colors.star, left + POWER_INSET_PX, top + POWER_INSET_PX, width * charge, height, height / 2);
}
