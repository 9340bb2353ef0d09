// What stands round the board in each place. It hides the pieces as they come round.
import { scatter, TURN } from '../../../../shell/index.js';
import type { FroggerPlace } from '../../engine/boardTypes.js';
import { shrub } from '../ground.js';
import type { ColorName } from '../palette.js';
import { CELL, times, type Pen } from '../pen.js';
import { OVERLAP } from './terrain.js';

/** Draws something that fills a plot, about its centre. */
type Prop = (pen: Pen, seed: number) => void;

const PLOT_WIDTH = 48;
/** Beyond the first, this share of the plots is left open. */
const EMPTY_PLOTS = 0.35;

function roof(pen: Pen, color: string): void {
  const { colors } = pen;
  pen.box(colors.shade, -20, -13, 43, 32, 2);
  pen.box(color, -21, -16, 42, 31, 2);
  pen.box(colors.shine, -21, -16, 42, 15, 2);
  pen.shape(colors.shade, 'M-21-1H21M-21 5H21M-21 10H21M-21-8H21', 1);
}

const house: Prop = (pen, seed) => {
  const { colors } = pen;
  roof(pen, scatter(seed + 3) < 0.6 ? colors.brick : colors.curb);
  pen.box(colors.ink, 9, -13, 6, 7, 1);
  for (const x of [-14, -2]) pen.box(scatter(seed + x) < 0.6 ? colors.paintYellow : colors.water, x, 3, 7, 7, 1);
};

const trees: Prop = (pen, seed) => {
  shrub(pen, -11, 2, 15, seed);
  shrub(pen, 10, -1, 17, seed + 1);
};

const shed: Prop = (pen) => {
  roof(pen, pen.colors.fur);
  pen.box(pen.colors.paintYellow, -15, -4, 30, 5, 1);
};

const sleepers: Prop = (pen) => {
  pen.box(pen.colors.gravel, -22, -16, 44, 33, 8);
  times(4, (i) => pen.box(pen.colors.wood, -17 + (i % 2) * 3, i * 7 - 13, 31, 5.5, 1));
};

const waterTower: Prop = (pen) => {
  const { colors } = pen;
  pen.oval(colors.shade, 3, 3, 16);
  pen.oval(colors.brick, 0, 0, 16);
  pen.oval(colors.water, 0, 0, 12);
  pen.shape(colors.shine, 'M-7-2q3-3 6 0t6 0', 2);
};

const containers: Prop = (pen, seed) => {
  const { colors } = pen;
  const paints = [colors.brick, colors.reptile, colors.water, colors.wood];
  times(2, (tier) => {
    const y = tier * 18 - 18;
    pen.box(colors.shade, -21, y + 2, 44, 17);
    pen.box(paints[Math.floor(scatter(seed + tier * 7) * paints.length)], -22, y, 44, 16, 1);
    times(8, (i) => pen.box(colors.shine, i * 5 - 19, y + 1, 2, 14));
  });
};

const barrels: Prop = (pen, seed) => {
  const { colors } = pen;
  times(5, (i) => {
    const [x, y] = [i * 8 - 16, i % 2 ? 7 : -7];
    pen.oval(colors.shade, x + 1, y + 2, 7.5);
    pen.oval(scatter(seed + i) < 0.5 ? colors.wood : colors.water, x, y, 7.5);
    pen.oval(colors.shine, x, y, 5, 5, 1.5);
  });
};

const FIR = 'M0-10 3-6 8-7 7-2 10 1 6 4 6 9 1 7-3 10-4 5-10 4-7 0-9-5-4-6z';

const firs: Prop = (pen, seed) => {
  const { colors } = pen;
  const tiers = [colors.bush, colors.snow, colors.grass, colors.ice];
  times(2, (i) => {
    const [x, size] = [i * 22 - 11, 1.4 + scatter(seed + i) * 0.5];
    pen.at(x + 2, 3, () => pen.shape(colors.shade, FIR), { scale: size });
    tiers.forEach((color, tier) => {
      pen.at(x, 0, () => pen.shape(color, FIR), {
        scale: size * (1 - tier * 0.23),
        angle: (scatter(seed) + tier / 14) * TURN,
      });
    });
  });
};

const cabin: Prop = (pen) => {
  const { colors } = pen;
  pen.box(colors.wood, -19, 6, 38, 12, 1);
  for (const x of [-13, 6]) pen.box(colors.paintYellow, x, 11, 7, 5, 1);
  pen.box(colors.ice, -22, -16, 44, 25, 5);
  pen.box(colors.shade, -22, -3, 44, 12, 5);
  pen.box(colors.brick, 9, -13, 7, 7, 1);
};

const SETTINGS: Record<FroggerPlace | 'woods', { ground: ColorName; props: Prop[] }> = {
  woods: { ground: 'bush', props: [trees] },
  town: { ground: 'grass', props: [house, house, house, trees] },
  railway: { ground: 'bush', props: [trees, trees, trees, trees, shed, sleepers, waterTower] },
  harbour: { ground: 'gravel', props: [containers, containers, containers, barrels, shed] },
  winter: { ground: 'snow', props: [firs, firs, firs, firs, firs, cabin] },
};

/** What covers the hedge between the bays, where no hedge would grow. */
export const BANKS: Partial<Record<FroggerPlace, (pen: Pen, width: number) => void>> = {
  harbour: (pen, width) => drawScenery(pen, width, 'harbour', 0),
  winter: (pen, width) => drawScenery(pen, width, 'winter', 0),
};

/** One row of plots, from the origin rightwards. It is dimmed, so that the eye stays on the board. */
export function drawScenery(pen: Pen, width: number, place: FroggerPlace | undefined, variant: number): void {
  const { ground, props } = SETTINGS[place ?? 'woods'];
  const cover = (color: string) => pen.box(color, 0, -OVERLAP, width, CELL + OVERLAP);
  cover(pen.colors[ground]);
  times(width / PLOT_WIDTH, (i) => {
    const seed = variant * 97 + i * 13;
    if (i > 0 && scatter(seed + 5) < EMPTY_PLOTS) return;
    const prop = props[Math.floor(scatter(seed) * props.length)];
    pen.at((i + 0.55) * PLOT_WIDTH + (variant % 3) * 7, CELL / 2, () => prop(pen, seed));
  });
  pen.at(0, 0, () => cover(pen.colors[ground]), { alpha: 0.35 });
  cover(pen.colors.shade);
}
