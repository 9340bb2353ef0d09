import { readFileSync } from 'node:fs';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { GAMES } from '../../scripts/games.mjs';

/** The built one-file scripts, in kB of 1,000 bytes. */
export const scriptSizes = () =>
  [...GAMES, 'arcade-elements'].map((name) => {
    const file = readFileSync(new URL(`../../dist/cdn/${name}.js`, import.meta.url));
    return {
      name,
      budgetKb: GAMES.includes(name) ? 40 : 105,
      minifiedKb: file.length / 1000,
      gzipKb: gzipSync(file, { level: 9 }).length / 1000,
      brotliKb: brotliCompressSync(file).length / 1000,
    };
  });
