import assert from 'node:assert/strict';
import { it } from 'node:test';
import { COMPANIONS, GAMES } from '../../scripts/games.mjs';
import { scriptSizes } from '../support/sizes.js';

const sizes = scriptSizes();

it('has a budget for the script of every element', () => {
  assert.deepEqual(sizes.map(({ name }) => name).sort(), [...GAMES, ...COMPANIONS, 'arcade-elements'].sort());
});

for (const { name, gzipKb, budgetKb } of sizes) {
  it(`dist/cdn/${name}.js is within its budget of ${budgetKb} kB gzipped`, () => {
    assert.ok(gzipKb <= budgetKb, `It is ${gzipKb} kB`);
  });
}
