import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { advance, boardOf, gameOn, go, hop, lane, near, play, river, road, SAFE } from './support.js';

const DIVE = { surface: 1, warning: 0.5, submerged: 1, rising: 0.5 };
const diving = { divers: 'all', dive: DIVE };
const causeOf = (board, places, rules, ...moves) => go(gameOn(board, { rules }, places), 'up', ...moves).lastCause;

describe('traffic', () => {
  const board = boardOf([road('truck', 2)]);

  it('kills a frog whose footprint it touches, and no other', () => {
    assert.deepEqual(
      [2.77, 2.78, 5.22, 5.23].map((x) => causeOf(board, [x])),
      ['', 'vehicle', 'vehicle', ''],
    );
  });

  it('reaches further for a wider frog, and less far with vehicleInset', () => {
    assert.equal(causeOf(board, [5.3], { radius: 0.4 }), 'vehicle');
    assert.deepEqual(
      [3.2, 3.3, 4.7, 4.8].map((x) => causeOf(board, [x], { vehicleInset: 0.5 })),
      ['', 'vehicle', 'vehicle', ''],
    );
  });

  it('meets a hop halfway', () => {
    const game = gameOn(board, {}, [4]);
    assert.equal(play(game, hop('up'), advance(80)).deaths, 0);
    assert.equal(go(game, 10).lastDeath, 'Hit by a truck');
  });

  it('runs over a frog that stands still', () => {
    assert.equal(causeOf(boardOf([road('car', 1, { speed: 2 })]), [0], {}, 2000), 'vehicle');
  });
});

describe('the river', () => {
  const board = boardOf([river('log', 2)]);

  it('needs the whole footprint on a piece, or only the centre if the rules say so', () => {
    assert.deepEqual(
      [4.77, 4.8].map((x) => causeOf(board, [x])),
      ['', 'water'],
    );
    assert.deepEqual(
      [4.99, 5.01].map((x) => causeOf(board, [x], { support: 'centre' })),
      ['', 'water'],
    );
  });

  it('holds a frog across two pieces that touch, and not across a gap', () => {
    const pair = boardOf([river('log', 2, { count: 2 })]);
    assert.equal(causeOf(pair, [[3, 5]]), '');
    assert.equal(causeOf(pair, [[2.95, 5.05]]), 'water');
  });

  it('carries the frog on a diver through its warning, and drops it as it goes under', () => {
    const game = gameOn(boardOf([river('turtle', 3, diving)]), {}, [4]);
    assert.equal(go(game, 'up', 1310).deaths, 0);
    assert.equal(go(game, 10).lastCause, 'dive');
  });

  it('gives no footing on a diver until it has risen', () => {
    const landAt = (ms) => go(gameOn(boardOf([river('turtle', 3, diving)]), {}, [4]), ms - 180, 'up').lastCause;
    assert.deepEqual([2990, 3000].map(landAt), ['dive', '']);
  });
});

describe('a mouth', () => {
  const beast = (kind, more) => boardOf([river('crocodile', 4, more)], { kinds: { crocodile: kind } });

  it('with jaws bites only while open, and the back never sinks', () => {
    const board = beast({ cycle: 'jaws', mouth: { length: 1, end: 'front' } }, diving);
    const onMouth = gameOn(board, {}, [1.5]);
    assert.equal(go(onMouth, 'up', 1310).deaths, 0);
    const { lastCause, lastDeath } = go(onMouth, 10);
    assert.deepEqual([lastCause, lastDeath], ['bite', 'Crocodile jaws']);
    assert.equal(go(gameOn(board, {}, [1.5]), 2500, 'up').deaths, 0);
    assert.equal(causeOf(board, [3], {}, 6000), '');
  });

  it('is at the end that the kind names, where front and back follow the lane', () => {
    const bitesOnRight = (end, direction) => {
      const board = beast({ mouth: { length: 1, end } }, { direction });
      const [right, left] = [1.5, 4.5].map((x) => causeOf(board, [x]) === 'bite');
      assert.notEqual(right, left);
      return right;
    };
    const ends = ['front', 'back', 'left', 'right'];
    assert.deepEqual(
      ends.map((end) => bitesOnRight(end, 'right')),
      [true, false, false, true],
    );
    assert.deepEqual(
      ends.map((end) => bitesOnRight(end, 'left')),
      [false, true, false, true],
    );
  });
});

