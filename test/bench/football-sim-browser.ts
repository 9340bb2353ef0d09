// What <football-sim> costs a page: script time a frame, long tasks at every speed, and the heap over a match.
import { setTimeout as sleep } from 'node:timers/promises';
import { inBrowser } from './inBrowser.js';
import { printTable } from './measure.js';

const SECONDS = 10;

const CASES = {
  'realistic, full, 1×': { playback: 'full' },
  'realistic, highlights, 1×': {},
  'realistic, played, 1×': { control: 'home' },
  'classic, 1×': { preset: 'classic' },
  'realistic, highlights, 64×': { speed: 64 },
  'classic, highlights, 64×': { preset: 'classic', minutes: 120, playback: 'highlights', speed: 64 },
};
const UNSET = { preset: null, minutes: null, playback: null, control: null, speed: null };

await inBrowser('football-sim', '<football-sim id="game" seed="1"></football-sim>', async (page, meters) => {
  const start = (inputs) =>
    page.evaluate(`Object.assign(game, ${JSON.stringify({ ...UNSET, ...inputs })}).focus(); game.start()`);
  const until = (condition) => page.waitForFunction(condition, { polling: 100, timeout: 600_000 });
  const rows = [];
  // A visitor sees the start screen before starting.
  await sleep(1000);
  async function measure(match, inputs, work) {
    await start(inputs);
    await meters.timing();
    const began = performance.now();
    await work();
    const seconds = (performance.now() - began) / 1000;
    const { frames, medianMs, p95Ms, tasksOver50Ms } = await meters.timing();
    await start(inputs);
    const cpuMs = await meters.cpuP95Ms(work);
    rows.push({
      match,
      seconds,
      frames,
      'median ms': medianMs,
      'p95 ms': p95Ms,
      'p95 CPU ms': cpuMs,
      'tasks over 50 ms': tasksOver50Ms,
    });
  }

  for (const [match, inputs] of Object.entries(CASES)) await measure(match, inputs, () => sleep(SECONDS * 1000));
  await measure('realistic, skip to the end', {}, async () => {
    await page.keyboard.press('e');
    await until('game.status === "game-over"');
  });
  printTable('Script time a frame', rows);

  const heap = [];
  await start({ speed: 8 });
  for (const minute of [10, 30, 50, 70, 90]) {
    await until(`game.state.clock >= ${minute * 60}`);
    heap.push({ minute, 'heap kB': await meters.heapKb() });
  }
  printTable('Heap over a match (highlights, 8×)', heap);
});
