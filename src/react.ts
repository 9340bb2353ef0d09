// Written by `npm run generate` from the elements' descriptions. To change it, edit scripts/lists/.
'use client';

// package.json marks these modules as free of side effects, so a bundler drops each one whose component is not used.
export { FootballSim } from './react/football-sim.js';
export { LaneFrogger } from './react/lane-frogger.js';
export { NightNinja } from './react/night-ninja.js';
export { VimSudoku } from './react/vim-sudoku.js';
export { FootballCompetition } from './react/football-competition.js';
export { GameArchive } from './react/game-archive.js';
export { GameHub } from './react/game-hub.js';
export { GameLeaderboard } from './react/game-leaderboard.js';
export type * from './react/types.js';
