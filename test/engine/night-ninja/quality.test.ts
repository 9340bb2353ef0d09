import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Random } from '../../../src/core/random.js';
import {
  campaign,
  generateLevel,
  levelQuality,
  solveLevel,
  validateLevel,
} from '../../../src/games/night-ninja/engine/index.js';
import { en } from '../../../src/games/night-ninja/locales/en.js';
import { vi } from '../../../src/games/night-ninja/locales/vi.js';
import { guard, level, on, play, turns } from './support.js';

const parOf = (one) => solveLevel(one)?.length ?? Infinity;
const has = (one, tile) => one.map.join('').includes(tile);
const without = (one, tile) => ({ ...one, map: one.map.map((row) => row.replace(tile, '.')) });

/** A second bot, which sees only the public state and goes by the crow's flight. */
function crowWinRate(one, tries) {
  const random = new Random(7);
  const start = on(one);
  const find = (tile) => one.map.flatMap((row, i) => (row.includes(tile) ? { row: i, col: row.indexOf(tile) } : []))[0];
  const STEPS = { up: [-1, 0], right: [0, 1], down: [1, 0], left: [0, -1], wait: [0, 0] };
  let wins = 0;
  for (let i = 0; i < tries; i++) {
    const game = start.fork();
    while (game.state.status === 'playing' && game.state.moves < game.state.par * 3) {
      const { player, hasKey, outlook } = game.state;
      const target = (!hasKey && find('K')) || find('E');
      const far = (way) =>
        Math.abs(player.row + STEPS[way][0] - target.row) + Math.abs(player.col + STEPS[way][1] - target.col);
      const ways = random.shuffle(Object.keys(STEPS).filter((way) => outlook[way] === 'safe'));
      const [direction = 'wait'] = random.next() < 0.2 ? ways : ways.sort((a, b) => far(a) - far(b));
      game.dispatch(direction === 'wait' ? { kind: 'wait' } : { kind: 'move', direction });
    }
    wins += +(game.state.status === 'won');
  }
  return wins / tries;
}

/** The standard, worked out from the solver and real play rather than from `levelQuality`. */
function holdToStandard(one) {
  const win = solveLevel(one);
  const bare = parOf({ ...one, guards: [] });
  assert.ok(win.length >= bare * 1.5 && win.length >= bare + 6, `par ${win.length} against ${bare} unguarded`);
  one.guards.forEach((_, i) =>
    assert.notEqual(parOf({ ...one, guards: one.guards.toSpliced(i, 1) }), win.length, `guard ${i}`),
  );

  const game = on(one);
  const states = [game.state, ...win.map((action) => play(game, [action]))];
  assert.equal(game.state.status, 'won');
  for (const lever of [1, 2, 3])
    assert.equal(
      states.some(({ levers }) => levers.includes(lever)),
      has(one, lever),
    );
  assert.equal(game.state.doorOpen, has(one, 'K'));
  assert.equal(new Set(states.map(({ crate }) => JSON.stringify(crate))).size > 1, has(one, 'C'));
  const places = new Set(
    states.map(({ player, crate, levers, hasKey, doorOpen }) =>
      JSON.stringify([player, crate, levers, hasKey, doorOpen]),
    ),
  );
  assert.ok(places.size - 1 >= win.length * 0.75);

  const quality = levelQuality(one);
  assert.deepEqual([quality.ok, quality.par, quality.unguardedPar], [true, win.length, bare]);
  assert.ok(quality.cycle <= 12 && quality.botWinRate <= 0.05);
  for (let i = quality.cycle; i < states.length; i++) assert.equal(poses(states[i]), poses(states[i - quality.cycle]));
}

const poses = ({ guards }) => guards.map(({ row, col, facing }) => `${row} ${col} ${facing}`).join();

