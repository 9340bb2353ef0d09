// Results as release 1 stored them, in any number.
import { Random } from '../../src/core/random.js';
import { simulateMatch } from '../../src/games/football-sim/engine/index.js';
import { fingerprint } from '../../src/shell/kernel/options/runInfo.js';
import { freshId } from '../../src/shell/kernel/options/seeds.js';

const DAY_MS = 86_400_000;
const FIRST_DAY = Date.parse('2027-01-01');
export const dateOf = (day) => new Date(FIRST_DAY + day * DAY_MS).toISOString().slice(0, 10);

/** Football's results are by far the largest. */
const MATCHES = [1, 2, 3].map((seed) => simulateMatch({ seed, minutes: 6 }));

/** What release 1 left after `days` of `tries` at each of `tables` dailies. */
export function playRelease1(storage, prefix, { days, tries, tables = 1 }) {
  const random = new Random(1);
  const results = [];
  for (let game = 0; game < days * tables; game++) {
    const day = Math.floor(game / tables);
    const table = fingerprint(game);
    for (let attempt = 1; attempt <= tries; attempt++) {
      const { score: goals, stats } = random.pick(MATCHES);
      const result = {
        ...{ format: 1, run: freshId(), finishedAt: FIRST_DAY + day * DAY_MS + results.length, player: null },
        ...{
          seed: dateOf(day),
          daily: true,
          table,
          outcome: random.pick(['won', 'lost', 'draw']),
          reason: 'full-time',
        },
        ...{
          score: random.below(6),
          stats: { goals, ...stats },
          assisted: false,
          durationMs: 360_000 + random.below(9999),
        },
        ...{ rating: { stars: random.below(4), grade: random.pick(['A', 'B', 'C']) }, attempt },
      };
      results.push(result);
      storage.setItem(`${prefix}result:${freshId()}`, JSON.stringify(result));
    }
    storage.setItem(`${prefix}attempts:${table}`, JSON.stringify({ count: tries, format: 1 }));
  }
  return results.reverse();
}
