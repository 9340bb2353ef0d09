import assert from 'node:assert/strict';
import { test } from 'node:test';
import { contest } from '../../../scripts/calibration/contest.js';
import { observe } from '../../../scripts/calibration/observe.js';
import { Tally } from '../../../scripts/calibration/Tally.js';
import { isMet, playRows, totalRows } from '../../../scripts/calibration/targets.js';
import { range } from '../../../src/core/math.js';
import { everyStep, startSim, wait } from './staging.js';

const sample = new Tally();
for (const seed of range(16)) observe(sample, { seed });

test('a small sample of matches is near every total', () => {
  for (const { name, value, target } of totalRows(sample)) {
    if (!target) continue;
    // Sixteen matches hold few goals, results, offsides and cards, so those figures get the room that chance needs.
    const chanceRoom = /goals|Draws|on target|Offsides|cards/i.test(name) ? (target[1] - target[0]) * 0.75 : 0;
    // Completion lies near the edge of its band, and strays by about a point in a sample of this size.
    const room = name.startsWith('Passes completed') ? 1 : chanceRoom;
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
const halfMatch = (seed, home) => ({ seed, minutes: 45, teams: { home } });

/** The mean of a reading of the home side at the end of a few short matches. */
function measure(home, read, matches) {
  let sum = 0;
  for (const seed of range(matches)) {
    const sim = startSim(halfMatch(seed, home));
    wait(sim, LONGER_THAN_A_MATCH_MS);
    sum += read(sim.sides[0]);
  }
  return sum / matches;
}

/** The mean of a reading over the steps in which home defends. */
function defending(home, read) {
  let [sum, steps] = [0, 0];
  const look = (sim) => {
    if (sim.phase !== 'play' || sim.carrier?.side.id !== 'away') return;
    sum += read(sim.sides[0], sim);
    steps++;
  };
  for (const seed of range(3)) everyStep(halfMatch(seed, home), look);
  return sum / steps;
}

const all = (ability, value) => ({ players: range(11).map(() => ({ [ability]: value })) });
const completion = ({ totals }) => totals.passesCompleted / totals.passes;

test('a high line stands further up', () => {
  const line = (lineHeight) => defending({ tactics: { lineHeight } }, (side) => side.squad[2].x * side.dir);
  assert.ok(line(1) > line(0) + 3);
});

test('pressing closes the carrier down more tightly', () => {
  const room = (pressing) =>
    defending({ tactics: { pressing } }, (side, { ball }) =>
      Math.min(...side.squad.map(({ x, y }) => Math.hypot(x - ball.x, y - ball.y))),
    );
  assert.ok(room(1) < room(0) * 0.9);
});

/** In a few halves, chance hides a difference of five points in completion, or of a third of a goal. */
const MANY_HALVES = 48;

test('a direct team makes riskier passes', () => {
  const completionAt = (directness) => measure({ tactics: { directness } }, completion, MANY_HALVES);
  const [patient, direct] = [0, 1].map(completionAt);
  assert.ok(direct < patient - 0.04, `${direct} against ${patient}`);
});

test('a formation decides how many stand up front', () => {
  const height = (formation) =>
    defending({ formation }, (side) => side.squad.reduce((sum, { x }) => sum + x * side.dir, 0) / 11);
  assert.ok(height('3-3-4') > height('6-3-1') + 3);
});

test('each ability shows where it should', () => {
  const effects = {
    pace: ({ squad }) => squad[9].topSpeed,
    passing: completion,
    shooting: ({ totals }) => totals.shotsOnTarget / totals.shots,
    tackling: ({ totals }) => -totals.fouls,
    keeping: ({ rival }) => -rival.goals,
  };
  for (const [ability, read] of Object.entries(effects)) {
    const halves = ability === 'keeping' ? MANY_HALVES : 3;
    const [poor, good] = [1, 99].map((value) => measure(all(ability, value), read, halves));
    assert.ok(good > poor, `${ability}: ${good} against ${poor}`);
  }
});
