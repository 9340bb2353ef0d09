import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  createFrogger,
  froggerHint,
  generateFrogger,
  validateFroggerBoard,
} from '../../../src/games/lane-frogger/engine/index.js';
import { speedUp } from '../../../src/games/lane-frogger/engine/lanes.js';
import { flowOf, isTrainDue, lightOf } from '../../../src/games/lane-frogger/engine/warnings.js';
import { boardOf, courseOf, gameOn, go, lane, near, piecesOf, play, SAFE } from './support.js';

const WIDTH = 10;
const rail = (timing = {}, more = {}) => ({ kind: 'rail', lane: lane('train', 8, { speed: 10, ...more }), ...timing });
const street = (timing = {}, more = {}) => ({
  kind: 'street',
  lane: lane('car', [1, 1.25, 2], { speed: 3, ...more }),
  ...timing,
});
const ice = (timing = {}) => ({ kind: 'ice', lane: lane('floe', 10), ...timing });
const tide = (timing = {}) => ({ kind: 'tide', lane: lane('boat', 4, { speed: 1 }), ...timing });

const moments = (until, step = 20) => Array.from({ length: until / step }, (_, i) => i * step);
const inSight = (course, time) => piecesOf(course, time).filter(({ x, length }) => x + length > 0 && x < WIDTH);

for (const direction of ['left', 'right']) {
  test(`a ${direction}bound train keeps to its timetable, and is never in view without a full warning`, () => {
    const course = courseOf(boardOf([rail({ every: 5, offset: 3, warning: 1.2 }, { direction })]));
    const [track] = course.field.lanes;
    const arrivals = moments(14_000).filter((ms) => inSight(course, ms + 10).length > inSight(course, ms - 10).length);
    assert.deepEqual(arrivals, [3000, 8000, 13_000]);
    for (const ms of moments(14_000)) {
      const isComing = [0, 600, 1200].some((ahead) => inSight(course, ms + 10 + ahead).length);
      assert.equal(isTrainDue(track, WIDTH, ms + 10), isComing, `${ms} ms`);
    }
  });

  test(`${direction}bound traffic queues without touching or jumping, and leaves the crossing clear at red`, () => {
    for (const difficulty of ['easy', 'hard']) {
      const row = street({ crossing: 4, green: 4, red: 3.5, offset: 1 }, { direction });
      const course = courseOf(boardOf([row]), { difficulty });
      const [road] = course.field.lanes;
      const lights = [10, 1010, 3490, 3510, 4510, 7490, 8510].map((ms) => lightOf(road, WIDTH, ms + 7500));
      assert.deepEqual(lights, ['amber', 'red', 'red', 'ready', 'green', 'green', 'red']);
      for (const ms of moments(16_000, 40)) {
        const cars = inSight(course, ms).sort((a, b) => a.x - b.x);
        cars.slice(1).forEach((car, i) => assert.ok(car.x > cars[i].x + cars[i].length, `they touch at ${ms} ms`));
        const before = piecesOf(course, ms - 40);
        for (const { id, x } of cars) assert.ok(Math.abs(x - before.find((car) => car.id === id).x) < 0.15);
      }
      for (const ms of [2500, 3400, 10_000, 18_400]) {
        const cars = inSight(course, ms);
        assert.ok(cars.every(({ x, length }) => x > 4.5 || x + length < 3.5));
      }
      assert.ok(inSight(course, 3700).some(({ speed }) => Math.abs(speed) < 1e-6));
    }
  });
}

test('a train kills, and the death names it', () => {
  const state = go(gameOn(boardOf([rail({ offset: 1 })])), 'up', 1500);
  assert.deepEqual([state.lastCause, state.lastDeath], ['vehicle', 'Hit by a train']);
});

