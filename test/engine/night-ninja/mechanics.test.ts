import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createNinja, levelQuality, solveLevel } from '../../../src/games/night-ninja/engine/index.js';
import { validateLevel, watchLevel } from '../../../src/games/night-ninja/engine/index.js';
import { World } from '../../../src/games/night-ninja/engine/World.js';
import { DOWN, UP } from '../../../src/games/night-ninja/engine/directions.js';
import { litGaps, threats } from '../../../src/games/night-ninja/view/board.js';
import { verifyReplay } from '../../../src/verify.js';
import { cells, guard, level, on, play, turns } from './support.js';

const sentry = (row, col, facing, more) => guard('static', row, col, { facing, ...more });
const hound = (row, col) => guard('hound', row, col);
const after = (one, letters) => play(on(one), letters);
const houndIn = ({ guards }) => cells(guards.filter(({ type }) => type === 'hound'));
const refusal = (one, before, letter) => {
  const game = on(one);
  play(game, before);
  return game.dispatch(turns(letter)[0]).reason;
};

describe('tall grass', () => {
  const MEADOW = level('.S.. .G.. .E..', sentry(1, 0, 'right'));

  it('lets light pass over the rabbit, and on beyond it', () => {
    const { status, light } = after(MEADOW, 'D_');
    assert.deepEqual([status, cells(light)], ['playing', '1,2 1,3']);
  });

  it('does not stop a patrol from stepping on the rabbit', () => {
    const trodden = level('SE.. .... G...', guard('patrolling', 2, 3, { route: 'LLL' }));
    assert.deepEqual([after(trodden, 'DD').status, after(trodden, 'DD_').status], ['playing', 'caught']);
  });
});

describe('a mirror', () => {
  const HALL = level('..... .SZ.. ..... ....E', sentry(1, 4, 'left'));

  it('bends a beam, and the other way once the rabbit has walked into it, which takes a turn', () => {
    assert.equal(cells(on(HALL).state.light), '1,3 2,2 3,2');
    const { light, player, moves, changed } = after(HALL, 'R');
    assert.deepEqual([cells(light), cells([player]), moves, cells(changed)], ['0,2 1,3', '1,1', 1, '1,2']);
    assert.equal(cells(after(HALL, 'RR').light), '1,3 2,2 3,2');
  });

  it('catches a rabbit that turns the beam onto itself', () =>
    assert.deepEqual([after(HALL, 'UR').outlook.down, after(HALL, 'URD').status], ['caught', 'caught']));

  it('counts towards a range, and sends a beam no further than back to its guard', () => {
    const short = level('..... .SZ.. ..... ....E', sentry(1, 4, 'left', { range: 3 }));
    assert.equal(cells(on(short).state.light), '1,3 2,2');
    assert.equal(cells(on(level('Z..NS N..ZE', sentry(0, 1, 'right'))).state.light), '0,2 1,1 1,2');
  });
});

describe('a pebble', () => {
  const YARD = level('....E ..... SP... .....', sentry(1, 4, 'left'));

  it('is thrown three cells, and draws a near guard’s eyes for that turn and three more', () => {
    assert.equal(after(YARD, 'R').pebbles, 1);
    const { noise, pebbles } = after(YARD, 'Rr');
    assert.deepEqual([noise, pebbles], [{ row: 2, col: 4, turns: 3 }, 0]);
    const facings = ['Rr', 'Rr___', 'Rr____'].map((letters) => after(YARD, letters).guards[0].facing);
    assert.deepEqual(facings, ['down', 'down', 'left']);
  });

  it('is not heard more than two cells away, and falls short of a wall', () => {
    const { noise, guards } = after(level('..... SP..E ..... ..... .....', sentry(4, 4, 'left')), 'Ru');
    assert.deepEqual([cells([noise]), guards[0].facing], ['0,1', 'left']);
  });

  it('can be thrown only once, and only where there is room', () => {
    assert.deepEqual([refusal(YARD, '', 'r'), refusal(YARD, 'RrLR', 'r')], ['no-pebble', 'no-pebble']);
    assert.equal(refusal(YARD, 'RD', 'd'), 'blocked');
    assert.deepEqual(after(YARD, 'RD').throws, { up: 'safe', right: 'safe', down: 'blocked', left: 'safe' });
  });

  it('is given back by undo, named by a hint, and kept in a replay', () => {
    const barred = level('...E ~~=~ .... .... SP..', sentry(2, 0, 'right'));
    const game = on(barred);
    const win = solveLevel(barred);
    const throwing = win.findIndex(({ kind }) => kind === 'throw');
    assert.deepEqual(play(game, [...win.slice(0, throwing), { kind: 'hint' }]).hint, win[throwing]);
    const { pebbles, noise } = play(game, [win[throwing], { kind: 'undo' }]);
    assert.deepEqual([pebbles, noise], [1, null]);
    play(game, [{ kind: 'redo' }, ...win.slice(throwing + 1)]);
    assert.equal(verifyReplay(game.save()).outcome, 'won');
  });
});

