import assert from 'node:assert/strict';
import { test } from 'node:test';
import { range } from '../../../src/core/math.js';
import { dribbler, longestCircle, MASHERS, newcomer, ONE_IDEA, playBot, recordOf } from './bots.js';

const MATCHES = 12;

for (const [bots, most] of [
  [MASHERS, 10],
  [ONE_IDEA, 25],
  [{ 'sees everything and dribbles': dribbler }, 60],
]) {
  for (const [name, bot] of Object.entries(bots)) {
    test(`on hard, a bot that ${name} wins at most ${most}% of its matches`, () => {
      const { wins } = recordOf(bot, 'hard', MATCHES);
      assert.ok(wins <= most, `${wins}%`);
    });
  }
}

test('on easy, a newcomer who passes forward and shoots near goal wins most matches', () => {
  const { wins } = recordOf(newcomer, 'easy', 2 * MATCHES);
  assert.ok(wins > 50, `${wins}%`);
});

test('on medium, the default, that newcomer scores goals and wins some matches', () => {
  const { wins, scored } = recordOf(newcomer, 'medium', 6 * MATCHES);
  assert.ok(scored > 0.5 && wins > 25 && wins < 70, `${wins}% with ${scored} goals a match`);
});

test('nobody keeps the ball for 20 s by circling, at any rate of turn or difficulty', () => {
  for (const difficulty of ['easy', 'hard']) {
    const longest = longestCircle(difficulty, 6);
    assert.ok(longest > 2 && longest < 20, `${longest} s on ${difficulty}`);
  }
});

test('a keeper never carries in what he has caught', () => {
  let catches = 0;
  for (const seed of range(18)) {
    let held = false;
    playBot(ONE_IDEA['rolls it at the keeper'], { seed, difficulty: 'easy', beatMs: 50 }, ({ phase, inHands }) => {
      assert.ok(!held || phase !== 'goal');
      if (!held && inHands && phase === 'play') catches++;
      held = inHands && phase === 'play';
    });
  }
  assert.ok(catches > 20, `${catches} catches`);
});
