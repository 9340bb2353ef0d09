// What the React, Vue and Angular apps under demo/ must all do.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { it } from 'node:test';
import { ROOT } from '../support/pages.mjs';
import { PLAY, start, untilText, valueOf, visitFolder } from './play.js';
import { attempt, copyOf, install, pack, read, run, TAGS, write } from './support.js';

const OWN_INPUTS = {
  'vim-sudoku': { timeLimit: 900, keymap: { m: ['j'] } },
  'lane-frogger': { lives: 5 },
  'night-ninja': { lives: 5 },
  'football-sim': { minutes: 2 },
};

/** A built copy of an app, on the tarball. `files` are added first, so the build checks their types too. */
export async function buildApp(name, files) {
  const app = copyOf(join(ROOT, 'demo', name));
  write(app, files);
  await install(app, `arcade-elements@file:${await pack()}`);
  await run(app, 'npm', 'run', 'build');
  return app;
}

/** Makes each `[right, wrong, complaint]` edit to one file, and expects the type check to make each complaint. */
export async function assertRefused(app, file, mistakes) {
  const source = read(app, file);
  for (const [right] of mistakes) assert.ok(source.includes(right), `${file} has no ${right}`);
  write(app, { [file]: mistakes.reduce((text, [right, wrong]) => text.replace(right, () => wrong), source) });
  const { code, output } = await attempt(app, 'npm', 'run', 'check');
  write(app, { [file]: source });
  assert.notEqual(code, 0);
  for (const [, , complaint] of mistakes) assert.match(output, complaint);
}

export function playsEveryGame(app) {
  for (const tag of TAGS) {
    it(`binds the inputs of ${tag}, shows its score and hears its end`, async (t) => {
      const page = await visitFolder(t, join(app, 'dist'));
      // The seed arrives once the app is running, which for React means hydrated.
      await page.waitForFunction(() => document.querySelector('vim-sudoku')?.seed === 'daily');
      await page.select('[name=game]', tag);
      await page.select('[name=difficulty]', 'medium');
      await page.locator('[name=seed]').fill('bound');
      await page.waitForFunction((tag) => document.querySelector(tag)?.seed === 'bound', {}, tag);
      for (const [name, value] of Object.entries({ difficulty: 'medium', ...OWN_INPUTS[tag] })) {
        assert.deepEqual(await valueOf(page, tag, name), value, name);
      }
      await page.$eval(tag, (game) => game.addEventListener('game-over', ({ detail }) => (window.ending = detail)));

      await start(page, tag);
      await PLAY[tag](page);
      const { seed, outcome, score } = await (await page.waitForFunction(() => window.ending)).jsonValue();
      assert.equal(seed, 'bound');
      // A short match may have no goal.
      assert.ok(score > 0 || tag === 'football-sim');
      await untilText(page, 'output', `${score}`);
      await untilText(page, 'ul', `${tag}: ${outcome}, score ${score}`);
    });
  }
}

/** The example that docs/frameworks.md gives for each framework. */
export async function assertDailyWorks(page) {
  await start(page, 'vim-sudoku');
  const { seed, timeLimit } = await valueOf(page, 'vim-sudoku', 'definition');
  assert.match(seed, /^\d{4}-\d\d-\d\d$/);
  assert.equal(timeLimit, 300);
  await page.click('button');
  await untilText(page, 'output', 'abandoned');
}
