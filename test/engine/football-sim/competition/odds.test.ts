import assert from 'node:assert/strict';
import { test } from 'node:test';
import { HOME_POINTS, scoreChances, SCORES } from '../../../../src/games/football-sim/engine/competition/scoreModel.js';
import { clubs, competitionOdds } from '../../../../src/games/football-sim/engine/index.js';
import { matches, sides } from './support.js';

const sum = (estimates) => estimates.reduce((total, { probability }) => total + probability, 0);
const near = (value, wanted, slack = 1e-9) => assert.ok(Math.abs(value - wanted) <= slack, `${value} is not ${wanted}`);
const chanceOf = (gap, isWanted) =>
  scoreChances(gap).reduce((total, chance, i) => total + (isWanted(SCORES[i]) ? chance : 0), 0);

test('a league’s odds add up for each side and each place, favour the strong, and follow from the seed', async () => {
  const options = { format: 'league', teams: [clubs[15], clubs[0], clubs[8]], seed: 3 };
  const odds = await competitionOdds(options, 500);
  assert.deepEqual(
    odds.map(({ team }) => team),
    [0, 8, 15].map((i) => clubs[i].name),
  );
  for (const [i, { title, places, rated }] of odds.entries()) {
    assert.deepEqual([title, rated], [places[0], true]);
    near(sum(places), 1);
    near(sum(odds.map((side) => side.places[i])), 1);
  }
  assert.deepEqual(await competitionOdds(options, 500), odds);
  assert.notDeepEqual(await competitionOdds({ ...options, seed: 4 }, 500), odds);
});

test('sides without ratings are rated alike, whatever their names', async () => {
  for (const format of ['cup', 'groups', 'league']) {
    for (const { title, rated } of await competitionOdds({ format, teams: sides(4), minutes: 10 }, 4000)) {
      assert.equal(rated, false);
      near(title.probability, 0.25, 2 * title.margin);
    }
  }
});

test('each round of a knockout has as many sides as it has places, and a bye is certain', async () => {
  const odds = await competitionOdds({ format: 'cup', teams: clubs.slice(0, 6), legs: 2 }, 300);
  assert.deepEqual(
    odds[0].rounds.map(({ round }) => round),
    ['quarter-final', 'semi-final', 'final'],
  );
  [6, 4, 2].forEach((count, i) => near(sum(odds.map(({ rounds }) => rounds[i])), count));
  assert.equal(odds.find(({ team }) => team === clubs[1].name).rounds[1].probability, 1);
});

test('results stand: with one match left the odds are the model’s for it, and with none they are certain', async () => {
  const played = 'A 1-0 C, B 2-0 C';
  const [{ team, title }] = (await competitionOdds({ fixtures: matches(`${played}, A v B`) }, 4000)).filter(
    (side) => side.team === 'A',
  );
  near(
    title.probability,
    chanceOf(HOME_POINTS, ({ home, away }) => home > away),
    2 * title.margin,
  );
  const [champion] = await competitionOdds({ fixtures: matches(`${played}, A 1-0 B`) }, 10);
  assert.deepEqual([champion.team, champion.title], [team, { probability: 1, margin: 0 }]);
});

test('a first leg counts towards the tie', async () => {
  const [{ team, title }] = await competitionOdds({ format: 'cup', fixtures: matches('A 0-4 B, B v A') }, 500);
  assert.ok(team === 'B' && title.probability > 0.95);
});

test('in the model, a wider gap never lowers the chance of a win', () => {
  const wins = [-60, -40, -20, -5, 0, 5, 20, 30, 40, 60].map((gap) => chanceOf(gap, ({ home, away }) => home > away));
  assert.deepEqual(
    wins,
    [...wins].sort((a, b) => a - b),
  );
  // The engine's side that is 35 to 40 points better wins about seven matches in ten.
  assert.ok(wins[0] < 0.1 && wins.at(-1) > 0.65);
});

test('it tells of its progress, can be aborted, and rejects bad input', async () => {
  const work = new AbortController();
  const onProgress = (done) => done > 0 && work.abort(new Error('Enough'));
  await assert.rejects(competitionOdds({ teams: sides(2) }, 50_000, { signal: work.signal, onProgress }), /Enough/);
  await assert.rejects(competitionOdds({ teams: sides(2) }, 0), /runs: 0 is out of range/);
  await assert.rejects(competitionOdds({ format: 'ladder' }), /format/);
});
