import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { campaign, chapters, createNinja, levelQuality } from '../../../src/games/night-ninja/engine/index.js';
import { solveLevel, validateLevel } from '../../../src/games/night-ninja/engine/index.js';
import { FLOOR, SLIDE } from '../../../src/games/night-ninja/engine/Grid.js';
import { mechanicsOf, uses, without } from '../../../src/games/night-ninja/engine/mechanics.js';
import { search } from '../../../src/games/night-ninja/engine/solver.js';
import { cellOf } from '../../../src/games/night-ninja/engine/spot.js';
import { World } from '../../../src/games/night-ninja/engine/World.js';
import { finish } from '../../../src/core/job.js';
import { verifyReplay } from '../../../src/verify.js';
import { play } from './support.js';

/** The shortest win that is left with plain ground in a mechanic's place, or no hound. A door outlasts its key. */
function parWithout(mechanic, one) {
  const keyless = { ...one, map: one.map.map((row) => row.replace('K', '.')) };
  const world = new World(mechanic === 'key' ? keyless : without(mechanic, one));
  const win = finish(search(world));
  assert.notEqual(win, undefined);
  return win?.moves.length ?? Infinity;
}

/** The moves that it would take to stroll from the shortest win to the carrot and back, if nothing made it hard. */
function strollOf(one) {
  const world = new World(one);
  const posts = one.guards.filter(({ type }) => type !== 'hound' && type !== 'patrolling').map((g) => world.cellAt(g));
  const isOpen = (cell) => [FLOOR, SLIDE].includes(world.grid.ground[cell]) && !posts.includes(cell);
  const distances = new Map([[world.carrot, 0]]);
  for (const [cell, distance] of distances) {
    for (const next of world.offsets.map((offset) => cell + offset))
      if (isOpen(next) && !distances.has(next)) distances.set(next, distance + 1);
  }
  const route = finish(search(world)).spots.slice(0, -1);
  return 2 * Math.min(...route.map((spot) => distances.get(cellOf(spot)) ?? Infinity));
}

const later = chapters.slice(1).flatMap(({ levels }) => levels);
/** The first level that has each mechanic. */
const introductions = new Map(
  ['grass', 'mirror', 'pebble', 'slide', 'hound', 'plank'].map((mechanic) => [
    later.find((one) => mechanicsOf(one).includes(mechanic)),
    mechanic,
  ]),
);

describe('the chapters', () => {
  it('are three of twelve levels, of which the first is the campaign', () => {
    assert.deepEqual(
      chapters.map(({ levels }) => levels.length),
      [12, 12, 12],
    );
    assert.deepEqual(chapters[0].levels, campaign);
    assert.equal(new Set(chapters.flatMap(({ name, levels }) => [name, ...levels.map((one) => one.name)])).size, 39);
    for (const one of later) assert.deepEqual(validateLevel(one), one);
  });

  it('bring in six mechanics, each on a small level of its own that cannot be won without it', () => {
    assert.equal(introductions.size, 6);
    for (const [one, mechanic] of introductions) {
      const world = new World(one);
      const forbids = (from, move, to) => uses(mechanic, world, from, move, to);
      assert.equal(finish(search(world, world.start, { forbids })), null, one.name);
      assert.equal(parWithout(mechanic, one), Infinity, one.name);
      assert.ok(solveLevel(one).length <= 15, one.name);
    }
  });

  for (const one of later) {
    const held = introductions.has(one) ? 'gives' : 'holds to the standard, and gives';
    it(`${held} a carrot off the shortest way to, ${one.name}`, () => {
      const quality = levelQuality(one);
      assert.ok(quality.ok || introductions.has(one), JSON.stringify(quality));
      assert.ok(quality.carrotPar >= quality.par + 4 && quality.carrotPar < 60, JSON.stringify(quality));
      assert.ok(introductions.has(one) || quality.carrotPar > quality.par + strollOf(one), 'a plain detour');
    });

    if (introductions.has(one)) continue;
    it(`cannot be won in par moves or fewer with any one mechanic taken away, in ${one.name}`, () => {
      const par = solveLevel(one).length;
      for (const mechanic of mechanicsOf(one)) assert.ok(parWithout(mechanic, one) > par, mechanic);
    });
  }
});

describe('a run of a later chapter', () => {
  for (const chapter of [2, 3]) {
    it(`wins chapter ${chapter} with every carrot at its par, and verifies only as that chapter`, () => {
      const game = createNinja({ chapter });
      for (const one of chapters[chapter - 1].levels) {
        game.dispatch({ kind: 'next-level' });
        const { stars, hasCarrot, moves, carrotPar } = play(game, solveLevel(one, { carrot: true }));
        assert.deepEqual([stars, hasCarrot, moves], [3, true, carrotPar], one.name);
      }
      const verdictAs = (options) => verifyReplay(game.save(), { game: 'night-ninja', ...options });
      assert.deepEqual([verdictAs({ chapter }).outcome, verdictAs({}).reason], ['won', 'wrong-options']);
      assert.deepEqual(createNinja(game.definition).definition, game.definition);
    });
  }

  it('spells the first chapter as it was before there were others', () =>
    assert.deepEqual(createNinja({ chapter: '1', rising: true }).replay(), createNinja().replay()));

  it('refuses a chapter that there is not', () =>
    assert.throws(() => createNinja({ chapter: 4 }), /chapter: 4 is out of range; use 1 to 3/));
});
