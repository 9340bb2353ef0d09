// node --import tsx test/bench/lane-frogger-modes.ts [tour|road|browser] [games on a board, or roads]
import { Random } from '../../src/core/random.js';
import { playRoad } from '../../src/games/lane-frogger/engine/endless/routes.js';
import {
  createFrogger,
  froggerDefinition,
  froggerFairness,
  froggerTour,
  generateFrogger,
  planFroggerHome,
} from '../../src/games/lane-frogger/engine/index.js';
import { inBrowser } from './inBrowser.js';
import { cpuMs, percentile, printTable } from './measure.js';

const [only, amount] = process.argv.slice(2);
const TWISTS = ['none', 'fog', 'rush-hour', 'flood'];
const GAMES_ON_A_ROAD = 40;
const FAIR = 0.9;

function tour(games = 200) {
  const rows = froggerTour.map(({ name }, i) => {
    const { definition } = generateFrogger({ seed: 'tour', mode: 'tour', level: i + 1 });
    const { cleared, clean, crossings, medianMs } = froggerFairness(definition, { games });
    return {
      board: `${i + 1}. ${name}`,
      'frogs lost, %': 100 - 100 * crossings,
      'cleared, %': 100 * cleared,
      'with no loss, %': 100 * clean,
      'median s': medianMs / 1000,
      'to beat, s': definition.parMs / 1000,
    };
  });
  printTable(`The model of a person, ${games} games on each board`, rows);
  const lost = rows.map((row) => row['frogs lost, %']);
  const isInOrder = lost.every((share, i) => i === 0 || share > lost[i - 1]);
  if (!isInOrder || rows.slice(0, 3).some((row) => row['cleared, %'] < 100 * FAIR)) process.exitCode = 1;
}

function road(roads = 25) {
  const rows = TWISTS.map((twist, t) => {
    const [openingMs, shares, stretches, distances] = [[], [], [], []];
    for (let i = 0; i < roads; i++) {
      const options = { seed: t * roads + i, mode: 'endless', twist };
      let definition;
      openingMs.push(cpuMs(() => (definition = froggerDefinition(options))));
      const fairness = froggerFairness(definition, { games: GAMES_ON_A_ROAD });
      shares.push(fairness.cleared);
      stretches.push(...fairness.stretches.map(({ crossings }) => crossings));
      if (i >= 5) continue;
      distances.push(playRoad(definition, 1000, new Random(i)).distance);
      const game = createFrogger(definition);
      for (const action of generateFrogger(options).certificate) game.dispatch(action);
      if (game.state.deaths || game.state.score < 100) process.exitCode = 1;
    }
    if (Math.min(...shares) < FAIR) process.exitCode = 1;
    return {
      twist,
      roads,
      '20 rows, %': (100 * shares.reduce((a, b) => a + b)) / roads,
      'worst road, %': 100 * Math.min(...shares),
      'worst stretch, %': 100 * Math.min(...stretches),
      'median rows, of 5': percentile(distances, 0.5),
      'opening, median ms': percentile(openingMs, 0.5),
      'worst ms': Math.max(...openingMs),
    };
  });
  printTable(`The model of a person, ${GAMES_ON_A_ROAD} frogs on each road`, rows);
}

/** Plays a route to the next verge, with a frame after each action, and waits there for as long as is safe. */
async function crossStretch(page, restMs) {
  const state = await page.evaluate('el.pause(), el.state');
  const route = [...planFroggerHome({ state }), { kind: 'advance', ms: restMs }];
  await page.evaluate(`el.resume(); for (const action of ${JSON.stringify(route)}) el.act(action)`);
}

const markup = '<lane-frogger mode="endless" auto-pause="off" id="el"></lane-frogger>';
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

const browser = () =>
  inBrowser('lane-frogger', markup, async (page, { timing, heapKb, cpuP95Ms }) => {
    const clockMs = () => page.evaluate('el.state.time');
    const climb = async () => {
      for (let i = 0; i < 20; i++) await crossStretch(page, 0).then(() => sleep(900));
    };
    await page.evaluate('el.start()');
    await timing();
    await climb();
    printTable('In Chromium: script time a frame, and long tasks', [
      { during: 'twenty stretches', ...(await timing()) },
    ]);
    console.log(`\nThe 95th percentile in processor time is ${(await cpuP95Ms(climb)).toFixed(2)} ms.`);

    const heaps = [];
    for (const minute of [3, 10, 20, 30]) {
      while ((await clockMs()) < minute * 60_000) await crossStretch(page, 1500);
      const [rows, saveKb] = await page.evaluate('[el.score, el.save().length / 1024]');
      heaps.push({ 'minutes of game time': minute, rows, 'heap kB': await heapKb(), 'save kB': saveKb });
    }
    printTable('In Chromium: the heap, while the planner climbs', heaps);

    const retries = [];
    for (let i = 0; i < 5; i++) {
      await page.evaluate(`el.focus(); el.act({ kind: 'advance', ms: 20000 })`);
      await sleep(1000);
      const before = (await page.metrics()).ProcessTime;
      const pressed = performance.now();
      await page.keyboard.press('Space');
      await page.waitForFunction('el.status === "started"', { polling: 10 });
      retries.push({
        'clock ms': performance.now() - pressed,
        'processor ms': ((await page.metrics()).ProcessTime - before) * 1000,
      });
    }
    printTable('In Chromium: from Space on the result to a new road', retries);
  });

if (!only || only === 'tour') tour(amount && +amount);
if (!only || only === 'road') road(amount && +amount);
if (!only || only === 'browser') await browser();
