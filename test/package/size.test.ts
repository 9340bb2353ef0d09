import assert from 'node:assert/strict';
import { it } from 'node:test';
import { COMPANIONS, GAMES } from '../../scripts/games.mjs';
import { GRADES } from '../../src/games/vim-sudoku/engine/techniques/names.js';
import { firstCards, firstPlay, LOADER } from '../support/firstPlay.js';
import { launch } from '../support/pages.mjs';
import { BUDGET_KB, sizeOf } from '../support/sizes.js';

const downloads = { 'loader and placeholders': ['loader.js', 'placeholders.css'] };
for (const name of [...GAMES, ...COMPANIONS, 'arcade-elements']) downloads[`${name}.js`] = [`${name}.js`];
const browser = await launch();
try {
  for (const tag of GAMES) downloads[`first play of ${tag}`] = (await firstPlay(browser, tag)).files;
  for (const grade of GRADES) {
    const markup = `<vim-sudoku keys="plain" grade="${grade}" seed="1"></vim-sudoku>`;
    const { files } = await firstPlay(browser, 'vim-sudoku', LOADER, undefined, markup);
    downloads[`first play of a plain ${grade} sudoku`] = files;
  }
  const watched = await firstPlay(browser, 'football-sim', LOADER, undefined, '<football-sim seed="1"></football-sim>');
  downloads['first watched match of football-sim'] = watched.files;
  const offered = '<football-sim seed="1" data-press="play-button"></football-sim>';
  downloads['first play of football-sim, chosen beside Watch'] = (
    await firstPlay(browser, 'football-sim', LOADER, undefined, offered)
  ).files;
  downloads['a hub, with the loader and placeholders'] = await firstCards(browser);
} finally {
  await browser.close();
}
const gzipOf = (name) => sizeOf(downloads[name]).gzip();

it('has a budget for every download', () => {
  assert.deepEqual(Object.keys(BUDGET_KB).sort(), Object.keys(downloads).sort());
});

for (const [name, budget] of Object.entries(BUDGET_KB)) {
  it(`${name} is within its budget of ${budget} kB gzipped`, (t) => {
    t.diagnostic(`${gzipOf(name)} kB`);
    assert.ok(gzipOf(name) <= budget, `It is ${gzipOf(name)} kB`);
  });
}

for (const tag of GAMES) {
  it(`the loader fetches less for the first play of ${tag} than its one-file script weighs`, () => {
    assert.ok(gzipOf(`first play of ${tag}`) < gzipOf(`${tag}.js`));
  });
}
