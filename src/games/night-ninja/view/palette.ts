import type { Palette } from '../../../shell/index.js';

/** Deep night, and for the light theme a blue dusk: lantern light needs some darkness to show against. */
export const PALETTE = {
  sky: ['#151833', '#6f83cf'],
  horizon: ['#4a3f7d', '#f3c6c0'],
  ground: ['#222c44', '#46597f'],
  paving: ['#394262', '#6877a3'],
  wall: ['#646d9b', '#c1c7e6'],
  hedge: ['#2b6656', '#4f9f7c'],
  pond: ['#1d4f82', '#4a9bd4'],
  wood: ['#a9744a', '#c08a58'],
  ink: ['#12131f', '#20233c'],
  lantern: ['#ffd97a'],
  threat: ['#ff7a93', '#ff8fa6'],
  ninja: ['#f4f5ff'],
  leaf: ['#8fdc7a'],
  carrot: ['#ff9446'],
  guardStatic: ['#f2504f'],
  guardRotating: ['#4d9bff'],
  guardBlinking: ['#ffd43b'],
  guardPatrolling: ['#a56bf0'],
} as const satisfies Palette;