describe('a slide', () => {
  const SLOPE = level('S>V.. ..V.. ....E', sentry(1, 4, 'left'));

  it('carries the rabbit round its bends and through light, in one turn', () => {
    const { player, moves, status } = after(SLOPE, 'R');
    assert.deepEqual([cells([player]), moves, status], ['2,2', 1, 'playing']);
  });

  it('cannot be climbed, nor taken if it ends at a wall or never', () => {
    assert.equal(refusal(SLOPE, 'R', 'U'), 'blocked');
    assert.equal(refusal(level('S>#E ....'), '', 'R'), 'blocked');
    assert.equal(refusal(level('S>VE .^<. ....'), '', 'R'), 'blocked');
  });

  it('pushes a crate at its foot', () => assert.equal(cells([after(level('S>C. ...E'), 'R').crate]), '0,3'));
});

describe('a plank', () => {
  const BRIDGE = level('SX.E');

  it('bears a rabbit that waits, and falls once it is left', () => {
    assert.deepEqual([cells(after(BRIDGE, 'R_').changed), cells(after(BRIDGE, 'RR').changed)], ['', '0,1']);
    assert.equal(refusal(BRIDGE, 'RR', 'L'), 'blocked');
  });

  it('is put back by undo', () => assert.deepEqual(play(on(BRIDGE), [...turns('RR'), { kind: 'undo' }]).changed, []));
});

describe('the hound', () => {
  const FIELD = level('E..S. ..... .....', hound(2, 4));

  it('sits until it sees the rabbit, barks for a turn, and then takes a step each turn', () => {
    const states = ['L', 'R', 'RL', 'RLL'].map((letters) => after(FIELD, letters));
    assert.deepEqual(states.map(houndIn), ['2,4', '2,4', '1,4', '1,3']);
    assert.deepEqual([states[0].chased, states[1].chased], [false, true]);
  });

  it('catches a rabbit that waits for it', () => {
    const { status, caughtBy } = after(FIELD, 'R__');
    assert.deepEqual([status, caughtBy], ['caught', 0]);
  });

  it('sees neither into grass, nor past a wall, nor further than three cells', () => {
    for (const map of ['ES.G.. ......', 'ES.#.. ......', 'SE.... ......'])
      assert.equal(after(level(map, hound(0, 5)), map.includes('G') ? 'DRRU' : '_').chased, false, map);
  });

  it('goes round nothing, and keeps off slides, fallen planks and a patrol’s route', () => {
    assert.equal(houndIn(after(level('E.S~. .....', hound(0, 4)), '___')), '0,4');
    assert.equal(houndIn(after(level('E.S<.', hound(0, 4)), '___')), '0,4');
    assert.equal(houndIn(after(level('E.XS.', hound(0, 4)), '_LL__')), '0,3');
    const patrol = guard('patrolling', 2, 3, { route: 'UU', dark: true });
    assert.equal(houndIn(after(level('E.S.. ..... .....', hound(0, 4), patrol), '____')), '0,4');
  });

  it('casts a shadow wherever it stands', () => {
    const lane = level('E..S. ..... .....', hound(2, 4), sentry(1, 0, 'right'));
    assert.deepEqual(
      [cells(after(lane, 'R').light), cells(after(lane, 'RL').light)],
      ['1,1 1,2 1,3 1,4', '1,1 1,2 1,3'],
    );
  });

  it('forgets the rabbit, and runs to a pebble', () => {
    const park = level('ESP.. ..... ..... .....', hound(3, 2));
    assert.deepEqual([after(park, 'R').chased, after(park, 'Rl').chased], [true, true]);
    const fetched = after(park, 'RRd');
    assert.deepEqual([fetched.chased, houndIn(fetched)], [false, '2,3']);
  });
});

