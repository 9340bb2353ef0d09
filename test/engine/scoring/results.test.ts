import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkRemote, config, rank, rate } from '../../../src/scoring/index.js';

const SCORE = { score: { one: 100, two: 200, three: 400 } };
const TIME = { time: { one: 90, two: 60, three: 30 } };
const brief = ({ stars, grade, frac, next, gradeNext }) => [stars, grade, frac, next, gradeNext];

for (const [value, targets, expected] of [
  [50, SCORE, [0, 'D', 0.5, 100, 100]],
  [100, SCORE, [1, 'C', 0, 200, 200]],
  [300, SCORE, [2, 'B', 0.5, 400, 400]],
  [479, SCORE, [3, 'A', 1, null, 480]],
  [480, SCORE, [3, 'S', 1, null, null]],
  [180, TIME, [0, 'D', 0.5, 90, 90]],
  [75, TIME, [1, 'C', 0.5, 60, 60]],
  [60, TIME, [2, 'B', 0, 30, 30]],
  [25, TIME, [3, 'A', 1, null, 24]],
  [24, TIME, [3, 'S', 1, null, null]],
]) {
  test(`a ${Object.keys(targets)} of ${value} earns ${expected[0]} stars and grade ${expected[1]}`, () => {
    assert.deepEqual(brief(rate(value, targets)), expected);
  });
}

test('targets may be a list of three', () => {
  assert.deepEqual(rate(75, { time: [90, 60, 30] }), rate(75, TIME));
  assert.deepEqual(rate(300, [100, 200, 400]), rate(300, SCORE));
  assert.deepEqual([rate(75, TIME).kind, rate(75, TIME).value, rate(75, TIME).targets], ['time', 75, TIME.time]);
});

test('explicit grade lines replace those that follow from the stars', () => {
  assert.deepEqual(brief(rate(500, { ...SCORE, grades: { S: 1000 } })), [3, 'A', 1, null, 1000]);
  assert.deepEqual(brief(rate(7, { grades: { A: 10, C: 5 } })), [0, 'C', 0, null, 10]);
  assert.equal(rate(450, { score: [100, 200, 300], grades: { A: 500, B: 400 } }).grade, 'B');
});

test('a bad value or bad targets earn nothing', () => {
  for (const value of [NaN, -1, Infinity, -Infinity]) {
    assert.deepEqual(brief(rate(value, TIME)), [0, 'D', 0, 90, 90]);
    assert.deepEqual(brief(rate(value, SCORE)), [0, 'D', 0, 100, 100]);
  }
  for (const targets of [undefined, null, {}, { score: { one: 1 } }, { time: [1, NaN, 3] }]) {
    assert.deepEqual(brief(rate(5, targets)), [0, 'D', 0, null, null]);
  }
});

const places = (rows) => rows.map(({ id, place }) => id + place).join(' ');

test('equal values share a place and keep their order, in new rows', () => {
  const rows = [5, 9, 5, 9, 1].map((score, i) => Object.freeze({ id: 'abcde'[i], score }));
  assert.equal(places(rank(Object.freeze(rows))), 'b1 d1 a3 c3 e5');
  assert.equal(places(rank(rows, 'time', 'score')), 'e1 a2 c2 b4 d4');
});

test('rows without a usable value come last', () => {
  const rows = [NaN, 30, undefined, -5, 20, -Infinity].map((time, i) => ({ id: 'abcdef'[i], time }));
  assert.equal(places(rank(rows, 'time')), 'e1 b2 a3 c3 d3 f3');
});

const REMOTE = config({ remote: { rate: 10, burst: 2 } });
const reasons = (bucket, calls) => calls.map(([amount, now]) => checkRemote(REMOTE, bucket, amount, now).reason);

test('an empty object is a full bucket, which refills up to its size', () => {
  assert.deepEqual(checkRemote(REMOTE, {}, 1000, 0), { ok: true, reason: null });
  const calls = [0.2, 0.2, 0.2, 0.3, 0.3, 99, 99, 99].map((now) => [1, now]);
  assert.deepEqual(reasons({}, calls), [null, null, 'rate-limited', null, 'rate-limited', null, null, 'rate-limited']);
});

test('a bad claim is named, and spends a token too', () => {
  assert.deepEqual(
    reasons({}, [
      [-1, 0],
      [1001, 0],
      [1, 0],
    ]),
    ['bad-amount', 'too-large', 'rate-limited'],
  );
  for (const amount of [NaN, Infinity, '5', null])
    assert.deepEqual(checkRemote(REMOTE, {}, amount, 0), { ok: false, reason: 'bad-amount' });
});

test('a broken clock refills nothing, and does not jam the bucket', () => {
  const calls = [10, 10, 0, 10, NaN, Infinity, 11].map((now) => [1, now]);
  assert.deepEqual(reasons({}, calls), [null, null, ...Array(4).fill('rate-limited'), null]);
});
