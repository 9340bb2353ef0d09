import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { advance, boardOf, gameOn, go, hop, near, play, river, SAFE } from './support.js';

const MEADOW = boardOf([SAFE, SAFE]);
const FERRY = boardOf([river('log', 6, { speed: 1 }), SAFE]);
const refusal = (game, action) => {
  const before = game.save();
  const { reason } = game.dispatch(action);
  assert.equal(game.save(), before);
  return reason;
};

describe('a hop', () => {
  it('moves one cell in 180 ms, through fractional rows', () => {
    const game = gameOn(MEADOW);
    const { frog } = play(game, hop('up'), advance(90));
    const flight = { fromX: 5, fromRow: 0, toX: 5, toRow: 1, elapsed: 90, direction: 'up', carry: 0, drift: 0 };
    assert.deepEqual(frog, { x: 5, row: 0.5, facing: 'up', hop: flight, escort: false, ride: 0, queued: null });
    assert.equal(go(game, 90).frog.hop, null);
    const { x, row, facing } = go(game, 'left', 'left', 'down', 'right').frog;
    assert.deepEqual([x, row, facing], [4, 0, 'right']);
  });

  it('takes as long as hopSeconds says', () => {
    const game = gameOn(MEADOW, { rules: { hopSeconds: 0.29 } });
    assert.notEqual(play(game, hop('up'), advance(280)).frog.hop, null);
    assert.equal(go(game, 10).frog.row, 1);
  });

  it('begins from the start that the board gives', () => {
    assert.equal(gameOn({ ...MEADOW, start: 2.5 }).state.frog.x, 2.5);
  });

  it('is refused in mid-air, backwards off the board, in no direction, and without a frog', () => {
    const game = gameOn(FERRY, {}, [-6]);
    assert.equal(refusal(game, hop('down')), 'edge');
    assert.equal(refusal(game, hop('north')), 'bad-direction');
    assert.equal(refusal(game, { kind: 'fly' }), 'unknown-action');
    play(game, hop('up'));
    assert.equal(refusal(game, hop('up')), 'mid-hop');
    go(game, 180);
    assert.equal(refusal(game, hop('up')), 'respawning');
  });

  it('waits for the landing with bufferHops, where the latest one counts', () => {
    const game = gameOn(MEADOW, { rules: { bufferHops: true } });
    assert.equal(play(game, hop('up'), advance(50), hop('right'), hop('left')).frog.queued, 'left');
    const { x, row, queued, hop: flight } = go(game, 310).frog;
    assert.deepEqual([x, row, queued, flight], [4, 1, null, null]);
  });

  it('forgets a buffered hop that an edge forbids, or that a new frog would inherit', () => {
    const game = gameOn(boardOf([SAFE]), { rules: { bufferHops: true } });
    go(game, 'up');
    assert.equal(play(game, hop('down'), hop('down'), advance(500)).frog.queued, null);
    go(game, 'up');
    const { frog, homes } = play(game, hop('up'), hop('up'), advance(500));
    assert.deepEqual([frog.row, homes], [0, [true, false]]);
  });

  it('is relative to the field, unless hopCarry keeps the speed of the platform', () => {
    near(go(gameOn(FERRY, {}, [2]), 'up', 'up').frog.x, 5);
    const game = gameOn(FERRY, { rules: { hopCarry: true } }, [2]);
    go(game, 'up');
    const flight = play(game, hop('up'), advance(100)).frog.hop;
    assert.deepEqual([flight.carry, flight.drift], [1, 0.1]);
    near(go(game, 80).frog.x, 5.18);
  });
});

describe('a side', () => {
  const toTheSide = ['left', 'left', 'left', 'left'];

  it('refuses a hop that would stick out past it', () => {
    const game = gameOn(MEADOW);
    go(game, ...toTheSide);
    assert.equal(refusal(game, hop('left')), 'edge');
    go(game, ...Array(8).fill('right'));
    assert.equal(refusal(game, hop('right')), 'edge');
  });

  it('lets the frog hop off where the row is open', () => {
    const board = boardOf([{ kind: 'safe', edges: 'open' }]);
    assert.equal(go(gameOn(board), 'up', ...toTheSide, 'left').lastCause, 'drift');
    assert.equal(go(gameOn(board, { rules: { drift: 0.5 } }), 'up', ...toTheSide, 'left').deaths, 0);
  });

  it('takes a riding frog once its footprint is further out than drift allows', () => {
    for (const [drift, ms] of [
      [0, 4770],
      [2, 6770],
    ]) {
      const game = gameOn(FERRY, { rules: { drift } }, [4]);
      assert.equal(go(game, 'up', ms).deaths, 0);
      assert.equal(go(game, 10).lastCause, 'drift');
    }
  });
});

describe('time', () => {
  it('moves in ticks of 10 ms, and keeps the rest', () => {
    const game = gameOn(MEADOW);
    const { time, remainder, remaining } = go(game, 7, 18);
    assert.deepEqual([time, remainder, remaining], [20, 5, 59_980]);
  });

  it('carries a frog at the speed of its footing', () => {
    const { frog } = go(gameOn(FERRY, {}, [2]), 'up', 1500);
    near(frog.x, 6.5);
    assert.equal(frog.ride, 1);
  });
});
