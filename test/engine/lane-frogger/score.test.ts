import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { froggerBonuses, froggerDefinition } from '../../../src/games/lane-frogger/engine/index.js';
import { verifyReplay } from '../../../src/verify.js';
import { boardOf, courseOf, gameOn, go, near, NEXT, piecesOf, play, river, road, SAFE } from './support.js';

const MEADOW = boardOf([SAFE]);
const FIRST = ['up', 'up'];
const SECOND = ['right', 'right', 'up', 'up'];
const only = (score) => ({ score: { hop: 0, bay: 0, second: 0, fly: 0, lady: 0, clear: 0, ...score } });

describe('points', () => {
  it('are 10 a landing, 50 a bay, 10 a whole second left and 1,000 a level', () => {
    const game = gameOn(MEADOW);
    assert.equal(go(game, ...FIRST).score, 20 + 50 + 590);
    assert.equal(go(game, 2000, ...SECOND).score, 660 + 40 + 50 + 570 + 1000);
  });

  it('each follow their own rule', () => {
    const total = (score) => go(gameOn(MEADOW, { rules: only(score) }), ...FIRST, ...SECOND).score;
    assert.deepEqual([{ hop: 1 }, { bay: 1 }, { second: 1 }, { clear: 1 }].map(total), [6, 2, 118, 1]);
  });

  it('come with forwardOnly just for rows that are new to this frog', () => {
    const game = gameOn(boardOf([SAFE, SAFE]), { rules: only({ hop: 1, forwardOnly: true }) });
    const { score, best } = go(game, 'up', 'left', 'right', 'down', 'up', 'up', 'down');
    assert.deepEqual([score, best], [2, 2]);
    assert.equal(go(game, 'up', 'up', 'up').score, 4);
  });

  it('earn one extra life, unless extraLife is 0', () => {
    const game = gameOn(MEADOW, { rules: { extraLife: 20 } });
    assert.deepEqual([go(game, 'left').lives, go(game, 'right').lives, go(game, ...FIRST).lives], [3, 4, 4]);
    assert.equal(game.state.extraLife, true);
    assert.equal(go(gameOn(MEADOW, { rules: { extraLife: 0 } }), ...FIRST).lives, 3);
  });
});

describe('the timer', () => {
  it('refills after a bay, or with `life` only after a death', () => {
    assert.equal(go(gameOn(MEADOW), ...FIRST).remaining, 60_000);
    const game = gameOn(MEADOW, { rules: { timer: 'life' } });
    assert.equal(go(game, ...FIRST).remaining, 59_640);
    assert.equal(go(game, ...FIRST).remaining, 60_000);
  });
});

describe('the insect', () => {
  const fly = { kinds: ['gnat', 'moth'], period: 4, active: 1 };

  it('sits in a bay for the start of each period, and its kinds take turns', () => {
    const { state } = gameOn(boardOf([SAFE], { fly }));
    const kinds = [0, 990, 1000, 4000, 8000].map((time) => froggerBonuses({ ...state, time }).flyKind);
    assert.deepEqual(kinds, ['gnat', 'gnat', null, 'moth', 'gnat']);
  });

  it("visits every empty bay in time, and never a filled one or the threat's", () => {
    const homeCroc = { period: 4, active: 4 };
    const { state } = gameOn(boardOf([SAFE], { fly, homeCroc, bays: [1, 3, 5, 7] }));
    const homes = [false, true, false, false];
    const visits = Array.from({ length: 60 }, (_, i) => froggerBonuses({ ...state, homes, time: i * 4000 }));
    assert.ok(visits.every(({ fly, croc }) => fly !== croc));
    for (const who of ['fly', 'croc']) assert.deepEqual([...new Set(visits.map((v) => v[who]))].sort(), [0, 2, 3]);
  });

  it('favours no empty bay, and stays put when the threat comes', () => {
    const board = boardOf([SAFE], {
      fly: { period: 4, active: 3 },
      homeCroc: { period: 5, active: 2 },
      bays: [1, 3, 5, 7, 9],
    });
    const view = { ...gameOn(board).state, homes: [true, true, false, false, false] };
    const counts = [0, 0, 0, 0, 0];
    for (let start = 0; start < 3_600_000; start += 4000) {
      const bays = [0, 1000, 2000, 2990].map((ms) => froggerBonuses({ ...view, time: start + ms }).fly);
      assert.equal(new Set(bays).size, 1);
      counts[bays[0]]++;
    }
    assert.ok(
      counts.slice(2).every((count) => count > 250),
      `${counts}`,
    );
  });

  it('is gone once it is caught, until its next period', () => {
    const game = gameOn(boardOf([SAFE], { fly: { period: 10, active: 9 }, bays: [4, 5, 6] }));
    const way = [['left'], [], ['right']][froggerBonuses(game.state).fly];
    assert.equal(froggerBonuses(go(game, ...way, ...FIRST)).fly, null);
    assert.equal(game.state.flies, 1);
    assert.notEqual(froggerBonuses(go(game, 10_000)).fly, null);
  });

  it('pays 200 to the frog that finds it there', () => {
    const board = boardOf([SAFE], { fly, bays: [5] });
    const caught = go(gameOn(board), ...FIRST);
    assert.deepEqual([caught.flies, caught.points.fly], [1, 200]);
    assert.equal(go(gameOn(board, { rules: only({ fly: 7 }) }), ...FIRST).score, 7);
    assert.equal(go(gameOn(board), 1000, ...FIRST).flies, 0);
  });
});

