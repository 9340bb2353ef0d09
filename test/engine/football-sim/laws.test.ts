import assert from 'node:assert/strict';
import { test } from 'node:test';
import { range } from '../../../src/core/math.js';
import { book } from '../../../src/games/football-sim/engine/realistic/cards.js';
import { pass } from '../../../src/games/football-sim/engine/realistic/kicks.js';
import { foul } from '../../../src/games/football-sim/engine/realistic/referee.js';
import { award } from '../../../src/games/football-sim/engine/realistic/restarts.js';
import { footballRules as rules } from '../../../src/games/football-sim/engine/rules.js';
import { bringIn, emptyPitch, giveBall, place, roll, startSim, wait } from './staging.js';

const after = (team, x, y, motion) => wait(roll(emptyPitch(), team, x, y, motion), 400);
const restart = (sim) => [sim.phase, sim.attack.id];

test('a ball over the touchline is a throw-in for the other side', () => {
  assert.deepEqual(restart(after('home', 10, 33, { vy: 8 })), ['throw-in', 'away']);
});

test('a ball on the line is still in play', () => {
  assert.equal(after('home', 10, 34.05, { vx: 5 }).phase, 'play');
});

test('a ball over the goal line is a goal kick off an attacker and a corner off a defender', () => {
  assert.deepEqual(restart(after('home', 51, 10, { vx: 10 })), ['goal-kick', 'away']);
  assert.deepEqual(restart(after('away', 51, 10, { vx: 10 })), ['corner', 'home']);
});

test('a ball between the posts is a goal only under the bar', () => {
  assert.deepEqual(rules.snapshot(after('home', 51, 3, { vx: 20 })).score, { home: 1, away: 0 });
  assert.equal(after('home', 51, 0, { vx: 20, z: 3, vz: 1 }).phase, 'goal-kick');
});

test('a ball against the post comes back', () => {
  const sim = after('home', 51, 3.7, { vx: 20 });
  assert.ok(sim.phase === 'play' && sim.ball.vx < 0);
});

test('an own goal counts for the other side, and the side that conceded kicks off', () => {
  const sim = after('away', 51, 0, { vx: 20 });
  assert.deepEqual([sim.events[0].team, sim.events[0].how], ['home', 'own-goal']);
  assert.deepEqual(restart(wait(sim, 39_000)), ['kick-off', 'away']);
});

test('nobody scores straight from a throw or an indirect free kick', () => {
  const sim = roll(emptyPitch(), 'home', 51, 0, { vx: 10 });
  sim.indirect = true;
  assert.equal(wait(sim, 400).phase, 'goal-kick');
});

/** Home passes from `from` to a player at `to`, with the last outfield defender at 25. */
function offsides(from, to, phase = 'play', line = 25) {
  const sim = emptyPitch();
  const [home, away] = sim.sides;
  for (const player of away.squad) place(player, line, player.y + player.x / 99);
  place(away.squad[0], 50, -30);
  const passer = giveBall(sim, home.squad[6], from, 0);
  sim.phase = phase;
  pass(sim, passer, { receiver: bringIn(home.squad[9], to, 6), x: to, y: 6, delivery: 'feet' });
  while (sim.toucher === passer && sim.phase === 'play') wait(sim, 50);
  assert.equal(sim.toucher === home.squad[9], !home.totals.offsides);
  return home.totals.offsides;
}

test('a player beyond the second-last opponent is offside when the ball reaches him', () => {
  assert.equal(offsides(18, 26), 1);
  assert.equal(offsides(18, 24), 0);
});

test('nobody is offside behind the ball, in his own half, or from a throw-in, corner or goal kick', () => {
  assert.equal(offsides(35, 30), 0);
  assert.equal(offsides(-10, -2, 'play', -20), 0);
  for (const phase of ['throw-in', 'corner', 'goal-kick']) assert.equal(offsides(18, 26, phase), 0);
  assert.equal(offsides(18, 26, 'free-kick'), 1);
});

test('a foul is a free kick, and a penalty in the box', () => {
  for (const [x, kind, spot] of [
    [30, 'free-kick', 30],
    [40, 'penalty', 41.5],
  ]) {
    const sim = emptyPitch();
    foul(sim, sim.sides[1].squad[2], 'push', bringIn(sim.sides[0].squad[9], x, 5));
    assert.deepEqual([...restart(sim), sim.spot.x], [kind, 'home', spot]);
  }
});

test('a free kick near goal faces a wall', () => {
  const sim = startSim();
  award(sim, 'free-kick', sim.sides[0], 32, 0);
  while (!sim.carrier) wait(sim, 500);
  const wall = sim.sides[1].squad.filter((player) => Math.abs(player.y) < 2 && player.x > 41.15 && player.x < 42.5);
  assert.ok(wall.length >= 4, `${wall.length} in the wall`);
});

test('a second yellow card sends a player off, but never from a side of seven', () => {
  const sim = startSim();
  const [home] = sim.sides;
  const player = home.squad[3];
  book(sim, player, 'yellow');
  assert.equal(sim.players.length, 22);
  book(sim, player, 'yellow');
  assert.deepEqual(
    sim.events.map((event) => event.card),
    ['yellow', 'yellow', 'red'],
  );
  assert.ok(!sim.players.includes(player));
  range(6).forEach(() => book(sim, home.squad[1], 'red'));
  assert.equal(home.squad.length, 7);
  assert.equal(wait(sim, 1e7).phase, 'full-time');
});
