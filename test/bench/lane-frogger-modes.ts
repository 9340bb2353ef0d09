// node --import tsx test/bench/lane-frogger-modes.ts [tour|road|play|memory] [games on a board, or roads]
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
const FRAME_MS = 2;
const TASK_MS = 50;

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

function road(roads = 10) {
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

/** Plays from a state to the next verge and rests there. Returns the state then. The game is left paused. */
function crossStretch(page, state, restMs) {
  const route = JSON.stringify([...planFroggerHome({ state }), { kind: 'advance', ms: restMs }]);
  return page.evaluate(`el.resume(); for (const action of ${route}) el.act(action); el.pause(); el.state`);
}

const markup = '<lane-frogger mode="endless" auto-pause="off" id="el"></lane-frogger>';
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** The processor time of each frame's script and of each task, which other work on the machine does not add to. */
async function traced(page, work) {
  await page.tracing.start({ categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'] });
  await work();
  const { traceEvents } = JSON.parse(new TextDecoder().decode(await page.tracing.stop()));
  const { pid, tid } = traceEvents.find(({ name }) => name === 'FireAnimationFrame');
  const msOf = (name) =>
    traceEvents.filter((e) => e.name === name && e.tid === tid && e.pid === pid && e.tdur).map((e) => e.tdur / 1000);
  const [frames, tasks] = [msOf('FireAnimationFrame'), msOf('RunTask')];
  return {
    frames: frames.length,
    'script, 95% ms': percentile(frames, 0.95),
    'longest task ms': Math.max(...tasks),
    'all tasks ms': tasks.reduce((a, b) => a + b),
  };
}

async function play(page) {
  const climb = async () => {
    for (let i = 0; i < 12; i++) {
      await crossStretch(page, await page.evaluate('el.pause(), el.state'), 0);
      await page.evaluate('el.resume()');
      await sleep(2000);
    }
  };
  const retry = async () => {
    await page.keyboard.press('Space');
    await page.waitForFunction('el.status === "started"', { polling: 10 });
    await page.evaluate('new Promise(requestAnimationFrame)');
  };
  const rows = [{ during: 'twelve stretches', ...(await traced(page, climb)) }];
  for (let i = 0; i < 3; i++) {
    await page.evaluate(`el.focus(); el.act({ kind: 'advance', ms: 20000 })`);
    await sleep(1500);
    rows.push({ during: 'a retry, from Space', ...(await traced(page, retry)) });
  }
  printTable('In Chromium, in processor time', rows);
  if (rows[0]['script, 95% ms'] > FRAME_MS || rows.some((row) => row['longest task ms'] > TASK_MS))
    process.exitCode = 1;
}

/** The heap in kB after a collection: the code that the browser has compiled, and all other JavaScript. */
async function heapOf(page) {
  const session = await page.createCDPSession();
  let text = '';
  session.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => (text += chunk));
  await session.send('HeapProfiler.takeHeapSnapshot');
  await session.detach();
  const { snapshot, nodes } = JSON.parse(text);
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const heap = { 'data kB': 0, 'compiled code kB': 0 };
  for (let i = 0; i < nodes.length; i += fields.length) {
    const type = types[0][nodes[i]];
    if (type !== 'native')
      heap[type === 'code' ? 'compiled code kB' : 'data kB'] += nodes[i + fields.indexOf('self_size')] / 1024;
  }
  return heap;
}

async function memory(page, heapKb) {
  await page.setViewport({ width: 300, height: 300 });
  let state = await page.evaluate('el.pause(), el.state');
  const rows = [];
  for (const minute of [5, 15, 30]) {
    while (state.time < minute * 60_000) state = await crossStretch(page, state, 2000);
    const saveKb = (await page.evaluate('el.save().length')) / 1024;
    rows.push({ minute, rows: state.score, 'heap kB': await heapKb(), ...(await heapOf(page)), 'save kB': saveKb });
  }
  printTable('An endless run, in game time', rows);
}

const inGame = (drive) =>
  inBrowser('lane-frogger', markup, async (page, { heapKb }) => {
    await page.evaluate('el.start()');
    await drive(page, heapKb);
  });

if (!only || only === 'tour') tour(amount && +amount);
if (!only || only === 'road') road(amount && +amount);
if (!only || only === 'play') await inGame(play);
if (!only || only === 'memory') await inGame(memory);
