import assert from 'node:assert/strict';
import { test } from 'node:test';
import { range } from '../../../src/core/math.js';
import { simulateMatch } from '../../../src/games/football-sim/engine/index.js';
import { book } from '../../../src/games/football-sim/engine/realistic/cards.js';
import { deflect } from '../../../src/games/football-sim/engine/realistic/deflections.js';
import { pass } from '../../../src/games/football-sim/engine/realistic/kicks.js';
import { callOffside, foul } from '../../../src/games/football-sim/engine/realistic/referee.js';
import { award } from '../../../src/games/football-sim/engine/realistic/restarts.js';
import { injure } from '../../../src/games/football-sim/engine/realistic/running.js';
import { shoot } from '../../../src/games/football-sim/engine/realistic/shots.js';
import { tackle } from '../../../src/games/football-sim/engine/realistic/tackles.js';
import { footballRules as rules } from '../../../src/games/football-sim/engine/rules.js';
import { bringIn, emptyPitch, giveBall, place, roll, startSim, wait } from './staging.js';

const kinds = ({ events }) => events.map(({ kind }) => kind);
const still = (sim) => Object.assign(sim, { thinkAt: Infinity, decideAt: Infinity });

/** The first of some staged moments, one for each seed, in which something that takes luck has happened. */
function firstWhere(stage, happened) {
  for (const seed of range(600)) {
    const sim = emptyPitch({ seed });
    stage(sim, ...sim.sides);
    if (happened(sim)) return sim;
  }
  assert.fail('It never happened.');
}

const fouledOnTheBreak = (sim, home, away) => foul(sim, away.squad[5], 'tackle', giveBall(sim, home.squad[9], 5, 0));

test('the referee plays advantage while the fouled side keeps the ball, and shows the card at the next stoppage', () => {
  const sim = firstWhere(fouledOnTheBreak, ({ advantage, offender }) => advantage && offender.cardDue);
  wait(still(sim), 2600);
  assert.deepEqual([sim.phase, kinds(sim)], ['play', ['advantage']]);
  award(sim, 'throw-in', sim.sides[0], 0, 34);
  assert.equal(sim.events.at(-1).card, 'yellow');
});

test('he brings play back if the advantage comes to nothing', () => {
  const sim = firstWhere(fouledOnTheBreak, ({ advantage }) => advantage);
  giveBall(sim, sim.sides[1].squad[3], 20, 10);
  wait(sim, 50);
  assert.deepEqual([sim.phase, sim.attack.id, sim.spot.x, kinds(sim)[0]], ['free-kick', 'home', 5, 'foul']);
});

test('a ball that hits an arm is a free kick, and in the box a penalty', () => {
  for (const [x, phase] of [
    [20, 'free-kick'],
    [42, 'penalty'],
  ]) {
    const block = (sim, home, away) => {
      bringIn(away.squad[2], x, 0);
      wait(still(roll(sim, 'home', x - 2, 0.3, { vx: 20, z: 1, vz: 1 })), 200);
    };
    const sim = firstWhere(block, ({ events }) => events[0]?.offence === 'handball');
    assert.deepEqual([sim.phase, sim.attack.id], [phase, 'home']);
  }
});

test('offside and dangerous play give an indirect free kick, even in the box', () => {
  const sim = emptyPitch();
  const [home, away] = sim.sides;
  callOffside(sim, bringIn(home.squad[9], 30, 0));
  assert.equal(rules.snapshot(sim).indirect, true);
  foul(sim, away.squad[2], 'dangerous-play', bringIn(home.squad[9], 50, 0));
  assert.deepEqual([sim.phase, sim.indirect, sim.spot.x], ['free-kick', true, 47]);
  foul(sim, away.squad[2], 'push', bringIn(home.squad[9], 20, 0));
  assert.equal(rules.snapshot(sim).indirect, false);
});

test("a keeper plays a team-mate's pass with his feet, and picks up an opponent's", () => {
  const receive = (index) => {
    const sim = emptyPitch();
    const keeper = bringIn(sim.sides[0].keeper, -48, 8);
    const receiver = index < 11 ? keeper : null;
    pass(sim, giveBall(sim, sim.players[index], -38, 8), { receiver, x: -48, y: 8, delivery: 'feet' });
    while (sim.toucher !== keeper) wait(sim, 50);
    return sim.inHands;
  };
  assert.deepEqual([receive(2), receive(20)], [false, true]);
});

