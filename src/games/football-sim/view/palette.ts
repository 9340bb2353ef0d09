import type { Palette } from '../../../shell/index.js';
import type { Side } from '../engine/simTypes.js';
import { DEFAULT_KITS } from '../engine/teams/kits.js';

export const PALETTE = {
  pitch: ['#2a7553', '#4fa85c'],
  chalk: ['#f1f4ff', '#fff'],
  stand: ['#1f2335', '#565f89'],
  home: ['#ff4d62', '#e82c44'],
  away: ['#3f7dff', '#1c52d8'],
  keeper: ['#ffd83d'],
  otherKeeper: ['#d17bff'],
  lightSkin: ['#f5c9a4'],
  darkSkin: ['#96603c'],
  hair: ['#c98f3a'],
  ink: ['#16161e'],
  shade: ['#0003', '#00000024'],
  shine: ['#ffffff0e', '#ffffff17'],
} as const satisfies Palette;

export type ColorName = keyof typeof PALETTE;

/** A team without colours of its own wears the theme's. */
export const wearsDefault = ({ id, team }: Side): boolean => team.colors[0] === DEFAULT_KITS[id][0];

/** Hands a side's kit to styles. */
export const kitStyle = (side: Side): string =>
  `--shirt:${wearsDefault(side) ? `var(--_${side.id})` : side.team.colors[0]};--trim:${side.team.colors[1]}`;
