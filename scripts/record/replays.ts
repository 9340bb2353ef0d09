// Records replays with their verdicts and final states: `tsx scripts/record/replays.ts release-N`.
import assert from 'node:assert/strict';
import { Random } from '../../src/core/random.js';
import { createMatch, matchDefinition } from '../../src/games/football-sim/engine/index.js';
import { createFrogger, generateFrogger, planFroggerHome } from '../../src/games/lane-frogger/engine/index.js';
import { createNinja, generateLevel, solveLevel } from '../../src/games/night-ninja/engine/index.js';
import { createSudoku, generateSudoku } from '../../src/games/vim-sudoku/engine/index.js';
import { verifyReplay } from '../../src/verify.js';
import { playScripted } from '../../test/engine/football-sim/scriptedPlayer.js';
import { addFixture } from './files.js';

const advance = (ms) => ({ kind: 'advance', ms });

function play(game, ...actions) {
  for (const action of actions) assert.deepEqual(game.dispatch(action), { ok: true }, JSON.stringify(action));
}

function record(name, options, playWith) {
  const timeline = playWith(options);
  const replay = timeline.replay();
  const expected = { game: replay.game, ...options };
  const verdict = verifyReplay(replay, expected);
  assert.ok(verdict.ok, `${name}: ${verdict.message}`);
  addFixture(`replays/${name}.json`, JSON.stringify({ expected, verdict, replay, state: timeline.state }));
}

function watch(options) {
  const match = createMatch(matchDefinition(options));
  play(match, advance(3 * 3_600_000));
  return match;
}

/** Two people, who each run at the ball and press any button. */
function twoPlayers(options) {
  const match = createMatch(matchDefinition(options));
  const random = new Random(5);
  while (match.state.phase !== 'full-time') {
    for (const team of ['home', 'away']) {
      const { players, controlled, carrier, ball, attacksRight } = match.state;
      const me = players[controlled[team]] ?? ball;
      const x = carrier === controlled[team] ? (attacksRight === team ? 1 : -1) : Math.sign(ball.x - me.x);
      const button = random.pick(['sprint', 'pass', 'lob', 'shoot', 'tackle', 'switch']);
      play(match, { kind: 'stick', team, x, y: Math.sign(ball.y - me.y) / 2 });
      play(match, { kind: 'button', team, button, down: true }, advance(350));
      match.dispatch({ kind: 'button', team, button, down: false });
      if (match.state.phase === 'full-time') break;
    }
  }
  return match;
}

const squad = (prefix, size) =>
  Array.from({ length: size }, (_, i) => ({ name: `${prefix}${i + 1}`, rating: 55 + ((i * 7) % 35) }));
const BENCHES = {
  home: { name: 'Harbour', formation: '4-2-3-1', tactics: { pressing: 'high' }, players: squad('H', 18) },
  away: { name: 'Uplands', formation: '3-5-2', tactics: { directness: 'high' }, players: squad('U', 16) },
};
const MISMATCH = {
  home: { formation: '5-4-1', rating: 55, tactics: { lineHeight: 'low', pressing: 'low' } },
  away: { formation: '4-4-2', rating: 88, tactics: { lineHeight: 'high', directness: 'low' } },
};

record('football-watched', { seed: '2026-12-25' }, watch);
record('football-watched-benches', { seed: 11, teams: BENCHES }, watch);
record('football-watched-mismatch', { seed: 'cup', teams: MISMATCH }, watch);
record('football-watched-classic', { seed: 3, preset: 'classic' }, watch);
record('football-knockout', { seed: 2, minutes: 10, knockout: true, homeAdvantage: true }, watch);
record('football-two-players-knockout', { seed: 8, control: 'both', minutes: 1, knockout: true }, twoPlayers);
record('football-two-players', { seed: 4, control: 'both', minutes: 3 }, twoPlayers);
record('football-two-players-classic', { seed: 5, control: 'both', preset: 'classic', minutes: 2 }, twoPlayers);
record('football-home-medium', { seed: 9, control: 'home', minutes: 2 }, playScripted);
record('football-away-hard', { seed: 6, control: 'away', difficulty: 'hard', minutes: 2 }, playScripted);
record(
  'football-home-easy',
  { seed: 7, control: 'home', difficulty: 'easy', preset: 'classic', minutes: 1 },
  playScripted,
);

