// Solve time for each of the chapters' levels, generation time, and what both cost a page.
import { finish } from '../../src/core/job.js';
import { range } from '../../src/core/math.js';
import { DIFFICULTIES } from '../../src/core/options.js';
import { generated } from '../../src/games/night-ninja/engine/nights/generated.js';
import { campaign, chapters, solveLevel } from '../../src/games/night-ninja/engine/index.js';
import { CHAPTER_MECHANICS } from '../../src/games/night-ninja/engine/chapterTable.js';
import { search } from '../../src/games/night-ninja/engine/solver.js';
import { cellOf } from '../../src/games/night-ninja/engine/spot.js';
import { World } from '../../src/games/night-ninja/engine/World.js';
import { inBrowser } from './inBrowser.js';
import { cpuMs, percentile, printTable } from './measure.js';

const SEEDS = 100;
const DAILIES = 10;
/** The first on which a medium rising run is at its highest par. */
const TOP_NIGHT = 13;
const KEYS = { up: 'k', right: 'l', down: 'j', left: 'h' };

/** The processor time of a job, and of its longest slice. */
function timed(job) {
  let slice = 0;
  const total = cpuMs(() => {
    for (let done = false; !done;)
      slice = Math.max(
        slice,
        cpuMs(() => (done = job.next().done)),
      );
  });
  return { total, slice };
}

/** A hint from the start, and the costliest check there is: that of a position from which every way must be tried. */
function solving(level) {
  const hint = () => timed(search(new World(level))).total;
  const first = hint();
  const median = percentile(range(5).map(hint), 0.5);
  const world = new World(level);
  const { total, slice } = timed(
    search(world, world.start, { forbids: (from, move, to) => cellOf(to) === world.exit }),
  );
  return { level: level.name, first, median, 'every position': total, 'longest slice': slice };
}

function generating(label, jobFor, seeds = SEEDS) {
  const times = range(seeds).map((seed) => cpuMs(() => finish(jobFor(seed))));
  const [median, p95, worst] = [0.5, 0.95, 1].map((part) => percentile(times, part));
  return { nights: label, median, '95%': p95, worst };
}

const classic = (difficulty) => generating(difficulty, (seed) => generated({ seed, difficulty }, 1));

/** Verifying a daily generates its three nights again. */
function* daily(mechanic, seed) {
  for (const night of [1, 2, 3]) yield* generated({ seed, difficulty: 'medium', rising: true, mechanic }, night);
}

const rising = (mechanic) => [
  generating(
    `${mechanic}: the first`,
    (seed) => generated({ seed, difficulty: 'medium', rising: true, mechanic }, 1),
    DAILIES,
  ),
  generating(`${mechanic}: all three`, (seed) => daily(mechanic, seed), DAILIES),
  generating(
    `${mechanic}: the top`,
    (seed) => generated({ seed, difficulty: 'medium', rising: true, mechanic }, TOP_NIGHT),
    DAILIES,
  ),
];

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

printTable(
  'Ninja: a hint, and a check for a lost position, in ms (target: under 100)',
  chapters.flatMap(({ levels }) => levels.map(solving)),
);
printTable(`Ninja: generating a level over ${SEEDS} seeds, in ms`, DIFFICULTIES.map(classic));
printTable(`Ninja: generating a rising daily over ${DAILIES} seeds, in ms`, CHAPTER_MECHANICS.flat().flatMap(rising));
printTable('Ninja in Chromium, in ms (target: a first level within about 3,000)', await onAPage());