describe('the escort', () => {
  const board = boardOf([river('log', 2), SAFE], { lady: { lane: 'river-1', period: 10, active: 4 } });

  it('waits on her piece for the start of each period', () => {
    const { state } = gameOn(board);
    assert.deepEqual(froggerBonuses(state).lady, piecesOf(state.course)[0]);
    assert.equal(froggerBonuses({ ...state, time: 4000 }).lady, null);
    assert.equal(go(gameOn(board, {}, [4]), 4000, 'up').frog.escort, false);
  });

  it('joins a frog that lands there, and pays 200 at home', () => {
    const game = gameOn(board, {}, [4]);
    assert.equal(go(game, 'up').frog.escort, true);
    assert.equal(froggerBonuses(game.state).lady, null);
    const { escorts, points, frog } = go(game, 'up', 'up');
    assert.deepEqual([escorts, points.lady, frog.escort], [1, 200, false]);
    assert.equal(go(gameOn(board, { rules: only({ lady: 7 }) }, [4]), 'up', 'up', 'up').score, 7);
  });

  it('ignores a frog on another piece of her lane', () => {
    const pair = { ...board, rows: board.rows.with(1, river('log', 2, { count: 2 })) };
    const hers = +courseOf(pair).lady.item.at(-1);
    assert.equal(go(gameOn(pair, {}, [hers ? [4, 0] : [0, 4]]), 'up').frog.escort, false);
  });

  it('is lost with the frog, and comes back in her next period', () => {
    const game = gameOn(board, {}, [4]);
    assert.equal(go(game, 'up', 'left', 1000, 'up').frog.escort, false);
    assert.equal(go(game, 9000).frog.escort, true);
  });
});

describe('a level', () => {
  it('is followed by the next, which keeps the score and lives and starts its own clock', () => {
    const game = gameOn(MEADOW);
    assert.equal(game.dispatch(NEXT).reason, 'level-not-complete');
    const done = go(game, ...FIRST, ...SECOND, 90_005);
    assert.deepEqual([done.status, done.lastHome, done.deaths], ['level-complete', 1, 0]);
    const { course, score, lives, homes, time, status } = play(game, NEXT);
    assert.deepEqual([score, lives, homes, time, status], [done.score, 3, [false, false], 0, 'playing']);
    assert.deepEqual(course, courseOf(MEADOW, { level: 2 }));
  });

  it('wins the game if it is the last', () => {
    assert.equal(go(gameOn(MEADOW, { level: 2, rules: { levels: 2 } }), ...FIRST, ...SECOND).status, 'won');
  });

  it('is the last if the next cannot be won', () => {
    const wall = { direction: 'left', speed: 0, pieces: [{ kind: 'wall', length: 10 }] };
    const board = boardOf([SAFE], { hazards: [{ row: 1, from: 2, lane: wall }] });
    const game = gameOn(board, { seconds: 10 });
    go(game, ...FIRST, ...SECOND);
    assert.equal(play(game, NEXT).status, 'won');
    assert.equal(verifyReplay(game.replay(), { game: 'lane-frogger', board, seconds: 10 }).outcome, 'won');
  });

  it('refuses a next course that is broken or made for other options', () => {
    const game = gameOn(MEADOW);
    go(game, ...FIRST, ...SECOND);
    const definition = courseOf(MEADOW, { level: 2 });
    assert.equal(game.dispatch({ ...NEXT, definition: courseOf(MEADOW, { level: 3 }) }).reason, 'wrong-level');
    assert.match(game.dispatch({ ...NEXT, definition: { ...definition, hopMs: 0 } }).reason, /hopMs/);
    assert.equal(play(game, { ...NEXT, definition }).status, 'playing');
  });
});

