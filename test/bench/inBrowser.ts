// What a game costs a page: script time a frame, long tasks and heap.
import { launch, openGame } from '../support/pages.mjs';
import { percentile } from './measure.js';

/** A frame's script is its animation callbacks and the render that they set off, which runs in microtasks. */
const PROBE = `{
  const game = [...document.querySelectorAll('*')].find((node) => node.controller);
  const probe = (window.probe = { frames: new Map(), tasks: [] });
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => request(async (stamp) => {
    const began = performance.now();
    callback(stamp);
    await game.updateComplete;
    probe.frames.set(stamp, (probe.frames.get(stamp) ?? 0) + performance.now() - began);
  });
  new PerformanceObserver((list) => probe.tasks.push(...list.getEntries().map((task) => task.duration)))
    .observe({ type: 'longtask' });
  window.__name = (fn) => fn;
}`;

/**
 * Opens one game in Chromium and hands `drive` the page and three meters. `timing()` covers the time since it was
 * last called; `heapKb()` collects garbage first. `cpuP95Ms(work)` traces the same frames in processor time, which
 * leaves out the turns that Chromium's other threads take on a machine with few cores.
 */
export async function inBrowser(tag, markup, drive) {
  const browser = await launch();
  try {
    const page = await openGame(browser, tag, markup);
    await page.evaluate(PROBE);
    const timing = async () => {
      const [frames, tasks] = await page.evaluate(
        '{ const taken = [[...probe.frames.values()], probe.tasks.splice(0)]; probe.frames.clear(); taken }',
      );
      return {
        frames: frames.length,
        medianMs: percentile(frames, 0.5) ?? 0,
        p95Ms: percentile(frames, 0.95) ?? 0,
        tasksOver50Ms: tasks.length,
        longestTaskMs: Math.max(0, ...tasks),
      };
    };
    const heapKb = async () => {
      await page.evaluate('gc(); gc()');
      return (await page.metrics()).JSHeapUsedSize / 1024;
    };
    const cpuP95Ms = async (work) => {
      await page.tracing.start({ categories: ['devtools.timeline'] });
      await work();
      const { traceEvents } = JSON.parse(new TextDecoder().decode(await page.tracing.stop()));
      const frames = traceEvents.filter(({ name, tdur }) => name === 'FireAnimationFrame' && tdur);
      return percentile(
        frames.map(({ tdur }) => tdur / 1000),
        0.95,
      );
    };
    return await drive(page, { timing, heapKb, cpuP95Ms });
  } finally {
    await browser.close();
  }
}
