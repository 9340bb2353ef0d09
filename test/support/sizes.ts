import { readFileSync } from 'node:fs';
import { brotliCompressSync, gzipSync } from 'node:zlib';

/**
 * The most that each download may weigh, in kB gzipped. The gates of the loader and of first play stay where they are.
 * Those of the single files are their measured size, rounded up: a commit that raises one names the feature it pays for.
 */
export const BUDGET_KB = {
  'loader and placeholders': 3,
  'a hub, with the loader and placeholders': 25,
  'first play of vim-sudoku': 72,
  'first play of a plain easy sudoku': 72,
  'first play of a plain medium sudoku': 72,
  'first play of a plain hard sudoku': 72,
  'first play of a plain diabolical sudoku': 72,
  'first play of lane-frogger': 72,
  'first play of football-sim': 92,
  'first play of football-sim, chosen beside Watch': 92,
  'first watched match of football-sim': 92,
  'first play of night-ninja': 72,
  'vim-sudoku.js': 150,
  'lane-frogger.js': 126,
  'football-sim.js': 158,
  'night-ninja.js': 117,
  'arcade-elements.js': 347,
  'football-competition.js': 52,
  'game-archive.js': 15,
  'game-hub.js': 23,
  'game-leaderboard.js': 35,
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
