// Solve time for each campaign level, generation time, and what both cost a page.
import { range } from '../../src/core/math.js';
import { DIFFICULTIES } from '../../src/core/options.js';
import { generated } from '../../src/games/night-ninja/engine/nights/generated.js';
import { campaign, levelQuality, solveLevel } from '../../src/games/night-ninja/engine/index.js';
import { inBrowser } from './inBrowser.js';
import { cpuMs, percentile, printTable } from './measure.js';

const SEEDS = 100;
const KEYS = { up: 'k', right: 'l', down: 'j', left: 'h' };

function solving(level, i) {
  const times = range(10).map(() => cpuMs(() => solveLevel(level)));
  const { par, unguardedPar, freshness, botWinRate } = levelQuality(level);
  return {
    level: `${i + 1} ${level.name}`,
    first: times[0],
    median: percentile(times, 0.5),
    par,
    unguardedPar,
    freshness,
    botWinRate,
  };
}

function generating(difficulty) {
  const slices = [];
  const times = range(SEEDS).map((seed) =>
    cpuMs(() => {
      for (let job = generated(seed, difficulty, 1), done = false; !done;) {
        const start = performance.now();
        done = job.next().done;
        slices.push(performance.now() - start);
      }
    }),
  );
  const [median, p95, worst] = [0.5, 0.95, 1].map((part) => percentile(times, part));
  const mean = times.reduce((sum, time) => sum + time) / SEEDS;
  return { difficulty, mean, median, '95%': p95, worst, '99% of slices': percentile(slices, 0.99) };
}

/** From each key to the end of the render that it sets off, the solver's check included. */
const TIME_KEYS = `{
  const game = document.querySelector('night-ninja');
  window.turns = [];
  addEventListener('keydown', () => (window.began = performance.now()), true);
  addEventListener('keydown', () => game.updateComplete.then(() => turns.push(performance.now() - began)));
  game.focus();
  game.start();
}`;

const onAPage = () =>
  inBrowser(
    'night-ninja',
    '<night-ninja storage="off" auto-pause="off"></night-ninja>',
    async (page, { timing, heapKb }) => {
      await page.evaluate(TIME_KEYS);
      const before = await heapKb();
      await timing();
      for (const [i, level] of campaign.entries()) {
        if (i) await page.keyboard.press('Enter');
        for (const { direction } of solveLevel(level)) await page.keyboard.press(KEYS[direction] ?? ' ');
      }
      const row = async (what, times) => {
        const [median, p95, worst] = [0.5, 0.95, 1].map((part) => percentile(times, part));
        const { tasksOver50Ms } = await timing();
        return {
          what,
          median,
          '95%': p95,
          worst,
          'tasks over 50 ms': tasksOver50Ms,
          'heap growth, kB': (await heapKb()) - before,
        };
      };
      const rows = [await row('a turn of the campaign', await page.evaluate('turns'))];
      for (const difficulty of DIFFICULTIES) {
        const times = [];
        for (const seed of range(20)) {
          const start = async (game, inputs) => {
            const began = performance.now();
            await Object.assign(game, inputs).start();
            const took = performance.now() - began;
            game.quit();
            return took;
          };
          times.push(await page.$eval('night-ninja', start, { mode: 'endless', difficulty, seed }));
        }
        rows.push(await row(`the first ${difficulty} level`, times));
      }
      return rows;
    },
  );

printTable('Ninja: solving the campaign, in ms (target: under 50)', campaign.map(solving));
printTable(`Ninja: generating a level over ${SEEDS} seeds, in ms`, DIFFICULTIES.map(generating));
printTable('Ninja in Chromium, in ms (target: a first level within about 3,000)', await onAPage());
