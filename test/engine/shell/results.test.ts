import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { finish } from '../../../src/core/job.js';
import { Random } from '../../../src/core/random.js';
import { simulateMatch } from '../../../src/games/football-sim/engine/index.js';
import { bundleRecords, foldOldResults, RESULTS_CAP } from '../../../src/shell/storage/compaction.js';
import { isWinMark } from '../../../src/shell/storage/history.js';
import { REPLAYS_CAP } from '../../../src/shell/storage/Replays.js';
import { bestResults, bestStreakOf } from '../../../src/shell/storage/results.js';
import { ResultStore } from '../../../src/shell/storage/ResultStore.js';
import { fingerprint } from '../../../src/shell/storage/runInfo.js';
import { freshId } from '../../../src/shell/start/seeds.js';
import { fakeStorage, infoOf, openStore, PREFIX, sizeOf } from './support.js';

const DAY_MS = 86_400_000;
const FIRST_DAY = Date.parse('2027-01-01');
const dateOf = (day) => new Date(FIRST_DAY + day * DAY_MS).toISOString().slice(0, 10);

/** Football's results are by far the largest. */
const MATCHES = [1, 2, 3].map((seed) => simulateMatch({ seed, minutes: 6 }));

/** What release 1 left after `days` of `tries` at each of `tables` dailies. */
function playRelease1(storage, { days, tries, tables = 1 }) {
  const random = new Random(1);
  const results = [];
  for (let game = 0; game < days * tables; game++) {
    const day = Math.floor(game / tables);
    const table = fingerprint(game);
    for (let attempt = 1; attempt <= tries; attempt++) {
      const { score: goals, stats } = random.pick(MATCHES);
      const result = {
        ...{ format: 1, run: freshId(), finishedAt: FIRST_DAY + day * DAY_MS + results.length, player: null },
        ...{
          seed: dateOf(day),
          daily: true,
          table,
          outcome: random.pick(['won', 'lost', 'draw']),
          reason: 'full-time',
        },
        ...{
          score: random.below(6),
          stats: { goals, ...stats },
          assisted: false,
          durationMs: 360_000 + random.below(9999),
        },
        ...{ rating: { stars: random.below(4), grade: random.pick(['A', 'B', 'C']) }, attempt },
      };
      results.push(result);
      storage.setItem(`${PREFIX}result:${freshId()}`, JSON.stringify(result));
    }
    storage.setItem(`${PREFIX}attempts:${table}`, JSON.stringify({ count: tries, format: 1 }));
  }
  return results.reverse();
}

function open(today = '2040-01-01') {
  const store = openStore();
  return {
    store,
    results: new ResultStore({ store: () => store, player: () => null, today: () => today, ranking: {} }),
  };
}

describe('stored results', () => {
  it('are upgraded without losing any, even when storage is full', () => {
    const roomy = fakeStorage();
    const played = playRelease1(roomy, { days: 365, tries: 5 });
    const full = fakeStorage(sizeOf(roomy));
    for (const [key, text] of Object.entries(roomy)) full.setItem(key, text);
    const { store } = open();
    finish(bundleRecords(store));
    const { results } = open();
    assert.deepEqual([results.all, store.faults], [played, []]);
    assert.equal(results.nextAttempt(played.at(-1).table), 6);
    assert.ok(sizeOf(full) < sizeOf(roomy) / 3, `${sizeOf(full)} of ${sizeOf(roomy)}`);
  });

  it('of three years of two dailies a day leave room for the replays within 600 kB, with none folded', () => {
    const storage = fakeStorage();
    const played = playRelease1(storage, { days: 3 * 365, tries: 1, tables: 2 });
    const { store, results } = open(dateOf(3 * 365));
    finish(bundleRecords(store));
    finish(foldOldResults(store, {}));
    assert.ok(sizeOf(storage) + REPLAYS_CAP < 600_000, `${sizeOf(storage)}`);
    assert.deepEqual([results.all.length, results.streak], [played.length, 3 * 365]);
  });

  it('fold old repeat attempts at the cap, losing no streak, best or count', () => {
    const storage = fakeStorage();
    const played = playRelease1(storage, { days: 600, tries: 5 });
    const { store, results } = open(dateOf(600));
    finish(bundleRecords(store));
    assert.ok(sizeOf(storage) > RESULTS_CAP);
    finish(foldOldResults(store, {}));
    const { results: kept, folded } = results.history;
    const wins = (list) => list.filter(({ outcome }) => outcome === 'won').length;
    assert.ok(sizeOf(storage) <= RESULTS_CAP && folded.length > 0);
    assert.deepEqual(
      [kept.length + folded.length, wins(kept) + folded.filter(isWinMark).length],
      [played.length, wins(played)],
    );
    assert.deepEqual([results.streak, bestStreakOf(kept), kept.slice(0, 500)], [600, 600, played.slice(0, 500)]);
    for (const like of played.slice(-200)) {
      assert.deepEqual(bestResults(kept, like, {})[0], bestResults(played, like, {})[0]);
      assert.equal(results.nextAttempt(like.table), 6);
    }
  });

  it('are neither lost nor doubled when two tabs bundle the same records', () => {
    const storage = fakeStorage();
    const played = playRelease1(storage, { days: 20, tries: 2 });
    const loose = { ...storage };
    finish(bundleRecords(open().store));
    for (const [key, text] of Object.entries(loose)) storage.setItem(key, text);
    assert.deepEqual(open().results.all, played);
    finish(bundleRecords(open().store));
    assert.deepEqual(open().results.all, played);
  });

  it('stay in few records as games are played, so that ending one reads and writes little', () => {
    const storage = fakeStorage();
    const { results } = open();
    const facts = { outcome: 'won', reason: 'rich', score: 1, durationMs: 1, stats: {}, assisted: false, rating: null };
    for (let game = 0; game < 300; game++) {
      const info = infoOf(`run ${game}`, { table: `table ${game % 7}` });
      results.add(info, { ...facts, attempt: results.countAttempt(info.table) });
    }
    assert.deepEqual([results.all.length, results.all[0].attempt], [300, 43]);
    assert.ok(Object.keys(storage).length < 30);
  });
});
