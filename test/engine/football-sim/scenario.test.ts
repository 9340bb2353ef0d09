import assert from 'node:assert/strict';
import { test } from 'node:test';
import { range } from '../../../src/core/math.js';
import { createMatch, matchDefinition } from '../../../src/games/football-sim/engine/index.js';
import { footballRules as rules } from '../../../src/games/football-sim/engine/rules.js';
import { verifyReplay } from '../../../src/verify.js';
import { startSim } from './staging.js';

const LATE = { minute: 85, score: { home: 0, away: 1 }, goal: 'draw' };
const start = (scenario, more) => createMatch(matchDefinition({ seed: 1, scenario, ...more }));
const finish = (match) => (match.dispatch({ kind: 'advance', ms: 9e6 }), match);

test('a scenario starts at its minute and score, in the second half and on tired legs', () => {
  const { clock, half, score, attacksRight, players, events } = start(JSON.stringify(LATE), { manage: 'home' }).state;
  assert.deepEqual([clock, half, score, attacksRight], [85 * 60, 2, LATE.score, 'away']);
  assert.ok(players.filter(({ stamina }) => stamina < 0.85).length > 10);
  assert.ok(!events.some(({ kind }) => kind === 'substitution'));
});

test('it may start with a red card, and with a set piece for the side that needs a goal', () => {
  for (const setPiece of ['corner', 'free-kick', 'penalty']) {
    for (const [goal, taker] of [
      ['win', 'home'],
      ['hold', 'away'],
    ]) {
      const { phase, players, carrier } = start({ minute: 80, goal, setPiece, redCard: 'away' }).state;
      const away = players.filter(({ team }) => team === 'away');
      assert.deepEqual([phase, players[carrier].team, away.length], [setPiece, taker, 10]);
    }
  }
});

test('played, it takes about two minutes from any minute, and verifies', () => {
  for (const scenario of [LATE, { ...LATE, minute: 30 }, 'random']) {
    const options = { control: 'home', clubs: true };
    const replay = finish(start(scenario, options)).replay();
    const { ok, durationMs } = verifyReplay(replay, { game: 'football-sim', seed: 1, scenario, ...options });
    assert.ok(ok && durationMs > 100_000 && durationMs < 150_000, `${durationMs} ms`);
  }
});

test('the task decides the outcome', () => {
  const outcomeOf = (goal, home, away, more = { manage: 'home' }) => {
    const sim = startSim({ scenario: { minute: 89, score: { home, away }, goal }, ...more });
    return rules.summary(Object.assign(sim, { phase: 'full-time' })).outcome;
  };
  assert.deepEqual([outcomeOf('draw', 1, 1), outcomeOf('hold', 1, 1), outcomeOf('hold', 2, 1)], ['won', 'won', 'won']);
  assert.deepEqual([outcomeOf('win', 1, 1), outcomeOf('draw', 0, 1)], ['lost', 'lost']);
  assert.deepEqual([outcomeOf('win', 0, 1, { manage: 'away' }), outcomeOf('win', 1, 0, {})], ['won', 'finished']);
});

test('a seed draws the same story for whichever side the person has, and seeds differ', () => {
  const drawn = (seed, more) => matchDefinition({ seed, scenario: 'Random', ...more }).scenario;
  for (const seed of range(10)) {
    const [home, away] = [drawn(seed, { manage: 'home' }), drawn(seed, { control: 'away' })];
    assert.deepEqual([home.minute, home.goal, home.score.home], [away.minute, away.goal, away.score.away]);
  }
  assert.ok(new Set(range(30).map((seed) => JSON.stringify(drawn(seed)))).size > 24);
});

test('a fault is named', () => {
  const faults = [
    ['late', /^scenario: "late" is not known; use random/],
    [{ ...LATE, minute: 95 }, 'scenario: minute: 95 is not before the end of a match of 90 minutes'],
    [{ ...LATE, goal: 'lose' }, 'scenario: goal: "lose" is not known; use win, draw, hold'],
    [{ ...LATE, goal: 'hold' }, /^scenario: goal: "hold" needs the home side to be level or ahead/],
    [{ ...LATE, score: { home: -1 } }, /^scenario: score home: -1 is out of range/],
    [{ goal: 'win' }, /^scenario: minute: is missing/],
  ];
  for (const [scenario, message] of faults) assert.throws(() => start(scenario), { message, field: 'scenario' });
  assert.throws(() => start(LATE, { preset: 'classic' }), /scenario: needs the preset "realistic"/);
});
