import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generateSudoku, sudokuScore } from '../../../src/games/vim-sudoku/engine/index.js';
import { liveScore } from '../../../src/games/vim-sudoku/engine/score.js';
import { play, ratingOf, solve } from './play.js';

for (const [seconds, keystrokes, hints, difficulty, score] of [
  [30, 50, 0, 'easy', 972],
  [120, 150, 2, 'hard', 1000],
  [10, 0, 0, 'easy', 999],
  [60, 0, 0, 'easy', 994],
  [300, 0, 0, 'easy', 970],
  [0, 2, 0, 'easy', 999],
  [0, 50, 0, 'easy', 975],
  [0, 200, 0, 'easy', 900],
  [0, 0, 1, 'easy', 975],
  [0, 1000, 1, 'medium', 675],
  [0, 1000, 1, 'hard', 800],
  [3.5, 1001, 0, 'hard', 998],
  [0, 9000, 0, 'hard', 0],
  [1, 2000, 0, 'easy', 0],
]) {
  test(`${seconds} s, ${keystrokes} keys and ${hints} hints on ${difficulty} score ${score}`, () => {
    assert.equal(sudokuScore({ seconds, keystrokes, hints, difficulty }), score);
  });
}

test('a bad figure is refused by name', () => {
  assert.throws(() => sudokuScore({ seconds: NaN, keystrokes: 1 }), /seconds: NaN/);
  assert.throws(() => sudokuScore({ seconds: 1, keystrokes: 1, difficulty: 'evil' }), /difficulty: "evil"/);
});

test('the live score is what a win would earn, and only a win earns it', () => {
  const game = play('x'.repeat(25), generateSudoku({ seed: 1 }));
  game.dispatch({ kind: 'advance', ms: 30_000 });
  assert.deepEqual([liveScore(game.sim), game.state.score, ratingOf(game)], [985, 985, null]);
  assert.deepEqual([game.summary().outcome, game.summary().reason, game.summary().score], ['abandoned', 'quit', 0]);
  const stats = { keystrokes: 50, hints: 0 };
  assert.deepEqual(solve(game).summary(), {
    outcome: 'won',
    reason: 'solved',
    score: 972,
    stats,
    assisted: false,
    durationMs: 30_000,
  });
});

test('time is up on the limit, which is ten minutes unless it is set', () => {
  for (const [options, ms] of [
    [{}, 600_000],
    [{ timeLimit: 1.1 }, 1100],
  ]) {
    const game = play('', options);
    game.dispatch({ kind: 'advance', ms: ms - 1 });
    assert.equal(game.state.status, 'started');
    game.dispatch({ kind: 'advance', ms: 5000 });
    const { outcome, reason, score, durationMs } = game.summary();
    assert.deepEqual([outcome, reason, score, durationMs, game.state.status], ['lost', 'time-up', 0, ms, 'game-over']);
  }
});

test('a limit of 0 is none', () => {
  const game = play('', { timeLimit: 0 });
  game.dispatch({ kind: 'advance', ms: 7_200_000 });
  assert.equal(game.state.status, 'started');
});

function win(options, seconds, keys = '') {
  const game = play(keys, generateSudoku({ seed: 1, timeLimit: 0, ...options }));
  game.dispatch({ kind: 'advance', ms: seconds * 1000 });
  return { ...ratingOf(solve(game)), score: game.state.score };
}

test('stars separate players who all score 1000', () => {
  const wins = [200, 280, 400, 590, 900].map((seconds) => win({ difficulty: 'hard' }, seconds));
  assert.deepEqual(
    wins.map(({ score, stars, grade }) => `${score} ${stars}${grade}`),
    ['1000 3S', '1000 3A', '1000 2B', '1000 1C', '1000 0D'],
  );
});

test('keystrokes and hints count as time, and harder puzzles allow more of it', () => {
  assert.equal(win({}, 60, 'Hjjj').value - win({}, 60).value, 31);
  const allowed = [{}, { difficulty: 'medium' }, { difficulty: 'hard' }, { technique: 'wings' }].map(
    (o) => win(o, 60).targets.three,
  );
  assert.deepEqual(allowed.slice(0, 3), [93, 205, 305]);
  assert.ok(allowed[3] > 305);
});
