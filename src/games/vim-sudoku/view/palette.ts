import type { Palette } from '../../../shell/index.js';

export const PALETTE = {
  cell: ['#1f2335', '#ffffff'],
  gridLine: ['#343a55', '#d3d7e8'],
  boxLine: ['#737aa2', '#4c557d'],
  given: ['#c0caf5', '#272c4d'],
  entry: ['#7dcfff', '#0b52b8'],
} satisfies Palette;
