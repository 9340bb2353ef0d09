// Runs as people might play them, made with the public engines from a ticket's options.
import { Random } from '../../src/core/random.js';
import { createMatch, matchDefinition } from '../../src/games/football-sim/engine/index.js';
import * as frogger from '../../src/games/lane-frogger/engine/index.js';
import * as ninja from '../../src/games/night-ninja/engine/index.js';
import * as sudoku from '../../src/games/vim-sudoku/engine/index.js';

const HOUR_MS = 3_600_000;

/** Most tests play the same few days, and making a game costs far more than playing it. */
function remembered(make) {
  const made = new Map();
  return (given) => {
    const key = JSON.stringify(given);
    if (!made.has(key)) made.set(key, make(given));
    return made.get(key);
  };
}

const generateSudoku = remembered(sudoku.generateSudoku);
const generateFrogger = remembered(frogger.generateFrogger);
const generateLevel = remembered(ninja.generateLevel);
const solveLevel = remembered(ninja.solveLevel);
const beginNinja = remembered(ninja.createNinja);

export const advance = (ms) => ({ kind: 'advance', ms });

/** One person's uneven pauses, of about `ms` each. */
export function rhythm(person, ms) {
  const random = new Random(`rhythm ${person}`);
  return () => advance(Math.round(ms * (0.5 + random.next())));
}

function shuffled(items, person) {
  const random = new Random(`order ${person}`);
  const keyed = items.map((item) => ({ item, key: random.next() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}

/** Taps in the solution, in an order of the person's own unless `inOrder`. `first` is played before it. */
export function sudokuRun(options, { person = 0, ms = 1000, inOrder = false, first = [], definition = null } = {}) {
  const game = sudoku.createSudoku(definition ?? generateSudoku(options));
  const { puzzle, solution } = game.definition;
  const blanks = [...puzzle].flatMap((given, cell) => (given === '.' ? [cell] : []));
  const pause = rhythm(person, ms);
  first.forEach((action) => game.dispatch(action));
  for (const cell of inOrder ? blanks : shuffled(blanks, person)) {
    game.dispatch(pause());
    game.dispatch({ kind: 'tap', row: Math.floor(cell / 9), col: cell % 9, digit: Number(solution[cell]) });
  }
  return game.replay();
}

/** Plays the first `hops` of a safe crossing, or these `actions`, and then waits for the timer to take every life. */
export function froggerRun(options, { hops = 0, actions = [] } = {}) {
  const { definition, certificate } = generateFrogger(options);
  const game = frogger.createFrogger(definition);
  let left = hops;
  for (const action of certificate) {
    if (action.kind === 'hop' && left-- === 0) break;
    game.dispatch(action);
  }
  actions.forEach((action) => game.dispatch(action));
  game.dispatch(advance(HOUR_MS));
  return game.replay();
}

/** Pushes the stick about `moves` times, and then lets the match run out. */
export function footballRun(options, { person = 0, moves = 30 } = {}) {
  const game = createMatch(matchDefinition(options));
  const random = new Random(`stick ${person}`);
  const pause = rhythm(person, 1000);
  for (let move = 0; move < moves; move++) {
    game.dispatch(pause());
    game.dispatch({ kind: 'stick', x: random.next() * 2 - 1, y: random.next() * 2 - 1 });
  }
  game.dispatch(advance(HOUR_MS));
  return game.replay();
}

/** Takes the shortest route through some levels of an endless run, and walks away if it has not ended. */
export function ninjaRun(options, { person = 0, ms = 600, levels = 1 } = {}) {
  const game = beginNinja(options).fork();
  const pause = rhythm(person, ms);
  for (let level = 1; level <= levels; level++) {
    const layout = generateLevel({ seed: options.seed, difficulty: options.difficulty, level });
    if (level > 1) game.dispatch({ kind: 'next-level', level: layout });
    for (const turn of solveLevel(layout)) {
      game.dispatch(pause());
      game.dispatch(turn);
    }
  }
  return game.replay();
}

/** The same replay with each pause changed. */
export const retimed = (replay, change) => ({
  ...replay,
  actions: replay.actions.map((entry, i) => (typeof entry === 'number' ? Math.round(change(entry, i)) : entry)),
});

export const durationOf = ({ actions }) =>
  actions.reduce((ms, entry) => ms + (typeof entry === 'number' ? entry : 0), 0);