describe('a carrot', () => {
  const PATCH = level('S.E ... .*.');

  it('has a par of its own, by which a win with it is rated', () => {
    assert.deepEqual([solveLevel(PATCH).length, solveLevel(PATCH, { carrot: true }).length], [2, 6]);
    const { stars, hasCarrot, carrotPar } = after(PATCH, 'DDRUUR');
    assert.deepEqual([stars, hasCarrot, carrotPar], [3, true, 6]);
    assert.equal(after(PATCH, 'DR__UR').stars, 1);
  });

  it('must be within reach, and off the shortest way to meet the standard', () => {
    assert.throws(() => on(level('S.E#*')), /has a carrot that no win can take/);
    assert.equal(levelQuality(level('S*E')).carrotPar, 2);
  });

  it('leaves a run without one as it was', () => assert.ok(!('carrotPars' in createNinja().definition)));
});

describe('the marks for the next turn', () => {
  const marked = (one) => {
    const world = new World(one);
    return cells(threats(world, world.start).map((cell) => world.positionOf(cell)));
  };

  it('leave water and the gap of a plank unmarked, and have them drawn over the beam', () => {
    const world = new World(level('.S.E .X~.', sentry(1, 3, 'left')));
    const named = (list) => cells(list.map((cell) => world.positionOf(cell)));
    const shownAt = (spot) => [named(threats(world, spot)), named(litGaps(world, spot))];
    assert.deepEqual(shownAt(world.start), ['1,0 1,1', '1,2']);
    assert.deepEqual(shownAt(world.after(world.after(world.start, DOWN), UP)), ['1,0', '1,1 1,2']);
  });

  it('warn on a mirror that would turn the beam onto the rabbit, and on a slide that ends in light', () => {
    assert.equal(marked(level('ES. .Z. ...', sentry(1, 2, 'left'))), '1,1 2,1');
    assert.equal(marked(level('S>. E..', sentry(1, 2, 'up'))), '0,1 0,2');
  });
});

describe('the level format', () => {
  it('reads the new tiles in either case', () =>
    assert.deepEqual(validateLevel({ map: 'sgznp\nv^x*e' }).map, ['SGZNP', 'V^X*E']));

  for (const [one, message] of [
    [level('S...E', hound(0, 1), hound(0, 2)), /guard 2: a level has only one hound/],
    [level('S.1.E', { ...hound(0, 1), lever: 1 }), /"lever" is not an option/],
    [level('SPPPPE'), /more than 3 pebbles/],
    [level('S**E'), /more than one \*/],
    [level(`S${'X'.repeat(13)} E${'Z'.repeat(13)}`), /the limit is 24 mirrors, planks/],
    [level('S.X.E', guard('patrolling', 0, 1, { route: 'RR' })), /is on "X"/],
  ])
    it(`refuses: ${message.source}`, () => assert.throws(() => validateLevel(one), message));

  it('refuses a level with too many arrangements to search', () => {
    const planks = level('S.... XXXXX XXXXX XXXXX XXXXX ##### E....');
    assert.throws(() => solveLevel(planks), /too large to search; .* 30000 arrangements/);
  });
});

describe('watchLevel', () => {
  it('gives an editor the light that play has', () => {
    const hall = level('S.... ..ZG. ..... ....E', guard('rotating', 1, 4, { facing: 'up' }), hound(3, 0));
    const watched = watchLevel(hall, 3);
    assert.deepEqual([watched.cycle, cells(watched.light)], [4, '2,2 3,2']);
    assert.equal(cells(watched.sight), '2,0 1,0 0,0 3,1 3,2 3,3');
  });
});
