// The budget is 40 kB a game and 105 kB for all four, which no script meets (docs/performance.md#size).
// Until one does, its ceiling is just over its size, so that it cannot grow unnoticed.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { scriptSizes } from '../support/sizes.js';

const CEILING_KB = {
  'arcade-elements': 142.5,
  'football-sim': 66.5,
  'lane-frogger': 56,
  'night-ninja': 56,
  'vim-sudoku': 57,
};

for (const { name, gzipKb, budgetKb } of scriptSizes()) {
  const ceiling = CEILING_KB[name] ?? budgetKb;
  it(`dist/cdn/${name}.js is at most ${ceiling} kB gzipped (its budget is ${budgetKb} kB)`, () =>
    assert.ok(gzipKb <= ceiling, `It is ${gzipKb} kB`));
}
