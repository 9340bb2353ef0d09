// node --import tsx test/bench/lane-frogger.ts [engine|browser] [seeds in a sweep]
import {
  createFrogger,
  froggerHint,
  generateFrogger,
  planFroggerHome,
} from '../../src/games/lane-frogger/engine/index.js';
import { verifyReplay } from '../../src/verify.js';
import { inBrowser } from './inBrowser.js';
import { cpuMs, percentile, printTable, rates } from './measure.js';

const PRESETS = ['classic', 'curb-hopper'];
const DIFFICULTIES = ['easy', 'medium', 'hard'];
const [only, seeds = 1000] = process.argv.slice(2);
const COURSES = +seeds;

const spread = (ms) => ({
  'median ms': percentile(ms, 0.5),
  'p95 ms': percentile(ms, 0.95),
  'worst ms': Math.max(...ms),
});

function sweep(preset, difficulty) {
  const ms = [];
  let won = 0;
  let retried = 0;
  for (let seed = 0; seed < COURSES; seed++) {
    let course;
    ms.push(cpuMs(() => (course = generateFrogger({ seed, preset, difficulty, level: 1 + (seed % 99) }))));
    const game = createFrogger(course.definition);
    const accepted = course.certificate.every((action) => game.dispatch(action).ok);
    const { homes, deaths } = game.state;
    won += +(accepted && homes.every(Boolean) && !deaths);
    retried += +(course.definition.attempt > 0);
  }
  if (won < COURSES) process.exitCode = 1;
  return {
    preset,
    difficulty,
    courses: COURSES,
    'won with no death': won,
    'needed another formation': retried,
    ...spread(ms),
  };
}

function hints(preset) {
  const ms = [];
  for (let seed = 0; seed < 10; seed++) {
    const { definition, certificate } = generateFrogger({ seed, preset, level: 1 + seed });
    const game = createFrogger(definition);
    for (const action of certificate) {
      const { state } = game;
      ms.push(cpuMs(() => froggerHint({ state })));
      game.dispatch(action);
    }
  }
  return { preset, hints: ms.length, ...spread(ms) };
}

function ticks(preset) {
  const { definition, certificate } = generateFrogger({ seed: 1, preset, level: 3 });
  const fresh = createFrogger(definition);
  const play = () => {
    const game = fresh.fork();
    for (const action of certificate) game.dispatch(action);
    return game;
  };
  const count = play().state.time / 10;
  const replay = play().save();
  const [plays, checks] = rates([play, () => verifyReplay(replay)]);
  return { preset, 'ticks a second': plays * count, 'levels verified a second': checks };
}

function engine() {
  const courses = PRESETS.flatMap((preset) => DIFFICULTIES.map((difficulty) => sweep(preset, difficulty)));
  printTable('Generating and certifying a course, levels 1 to 99', courses);
  printTable('A hint, at every step of a certificate', PRESETS.map(hints));
  printTable('Playing a certificate', PRESETS.map(ticks));
}

/** Plays from wherever the element stands to the next bay. Time is held meanwhile, so that the route stays true. */
async function fillBay(page) {
  const state = await page.evaluate('el.pause(), el.state');
  const route = state.status === 'playing' ? planFroggerHome({ state }) : [{ kind: 'next-level' }];
  await page.evaluate(`el.resume(); for (const action of ${JSON.stringify(route)}) el.act(action)`);
}

/** Some ten seconds on the curb, drawn in eighty frames, which brings the planner down to a person's pace. */
const REST = `(async () => {
  for (let i = 0; i < 80; i++) await new Promise(requestAnimationFrame), el.act({ kind: 'advance', ms: 100 });
})()`;

const markup = '<lane-frogger seed="1" level="3" combo practice auto-pause="off" id="el"></lane-frogger>';
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

const browser = () =>
  inBrowser('lane-frogger', markup, async (page, { timing, heapKb, cpuP95Ms }) => {
    const rows = [];
    const phase = async (during, work) => {
      await timing();
      await work();
      await sleep(200);
      rows.push({ during, ...(await timing()) });
    };
    await sleep(1000);
    await phase('starting', () => page.evaluate('el.start()'));
    await phase('ten hints', async () => {
      for (let i = 0; i < 10; i++) await page.evaluate('el.controller.hint()').then(() => sleep(150));
      await page.evaluate('el.controller.letTimeRun()');
    });
    // Along the curb, where nothing can end the run.
    const play = async () => {
      for (let i = 0; i < 50; i++) {
        await page.evaluate(`el.controller.hop('${i % 2 ? 'left' : 'right'}')`);
        await sleep(400);
      }
    };
    await phase('twenty seconds of play', play);
    const playCpuMs = await cpuP95Ms(play);
    while ((await page.evaluate('el.state.status')) === 'playing') await fillBay(page);
    await phase('the next level', () => page.waitForFunction('el.state.status === "playing"', { polling: 500 }));
    printTable('In Chromium: script time a frame, and long tasks', rows);
    console.log(`\nIn play, the 95th percentile in processor time is ${playCpuMs.toFixed(2)} ms.`);

    const heaps = [];
    for (let minute = 0; minute <= 10; minute += 2) {
      while ((await page.evaluate('el.state.earlier + el.state.time')) < minute * 60_000) {
        await fillBay(page);
        await page.evaluate(REST);
      }
      const saveKb = (await page.evaluate('el.save().length')) / 1024;
      const level = await page.evaluate('el.state.course.options.level');
      heaps.push({ 'minutes of game time': minute, level, 'heap kB': await heapKb(), 'save kB': saveKb });
    }
    printTable('In Chromium: the heap, while the planner plays and rests', heaps);
  });

if (only !== 'browser') engine();
if (only !== 'engine') await browser();
