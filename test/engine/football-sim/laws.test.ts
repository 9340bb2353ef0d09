import assert from 'node:assert/strict';
import { test } from 'node:test';
import { range } from '../../../src/core/math.js';
import { simulateMatch } from '../../../src/games/football-sim/engine/index.js';
import { book } from '../../../src/games/football-sim/engine/realistic/cards.js';
import { pass } from '../../../src/games/football-sim/engine/realistic/kicks.js';
import { foul } from '../../../src/games/football-sim/engine/realistic/referee.js';
import { award } from '../../../src/games/football-sim/engine/realistic/restarts.js';
import { footballRules as rules } from '../../../src/games/football-sim/engine/rules.js';
import { bringIn, emptyPitch, everyStep, gap, giveBall, place, roll, speed, startSim, wait } from './staging.js';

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

test('opponents keep their distance at every restart, watched or played', () => {
  const seen = new Set();
  const look = (sim, before) => {
    if (sim.phase !== 'play' || before === 'play') return;
    seen.add(before);
    const { ball, attack } = sim;
    const at = ({ px, py }) => ({ x: px, y: py });
    const inBox = (player, dir) => player.px * dir > 36 && Math.abs(player.py) < 20.16;
    for (const player of sim.players) {
      const onGoalLine = Math.abs(player.px) > 51.5 && Math.abs(player.py) < 3.66;
      const opponent = player.side !== attack && !onGoalLine;
      const taker = gap(at(player), at(ball)) < 1.3 && !opponent;
      if (opponent)
        assert.ok(gap(at(player), at(ball)) >= (before === 'throw-in' ? 2 : 9.15), `${before} at ${sim.time}`);
      if (before === 'goal-kick') assert.ok(!opponent || !inBox(player, -attack.dir));
      if (before === 'kick-off') assert.ok(taker || player.px * player.side.dir <= 0);
      if (before === 'penalty') assert.ok(taker || player.role === 'goalkeeper' || !inBox(player, attack.dir));
    }
  };
  for (let seed = 0; seed < 3 || !seen.has('penalty'); seed++) everyStep({ seed }, look);
  everyStep({ control: 'home', minutes: 30 }, look);
  assert.equal(seen.size, 6);
});

test('the teams change ends and the other side kicks off after a half with added time', () => {
  const directions = [];
  const sim = everyStep({}, (now) => (directions[now.half - 1] = now.sides[0].dir));
  assert.deepEqual(directions, [1, -1]);
  const at = sim.events.findIndex((event) => event.kind === 'half-time');
  const [first, half, second, end] = [0, at, at + 1, -1].map((i) => sim.events.at(i));
  assert.deepEqual(
    [first.team, first.minute, second.kind, second.team, second.minute],
    ['home', 1, 'kick-off', 'away', 46],
  );
  assert.deepEqual([half.minute, end.kind, end.minute], [45, 'full-time', 90]);
  for (const { added } of [half, end]) assert.ok(added >= 1 && added <= 8);
});

test('players sprint at 7 to 9 m/s, tire, and never jump about in open play', () => {
  let fastest = 0;
  let longest = 0;
  const sim = everyStep({}, (now, before) => {
    if (before !== 'play') return;
    for (const player of now.players) {
      fastest = Math.max(fastest, speed(player));
      longest = Math.max(longest, Math.hypot(player.x - player.px, player.y - player.py));
    }
  });
  assert.ok(fastest > 7 && fastest < 9, `${fastest} m/s`);
  assert.ok(longest < 0.55, `${longest} m in a step`);
  const starters = sim.players.filter(({ sheet, role }) => sheet.number <= 11 && role !== 'goalkeeper');
  assert.ok(starters.length > 6 && starters.every(({ stamina }) => stamina < 0.9));
});

test('there is no swarm around the ball, and nobody stands like a statue', () => {
  let [steps, near, standing] = [0, 0, 0];
  everyStep({ minutes: 30 }, (sim) => {
    if (sim.phase !== 'play') return;
    steps++;
    near += sim.players.filter((player) => gap(player, sim.ball) < 5).length;
    standing += sim.players.filter((player) => player.role !== 'goalkeeper' && speed(player) < 0.2).length;
  });
  assert.ok(near / steps < 3, `${near / steps} within 5 m`);
  assert.ok(standing / steps < 1, `${standing / steps} standing`);
});

test('the statistics agree with the events', () => {
  for (const seed of range(3)) {
    const { score, stats, events } = simulateMatch({ seed });
    for (const team of ['home', 'away']) {
      const count = (kind, test = () => true) =>
        events.filter((event) => event.team === team && event.kind === kind && test(event)).length;
      const { shots, shotsOnTarget, corners, fouls, offsides, yellowCards } = stats[team];
      assert.deepEqual(
        [score[team], shots, corners, fouls, offsides],
        ['goal', 'shot', 'corner', 'foul', 'offside'].map((kind) => count(kind)),
      );
      assert.equal(
        shotsOnTarget,
        count('shot', ({ outcome }) => outcome === 'goal' || outcome === 'saved'),
      );
      assert.equal(
        yellowCards,
        count('card', ({ card }) => card === 'yellow'),
      );
    }
    assert.ok(Math.abs(stats.home.possession + stats.away.possession - 100) < 0.01);
  }
});