describe('the campaign', () => {
  it('has twelve winnable levels from 6×6 to 12×12, each with a longer win than the last', () => {
    assert.equal(campaign.length, 12);
    const sides = campaign.flatMap(({ map }) => [map.length, map[0].length]);
    assert.deepEqual([Math.min(...sides), Math.max(...sides)], [6, 12]);
    const pars = campaign.map(parOf);
    pars.forEach((par, i) => assert.ok(par < Infinity && par > (pars[i - 1] ?? 0), `${pars}`));
  });

  it('is written in the one spelling, with names and briefings in both languages', () => {
    campaign.forEach((one, i) => {
      assert.deepEqual(validateLevel(one), one);
      for (const key of [`name_${i + 1}`, `briefing_${i + 1}`])
        assert.ok(en[key] && vi[key] && en[key] !== vi[key], key);
    });
  });

  it('has every guard type and mechanic in at least two levels', () => {
    for (const type of ['static', 'rotating', 'blinking', 'patrolling']) {
      assert.ok(campaign.filter(({ guards }) => guards.some((one) => one.type === type)).length >= 2, type);
    }
    for (const tile of '1KC') assert.ok(campaign.filter((one) => has(one, tile)).length >= 2, tile);
  });

  it('has no idle guard in the first three levels either, and never starts in light', () => {
    for (const one of campaign.slice(0, 3)) assert.deepEqual(levelQuality(one).idleGuards, []);
    for (const { light, player } of campaign.map((one) => on(one).state)) {
      assert.ok(!light.some(({ row, col }) => row === player.row && col === player.col));
    }
  });

  it('cannot be won without its crates, as the briefings say, nor without any one lever', () => {
    for (const one of campaign.filter((one) => has(one, 'C')))
      assert.equal(solveLevel(without(one, 'C')), null, one.name);
    for (const one of campaign) {
      for (const lever of [1, 2].filter((lever) => has(one, lever))) {
        const unlinked = one.guards.map((spec) => (spec.lever === lever ? { ...spec, lever: undefined } : spec));
        assert.equal(solveLevel({ ...one, guards: unlinked }), null, one.name);
      }
    }
  });

  for (const [i, one] of [...campaign.entries()].slice(3)) {
    it(`holds level ${i + 1}, ${one.name}, to the standard`, () => {
      holdToStandard(one);
      assert.ok(crowWinRate(one, 40) <= 0.05);
    });
  }
});

describe('generated levels', () => {
  const meanPar = {};
  for (const difficulty of ['easy', 'medium', 'hard']) {
    it(`meet the standard on ${difficulty}`, () => {
      const levels = Array.from({ length: 10 }, (_, seed) => generateLevel({ seed, difficulty }));
      levels.forEach(holdToStandard);
      assert.equal(new Set(levels.map(({ map }) => map.join())).size, 10);
      meanPar[difficulty] = levels.reduce((sum, one) => sum + parOf(one) / 10, 0);
    });
  }

  it('are longer on each difficulty', () => assert.ok(meanPar.easy < meanPar.medium && meanPar.medium < meanPar.hard));

  it('depend on the seed, the difficulty and the level alone', () => {
    const options = { seed: '2026-12-25', difficulty: 'easy' };
    assert.deepEqual(generateLevel(options), generateLevel({ ...options, level: 1 }));
    assert.notDeepEqual(generateLevel(options).map, generateLevel({ ...options, level: 2 }).map);
  });

  it('refuse bad options', () => {
    assert.throws(() => generateLevel({ seed: 'daily' }), /needs a calendar/);
    assert.throws(() => generateLevel({ difficulty: 'brutal' }), /use easy, medium, hard/);
  });
});

describe('levelQuality', () => {
  it('finds idle guards, unused things, and a level that a bot walks through', () => {
    const quality = levelQuality(level('S..E .... 1CKD ....', guard('static', 3, 0, { facing: 'down' })));
    const expected = {
      ok: false,
      par: 3,
      unguardedPar: 3,
      idleGuards: [0],
      unused: ['1', 'K', 'C'],
      needless: ['lever', 'key', 'crate'],
      carrotPar: null,
      freshness: 1,
      cycle: 1,
    };
    assert.deepEqual({ ...quality, botWinRate: 0 }, { ...expected, botWinRate: 0 });
    const corridor = levelQuality(level('S..E'));
    assert.ok(corridor.botWinRate > 0.9);
  });

  it('is not fooled by a guard that only stands in a bot’s way', () => {
    const blocked = level('S.E .#. .#. ...', guard('static', 0, 1, { facing: 'up' }));
    assert.deepEqual([levelQuality(blocked).par, levelQuality(blocked).botWinRate > 0.9], [8, true]);
  });

  it('counts waiting as padding', () => {
    const slow = level('S.E #.#', guard('blinking', 1, 1, { period: 12, on: 9 }));
    assert.deepEqual(solveLevel(slow), turns('________RR'));
    assert.deepEqual([levelQuality(slow).freshness, levelQuality(slow).ok], [0.2, false]);
  });

  it('gives no par to a level that cannot be won', () => {
    const { ok, par, unguardedPar } = levelQuality(level('S.E', guard('static', 0, 1, { facing: 'up' })));
    assert.deepEqual([ok, par, unguardedPar], [false, null, 2]);
  });
});
