// Runs the snippets of docs/events.md against stand-ins for the analytics services.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { pageHtml } from '../support/pages.mjs';
import { solveSudoku, start, untilStatus, valueOf, visitFolder } from './play.js';
import { bundle, pack, projectWith, snippet } from './support.js';

const project = await projectWith(await pack());

const STAND_INS = 'window.calls = []; window.gtag = window.plausible = console.log = (...args) => calls.push(args);';

const open = (t, code) =>
  visitFolder(t, project, {
    '/': pageHtml(`<script src="node_modules/arcade-elements/dist/cdn/vim-sudoku.js"></script>
      <vim-sudoku seed="docs" removed-cells="2" player="Mai"></vim-sudoku><button id="opt-out">Opt out</button>
      <script>${STAND_INS}</script><script>${code}</script>`),
    '/away.html': pageHtml('Elsewhere'),
  });

const callsOf = (page) => page.evaluate(() => window.calls);

async function win(t, marker) {
  const page = await open(t, snippet('events.md', marker));
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await start(page, 'vim-sudoku');
  await solveSudoku(page);
  assert.deepEqual(
    requests.filter((url) => !url.endsWith('/favicon.ico')),
    [],
  );
  return { page, calls: await callsOf(page), score: await valueOf(page, 'vim-sudoku', 'score') };
}

const NAMES = ['level_start', 'level_end', 'post_score'];

describe('docs/events.md', () => {
  it('a listener on the document hears the end', async (t) => {
    const { calls, score } = await win(t, "addEventListener('game-over'");
    assert.deepEqual(calls, [[`vim-sudoku: won, score ${score}`]]);
  });

  it('the module tracks moments, and stops', async (t) => {
    const page = await open(t, (await bundle(project, snippet('events.md', 'arcade-elements/analytics'))).code);
    await start(page, 'vim-sudoku');
    await page.keyboard.press('H');
    await page.click('#opt-out');
    await page.$eval('vim-sudoku', (game) => game.quit());
    assert.deepEqual(
      await callsOf(page),
      ['level_start', 'game_moment', 'level_end'].map((name) => [name, 'vim-sudoku']),
    );
  });

  it('gtag gets the three events, with the params that the page lists', async (t) => {
    const { calls, score } = await win(t, 'gtag(');
    assert.deepEqual(
      calls.map(([command, name]) => [command, name]),
      NAMES.map((name) => ['event', name]),
    );
    const [, [, , end], [, , posted]] = calls;
    assert.deepEqual(end, { ...posted, success: true });
    assert.equal(posted.score, score);
    assert.equal(
      Object.keys(posted).sort().join(' '),
      'assisted attempt duration_ms game level_name outcome rating_grade rating_stars reason run score seed standing_assisted standing_kind',
    );
  });

  it('the dataLayer gets each event after a reset', async (t) => {
    const { page, score } = await win(t, 'dataLayer');
    const pushed = await page.evaluate(() => window.dataLayer);
    assert.deepEqual(
      pushed.map(({ event, arcade }) => event ?? arcade),
      NAMES.flatMap((name) => [null, name]),
    );
    assert.equal(pushed.at(-1).arcade.score, score);
  });

  it('Plausible gets props without the run, the seed and the duration', async (t) => {
    const { calls, score } = await win(t, 'plausible(');
    assert.deepEqual(
      calls.map(([name]) => name),
      NAMES,
    );
    assert.deepEqual(calls[0][1], { props: { game: 'vim-sudoku', level_name: 'vim-sudoku' } });
    assert.equal(calls[2][1].props.score, score);
    assert.deepEqual(
      calls.filter(([, { props }]) => 'duration_ms' in props),
      [],
    );
  });

  it('leaving the page ends the level, and playing on after the back button starts it again', async (t) => {
    const page = await open(t, snippet('events.md', 'gtag('));
    await start(page, 'vim-sudoku');
    await page.goto(`${page.url()}away.html`);
    await page.goBack();
    await untilStatus(page, 'vim-sudoku', 'paused');
    await page.$eval('vim-sudoku', (game) => (game.focus(), game.resume()));
    await solveSudoku(page);
    const told = (await callsOf(page)).map(([, name, { success, reason }]) => (success === false ? reason : name));
    assert.deepEqual(told, ['level_start', 'pagehide', ...NAMES]);
  });
});
