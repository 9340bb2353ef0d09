export * from './games/vim-sudoku/index.js';
