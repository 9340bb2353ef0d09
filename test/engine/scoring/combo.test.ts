import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import {
  add,
  award,
  bonus,
  breakCombo,
  config,
  doBreak,
  newPlayer,
  note,
  tick,
  windowLeft,
} from '../../../src/scoring/index.js';

const RESET = config();
const STEP = config({ decay: 'step' });

function playerWith(hits, cfg = RESET) {
  const player = newPlayer('Mai');
  for (let i = 0; i < hits; i++) add(cfg, player, 10, 0);
  return player;
}

test('a hit is counted before it is multiplied', () => {
  const added = add(RESET, playerWith(2), 250, 1);
  assert.deepEqual(added, {
    kind: 'add',
    amount: 250,
    awarded: 500,
    multiplier: 2,
    combo: 3,
    stepUp: true,
    broke: null,
    total: 520,
    big: true,
  });
  assert.equal(add(RESET, playerWith(3), 10, 1).stepUp, false);
});

test('a late hit times the combo out first, and one on the deadline is in time', () => {
  assert.equal(add(RESET, playerWith(4), 10, 3).combo, 5);
  const player = playerWith(4);
  const { broke, combo, awarded } = add(RESET, player, 10, 3.01);
  assert.deepEqual(broke, { kind: 'break', reason: 'timeout', timeout: true, from: 4, combo: 0, multiplier: 1 });
  assert.deepEqual([combo, awarded, player.bestCombo], [1, 10, 4]);
});

test('points that are no hit leave the combo alone, and are multiplied only on request', () => {
  const player = playerWith(3);
  assert.equal(add(RESET, player, 10, 2, { combo: false }).awarded, 10);
  assert.equal(add(RESET, player, 10, 2, { combo: false, multiply: true }).awarded, 20);
  assert.deepEqual([player.combo, windowLeft(RESET, player, 2)], [3, 1]);
  assert.equal(add(RESET, player, 10, 2, { multiply: false }).awarded, 10);
  assert.deepEqual([player.combo, windowLeft(RESET, player, 2)], [4, 3]);
});

test('an award is a whole number, and never negative', () => {
  assert.deepEqual(
    [2.5, 0.1, -4, NaN, Infinity].map((amount) => award(RESET, amount, 3)),
    [8, 0, 0, 0, 0],
  );
});

test('a bonus is listed on its own, unmultiplied', () => {
  const player = playerWith(3);
  assert.deepEqual(bonus(RESET, player, 'time', 99.6), {
    kind: 'bonus',
    label: 'time',
    amount: 99.6,
    awarded: 100,
    total: 140,
    big: false,
  });
  assert.deepEqual(player.bonuses, [{ label: 'time', value: 100 }]);
  assert.deepEqual(player.breakdown, { other: { count: 3, amount: 30, awarded: 40 } });
  assert.equal(player.combo, 3);
});

test('any word is a reason, __proto__ too', () => {
  const player = newPlayer();
  for (const reason of ['__proto__', 'constructor', '__proto__']) note(player, reason, 1, 2);
  assert.deepEqual(Object.entries(player.breakdown), [
    ['__proto__', { count: 2, amount: 2, awarded: 4 }],
    ['constructor', { count: 1, amount: 1, awarded: 2 }],
  ]);
  assert.deepEqual([player.total, {}.count, Object.count], [0, undefined, undefined]);
});

test('step decay drops one multiplier for each window, counted from the old deadline', () => {
  const player = playerWith(12, STEP);
  assert.equal(tick(STEP, player, 3), null);
  assert.equal(tick(STEP, player, 4).combo, 6);
  assert.equal(windowLeft(STEP, player, 4), 2);
  assert.equal(windowLeft(STEP, player, 7), 2);
  assert.equal(tick(STEP, player, 100).combo, 0);
  assert.deepEqual([windowLeft(STEP, player, 100), tick(STEP, player, 200)], [0, null]);
});

test('the game can end a combo outright, under either decay', () => {
  const player = playerWith(12, STEP);
  assert.deepEqual(breakCombo(STEP, player, 1, 'fall'), {
    kind: 'break',
    reason: 'fall',
    timeout: false,
    from: 12,
    combo: 0,
    multiplier: 1,
  });
  assert.equal(breakCombo(STEP, player, 1), null);
  assert.equal(breakCombo(RESET, playerWith(2), 9, 'fall').reason, 'timeout');
  assert.equal(doBreak(STEP, playerWith(12), 1, 'idle', true).multiplier, 3);
});

test('a clock that runs backwards neither shortens nor stretches the window', () => {
  const player = newPlayer();
  add(RESET, player, 1, 100);
  add(RESET, player, 1, 5);
  assert.deepEqual([windowLeft(RESET, player, 5), windowLeft(RESET, player, 102)], [3, 1]);
});

test('how often tick is called never changes the player', () => {
  const moments = fc.array(fc.tuple(fc.integer({ min: 0, max: 300 }), fc.nat(9)), { maxLength: 80, size: 'max' });
  const property = fc.property(fc.constantFrom('reset', 'step'), moments, (decay, list) => {
    const cfg = config({ decay, window: 1.7, steps: [2, 3, 5] });
    const [often, never] = [newPlayer(), newPlayer()];
    let now = 0;
    for (const [wait, kind] of list) {
      now += wait / 100;
      tick(cfg, often, now);
      if (kind < 7) for (const player of [often, never]) add(cfg, player, 10, now);
    }
    tick(cfg, never, now);
    assert.deepEqual(often, never);
  });
  fc.assert(property, { seed: 2 });
});

test('no number corrupts a player', () => {
  const wild = fc.oneof(fc.double(), fc.constantFrom(NaN, Infinity, -Infinity, -1, 1, Number.MAX_VALUE));
  const property = fc.property(fc.array(fc.tuple(wild, wild)), (calls) => {
    const player = newPlayer();
    for (const [amount, now] of calls) {
      add(STEP, player, amount, now);
      bonus(STEP, player, 'gift', amount);
      const left = windowLeft(STEP, player, amount);
      assert.ok(left >= 0 && left <= 3);
    }
    assert.ok(Number.isSafeInteger(player.total) && player.total >= 0);
    assert.deepEqual(JSON.parse(JSON.stringify(player)), player);
  });
  fc.assert(property, { seed: 3 });
});
