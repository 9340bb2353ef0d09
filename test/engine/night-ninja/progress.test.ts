import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { campaign } from '../../../src/games/night-ninja/engine/index.js';
import { Progress, PROGRESS } from '../../../src/games/night-ninja/Progress.js';
import { fingerprint } from '../../../src/shell/kernel/options/runInfo.js';
import { Store } from '../../../src/shell/kernel/store/Store.js';

const [yard, gate, well, tower] = campaign;
const inMemory = () => new Store(() => null);
const starsOf = (store, levels) => levels.map((_, i) => new Progress(store, levels).starsOf(i + 1));

describe('progress on a host’s levels', () => {
  it('stays with a level that is renamed or moved, and not with one that is changed', () => {
    const store = inMemory();
    [3, 2, 1].forEach((stars, i) => new Progress(store, [yard, gate, well]).raise(i + 1, 'stars', stars));
    const edited = [tower, { ...gate, name: 'Renamed' }, yard, { ...well, guards: [] }, yard];
    assert.deepEqual(starsOf(store, edited), [0, 2, 3, 0, 0]);
  });

  it('opens as release 0.2 stored it, and then outlasts an edit', () => {
    const store = inMemory();
    const levels = { 2: { stars: 2, assistedStars: 0, losses: 1 } };
    store.write(PROGRESS, `progress:${fingerprint([yard, gate])}`, { levels });
    assert.deepEqual(starsOf(store, [yard, gate]), [0, 2]);
    new Progress(store, [yard, gate]).raise(1, 'stars', 3);
    assert.deepEqual(starsOf(store, [yard, gate, well]), [3, 2, 0]);
    new Progress(store, [yard, gate]).reset();
    assert.deepEqual(starsOf(store, [yard, gate]), [0, 0]);
  });

  it('is reset for one list alone', () => {
    const store = inMemory();
    for (const level of [yard, gate]) new Progress(store, [level]).raise(1, 'stars', 3);
    new Progress(store, [yard]).reset();
    assert.deepEqual([new Progress(store, [yard]).isBlank, starsOf(store, [gate])], [true, [3]]);
  });
});
