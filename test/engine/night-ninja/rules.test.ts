import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import * as engine from '../../../src/games/night-ninja/engine/index.js';
import { guardOf } from '../../../src/games/night-ninja/engine/Guard.js';
import { cells, guard, level, on, play, SENTRY, turns } from './support.js';

const refusal = (game, letter) => game.dispatch(turns(letter)[0]).reason;
const lights = (game, count) => Array.from({ length: count }, (_, turn) => cells(play(game, turn ? '_' : '').light));

describe('a turn', () => {
  it('is one step or a wait', () => {
    const state = play(on(level('S.. ..E')), 'R_D');
    assert.deepEqual([state.player, state.moves], [{ row: 1, col: 1 }, 3]);
  });

  it('is refused, at no cost, by the edge, walls, hedges, trees, water, guards and a locked door', () => {
    const maps = ['S#. ..E', 'S%. ..E', 'ST. ..E', 'S~. ..E', 'SDK ..E', '.S E.'];
    for (const yard of [...maps.map((map) => level(map)), level('S.. ..E', guard('static', 0, 1, { facing: 'up' }))]) {
      const game = on(yard);
      const before = game.save();
      assert.equal(refusal(game, 'R'), 'blocked', yard.map.join());
      assert.equal(refusal(game, 'U'), 'blocked');
      assert.equal(game.save(), before);
    }
  });

  it('ends in a capture in light, and names the guard', () => {
    const state = play(on(SENTRY), 'D');
    assert.deepEqual([state.status, state.caughtBy, state.lives], ['caught', 0, 2]);
  });

  it('is safe on a lit cell that goes dark, and not on a dark cell that lights up', () => {
    const game = on(level('S.. ... #.E', guard('blinking', 1, 1)));
    assert.ok(cells(game.state.light).includes('0,1'));
    assert.deepEqual(game.state.outlook, { up: 'blocked', right: 'safe', down: 'safe', left: 'blocked', wait: 'safe' });
    assert.equal(play(game.fork(), 'R').status, 'playing');
    assert.equal(play(game, '_R').status, 'caught');
  });

  it('checks for a capture before the exit', () => {
    const game = on(level('SE. ...', guard('blinking', 1, 1, { phase: 1 })));
    assert.equal(play(game.fork(), 'R').status, 'caught');
    assert.equal(play(game, '_R').status, 'won');
  });

  it('ends in a capture when a guard steps onto the player, even with its lamp off', () => {
    const game = on(level('S... 1..E', guard('patrolling', 0, 2, { route: 'L', lever: 1, dark: true })));
    assert.equal(play(game, 'R').caughtBy, 0);
  });

  it('shows as next light what a wait brings', () => {
    for (const one of engine.campaign) {
      const game = on(one, { practice: true });
      for (const action of engine.solveLevel(one)) {
        assert.deepEqual(play(game.fork(), '_').light, game.state.nextLight);
        game.dispatch(action);
      }
    }
  });
});

describe('light', () => {
  const ray = (row, ...others) =>
    cells(
      on(
        level(
          `${row} ##### S.${row.includes('D') ? 'K' : '.'}.E`,
          guard('static', 0, 0, { facing: 'right' }),
          ...others,
        ),
      ).state.light,
    );

  it('runs straight, and over water', () => assert.equal(ray('..~..'), '0,1 0,2 0,3 0,4'));

  it('is stopped by walls, hedges, trees, houses, a door and the crate', () => {
    for (const tile of '#%THDC') assert.equal(ray(`..${tile}..`), '0,1', tile);
  });

  it('is stopped by a guard', () => assert.equal(ray('.....', guard('static', 0, 3, { facing: 'up' })), '0,1 0,2'));
});

