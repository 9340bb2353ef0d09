import { ranked as football } from './football-sim.js';
import { ranked as frogger } from './lane-frogger.js';
import { ranked as ninja } from './night-ninja.js';
import type { RankedGame } from './RankedGame.js';
import { ranked as sudoku } from './vim-sudoku.js';

export const GAMES: Record<string, RankedGame> = Object.fromEntries(
  [sudoku, frogger, football, ninja].map((game) => [game.rules.game, game]),
);
