import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { GAMES } from '../../scripts/games.mjs';
import { createTimeline } from '../../src/core/timeline.js';
import { FIXTURES } from '../support/fixtures.js';

describe('runs that were recorded with earlier releases', () => {
  it('exist for every game', () => assert.deepEqual([...new Set(FIXTURES.map(({ tag }) => tag))], GAMES));

  for (const { tag, version, expected, ...texts } of FIXTURES) {
    it(`${tag} ${version} opens to the same state`, async () => {
      const module = await import(`../../src/games/${tag}/engine/rules.js`);
      const rules = Object.values(module).find((value) => value.game === tag);
      for (const kind of ['save', 'replay']) {
        const game = createTimeline(rules, JSON.parse(texts[kind]).definition);
        game.load(texts[kind]);
        assert.deepEqual(game.state, expected[kind]);
      }
    });
  }
});
