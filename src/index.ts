// Written by `npm run generate` from the elements' descriptions. To change it, edit scripts/lists/.
export * from './games/football-sim/index.js';
export * from './games/lane-frogger/index.js';
export * from './games/night-ninja/index.js';
export * from './games/vim-sudoku/index.js';
export type { CompanionProps, CompanionTag, GameProps, GameTag } from './props.js';
