import assert from 'node:assert/strict';
import { test } from 'node:test';
import { range } from '../../../src/core/math.js';
import { createMatch, matchDefinition, simulateMatch } from '../../../src/games/football-sim/engine/index.js';
import { shoot } from '../../../src/games/football-sim/engine/classic/kicks.js';
import { GIVE, PLAYER_BOUNCE } from '../../../src/games/football-sim/engine/classic/step.js';
import { collide } from '../../../src/games/football-sim/engine/match/bodies.js';
import { footballRules as rules } from '../../../src/games/football-sim/engine/rules.js';
import { bringIn, emptyPitch, everyStep, gap, giveBall, roll, speed, wait } from './staging.js';

const preset = 'classic';
const FRAME = 17;
const near = (actual, expected) => assert.ok(Math.abs(actual - expected) < 1e-6, `${actual} is not ${expected}`);
const rolled = (x, y, motion, ms = FRAME) => wait(roll(emptyPitch({ preset }), 'home', x, y, motion), ms);

test('two teams in 4-3-3 line up on 900×600, home on the left', () => {
  const { ball, players } = createMatch(matchDefinition({ seed: 1, preset })).state;
  assert.deepEqual([ball.x, ball.y], [450, 300]);
  for (const team of ['home', 'away']) {
    const own = players.filter((player) => player.team === team);
    assert.equal(own.map(({ role }) => role[0]).join(''), 'gddddmmmfff');
    assert.ok(own.every(({ x }) => x < 450 === (team === 'home')));
  }
});

test('the ball keeps 0.97 of its speed a frame, and stops below 0.05 px a frame', () => {
  near(rolled(0, 0, { vx: 300 }).ball.vx, 291);
  assert.equal(rolled(0, 0, { vx: 2.9 }).ball.vx, 0);
});

test('the ball comes off a wall at 0.7 of its speed', () => {
  near(rolled(0, 262, { vy: 300 }).ball.vy, -291 * 0.7);
  near(rolled(412, 170, { vx: 300 }).ball.vx, -291 * 0.7);
});

test('a goal is a ball past x 30 or 870, between y 140 and 460', () => {
  const score = (x, y) => rules.snapshot(rolled(x, y, { vx: Math.sign(x) * 200 }, 300)).score;
  assert.deepEqual(score(410, 158), { home: 1, away: 0 });
  assert.deepEqual(score(-410, -158), { home: 0, away: 1 });
  assert.deepEqual(score(410, 162), { home: 0, away: 0 });
});

test('each role has its own top speed and acceleration, against a friction of 0.88', () => {
  for (const [i, top, acceleration] of [
    [0, 1.5, 0.25],
    [1, 2, 0.35],
    [5, 2.3, 0.4],
    [9, 2.5, 0.45],
  ]) {
    const sim = Object.assign(emptyPitch({ preset }), { thinkAt: Infinity });
    const player = bringIn(sim.players[i], -300, 100);
    Object.assign(player, { tx: 400, ty: 100, effort: player.topSpeed });
    wait(sim, FRAME);
    near(player.vx / 60, acceleration);
    wait(sim, FRAME);
    near(player.vx / 60, acceleration * 1.88);
    wait(sim, 1000);
    near(player.vx / 60, top);
  }
});

test('players who meet part with 0.3 of their closing speed', () => {
  const sim = emptyPitch({ preset });
  const [a, b] = [bringIn(sim.players[1], 0, 0), bringIn(sim.players[12], 28, 0)];
  a.vx = 100;
  collide(sim, a, GIVE, PLAYER_BOUNCE);
  near(b.vx - a.vx, 30);
  near(gap(a, b), 30);
});