describe('lanes', () => {
  const speedOf = (options) => piecesOf(courseOf(boardOf([road('car', 1, { speed: 2 })]), options))[0].speed;

  it('go faster with difficulty', () => {
    assert.deepEqual(
      ['easy', 'medium', 'hard'].map((difficulty) => speedOf({ difficulty })),
      [1.6, 2, 2.26],
    );
  });

  it('go faster with each level of a cycle', () => {
    assert.deepEqual(
      [2, 5, 6].map((level) => speedOf({ level })),
      [2.13, 2.52, 2],
    );
    const rules = { levelSpeedUp: 0.5, levelCycle: 2 };
    assert.deepEqual(
      [2, 3].map((level) => speedOf({ level, rules })),
      [3, 2],
    );
  });

  it('go faster with each bay, compounding, and no piece jumps', () => {
    const hazards = [
      { row: 1, lane: { direction: 'left', speed: 2, pieces: [{ kind: 'duck', length: 1 }], count: 3 } },
    ];
    const board = boardOf([SAFE], { hazards, kinds: { duck: { ride: true } }, bays: [1, 5, 7] });
    const game = gameOn(board, { rules: { homeSpeedUp: 0.5 } });
    for (const [route, speed] of [
      [FIRST, -3],
      [SECOND, -4.5],
    ]) {
      const slower = game.state.course;
      const { course, time } = go(game, 7000, ...route);
      piecesOf(course, time).forEach((piece, i) => {
        near(piece.x, piecesOf(slower, time)[i].x);
        assert.equal(piece.speed, speed);
      });
    }
    assert.equal(game.definition.field.lanes[0].speed, -2);
  });
});

describe('a combo', () => {
  const board = boardOf(Array(7).fill(SAFE));
  const ups = (count) => Array(count).fill('up');

  it('multiplies new furthest rows and bays, and nothing else', () => {
    const game = gameOn(board, { combo: true });
    assert.equal(go(game, ...ups(3)).score, 10 + 10 + 20);
    assert.equal(go(game, 'down', 'up').score, 60);
    assert.equal(go(game, ...ups(5)).score, 60 + 20 + 20 + 30 + 30 + (10 + 150 + 580));
  });

  it('runs out after three seconds without a hit', () => {
    const after = (ms) => go(gameOn(board, { combo: true }), 'up', 'up', ms, 'up').score;
    assert.deepEqual([2800, 2830].map(after), [40, 30]);
  });

  it('is broken by a death', () => {
    const game = gameOn(boardOf([SAFE, SAFE, river('log', 1)]), { combo: true }, [0]);
    assert.equal(go(game, ...ups(3), 1000, 'up').score, 30);
  });

  it('does not exist without the option', () => {
    const { score, combo } = go(gameOn(board), ...ups(7));
    assert.deepEqual([score, combo], [70, null]);
  });
});

it('practice makes a run assisted, and is in the definition', () => {
  assert.equal(froggerDefinition({ seed: 1, practice: true }).options.practice, true);
  assert.deepEqual(
    [true, false].map((practice) => verifyReplay(gameOn(MEADOW, { practice }).replay()).assisted),
    [true, false],
  );
});
