import assert from 'node:assert/strict';
import { test } from 'node:test';
import { contest } from '../../../scripts/calibration/contest.js';
import { observe } from '../../../scripts/calibration/observe.js';
import { Tally } from '../../../scripts/calibration/Tally.js';
import { isMet, playRows, totalRows } from '../../../scripts/calibration/targets.js';
import { range } from '../../../src/core/math.js';
import { Random } from '../../../src/core/random.js';
import { copy } from '../../../src/games/football-sim/engine/match/copy.js';
import { shootForCorner } from '../../../src/games/football-sim/engine/realistic/shots.js';
import { tackle } from '../../../src/games/football-sim/engine/realistic/tackles.js';
import { bringIn, emptyPitch, everyStep, giveBall, startSim, wait } from './staging.js';

const sample = new Tally();
for (const seed of range(16)) observe(sample, { seed });

test('a small sample of matches is near every total', () => {
  for (const { name, value, target } of totalRows(sample)) {
    if (!target) continue;
    // Sixteen matches hold few goals, results, offsides and cards, so those figures get the room that chance needs.
    const room = /goals|Draws|on target|Offsides|cards/i.test(name) ? (target[1] - target[0]) * 0.75 : 0;
    assert.ok(value >= target[0] - room && value <= target[1] + room, `${name}: ${value}`);
  }
});

test('its passing, shape and running are near the real ones', () => {
  const rows = playRows(sample).filter(({ name }) => /^(pass|completion|last|defence|attack|metres)/.test(name));
  const missed = rows.filter((row) => !isMet(row));
  assert.ok(missed.length <= rows.length / 10, missed.map(({ name, value }) => `${name}: ${value}`).join(', '));
});

test('a much better side has most of the ball and of the chances', () => {
  const tally = contest({ rating: 85 }, { rating: 55 }, 0, 6);
  assert.ok(tally.mean('possession') >= 60, `${tally.mean('possession')}%`);
  assert.ok(tally.mean('xgLead') > 0.5);
});

const LONGER_THAN_A_MATCH_MS = 10_000_000;

/** The mean of a reading over the steps of a short match in which home defends. */
function defending(home, read, options = {}) {
  let [sum, steps] = [0, 0];
  everyStep({ minutes: 30, teams: { home }, ...options }, (sim) => {
    if (sim.phase !== 'play' || sim.carrier?.side.id !== 'away') return;
    sum += read(sim.sides[0], sim);
    steps++;
  });
  return sum / steps;
}

/** The share of the passes of the given `teams` that arrive in some halves. */
function completionOf(teams, halves) {
  const totals = range(halves).flatMap((seed) => {
    const { sides } = wait(startSim({ seed, minutes: 45, teams }), LONGER_THAN_A_MATCH_MS);
    return sides.filter(({ id }) => id in teams).map((side) => side.totals);
  });
  const sum = (name) => totals.reduce((all, each) => all + each[name], 0);
  return sum('passesCompleted') / sum('passes');
}

test('a high line stands further up', () => {
  const line = (lineHeight) =>
    defending({ tactics: { lineHeight } }, (side, { ball }) => (side.squad[2].x - ball.x / 2) * side.dir);
  assert.ok(line(1) > line(0) + 3);
});

test('pressing closes the carrier down more tightly', () => {
  const room = (pressing) =>
    defending({ tactics: { pressing } }, (side, { ball }) =>
      Math.min(...side.squad.map(({ x, y }) => Math.hypot(x - ball.x, y - ball.y))),
    );
  assert.ok(room(1) < room(0) * 0.9);
});

test('a direct team makes riskier passes', () => {
  // With both sides alike, each half tells twice as much.
  const alike = (team) => ({ home: team, away: team });
  const [patient, direct] = [0, 1].map((directness) => completionOf(alike({ tactics: { directness } }), 5));
  assert.ok(direct < patient - 0.04, `${direct} against ${patient}`);
});

test('a formation decides how many stand up front', () => {
  const meanPlace = (side) => side.squad.reduce((sum, { x }) => sum + x * side.dir, 0) / 11;
  const height = (formation) =>
    range(3).reduce((sum, seed) => sum + defending({ formation }, meanPlace, { seed }) / 3, 0);
  assert.ok(height('3-3-4') > height('6-3-1') + 3);
});

/** The sum of a reading of the home side after the same moment has been played with 300 kinds of luck. */
function staged(home, play, read) {
  const empty = emptyPitch({ teams: { home } });
  return range(300).reduce((sum, seed) => {
    const sim = Object.assign(copy(empty), { random: new Random(seed) });
    play(sim, ...sim.sides);
    return sum + read(sim.sides[0]);
  }, 0);
}

function shootAtKeeper(sim, { squad, dir, rival }) {
  bringIn(rival.keeper, 51 * dir, 0);
  shootForCorner(sim, giveBall(sim, squad[9], 38 * dir, 0));
  wait(sim, 1200);
}

const faceShot = (sim, home, away) => shootAtKeeper(sim, away);
const challenge = (sim, home, away) => tackle(sim, bringIn(home.squad[6], 0, 0), giveBall(sim, away.squad[6], 1.5, 0));

test('each ability shows where it should', () => {
  const effects = {
    pace: (home) => startSim({ teams: { home } }).sides[0].squad[9].topSpeed,
    passing: (home) => completionOf({ home }, 3),
    shooting: (home) => staged(home, shootAtKeeper, ({ totals }) => totals.shotsOnTarget),
    tackling: (home) => staged(home, challenge, ({ totals }) => -totals.fouls),
    keeping: (home) => staged(home, faceShot, ({ rival }) => -rival.goals),
  };
  for (const [ability, read] of Object.entries(effects)) {
    const [poor, good] = [1, 99].map((value) => read({ players: range(11).map(() => ({ [ability]: value })) }));
    assert.ok(good > poor, `${ability}: ${good} against ${poor}`);
  }
});
