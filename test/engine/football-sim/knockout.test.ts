import assert from 'node:assert/strict';
import { test } from 'node:test';
import { range } from '../../../src/core/math.js';
import { createMatch, matchDefinition, simulateMatch } from '../../../src/games/football-sim/engine/index.js';
import { nextKick } from '../../../src/games/football-sim/engine/realistic/shootOut.js';
import { footballRules as rules } from '../../../src/games/football-sim/engine/rules.js';
import { verifyReplay } from '../../../src/verify.js';
import { startSim, wait } from './staging.js';

const SHORT = { minutes: 6, knockout: true };
const results = range(40).map((seed) => simulateMatch({ seed, ...SHORT }));
const ofKind = ({ events }, kind) => events.filter((event) => event.kind === kind);

function shootOut(options) {
  const sim = startSim({ knockout: true, ...options });
  nextKick(sim);
  return sim;
}

test('a match that is no knockout may be drawn, and has no shoot-out', () => {
  const plain = range(10).map((seed) => simulateMatch({ seed, minutes: 6 }));
  assert.ok(plain.some(({ winner }) => winner === null));
  for (const { score, winner, shootOut } of plain) {
    assert.deepEqual([winner, shootOut], [['away', null, 'home'][Math.sign(score.home - score.away) + 1], null]);
  }
});

test('a knockout always has a winner: in normal time, in extra time or on penalties', () => {
  for (const result of results) {
    const { score, winner, shootOut, events } = result;
    const decider = shootOut ?? score;
    assert.equal(winner, decider.home > decider.away ? 'home' : 'away');
    assert.equal(score.home === score.away, !!shootOut);
    const extra = ofKind(result, 'extra-time').length;
    assert.deepEqual(
      [events.at(-1).kind, events.at(-1).half, events.at(-1).minute],
      ['full-time', extra ? 4 : 2, extra ? 8 : 6],
    );
  }
  assert.equal(new Set(results.map(({ events, shootOut }) => `${events.at(-1).half} ${!shootOut}`)).size, 3);
});

test('the sides kick in turn, each player once, and stop as soon as one cannot be caught', () => {
  for (const result of results.filter(({ shootOut }) => shootOut)) {
    const kicks = ofKind(result, 'shoot-out');
    const tally = { home: 0, away: 0 };
    kicks.forEach(({ team, outcome }, i) => {
      assert.equal(team, i % 2 ? 'away' : 'home');
      if (outcome === 'goal') tally[team]++;
      const rounds = Math.max(5, Math.floor(i / 2) + 1);
      const left = { home: rounds - Math.floor(i / 2) - 1, away: rounds - Math.floor((i + 1) / 2) };
      const decided = tally.home > tally.away + left.away || tally.away > tally.home + left.home;
      assert.equal(decided, i === kicks.length - 1);
    });
    assert.deepEqual(tally, result.shootOut);
    assert.equal(new Set(kicks.slice(0, 20).map(({ player }) => player)).size, Math.min(20, kicks.length));
    assert.equal(result.stats.home.shots + result.stats.away.shots, ofKind(result, 'shot').length);
  }
});

test('about three kicks in four score', () => {
  const kicks = range(60).flatMap((seed) => wait(shootOut({ seed }), 1e6).events.slice(0, -1));
  const share = kicks.filter(({ outcome }) => outcome === 'goal').length / kicks.length;
  assert.ok(share > 0.66 && share < 0.82, `${share}`);
});

test('a person aims his kicks and chooses his dives with the stick', () => {
  for (const way of [-1, 1]) {
    const sim = shootOut({ control: 'home' });
    const [home] = sim.sides;
    const send = (action) => rules.step(sim, { team: 'home', ...action });
    send({ kind: 'stick', x: 0, y: way });
    wait(send({ kind: 'button', button: 'shoot', down: true }), 400);
    assert.equal(sim.phase, 'penalty');
    wait(send({ kind: 'button', button: 'shoot', down: false }), 100);
    assert.equal(Math.sign(sim.ball.vy), way);
    while (sim.shooter?.side !== home.rival) wait(sim, 50);
    assert.deepEqual([home.steered, Math.sign(home.keeper.vy)], [home.keeper, way]);
  }
});

test("a shoot-out is the player's to win or lose, and a copy of it goes on alike", () => {
  const sim = wait(shootOut({ control: 'away' }), 9000);
  const copy = rules.copy(sim);
  const { outcome, stats } = rules.summary(wait(sim, 1e6));
  assert.equal(outcome, stats.winner === 'away' ? 'won' : 'lost');
  assert.deepEqual(rules.snapshot(wait(copy, 1e6)), rules.snapshot(sim));
});

test("the verifier's default limit admits a 120-minute knockout, with its extra time", () => {
  for (let seed = 0; ; seed++) {
    const options = { seed, minutes: 120, knockout: true };
    const match = createMatch(matchDefinition(options));
    match.dispatch({ kind: 'advance', ms: 2e7 });
    if (match.state.half < 4) continue;
    const { ok, stats } = verifyReplay(match.replay(), { game: 'football-sim', ...options });
    return assert.deepEqual([ok, stats.winner], [true, match.state.winner]);
  }
});

test('a second leg goes to extra time when the aggregate is level, whatever its own score', () => {
  const legs = range(12).flatMap((seed) =>
    [-1, 1].map((lead) => ({ lead, ...simulateMatch({ seed, lead, minutes: 6, knockout: true }) })),
  );
  const marginAtFullTime = (leg) =>
    ofKind(leg, 'goal')
      .filter(({ half }) => half <= 2)
      .reduce((sum, { team }) => sum + (team === 'home' ? 1 : -1), leg.lead);
  for (const leg of legs) assert.equal(ofKind(leg, 'extra-time').length, marginAtFullTime(leg) ? 0 : 1);
  assert.ok(legs.some((leg) => !marginAtFullTime(leg)));
  assert.ok(legs.some(({ winner }) => winner === null));
});
