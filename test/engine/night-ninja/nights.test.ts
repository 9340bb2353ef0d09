import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createNinja, generateLevel, solveLevel } from '../../../src/games/night-ninja/engine/index.js';
import { verifyReplay } from '../../../src/verify.js';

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
