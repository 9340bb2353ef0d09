import assert from 'node:assert/strict';
import { beforeEach, describe, it } from 'node:test';
import { finish } from '../../../src/core/job.js';
import { bestResults } from '../../../src/shell/features/history/bests.js';
import { bundleRecords, foldOldResults } from '../../../src/shell/features/history/compaction.js';
import { REPLAYS_CAP } from '../../../src/shell/kernel/store/Replays.js';
import { bestStreakOf } from '../../../src/shell/kernel/store/results.js';
import { RESULTS_CAP, ResultStore } from '../../../src/shell/kernel/store/ResultStore.js';
import { statisticsOf } from '../../../src/shell/kernel/store/statistics.js';
import { openBrowser } from '../../support/fakePage.js';
import { dateOf, playRelease1 } from '../../support/release1Results.js';
import { coins, fakeStorage, openStore, PREFIX, sizeOf, win } from './support.js';

const attemptAt = (results, table) => results.nextAttempt({ info: { table }, repeatable: true });

function open(today = '2040-01-01') {
  const store = openStore();
  return {
    store,
    results: new ResultStore(store, { today }),
  };
}

describe('stored results', () => {
  beforeEach((t) => t.mock.method(Date, 'now', () => Date.parse('2040-01-01')));

  it('are upgraded without losing any, even when storage is full', () => {
    const roomy = fakeStorage();
    const played = playRelease1(roomy, PREFIX, { days: 365, tries: 5 });
    const full = fakeStorage(sizeOf(roomy));
    for (const [key, text] of Object.entries(roomy)) full.setItem(key, text);
    const { store } = open();
    finish(bundleRecords(store));
    const { results } = open();
    assert.deepEqual([results.all, store.faults], [played, []]);
    assert.equal(attemptAt(results, played.at(-1).table), 6);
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
    const statistics = statisticsOf(results.history, results.all, dateOf(600));
    assert.equal(statistics.played, 600);
    finish(foldOldResults(store, results.history, {}));
    const { results: kept, folded } = results.history;
    assert.ok(sizeOf(storage) <= RESULTS_CAP && folded.length > 0);
    assert.equal(kept.length + folded.length, played.length);
    assert.deepEqual(statisticsOf(results.history, kept, dateOf(600)), statistics);
    assert.deepEqual([results.streak, bestStreakOf(kept), kept.slice(0, 500)], [600, 600, played.slice(0, 500)]);
    for (const like of played.slice(-200)) {
      assert.deepEqual(bestResults(kept, like, {})[0], bestResults(played, like, {})[0]);
      assert.equal(attemptAt(results, like.table), 6);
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

  it('stay in few records as games are played, so that ending one reads and writes little', async (t) => {
    const browser = openBrowser(t);
    const tab = await browser.open(coins());
    for (let game = 0; game < 100; game++) {
      tab.game.configure({ seed: game % 7 });
      await win(tab);
    }
    assert.deepEqual([tab.game.results.length, tab.game.results[0].attempt], [100, 15]);
    assert.ok(Object.keys(browser.storage).filter((key) => /:(results?|attempts):/.test(key)).length < 30);
  });
});
