// What must hold throughout a match. The matches are played once, and every test reads from them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { resultOf } from '../../../src/games/football-sim/engine/readings.js';
import { everyStep, gap, speed } from './staging.js';

const restarts = [];
const directions = [];
const play = { steps: 0, near: 0, standing: 0, fastest: 0, longest: 0 };

/** Notes where everybody stood as a restart was taken. */
function noteRestart({ phase, ball, attack, players, time }, before) {
  if (phase !== 'play' || before === 'play') return;
  const placed = ({ px, py, role, side }) => ({ x: px, y: py, role, dir: side?.dir });
  restarts.push({ kind: before, time, dir: attack.dir, ball: placed(ball), players: players.map(placed) });
}

function noteRunning({ players, ball }) {
  play.steps++;
  for (const player of players) {
    const pace = speed(player);
    play.fastest = Math.max(play.fastest, pace);
    play.longest = Math.max(play.longest, Math.hypot(player.x - player.px, player.y - player.py));
    if (gap(player, ball) < 5) play.near++;
    if (player.role !== 'goalkeeper' && pace < 0.2) play.standing++;
  }
}

const match = everyStep({}, (sim, before) => {
  noteRestart(sim, before);
  directions[sim.half - 1] = sim.sides[0].dir;
  if (before === 'play') noteRunning(sim);
});
const matches = [match, everyStep({ seed: 0 }, noteRestart), everyStep({ seed: 2 }, noteRestart)];
everyStep({ control: 'home', minutes: 30 }, noteRestart);
everyStep({ scenario: { minute: 89, goal: 'win', setPiece: 'penalty' } }, noteRestart);

test('opponents keep their distance at every restart, watched or played', () => {
  const inBox = ({ x, y }, dir) => x * dir > 36 && Math.abs(y) < 20.16;
  for (const { kind, time, dir, ball, players } of restarts) {
    for (const player of players) {
      const onGoalLine = Math.abs(player.x) > 51.5 && Math.abs(player.y) < 3.66;
      const opponent = player.dir !== dir && !onGoalLine;
      const taker = gap(player, ball) < 1.3 && !opponent;
      if (opponent) assert.ok(gap(player, ball) >= (kind === 'throw-in' ? 2 : 9.15), `${kind} at ${time}`);
      if (kind === 'goal-kick') assert.ok(!opponent || !inBox(player, -dir));
      if (kind === 'kick-off') assert.ok(taker || player.x * player.dir <= 0);
      if (kind === 'penalty') assert.ok(taker || player.role === 'goalkeeper' || !inBox(player, dir));
    }
  }
  assert.equal(new Set(restarts.map(({ kind }) => kind)).size, 6);
});

test('the teams change ends and the other side kicks off after a half with added time', () => {
  assert.deepEqual(directions, [1, -1]);
  const at = match.events.findIndex((event) => event.kind === 'half-time');
  const [first, half, second, end] = [0, at, at + 1, -1].map((i) => match.events.at(i));
  assert.deepEqual(
    [first.team, first.minute, second.kind, second.team, second.minute],
    ['home', 1, 'kick-off', 'away', 46],
  );
  assert.deepEqual([half.minute, end.kind, end.minute], [45, 'full-time', 90]);
  for (const { added } of [half, end]) assert.ok(added >= 1 && added <= 8);
});

test('players sprint at 7 to 9 m/s, tire, and never jump about in open play', () => {
  assert.ok(play.fastest > 7 && play.fastest < 9, `${play.fastest} m/s`);
  assert.ok(play.longest < 0.55, `${play.longest} m in a step`);
  const starters = match.players.filter(({ sheet, role }) => sheet.number <= 11 && role !== 'goalkeeper');
  assert.ok(starters.length > 6 && starters.every(({ stamina }) => stamina < 0.9));
});

test('there is no swarm around the ball, and nobody stands like a statue', () => {
  const { steps, near, standing } = play;
  assert.ok(near / steps < 3, `${near / steps} within 5 m`);
  assert.ok(standing / steps < 1, `${standing / steps} standing`);
});

test('default teams have a bench, and use it', () => {
  for (const team of ['home', 'away']) {
    const changes = match.events.filter((event) => event.kind === 'substitution' && event.team === team);
    assert.ok(changes.length >= 3 && changes.length <= 5, `${changes.length} changes`);
  }
});

test('the statistics agree with the events', () => {
  for (const { score, stats, events } of matches.map(resultOf)) {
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
