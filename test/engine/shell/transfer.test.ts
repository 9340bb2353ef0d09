import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { PROGRESS } from '../../../src/games/night-ninja/Progress.js';
import { importText } from '../../../src/shell/features/transfer/site.js';
import { toBundle } from '../../../src/shell/kernel/store/bundling.js';
import { exportOf, openRecords } from '../../../src/shell/kernel/store/gameRecords.js';
import { ATTEMPTS, BUNDLE, markOf } from '../../../src/shell/kernel/store/history.js';
import { RESULT } from '../../../src/shell/kernel/store/results.js';
import { SAVED_RUN } from '../../../src/shell/kernel/store/savedRuns.js';
import { SETTINGS, settingsOf } from '../../../src/shell/kernel/store/settings.js';
import { coinRules } from '../../support/coin-chase/rules.js';
import { fakeStorage, infoOf, openStore } from './support.js';

const game = { rules: coinRules, records: { 'progress:': PROGRESS } };

/** A browser of its own. */
function device(prefix = null) {
  const store = openStore(prefix);
  const calendar = { today: '2040-01-01' };
  const records = openRecords(game, store, calendar);
  return { store, give: () => JSON.stringify(exportOf(records)), take: (text) => importText(records, calendar, text) };
}

// Few values, so that two devices often know the same run, table, level or setting.
const few = (count) => fc.integer({ min: 1, max: count });
const result = fc.tuple(few(5), few(3), fc.boolean()).map(([n, finishedAt, unfinished]) => ({
  ...{ format: 1, run: `run ${n}`, finishedAt, player: null, seed: `2027-01-0${n}`, daily: true, table: `t${n % 2}` },
  ...{
    outcome: 'won',
    reason: 'rich',
    score: finishedAt,
    durationMs: 9,
    stats: {},
    assisted: false,
    rating: null,
    attempt: 1,
  },
  ...(unfinished && { unfinished }),
}));
const change = fc.oneof(
  result.map((one) => (store, i) => store.write(RESULT, `result:${i}`, one)),
  result
    .filter((one) => !one.unfinished)
    .map(
      (one) => (store, i) =>
        store.write(BUNDLE, `results:${i}`, toBundle({ results: [], folded: [markOf(one)], attempts: {} })),
    ),
  fc.tuple(few(3), few(4)).map(
    ([table, count]) =>
      (store) =>
        store.write(ATTEMPTS, `attempts:t${table}`, { count }),
  ),
  fc
    .tuple(fc.constantFrom('run', 'quit'), few(6), fc.array(fc.constantFrom('a', 'b', 5), { maxLength: 3 }), few(4))
    .map(
      ([group, n, actions, savedAt]) =>
        (store, i) =>
          store.write(SAVED_RUN, `${group}:${i}`, { actions, run: infoOf(`run ${n}`), savedAt }),
    ),
  fc
    .tuple(fc.constantFrom('sound', 'lang'), fc.constantFrom(true, false, 'vi', undefined), few(3))
    .map(([name, value, at]) => (store) => {
      const { changedAt, ...others } = store.read(SETTINGS, 'settings') ?? {};
      store.write(
        SETTINGS,
        'settings',
        settingsOf({ ...others, [name]: value, changedAt: { ...changedAt, [name]: at } }),
      );
    }),
  fc.tuple(few(3), few(3), few(9)).map(([level, stars, losses]) => (store) => {
    const { levels } = store.read(PROGRESS, 'progress:campaign') ?? {};
    store.write(PROGRESS, 'progress:campaign', { levels: { ...levels, [level]: { stars, assistedStars: 0, losses } } });
  }),
);
const exported = fc.array(change, { maxLength: 14 }).map((changes) => {
  const played = device();
  changes.forEach((apply, i) => apply(played.store, i));
  return played.give();
});

function merged(...texts) {
  const fresh = device();
  for (const text of texts) fresh.take(text);
  return fresh.give();
}

