import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { finish } from '../../../src/core/job.js';
import { bundleRecords, foldOldResults, RESULTS_CAP } from '../../../src/shell/storage/compaction.js';
import { isWinMark } from '../../../src/shell/storage/history.js';
import { REPLAYS_CAP } from '../../../src/shell/storage/Replays.js';
import { bestResults, bestStreakOf } from '../../../src/shell/storage/results.js';
import { ResultStore } from '../../../src/shell/storage/ResultStore.js';
import { dateOf, playRelease1 } from '../../support/release1Results.js';
import { fakeStorage, infoOf, openStore, PREFIX, sizeOf } from './support.js';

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
    const played = playRelease1(roomy, PREFIX, { days: 365, tries: 5 });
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
    const played = playRelease1(storage, PREFIX, { days: 3 * 365, tries: 1, tables: 2 });
    const { store, results } = open(dateOf(3 * 365));
    finish(bundleRecords(store));
    finish(foldOldResults(store, results.history, {}));
    assert.ok(sizeOf(storage) + REPLAYS_CAP < 600_000, `${sizeOf(storage)}`);
    assert.deepEqual([results.all.length, results.streak], [played.length, 3 * 365]);
  });

  it('fold old repeat attempts at the cap, losing no streak, best or count', () => {
    const storage = fakeStorage();
    const played = playRelease1(storage, PREFIX, { days: 600, tries: 5 });
    const { store, results } = open(dateOf(600));
    finish(bundleRecords(store));
    assert.ok(sizeOf(storage) > RESULTS_CAP);
    finish(foldOldResults(store, results.history, {}));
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
    const played = playRelease1(storage, PREFIX, { days: 20, tries: 2 });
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
