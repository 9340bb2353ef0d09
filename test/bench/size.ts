// What a page downloads, and how soon it plays on a slow connection. Run it after a build.
import { COMPANIONS, GAMES } from '../../scripts/games.mjs';
import { firstPlay, LOADER } from '../support/firstPlay.js';
import { launch } from '../support/pages.mjs';
import { BUDGET_KB, sizeOf } from '../support/sizes.js';
import { percentile, printTable } from './measure.js';

/** 1.6 Mbit/s with 150 ms of latency, as Lighthouse has it for a phone. */
const SLOW_4G = { download: 200_000, upload: 94_000, latency: 150 };
const VISITS = 5;

function rowOf(download, files) {
  const { minified, gzip, brotli } = sizeOf(files);
  return { download, minified: minified(), brotli: brotli(), gzip: gzip(), 'gzip budget': BUDGET_KB[download] };
}

const rows = [rowOf('loader and placeholders', ['loader.js', 'placeholders.css'])];
const visits = [];
const browser = await launch();
for (const tag of GAMES) {
  for (const [way, scripts] of [
    ['loader', LOADER],
    ['one file', `<script src="/dist/cdn/${tag}.js"></script>`],
  ]) {
    const tries = [];
    for (let i = 0; i < VISITS; i++) tries.push(await firstPlay(browser, tag, scripts, SLOW_4G));
    const [{ files }] = tries;
    const times = tries.map(({ ms }) => ms);
    visits.push({
      game: tag,
      way,
      'gzip kB': sizeOf(files).gzip(),
      requests: files.length,
      ms: percentile(times, 0.5),
    });
    if (way === 'loader') rows.push(rowOf(`first play of ${tag}`, files));
  }
}
await browser.close();
for (const name of [...GAMES, 'arcade-elements', ...COMPANIONS]) rows.push(rowOf(`${name}.js`, [`${name}.js`]));

printTable('Downloads, in kB', rows);
printTable(`From navigation to play on slow 4G, median of ${VISITS} first visits`, visits);