describe('guards', () => {
  const yard = (spec) => on(level('S###### .#..... .#..... .#..... .#..... .#..... E######', spec));

  it('are four subclasses of Guard', () => {
    const specs = [
      guard('static', 0, 0, { facing: 'up' }),
      guard('rotating', 0, 0, { facing: 'up' }),
      guard('blinking', 0, 0, { period: 6 }),
      guard('patrolling', 0, 0, { route: 'RRRR' }),
    ];
    const kinds = [engine.StaticGuard, engine.RotatingGuard, engine.BlinkingGuard, engine.PatrollingGuard];
    const guards = specs.map(guardOf);
    guards.forEach((one, i) => assert.ok(one instanceof kinds[i] && one instanceof engine.Guard));
    assert.deepEqual(
      guards.map(({ period }) => period),
      [1, 4, 6, 8],
    );
  });

  it('static: keeps one ray, as long as its range', () => {
    assert.deepEqual(lights(yard(guard('static', 3, 2, { facing: 'right', range: 2 })), 2), ['3,3 3,4', '3,3 3,4']);
  });

  it('rotating: turns 90° a turn, either way', () => {
    const round = (turn) => lights(yard(guard('rotating', 3, 4, { facing: 'up', range: 1, turn })), 5);
    assert.deepEqual(round(undefined), ['2,4', '3,5', '4,4', '3,3', '2,4']);
    assert.deepEqual(round('left'), ['2,4', '3,3', '4,4', '3,5', '2,4']);
  });

  it('blinking: has four short rays, on and off by its period', () => {
    const cross = '1,4 2,4 3,2 3,3 3,5 3,6 4,4 5,4';
    assert.deepEqual(lights(yard(guard('blinking', 3, 4)), 3), [cross, '', cross]);
    assert.deepEqual(lights(yard(guard('blinking', 3, 4, { period: 3, on: 2, phase: 1 })), 4), [
      cross,
      '',
      cross,
      cross,
    ]);
  });

  it('patrolling: walks to and fro, lighting two cells ahead', () => {
    const game = yard(guard('patrolling', 3, 3, { route: 'RR' }));
    assert.deepEqual(lights(game, 5), ['3,4 3,5', '3,5 3,6', '3,3 3,4', '3,2 3,3', '3,4 3,5']);
  });

  it('patrolling: walks a loop when its route closes', () => {
    const game = yard(guard('patrolling', 3, 3, { route: 'RDLU' }));
    assert.deepEqual(
      [...'_____'].map((wait) => cells(play(game, wait).guards)),
      ['3,4', '4,4', '4,3', '3,3', '3,4'],
    );
  });
});

describe('a lever', () => {
  const lamps = level(
    'S1.E #### .... ....',
    guard('static', 2, 0, { facing: 'right', range: 1, lever: 1 }),
    guard('static', 3, 0, { facing: 'right', range: 1, lever: 1, dark: true }),
    guard('static', 3, 3, { facing: 'up' }),
  );

  it('switches its own guards on the turn that it is stepped on, and not while it is waited on', () => {
    const game = on(lamps);
    assert.equal(cells(game.state.light), '2,1 2,3');
    assert.equal(cells(play(game, 'R').light), '2,3 3,1');
    assert.deepEqual(play(game, '_').levers, [1]);
    assert.equal(cells(play(game, 'LR').light), '2,1 2,3');
  });
});

describe('a key', () => {
  it('opens its door when the player walks into it, and the open door lets light through', () => {
    const game = on(level('#.## KSDE ##.# ##.#', guard('blinking', 3, 2, { period: 6, on: 1, phase: 2, range: 3 })));
    assert.equal(refusal(game, 'R'), 'blocked');
    const held = play(game, 'LR');
    assert.deepEqual([held.hasKey, held.doorOpen], [true, false]);
    assert.equal(play(game, 'R').doorOpen, true);
    assert.equal(play(game.fork(), '_').status, 'caught');
    assert.equal(play(game, 'R').status, 'won');
  });
});

describe('the crate', () => {
  it('is pushed one cell, and casts a shadow at once', () => {
    const game = on(level('..E. .... .C.. .S..', guard('static', 1, 0, { facing: 'right' })));
    assert.equal(cells(game.state.light), '1,1 1,2 1,3');
    const state = play(game, 'U');
    assert.deepEqual([state.crate, state.light], [{ row: 1, col: 1 }, []]);
    assert.equal(play(game, 'RUU').status, 'won');
  });

  it('cannot enter walls, water, special tiles, the exit, a guard or a patrol route', () => {
    const yards = [
      ...['SC#. ...E', 'SC~. ...E', 'SC1. ...E', 'SCKD ...E', 'SCDK ...E', 'SCE. ....'].map((map) => level(map)),
      level('SC.. ...E', guard('static', 0, 2, { facing: 'up' })),
      level('SC... ...E.', guard('patrolling', 0, 4, { route: 'LL' })),
    ];
    for (const yard of yards) assert.equal(refusal(on(yard), 'R'), 'blocked', yard.map.join());
  });
});
