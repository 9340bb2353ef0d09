// How to play each game's quickest daily through its controller.
import { FootballController } from '../../../src/games/football-sim/FootballController.js';
import { FroggerController } from '../../../src/games/lane-frogger/FroggerController.js';
import { NinjaController } from '../../../src/games/night-ninja/NinjaController.js';
import { SudokuController } from '../../../src/games/vim-sudoku/SudokuController.js';

const HOUR_MS = 3_600_000;
const GATE = { name: 'Gate', map: ['....', 'S.E.', '....'], guards: [] };

export const runOut = ({ game }) => game.act({ kind: 'advance', ms: HOUR_MS });

export function solve({ game }) {
  const { puzzle, solution } = game.definition;
  for (const [cell, given] of [...puzzle].entries()) {
    const isOpen = given === '.' && game.state.grid[cell] !== solution[cell];
    if (isOpen) game.act({ kind: 'tap', row: Math.floor(cell / 9), col: cell % 9, digit: Number(solution[cell]) });
  }
}

export function reachGate({ game }) {
  game.act({ kind: 'restart' });
  for (let step = 0; step < 2; step++) game.act({ kind: 'move', direction: 'right' });
}

/** `move` changes nothing much, `aid` asks for help as a player does, and each of `endings` ends the run. */
export const PLAYERS = {
  'vim-sudoku': {
    Controller: SudokuController,
    inputs: { removedCells: 4, keys: 'vim' },
    move: (tab) => tab.key('l'),
    aid: async (tab) => {
      const cell = tab.game.state.grid.indexOf('.');
      tab.game.act({ kind: 'tap', row: Math.floor(cell / 9), col: cell % 9 });
      await tab.key('H');
    },
    endings: [solve, solve, runOut],
  },
  'lane-frogger': {
    Controller: FroggerController,
    inputs: { lives: 1, seconds: 10 },
    move: async (tab) => (await tab.key('ArrowLeft'), tab.game.act({ kind: 'advance', ms: 200 })),
    aid: async (tab, browser) => (await tab.key('m'), browser.showFrames(2, 16), tab.settle()),
    afterAid: ({ game }) => (game.slowMotion = false),
    endings: [runOut],
  },
  'night-ninja': {
    Controller: NinjaController,
    inputs: { mode: 'endless', nights: 1, levels: [GATE] },
    move: (tab) => tab.key(' '),
    aid: (tab) => tab.key('i'),
    endings: [reachGate],
  },
  'football-sim': {
    Controller: FootballController,
    inputs: { control: 'away', minutes: 1, preset: 'classic' },
    move: ({ game }) => game.act({ kind: 'stick', x: game.replay.actions.length % 2 ? 1 : -1, y: 1 }),
    endings: [runOut],
  },
};

/** Makes a game's controller for `browser.open`. */
export const gameOf =
  (tag, inputs = PLAYERS[tag].inputs) =>
  (host) =>
    new PLAYERS[tag].Controller(host, inputs);
