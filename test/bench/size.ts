// The sizes of the one-file scripts. Run it after a build.
import { GAMES } from '../../scripts/games.mjs';
import { scriptSizes } from '../support/sizes.js';
import { figure, printTable } from './measure.js';

const sizes = scriptSizes();
const gzipOf = (script) => sizes.find(({ name }) => name === script).gzipKb;
const [all, ...games] = ['arcade-elements', ...GAMES].map(gzipOf);

printTable(
  'Scripts, in kB',
  sizes.map(({ name, minifiedKb, brotliKb, gzipKb, budgetKb }) => ({
    script: `${name}.js`,
    minified: minifiedKb,
    brotli: brotliKb,
    gzip: gzipKb,
    'gzip budget': budgetKb,
    'to spare': budgetKb - gzipKb,
  })),
);
// Each game's file holds the shared part once, and so does the file for all of them.
const shared = (games.reduce((sum, size) => sum + size) - all) / (games.length - 1);
console.log(`\nLit, the core and the shell are about ${figure(shared)} kB of each, gzipped.`);
