import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { simulateMatch } from '../../../src/games/football-sim/engine/index.js';

const page = readFileSync(new URL('../../../docs/football-simulation.md', import.meta.url), 'utf8');

test("the manual's example plays a match, and the manual names every statistic and kind of event in it", () => {
  const [, example] = /```js\nimport .*\n([^`]+)```/.exec(page);
  const { stats, events } = new Function('simulateMatch', `${example}; return { stats, events };`)(simulateMatch);
  assert.equal(events.at(-1).kind, 'full-time');
  for (const name of [...Object.keys(stats.home), ...events.map(({ kind }) => kind)])
    assert.ok(page.includes(`\`${name}\``), name);
});