test('ice holds a frog for its time after each landing, and then gives way', () => {
  const game = gameOn(boardOf([ice({ holds: 1 })]), {}, [0]);
  assert.equal(go(game, 'up', 900, 'left', 990).deaths, 0);
  const state = go(game, 10);
  assert.deepEqual([state.lastCause, state.lastDeath], ['crack', 'The ice gave way']);
});

test('a board may have its own words for the ice', () => {
  const game = gameOn(boardOf([ice()], { messages: { crack: 'Brr' } }), {}, [0]);
  assert.equal(go(game, 'up', 2000).lastDeath, 'Brr');
});

test('a tide carries the frog out and back on the same spot of its boat, and shows before it turns', () => {
  const game = gameOn(boardOf([tide({ turn: 3 })]), {}, [3]);
  const seat = (state) => state.frog.x - piecesOf(state.course, state.time)[0].x;
  const first = go(game, 'up');
  const turned = go(game, 2820);
  assert.ok(turned.frog.x > first.frog.x + 2);
  const back = go(game, 3180);
  near(back.frog.x, first.frog.x);
  near(seat(turned), seat(first));
  const flows = [1000, 2000, 3100, 5900].map((ms) => Object.values(flowOf(game.definition.field.lanes[0], ms)));
  assert.deepEqual(flows.flat(), [1, false, 1, true, -1, false, -1, true]);
});

test('speeding up moves no piece, and changes no light', () => {
  const course = courseOf(boardOf([rail(), street(), tide()]));
  for (const time of [1230, 4560, 20_010]) {
    const faster = { ...course, field: speedUp(course.field, 1.3, time) };
    inSight(faster, time).forEach(({ x }, i) => near(x, inSight(course, time)[i].x));
    assert.equal(lightOf(faster.field.lanes[1], WIDTH, time), lightOf(course.field.lanes[1], WIDTH, time));
  }
});

test('the solver wins a board of all four, and its save loads', () => {
  const floes = { kind: 'ice', holds: 0.6, lane: lane('floe', 2, { speed: 1, count: 4 }) };
  const board = boardOf([rail({ every: 3 }), street(), tide(), floes, SAFE]);
  const { definition, certificate } = generateFrogger({ seed: 3, board });
  const game = createFrogger(definition);
  const state = play(game, ...certificate);
  assert.deepEqual([state.status, state.deaths], ['level-complete', 0]);
  const copy = createFrogger(definition);
  copy.load(game.save());
  assert.deepEqual(copy.state, state);
});

test('a hint names the signal, the light, the tide and the ice', () => {
  const reasonAfter = (rows, places, ...moves) => {
    const game = gameOn(boardOf(rows, { width: 4, start: 3.5, bays: [3.5] }), {}, places);
    go(game, ...moves);
    return froggerHint(game).reason;
  };
  assert.match(reasonAfter([rail({ offset: 0 })], [], 200), /a train is coming/);
  assert.match(
    reasonAfter([street({ green: 6 }, { gap: 0, pieces: [{ kind: 'bus', length: 4 }] })], [], 5200),
    /red light/,
  );
  assert.match(
    reasonAfter([{ ...tide({ turn: 6 }), lane: lane('boat', 2, { speed: 1, gap: 20 }) }], [0], 5000),
    /tide is about to turn/,
  );
  assert.match(reasonAfter([ice()], [-3], 'up'), /before the ice breaks/);
});

test('a fault in a timed row is refused by name', () => {
  const faults = [
    [rail({ every: 1 }), /row 1, every: 1 is out of range; use 2 to 60/],
    [rail({}, { speed: 0 }), /row 1, lane "rail-1", speed/],
    [street({}, { count: 3 }), /count: does not apply to a street/],
    [street({ crossing: 11 }), /row 1, crossing/],
    [ice({ hold: 1 }), /did you mean "holds"/],
    [tide({ every: 4 }), /"every" is not known/],
  ];
  for (const [row, message] of faults) assert.throws(() => validateFroggerBoard(boardOf([row])), message);
});