test('a slow ball within 20 px goes to the nearest player, and a fast one bounces off him', () => {
  const meet = (x, vx) => {
    const sim = Object.assign(roll(emptyPitch({ preset }), 'away', 0, 0, { vx }), { thinkAt: Infinity });
    bringIn(sim.players[5], x, 0).effort = bringIn(sim.players[16], -x - 1, 0).effort = 0;
    return wait(sim, FRAME);
  };
  assert.equal(meet(18, 0).carrier?.side.id, 'home');
  assert.equal(meet(21, 0).carrier, null);
  const { carrier, ball } = meet(25, 500);
  assert.ok(!carrier && ball.vx < 0);
});

test('a keeper holds the ball for 20 frames and the others dribble for 40, and then pass forwards', () => {
  for (const [i, frames] of [
    [0, 20],
    [2, 40],
  ]) {
    const sim = emptyPitch({ preset });
    const carrier = giveBall(sim, sim.players[i], -350, 100);
    while (sim.carrier) wait(sim, 1);
    assert.ok(Math.abs(sim.tick - frames) <= 1, `${sim.tick} frames`);
    assert.ok(sim.receiver.x > carrier.x);
  }
});

test('goals come at both ends, everybody stays inside the walls, and play never sticks', () => {
  for (const seed of range(4)) {
    let rest = { x: 0, y: 0, since: 0 };
    const sim = everyStep({ seed, preset }, ({ ball, phase, time, players }) => {
      if (phase !== 'play' || gap(ball, rest) > 40) rest = { x: ball.x, y: ball.y, since: time };
      assert.ok(time - rest.since < 5, `stuck at ${time} with seed ${seed}`);
      assert.ok([ball, ...players].every(({ x, y }) => Math.abs(x) < 450 && Math.abs(y) < 300) && speed(ball) < 1000);
    });
    assert.ok(sim.sides.every((side) => side.goals > 0));
    assert.equal(sim.ms, 360_000);
  }
});

test('a person who holds one direction cannot pin the ball to a wall', () => {
  for (const [x, y] of [
    [0, -1],
    [0, 1],
    [-1, 0],
    [1, 0],
    [-1, -1],
    [1, 1],
  ]) {
    const sim = rules.start(matchDefinition({ seed: 1, preset, control: 'home', minutes: 2 }));
    rules.step(sim, { kind: 'stick', team: 'home', x, y });
    let rest = { x: 0, y: 0, since: 0 };
    while (!rules.ended(sim)) {
      wait(sim, 250);
      if (sim.phase !== 'play' || gap(sim.ball, rest) > 60) rest = { ...sim.ball, since: sim.time };
      assert.ok(sim.time - rest.since < 10, `Stuck at ${rest.x}, ${rest.y} with the stick at ${x}, ${y}`);
    }
  }
});

test('a match has no added time', () => {
  const { kind, minute, added } = wait(rules.start(matchDefinition({ seed: 1, preset })), 1e6).events.at(-1);
  assert.deepEqual([kind, minute, added], ['full-time', 6, 0]);
});

test("a shot that goes in off the keeper is the shooter's", () => {
  const sim = Object.assign(emptyPitch({ preset }), { thinkAt: Infinity });
  const shooter = giveBall(sim, sim.players[9], 300, 0);
  shoot(sim, shooter, 0, 1);
  Object.assign(sim.ball, { vx: 600, vy: 0 });
  bringIn(sim.players[11], 380, 17).effort = 0;
  while (sim.toucher === shooter && sim.phase === 'play') wait(sim, FRAME);
  assert.equal(sim.toucher, sim.players[11]);
  const [shot, goal] = wait(sim, 1000).events;
  assert.deepEqual([shot.outcome, goal.player, goal.how], ['goal', shooter.sheet.name, 'foot']);
});

test('a level knockout goes on until the next goal', () => {
  const level = range(40).filter((seed) => !simulateMatch({ seed, preset, minutes: 1 }).winner);
  assert.ok(level.length > 3);
  for (const seed of level) {
    const { score, winner, events } = simulateMatch({ seed, preset, minutes: 1, knockout: true });
    assert.equal(score[winner] - score[winner === 'home' ? 'away' : 'home'], 1);
    assert.ok(events.some(({ kind }) => kind === 'extra-time'));
  }
});