/** Changes shape at once, and makes a substitution a minute later. */
function manage(options) {
  const match = createMatch(matchDefinition(options));
  const { players, benches } = match.state;
  const off = players.findLast(({ team }) => team === options.manage).number;
  const on = benches[options.manage].substitutes.at(-1);
  play(match, { kind: 'tactics', formation: '3-4-3', pressing: 1 }, advance(60_000));
  play(match, { kind: 'substitute', off, on }, advance(3 * 3_600_000));
  return match;
}

const LATE_CORNER = { minute: 80, score: { home: 1 }, goal: 'draw', redCard: 'home', setPiece: 'corner' };
record('football-managed-clubs', { seed: 12, clubs: true, manage: 'home', minutes: 30 }, manage);
record('football-managed-scenario', { seed: 13, manage: 'away', scenario: LATE_CORNER }, manage);
record('football-daily', { seed: '2027-01-04', clubs: true, scenario: 'random', control: 'home' }, playScripted);

const keys = (...names) => names.flatMap((key) => [{ kind: 'key', key }, advance(130)]);
const command = (name) => [{ kind: 'command', name }, advance(400)];

/** Plays the opening, which may need the first blank and a digit that is wrong there, then fills `count` cells. */
const sudoku =
  (opening, count = 81) =>
  (options) => {
    const game = createSudoku(generateSudoku(options));
    const { puzzle, solution } = game.definition;
    const tap = (cell, digit) => ({ kind: 'tap', row: Math.floor(cell / 9), col: cell % 9, digit });
    const blank = puzzle.indexOf('.');
    play(game, ...opening(tap(blank, (Number(solution[blank]) % 9) + 1)));
    const open = [...solution].map((_, cell) => cell).filter((cell) => game.state.grid[cell] !== solution[cell]);
    for (const cell of open.slice(0, count)) play(game, advance(900), tap(cell, Number(solution[cell])));
    return game;
  };
const explanations = (count) => () => Array.from({ length: count }, () => keys('K')).flat();

record(
  'sudoku-hint',
  { seed: 1 },
  sudoku((mistake) => [...keys('H'), mistake, ...command('hint')]),
);
record(
  'sudoku-hint-shown',
  { seed: 2, difficulty: 'medium' },
  sudoku(() => keys('H', 'H'), 0),
);
record(
  'sudoku-explain',
  { seed: 3, difficulty: 'hard' },
  sudoku(() => [...keys('K'), ...command('explain')], 0),
);
record(
  'sudoku-notes',
  { seed: 4, difficulty: 'medium' },
  sudoku(() => keys(...':notes', 'Enter', 'u', 'Ctrl-r'), 9),
);
record(
  'sudoku-check',
  { seed: 5 },
  sudoku((mistake) => [mistake, ...keys(...':check', 'Enter'), ...command('check')], 0),
);
record('sudoku-technique', { seed: '2026-12-25', technique: 'wings', timeLimit: 0 }, sudoku(explanations(2)));
record(
  'sudoku-daily',
  { seed: '2026-12-31', difficulty: 'hard' },
  sudoku(() => keys(...'3j2lwbGgg$0ma/5n`a')),
);
record(
  'sudoku-time-up',
  { seed: 6, timeLimit: 30 },
  sudoku(() => [...keys(...'vjla12', 'Escape'), advance(31_000)], 0),
);

const painting = () => [
  { kind: 'color', color: 2 },
  ...command('notes'),
  { kind: 'light', digit: 5 },
  ...command('undo'),
];
const appliedSteps = () => Array.from({ length: 40 }, () => [...command('explain'), ...command('apply')]).flat();
record('sudoku-colours', { seed: 7, keys: 'plain', grade: 'medium' }, sudoku(painting, 9));
record('sudoku-chains', { seed: 8, keys: 'plain', technique: 'chains' }, sudoku(appliedSteps));

