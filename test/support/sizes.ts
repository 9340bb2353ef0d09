import { readFileSync } from 'node:fs';
import { brotliCompressSync, gzipSync } from 'node:zlib';

/** The most that each download may weigh, in kB gzipped. */
export const BUDGET_KB = {
  'loader and placeholders': 3,
  'first play of vim-sudoku': 55,
  'first play of lane-frogger': 55,
  'first play of football-sim': 70,
  'first play of night-ninja': 55,
  'vim-sudoku.js': 70,
  'lane-frogger.js': 68,
  'football-sim.js': 95,
  'night-ninja.js': 68,
  'arcade-elements.js': 190,
  'game-archive.js': 18,
  'game-leaderboard.js': 22,
};

/** What these files of dist/cdn/ weigh together, in kB of 1,000 bytes. */
export function sizeOf(names) {
  const files = names.map((name) => readFileSync(new URL(`../../dist/cdn/${name}`, import.meta.url)));
  const kb = (pack) => files.reduce((sum, file) => sum + pack(file).length, 0) / 1000;
  return {
    minified: () => kb((file) => file),
    gzip: () => kb((file) => gzipSync(file, { level: 9 })),
    brotli: () => kb(brotliCompressSync),
  };
}