describe('an overlay', () => {
  const over = (row, kind, more, kinds) => boardOf([row], { hazards: [{ row: 1, lane: lane(kind, 3, more) }], kinds });
  const OTTER = { otter: { ride: true, mouth: { length: 0.5, end: 'front' } } };

  it('kills on safe ground', () => {
    const { lastCause, lastDeath } = go(gameOn(over(SAFE, 'snake'), {}, [4]), 'up');
    assert.deepEqual([lastCause, lastDeath], ['hazard', 'A snake caught you']);
  });

  it('does no harm while it is under', () => {
    assert.equal(go(gameOn(over(SAFE, 'mole', diving), {}, [4]), 1500, 'up', 1000).deaths, 0);
  });

  it('that may be ridden carries the frog on a river, ahead of a log, and bites with its head', () => {
    const board = over(river('log', 2), 'otter', { speed: 1 }, OTTER);
    near(go(gameOn(board, {}, [0, 4]), 'up', 1000).frog.x, 6);
    near(go(gameOn(board, {}, [4, 4]), 'up', 1000).frog.x, 6);
    assert.equal(causeOf(board, [0, 2.2]), 'bite');
  });

  it('that may be ridden neither carries nor harms on land', () => {
    const { frog, deaths } = go(gameOn(over(SAFE, 'otter', { speed: 1 }, OTTER), {}, [3.5]), 'up', 1000);
    assert.deepEqual([frog.x, deaths], [5, 0]);
  });
});

describe('the far bank', () => {
  const landing = (start, rules) => go(gameOn(boardOf([SAFE], { start }), { rules }), 'up', 'up');

  it('takes a frog within bayTolerance of a bay, and loses any other', () => {
    assert.deepEqual(landing(5.35).homes, [true, false]);
    assert.equal(landing(5.36).lastCause, 'miss');
    assert.deepEqual(landing(6.1, { bayTolerance: 1.5 }).homes, [false, true]);
  });

  it('has room for one frog in a bay', () => {
    assert.equal(go(gameOn(boardOf([SAFE])), 'up', 'up', 'up', 'up').lastCause, 'occupied');
  });

  it('hides a threat for the end of each period', () => {
    const board = boardOf([SAFE], { bays: [5], homeCroc: { kind: 'eel', period: 4, active: 1 } });
    const landAt = (ms) => go(gameOn(board), ms - 360, 'up', 'up');
    assert.deepEqual(
      [2990, 3000, 3990, 4000].map((ms) => landAt(ms).lastCause),
      ['', 'threat', 'threat', ''],
    );
    assert.equal(landAt(3000).lastDeath, 'An eel was in the bay');
  });
});

describe('a death', () => {
  it('comes when the timer runs out, and never without a timer', () => {
    const game = gameOn(boardOf([SAFE]), { seconds: 10 });
    assert.equal(go(game, 9990).deaths, 0);
    assert.equal(go(game, 10).lastCause, 'timeout');
    assert.equal(go(gameOn(boardOf([SAFE]), { seconds: 0 }), 400_000).deaths, 0);
  });

  it('costs a life, and brings a new frog with a full timer a second later', () => {
    const game = gameOn(boardOf([SAFE, river('log', 1)]), {}, [0]);
    const { lives, respawn, best, message, frog } = go(game, 'up', 'up');
    assert.deepEqual([lives, respawn, best, message, frog.row], [2, 1000, 0, 'Fell in the water', 2]);
    const next = go(game, 1000);
    assert.deepEqual([next.frog.row, next.respawn, next.remaining], [0, 0, 60_000]);
  });

  it('ends the game with the last life, after which time is dropped', () => {
    const game = gameOn(boardOf([SAFE]), { seconds: 10, lives: 2 });
    const { status, time, remainder } = go(game, 99_999);
    assert.deepEqual([status, time, remainder], ['game-over', 21_000, 0]);
    assert.equal(game.dispatch(hop('up')).ok, false);
  });

  it("is told in the board's words, or else the kind's", () => {
    const told = (more) => go(gameOn(boardOf([road('tram', 2)], more), {}, [4]), 'up').lastDeath;
    const kinds = { tram: { message: 'Ding!' } };
    assert.equal(told({ kinds }), 'Ding!');
    assert.equal(told({ kinds, messages: { vehicle: 'Look both ways' } }), 'Look both ways');
  });
});