/** Without the copies of runs that one of `sides` has quit or finished, which are cleared away as they arrive. */
function lasting(text, sides) {
  const ended = sides
    .map((side) => JSON.parse(side))
    .flatMap(({ results, records }) => [
      ...results.map(({ run }) => run),
      ...Object.entries(records).flatMap(([name, { run }]) => (name.startsWith('quit:') ? [run.id] : [])),
    ]);
  const data = JSON.parse(text);
  return { ...data, records: Object.entries(data.records).filter(([, { run }]) => !ended.includes(run?.id)) };
}

const check = (...args) => fc.assert(fc.property(...args), { seed: 15, numRuns: 400 });

describe('importing data', () => {
  it('into a new browser gives the same data', () => check(exported, (text) => assert.equal(merged(text), text)));

  it('gives the same data in any order, grouping and number of times', () =>
    check(exported, exported, exported, (a, b, c) => {
      const all = merged(a, b, c);
      for (const other of [merged(c, a, b), merged(b, c, a, b, a), merged(merged(c, b), a), merged(all, a, all)]) {
        assert.deepEqual(lasting(other, [a, b, c]), lasting(all, [a, b, c]));
      }
    }));

  it("leaves two devices with the same text once each has the other's", () =>
    check(exported, exported, (a, b) => {
      const first = merged(a, b);
      const second = merged(b, first);
      assert.equal(merged(first, second), second);
    }));

  it('loses no result, count, move or star from either side', () =>
    check(exported, exported, (...texts) => {
      const all = JSON.parse(merged(...texts));
      const quitRuns = Object.keys(all.records).filter((name) => name.startsWith('quit:'));
      const movesOf = ({ actions }) => actions.filter((entry) => typeof entry === 'string').join('');
      for (const side of texts.map((text) => JSON.parse(text))) {
        for (const one of side.results) {
          const stands = (other) => (one.unfinished ? other.run === one.run : markOf(other) === markOf(one));
          assert.ok(all.results.some(stands));
        }
        for (const mark of side.folded)
          assert.ok([...all.folded, ...all.results.map((one) => markOf(one))].includes(mark));
        for (const [table, count] of Object.entries(side.attempts)) {
          assert.ok((all.attempts[table] ?? (all.results.some((one) => one.table === table) ? 1 : 0)) >= count);
        }
        for (const [name, save] of Object.entries(side.records).filter(([, { actions }]) => actions)) {
          const holdsIt = (other) => other.run?.id === save.run.id && movesOf(other).startsWith(movesOf(save));
          const wasFinished = all.results.some(
            ({ run, finishedAt }) => run === save.run.id && finishedAt > save.savedAt,
          );
          const isPastLimit = name.startsWith('quit:') && quitRuns.length === 3;
          assert.ok(wasFinished || isPastLimit || Object.values(all.records).some(holdsIt));
        }
        for (const [level, { stars }] of Object.entries(side.records['progress:campaign']?.levels ?? {})) {
          assert.ok(all.records['progress:campaign'].levels[level].stars >= stars);
        }
      }
    }));

  it('that is bad names the fault, and stores none of it', () => {
    const [one] = fc.sample(result, { seed: 1, numRuns: 1 });
    const good = { ...JSON.parse(device().give()), results: [one] };
    for (const [text, fault] of [
      ['{"format":1', /not valid JSON/],
      [null, /is not an export/],
      ['{"score":3}', /is not an export/],
      [' '.repeat(34_000_000), /limit of 32 MB/],
      [{ ...good, format: 2 }, /newer release/],
      [{ ...good, game: 'chess' }, /is for the game "chess"/],
      [{ ...good, results: [one, { ...one, score: 'many' }] }, /result 2 cannot be read/],
      [{ ...good, records: { 'unreadable:x': {} } }, /"unreadable:x" is not known/],
      [{ ...good, records: { 'progress:x': { format: 1, levels: { 1: 3 } } } }, /"progress:x" cannot be read/],
      [{ ...good, records: { settings: { format: 1, junk: 'x'.repeat(3_000_000) } } }, /limit of 1 MB/],
    ]) {
      const storage = fakeStorage();
      assert.throws(() => device('game:').take(text), fault);
      assert.deepEqual(Object.keys(storage), []);
    }
  });
});
