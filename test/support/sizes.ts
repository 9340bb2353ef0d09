import { readFileSync } from 'node:fs';
import { brotliCompressSync, gzipSync } from 'node:zlib';

/** The most that each one-file script may weigh, in kB gzipped. */
const BUDGET_KB = {
  'vim-sudoku': 70,
  'lane-frogger': 68,
  'football-sim': 95,
  'night-ninja': 68,
  'arcade-elements': 190,
  'game-archive': 18,
  'game-leaderboard': 22,
};

/** The built one-file scripts, in kB of 1,000 bytes. */
export const scriptSizes = () =>
  Object.entries(BUDGET_KB).map(([name, budgetKb]) => {
    const file = readFileSync(new URL(`../../dist/cdn/${name}.js`, import.meta.url));
    return {
      name,
      budgetKb,
      minifiedKb: file.length / 1000,
      gzipKb: gzipSync(file, { level: 9 }).length / 1000,
      brotliKb: brotliCompressSync(file).length / 1000,
    };
  });
