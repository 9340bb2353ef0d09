import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import * as kit from '../../../src/scoring/index.js';

const { config, deepCopy, multiplierFor, num, stepProgress, threshold, topMultiplier } = kit;
const DEFAULTS = {
  window: 3,
  steps: [3, 6, 10, 15],
  maxMultiplier: 5,
  decay: 'reset',
  big: 500,
  remote: { rate: 10, burst: 20, maxAmount: 1000 },
};

test('the entry exports the kit and nothing else', () => {
  const names = `add award bonus breakCombo checkRemote config deepCopy doBreak multiplierFor newPlayer note num rank rate
    stepProgress threshold tick topMultiplier windowLeft`;
  assert.deepEqual(Object.keys(kit), names.split(/\s+/));
});

test('num keeps finite numbers only', () => {
  assert.deepEqual(
    [0, -2.5, NaN, Infinity, '3', null].map((value) => num(value, 7)),
    [0, -2.5, 7, 7, 7, 7],
  );
});

test('a config is filled in, and a bad value gives way to its default', () => {
  for (const options of [undefined, null, 5, [], {}]) assert.deepEqual(config(options), DEFAULTS);
  const bad = { window: 0, maxMultiplier: 0, decay: 'slow', big: NaN, remote: { rate: -1, burst: 0, maxAmount: '9' } };
  for (const steps of [[3, 3], [6, 3], [0], [1.5], ['2'], 'many'])
    assert.deepEqual(config({ ...bad, steps }), DEFAULTS);
});

test('a config keeps unknown keys and shares nothing with its options', () => {
  const options = { steps: [2], theme: { hue: 1 }, remote: { burst: 5, label: 'x' } };
  const cfg = config(options);
  options.steps.push(9);
  options.theme.hue = 2;
  assert.deepEqual(cfg, {
    ...DEFAULTS,
    steps: [2],
    theme: { hue: 1 },
    remote: { ...DEFAULTS.remote, burst: 5, label: 'x' },
  });
});

test('a config of a config is the same, whatever went in', () => {
  const value = fc.oneof(fc.jsonValue(), fc.double());
  const options = fc.record({ window: value, steps: value, maxMultiplier: value, big: value, remote: value });
  fc.assert(
    fc.property(options, (given) => assert.deepEqual(config(config(given)), config(given))),
    { seed: 1 },
  );
});

test('deepCopy copies cycles, depth and a key named __proto__', () => {
  const hostile = JSON.parse('{"__proto__":{"window":9},"list":[{"a":1}]}');
  const copy = deepCopy(hostile);
  assert.deepEqual(copy, hostile);
  assert.notEqual(copy.list[0], hostile.list[0]);
  assert.equal(config(hostile).window, 3);

  const loop = {};
  loop.self = loop;
  const looped = deepCopy(loop);
  assert.ok(looped !== loop && looped.self === looped);

  let deep = {};
  for (let i = 0; i < 50_000; i++) deep = { deep };
  assert.notEqual(deepCopy(deep).deep, deep.deep);
});

test('a multiplier is one more than the steps reached, up to the cap', () => {
  const cfg = config();
  assert.deepEqual(
    [0, 2, 3, 5, 6, 10, 15, 99, NaN].map((combo) => multiplierFor(cfg, combo)),
    [1, 1, 2, 2, 3, 4, 5, 5, 1],
  );
  assert.deepEqual(
    [0, 1, 2, 3, 4, 5, 6, NaN].map((mult) => threshold(cfg, mult)),
    [0, 0, 3, 6, 10, 15, 15, 0],
  );
  assert.equal(multiplierFor(config({ maxMultiplier: 2 }), 99), 2);
  assert.deepEqual(
    [{}, { maxMultiplier: 3 }, { steps: [2] }, { steps: [] }].map((o) => topMultiplier(config(o))),
    [5, 3, 2, 1],
  );
});

test('progress runs from one step to the next, and is whole at the top', () => {
  assert.deepEqual(stepProgress(config(), 0), { frac: 0, next: 3 });
  assert.deepEqual(stepProgress(config(), 8), { frac: 0.5, next: 10 });
  assert.deepEqual(stepProgress(config(), 15), { frac: 1, next: null });
  assert.deepEqual(stepProgress(config({ maxMultiplier: 2 }), 4), { frac: 1, next: null });
});