test('a keeper who must handle a back-pass to keep it out gives away an indirect free kick', () => {
  const sim = emptyPitch();
  const keeper = bringIn(sim.sides[0].keeper, -51, 1.7);
  keeper.downUntil = Infinity;
  wait(Object.assign(roll(sim, 'home', -48, 0, { vx: -12 }), { backPass: true, receiver: keeper }), 500);
  assert.deepEqual([sim.events[0].offence, sim.phase, sim.indirect], ['back-pass', 'free-kick', true]);
});

test("a keeper who dives at a forward's feet may give away a penalty", () => {
  const rush = (sim, home, away) => tackle(sim, bringIn(away.keeper, 46, 0), giveBall(sim, home.squad[9], 44.5, 0));
  const sim = firstWhere(rush, ({ phase }) => phase === 'penalty');
  assert.equal(sim.events[0].player, sim.definition.teams.away.players[0].name);
});

test('a keeper who is sent off is replaced from the bench, at the cost of a forward', () => {
  const sim = startSim();
  const [home] = sim.sides;
  book(sim, home.keeper, 'red');
  assert.deepEqual([home.squad.length, home.keeper.role, home.keeper.sheet.position], [10, 'goalkeeper', 'goalkeeper']);
  assert.deepEqual(kinds(sim), ['card', 'substitution']);
});

test('an injured player is replaced at the next stoppage by one of his role, and without a bench plays on', () => {
  const after = (teams) => {
    const sim = startSim({ teams });
    const player = sim.sides[0].squad[2];
    injure(sim, player);
    award(sim, 'throw-in', sim.sides[0], 0, 34);
    return [kinds(sim), player.sheet.position, player.injured];
  };
  assert.deepEqual(after({}), [['injury', 'substitution'], 'defender', false]);
  assert.deepEqual(after({ home: { players: ['Ana'] } }), [['injury'], 'defender', true]);
});

test('a ball comes back off the middle of a body, and goes on off its edge to that side', () => {
  const off = (offset) =>
    range(40).map((seed) => {
      const sim = roll(emptyPitch({ seed }), 'home', 0, 0, { vx: 20 });
      deflect(sim, sim.players[15], offset, 0);
      return sim.ball;
    });
  assert.ok(off(0).every(({ vx }) => vx < 0));
  assert.ok(off(1).filter(({ vx, vy }) => vx > 0 && vy > 0).length > 35);
  assert.ok(off(-1).filter(({ vx, vy }) => vx > 0 && vy < 0).length > 35);
});

test('a shot can hit a team-mate', () => {
  const sim = emptyPitch();
  const [home] = sim.sides;
  shoot(sim, giveBall(sim, home.squad[6], 30, 0), 0, 1);
  Object.assign(place(sim.ball, 31, 0), { vx: 25, vz: 0 });
  Object.assign(bringIn(home.squad[9], 36, 0), { offside: false, downUntil: Infinity });
  wait(sim, 400);
  assert.deepEqual([sim.toucher, sim.events[0].outcome], [home.squad[9], 'blocked']);
});

test('a keeper dives for a shot that is going just wide, since he cannot know', () => {
  const sim = emptyPitch();
  const keeper = bringIn(sim.sides[1].keeper, 51, 0);
  shoot(sim, giveBall(sim, sim.players[9], 36, 0), 0, 1);
  Object.assign(sim.ball, { vx: 25, vy: 6.2, vz: 2 });
  wait(sim, 900);
  assert.deepEqual([keeper.pose, sim.events[0].outcome], ['dive', 'missed']);
});

test('every goal has a place, and a shot unless it is an own goal', () => {
  const goals = range(40).flatMap((seed) => {
    const { events } = simulateMatch({ seed, preset: seed % 4 ? 'realistic' : 'classic', control: 'both', minutes: 4 });
    return events.flatMap((event, i) => (event.kind === 'goal' ? [[event, events[i - 1]]] : []));
  });
  assert.ok(goals.length > 30);
  for (const [goal, before] of goals) {
    assert.ok(Number.isFinite(goal.x) && Number.isFinite(goal.y));
    if (goal.how !== 'own-goal')
      assert.deepEqual([before.outcome, before.player, before.x], ['goal', goal.player, goal.x]);
  }
});
