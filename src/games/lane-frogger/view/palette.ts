import type { Palette } from '../../../shell/index.js';

export const PALETTE = {
  road: ['#282b41', '#5f6685'],
  curb: ['#4a5178', '#c9cee3'],
  water: ['#1b3569', '#62b4f0'],
  grass: ['#2c5a48', '#9bd07c'],
  bush: ['#1c4038', '#4c9c5e'],
  wood: ['#9c6b48', '#b07a4e'],
  gravel: ['#454257', '#b9b0a4'],
  brick: ['#7d4452', '#d0806c'],
  snow: ['#56679e', '#dde7fb'],
  ice: ['#a9d3ee', '#eef8ff'],
  storm: ['#12121f', '#3c4060'],
  fog: ['#737c9e', '#e4e8f2'],
  fur: ['#5f4b57'],
  lily: ['#35a17e', '#2f9e6e'],
  frog: ['#a9e56c', '#8fe03f'],
  lady: ['#ff9ad5'],
  turtle: ['#e2705c'],
  reptile: ['#4f9a5f', '#3b8049'],
  paintRed: ['#f7768e'],
  paintBlue: ['#7aa2f7', '#8fb8ff'],
  paintYellow: ['#ffc777'],
  paintPurple: ['#bb9af7'],
  ink: ['#16161e'],
  chalk: ['#eef1ff'],
  shade: ['#0003', '#00000026'],
  shine: ['#ffffff1c', '#fff3'],
  beam: ['#ffe9a80f', '#fff0'],
} as const satisfies Palette;

export type ColorName = keyof typeof PALETTE;