/** Fills every bay until it reaches `lastLevel`, fills one there, and then hops blindly `rashHops` times. */
const frogger = (lastLevel, rashHops) => (options) => {
  const game = createFrogger(generateFrogger(options).definition);
  while (game.state.course.options.level < lastLevel) {
    if (game.state.status === 'level-complete') play(game, { kind: 'next-level' });
    play(game, ...planFroggerHome(game));
  }
  for (let hops = 0; hops < rashHops && game.state.status === 'playing'; hops++) {
    game.dispatch({ kind: 'hop', direction: 'up' });
    play(game, advance(330));
  }
  return game;
};

record('frogger-classic', { seed: '2026-12-25' }, frogger(3, 500));
record('frogger-curb-hopper', { seed: 8, preset: 'curb-hopper' }, frogger(3, 500));
record('frogger-hard-combo', { seed: 9, difficulty: 'hard', level: 4, combo: true, practice: true }, frogger(5, 3));

/** Follows the certificate, and then lets the storm take any frogs that are left. */
function certified(options) {
  const { definition, certificate } = generateFrogger(options);
  const game = createFrogger(definition);
  play(game, ...certificate, advance(600_000));
  return game;
}

for (const level of [4, 10, 15, 20]) record(`frogger-tour-${level}`, { seed: 'tour', mode: 'tour', level }, certified);
record('frogger-road', { seed: 10, mode: 'endless' }, certified);
record('frogger-road-daily', { seed: '2027-01-04', mode: 'endless' }, certified);

/** Clears three levels of an endless run, and on the fourth uses the aids or walks into the light. */
const ninja = (ending) => (options) => {
  const game = createNinja(options);
  const { seed, difficulty, level: first } = game.definition;
  const solution = (level) => solveLevel(generateLevel({ seed, difficulty, level }));
  for (let level = first; level < first + 3; level++) {
    for (const turn of solution(level)) play(game, advance(450), turn);
    play(game, { kind: 'next-level' });
  }
  ending(game, solution(first + 3));
  return game;
};

function useAids(game, [first, second]) {
  play(game, first, second, { kind: 'undo' }, { kind: 'redo' }, { kind: 'restart' }, first, { kind: 'hint' });
}

function getCaught(game) {
  const random = new Random(1);
  while (game.state.status !== 'game-over') {
    const ways = Object.entries(game.state.outlook).filter(([, fate]) => fate !== 'blocked');
    const [way] = ways.find(([, fate]) => fate === 'caught') ?? random.pick(ways);
    const turn = way === 'wait' ? { kind: 'wait' } : { kind: 'move', direction: way };
    play(game, advance(200), game.state.status === 'caught' ? { kind: 'undo' } : turn);
  }
}

record('ninja-endless', { seed: '2026-12-25', mode: 'endless' }, ninja(getCaught));
record('ninja-endless-hard', { seed: 10, mode: 'endless', difficulty: 'hard', level: 5 }, ninja(useAids));

/** Wins every level, with its carrot. */
function ninjaWin(options) {
  const game = createNinja(options);
  const { mode, nights, ...generator } = options;
  for (let level = 1; game.state.status !== 'won'; level++) {
    if (level > 1) play(game, { kind: 'next-level' });
    const layout = mode ? generateLevel({ ...generator, level }) : game.definition.levels[level - 1];
    for (const turn of solveLevel(layout, { carrot: !mode })) play(game, advance(450), turn);
  }
  return game;
}

for (const chapter of [2, 3]) record(`ninja-chapter-${chapter}`, { seed: 0, chapter }, ninjaWin);
record('ninja-rising', { seed: '2027-01-04', mode: 'endless', nights: 3, rising: true, mechanic: 'grass' }, ninjaWin);
