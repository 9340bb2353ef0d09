export * from './games/vim-sudoku/index.js';
export type { GameProps, GameTag } from './props.js';
