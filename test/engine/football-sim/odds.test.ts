import assert from 'node:assert/strict';
import { test } from 'node:test';
import { matchOdds } from '../../../src/games/football-sim/engine/index.js';

const SHORT = { minutes: 4 };
const total = (estimates) => Math.round(estimates.reduce((sum, { probability }) => sum + probability, 0) * 1e9) / 1e9;

test('the odds add up, agree with the scores, and repeat', async () => {
  const odds = await matchOdds(SHORT, 20);
  const { win, draw, loss, scores, goalDifferences } = odds;
  assert.deepEqual([[win, draw, loss], scores, goalDifferences].map(total), [1, 1, 1]);
  assert.equal(total(scores.filter(({ home, away }) => home > away)), win.probability);
  assert.ok(scores.every((score, i) => !i || score.probability <= scores[i - 1].probability));
  assert.deepEqual(await matchOdds(SHORT, 20), odds);
  assert.notDeepEqual(await matchOdds({ ...SHORT, seed: 'other' }, 20), odds);
});

test('they favour the better side, and a knockout has no draws', async () => {
  const { win, draw, loss, meanGoals } = await matchOdds(
    { minutes: 20, knockout: true, teams: { home: { rating: 30 } } },
    20,
  );
  assert.ok(loss.probability > win.probability && meanGoals.away > meanGoals.home);
  assert.deepEqual(draw, { probability: 0, margin: 0 });
});

test('the margins narrow with more matches', async () => {
  const [few, many] = await Promise.all([4, 64].map((matches) => matchOdds({ minutes: 1 }, matches)));
  assert.ok(many.draw.margin < few.draw.margin / 2);
});

test('the work lets timers in, reports its progress, and can be aborted', async () => {
  const progress = [];
  await matchOdds(SHORT, 4, { onProgress: (done) => progress.push(done) });
  assert.deepEqual(progress, [0.25, 0.5, 0.75, 1]);
  await assert.rejects(matchOdds({}, 10_000, { signal: AbortSignal.timeout(20) }), { name: 'TimeoutError' });
});

test('bad input is refused by name', async () => {
  await assert.rejects(matchOdds({}, 0), { message: 'matches: 0 is out of range; use 1 to 10000' });
  await assert.rejects(matchOdds({ minuts: 5 }), /did you mean "minutes"/);
});
