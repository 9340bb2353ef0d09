import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { pack } from '../../../src/shell/kernel/store/bundling.js';
import { unpack } from '../../../src/shell/kernel/store/packing.js';
import { RESULT } from '../../../src/shell/kernel/store/results.js';
import { RUNS_CAP, RunStore } from '../../../src/shell/kernel/store/RunStore.js';
import { SAVED_RUN } from '../../../src/shell/kernel/store/savedRuns.js';
import { countWin, WINS } from '../../support/coin-chase/wins.js';
import { fakeStorage, infoOf, openStore, PREFIX, sizeOf } from './support.js';

describe('a kind of record with a second format', () => {
  it('migrates the first as it is read, and writes the second over it', () => {
    const storage = fakeStorage();
    storage.setItem(`${PREFIX}wins`, '{"format":1,"coins":12}');
    const store = openStore();
    assert.equal(store.read(WINS, 'wins').wins, 4);
    countWin(store);
    assert.deepEqual([{ ...storage }, store.faults], [{ [`${PREFIX}wins`]: '{"format":2,"wins":5}' }, []]);
  });

  it('leaves the other kinds at their own formats', () => {
    fakeStorage().setItem(`${PREFIX}result:a`, '{"format":2}');
    const store = openStore();
    assert.equal(store.read(RESULT, 'result:a'), undefined);
    assert.match(store.faults.join(), /newer release/);
  });

  it('never overwrites a third, and sets aside a first that does not migrate', () => {
    const storage = fakeStorage();
    storage.setItem(`${PREFIX}wins`, '{"format":3}');
    countWin(openStore());
    assert.deepEqual(Object.values(storage), ['{"format":3}']);
    storage.setItem(`${PREFIX}wins`, '{"format":1,"coins":"many"}');
    countWin(openStore());
    assert.deepEqual(Object.values(storage).sort(), ['{"format":1,"coins":"many"}', '{"format":2,"wins":1}']);
  });
});

describe('packing', () => {
  it('gives back any objects exactly', () => {
    const objects = fc.array(fc.dictionary(fc.constantFrom('a', 'b', '__proto__', '0'), fc.jsonValue({ maxDepth: 3 })));
    const throughText = (value) => JSON.parse(JSON.stringify(value));
    const survives = (given) => assert.deepEqual(unpack(throughText(pack(throughText(given)))), throughText(given));
    fc.assert(fc.property(objects, survives), { seed: 12, numRuns: 300 });
  });
});

describe('RunStore', () => {
  function setUp(finished = []) {
    const storage = fakeStorage();
    const store = openStore();
    let savedAt = 0;
    const runs = new RunStore(store, { ofRun: (id) => finished.filter(({ run }) => run === id) });
    const write = (name, id, actions, padding = '') =>
      store.write(SAVED_RUN, name, { actions, run: infoOf(id), savedAt: ++savedAt, padding });
    return { storage, runs, write, names: () => runs.saved.map(({ name }) => name).sort() };
  }

  it('offers the copy with the most moves, whichever was written last or has run longer', () => {
    const { write, names } = setUp();
    write('run:ahead', 'a', ['x', 5, 'y']);
    write('run:idle', 'a', ['x', 90_000]);
    write('run:other-way', 'a', ['x', 'z']);
    write('run:another-run', 'b', ['x']);
    assert.deepEqual(names(), ['run:ahead', 'run:another-run', 'run:other-way']);
  });

  it('keeps one of two equal copies, however many tabs prune', () => {
    const { runs, write, storage } = setUp();
    write('run:1', 'a', [5]);
    write('run:2', 'a', [5]);
    runs.prune();
    runs.prune();
    assert.deepEqual(Object.keys(storage), [`${PREFIX}run:2`]);
  });

  it('drops a copy of a run that was finished, unless it was played on afterwards', () => {
    const { write, names } = setUp([{ run: 'a', finishedAt: 1.5 }]);
    write('run:before', 'a', ['x']);
    write('run:after', 'a', ['y']);
    assert.deepEqual(names(), ['run:after']);
  });

  it('never drops a run with a move in it, however many there are', () => {
    const { runs, write, names } = setUp();
    for (let i = 0; i < 40; i++) write(`run:${i}`, `${i}`, ['x'], 'x'.repeat(10_000));
    runs.prune('run:39');
    assert.equal(names().length, 40);
  });

  it('keeps runs by size, and lets those without a move go before an older one that was played', () => {
    const { runs, write, names, storage } = setUp();
    write('run:played', 'played', ['x']);
    for (let i = 0; i < 40; i++) write(`run:${i}`, `${i}`, [5], 'x'.repeat(10_000));
    runs.prune('run:39');
    assert.ok(names().includes('run:played') && names().includes('run:39') && !names().includes('run:0'));
    assert.ok(sizeOf(storage) <= RUNS_CAP && names().length > 20);
  });
});
