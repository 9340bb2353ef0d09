import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createNinja, generateLevel, levelQuality, solveLevel } from '../../../src/games/night-ninja/engine/index.js';
import { mechanicsOf } from '../../../src/games/night-ninja/engine/mechanics.js';
import { planFor } from '../../../src/games/night-ninja/engine/nights/plan.js';
import { verifyReplay } from '../../../src/verify.js';
import { play } from './support.js';

describe('nights', () => {
  const OPTIONS = { seed: 4, difficulty: 'easy', level: 2 };

  it('ends an endless run in a win after that many levels, and verifies only with that number', () => {
    const game = createNinja({ ...OPTIONS, endless: true, nights: 2 });
    const statuses = [2, 3].map((level) => {
      game.dispatch({ kind: 'next-level' });
      for (const action of solveLevel(generateLevel({ ...OPTIONS, level }))) game.dispatch(action);
      return game.state.status;
    });
    assert.deepEqual(statuses, ['level-complete', 'won']);
    const verdictFor = (nights) =>
      verifyReplay(game.replay(), { game: 'night-ninja', mode: 'endless', ...OPTIONS, nights });
    assert.deepEqual(
      [verdictFor(2).outcome, verdictFor(3).reason, verdictFor().reason],
      ['won', 'wrong-options', 'wrong-options'],
    );
  });

  it('is no part of the campaign', () =>
    assert.deepEqual(createNinja({ nights: 2 }).definition, createNinja().definition));
});

describe('a rising run', () => {
  for (const mechanic of ['lever', 'key', 'grass', 'mirror', 'pebble', 'slide', 'hound', 'plank']) {
    it(`turns on the ${mechanic}: gently on the first night, and up to the standard on the second`, () => {
      const nights = [1, 2].map((level) => generateLevel({ seed: '2027-01-04', rising: true, mechanic, level }));
      const [first, second] = nights.map(levelQuality);
      for (const one of nights) assert.ok(mechanicsOf(one).includes(mechanic));
      assert.deepEqual([first.needless, second.ok], [[], true]);
      assert.ok(first.par <= 13 && first.botWinRate > 0.15 && second.par > first.par, JSON.stringify([first, second]));
    });
  }

  it('plans a higher par for each night than for the last, up to the top', () => {
    for (const difficulty of ['easy', 'medium', 'hard']) {
      const planOf = (night) => planFor({ seed: 0, difficulty, rising: true }, night);
      for (let night = 2; planOf(night - 1).maxPar < 59; night++)
        assert.ok(planOf(night).minPar > planOf(night - 1).maxPar, `${difficulty} ${night}`);
      assert.equal(planOf(9999).maxPar, 59);
    }
  });

  it('makes the top nights, on hedged maps, up to the standard', () => {
    for (const mechanic of ['mirror', 'hound']) {
      const { ok, par } = levelQuality(generateLevel({ seed: 1, rising: true, mechanic, level: 13 }));
      assert.ok(ok && par >= 56 && par <= 59, `${mechanic}: ${par}`);
    }
  });

  it('gives each of a chapter’s mechanics a night, and verifies within the server’s default limit', () => {
    const options = { mode: 'endless', seed: 3, difficulty: 'easy', chapter: 2, rising: true, nights: 3 };
    const game = createNinja(options);
    const seen = [1, 2, 3].flatMap((level) => {
      const one = generateLevel({ seed: 3, difficulty: 'easy', chapter: 2, rising: true, level });
      game.dispatch({ kind: 'next-level', level: one });
      play(game, solveLevel(one));
      return mechanicsOf(one);
    });
    assert.deepEqual(seen.sort(), ['grass', 'mirror', 'pebble']);
    const verdictFor = (more) =>
      verifyReplay(game.save(), { game: 'night-ninja', ...options, ...more }, { maxSteps: 1_500_000 });
    assert.deepEqual([verdictFor().outcome, verdictFor({ rising: false }).reason], ['won', 'wrong-options']);
  });

  it('takes a mechanic’s chapter from it, and refuses an earlier one', () => {
    assert.equal(createNinja({ endless: { mechanic: 'slide', rising: true } }).definition.chapter, 3);
    assert.throws(
      () => generateLevel({ mechanic: 'hound', chapter: 2 }),
      /"hound" comes in chapter 3, not in chapter 2/,
    );
  });
});
