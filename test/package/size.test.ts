import assert from 'node:assert/strict';
import { it } from 'node:test';
import { COMPANIONS, GAMES } from '../../scripts/games.mjs';
import { firstPlay } from '../support/firstPlay.js';
import { launch } from '../support/pages.mjs';
import { BUDGET_KB, sizeOf } from '../support/sizes.js';

/**
 * These downloads are over their budgets; docs/performance.md says by how much and why. Each run reports them as
 * failing to-dos, which do not stop CI. Any other download that goes over its budget does.
 */
const OVER_BUDGET = [
  'first play of vim-sudoku',
  'first play of lane-frogger',
  'first play of football-sim',
  'first play of night-ninja',
  'vim-sudoku.js',
  'lane-frogger.js',
  'football-sim.js',
  'night-ninja.js',
  'arcade-elements.js',
];

const downloads = { 'loader and placeholders': ['loader.js', 'placeholders.css'] };
for (const name of [...GAMES, ...COMPANIONS, 'arcade-elements']) downloads[`${name}.js`] = [`${name}.js`];
const browser = await launch();
try {
  for (const tag of GAMES) downloads[`first play of ${tag}`] = (await firstPlay(browser, tag)).files;
} finally {
  await browser.close();
}
const gzipOf = (name) => sizeOf(downloads[name]).gzip();

it('has a budget for every download', () => {
  assert.deepEqual(Object.keys(BUDGET_KB).sort(), Object.keys(downloads).sort());
});

for (const [name, budget] of Object.entries(BUDGET_KB)) {
  const todo = OVER_BUDGET.includes(name) && `over budget at ${gzipOf(name).toFixed(1)} kB`;
  it(`${name} is within its budget of ${budget} kB gzipped`, { todo }, () => {
    assert.ok(gzipOf(name) <= budget, `It is ${gzipOf(name)} kB`);
  });
}

it('enforces a budget from the moment that it is met', () => {
  for (const name of OVER_BUDGET) assert.ok(gzipOf(name) > BUDGET_KB[name], `Take ${name} off the list`);
});

for (const tag of GAMES) {
  it(`the loader fetches less for the first play of ${tag} than its one-file script weighs`, () => {
    assert.ok(gzipOf(`first play of ${tag}`) < gzipOf(`${tag}.js`));
  });
}
