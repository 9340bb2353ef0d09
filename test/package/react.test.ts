import assert from 'node:assert/strict';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { pageHtml } from '../support/pages.mjs';
import { assertDailyWorks, assertRefused, buildApp, playsEveryGame } from './app.js';
import { layoutShiftOf } from './layoutShift.js';
import { untilShown, untilStatus, valueOf, visitFolder, visitScript } from './play.js';
import { bundle, COMPONENTS, read, run, snippet, TAGS, write } from './support.js';

const app = await buildApp('react', {
  'src/Page.tsx': read(import.meta.dirname, 'consumers/Page.tsx'),
  'src/Wrapped.tsx': snippet('frameworks.md', '<VimSudoku ref'),
  'src/Companions.tsx': snippet('frameworks.md', '<GameArchive'),
  'src/Bare.tsx': snippet('frameworks.md', 'arcade-elements/jsx'),
});

describe('the React app', () => {
  playsEveryGame(app);

  it('is rendered ahead, in Node', () => {
    assert.match(
      read(app, 'dist/index.html'),
      /<h1>arcade-elements in React<\/h1>.*<vim-sudoku data-arcade-pending=""><\/vim-sudoku>/s,
    );
  });

  it('does not compile with a wrong prop or event field', () =>
    assertRefused(app, 'src/App.tsx', [
      ['timeLimit={900}', 'timeLimit="ten"', /'"ten"' is not assignable/],
      ['lives={5}', 'score={5}', /Property 'score' does not exist/],
      ['minutes={2}', 'theme="drak"', /'"drak"' is not assignable/],
      ['event.detail.score', 'event.detail.points', /'points' does not exist on type 'GameScoreDetail/],
    ]));
});

describe('the React examples in the manual', () => {
  for (const file of ['Wrapped', 'Bare']) {
    it(`${file} plays`, async (t) => {
      const { code } = await bundle(
        app,
        `import { createRoot } from 'react-dom/client';
        import { Daily } from './src/${file}';
        createRoot(document.querySelector('main')).render(<Daily />);`,
      );
      await assertDailyWorks(await visitScript(t, '<main></main>', code));
    });
  }

  it('a bare tag does not compile with a wrong attribute or event field', () =>
    assertRefused(app, 'src/Bare.tsx', [
      ['time-limit="300"', 'time-limit="ten"', /'"ten"' is not assignable/],
      ['detail.outcome', 'detail.winner', /'winner' does not exist on type 'GameOverDetail/],
    ]));
});

describe('the companions in the manual', () => {
  it('find their game before hydration, and show no error', async (t) => {
    const element = `import { DailyPage } from './src/Companions'; const page = <DailyPage />;`;
    const render = `${element} import { renderToString } from 'react-dom/server'; console.log(renderToString(page));`;
    write(app, { 'companions.mjs': (await bundle(app, render, { format: 'esm', packages: 'external' })).code });
    const html = (await run(app, process.execPath, 'companions.mjs')).trim();
    const { code } = await bundle(
      app,
      `${element} import { hydrateRoot } from 'react-dom/client';
      window.errors = [];
      document.addEventListener('game-error', ({ detail }) => errors.push(detail.message));
      window.hydrate = () => void hydrateRoot(document.querySelector('main'), page);`,
      { define: { 'process.env.NODE_ENV': '"development"' } },
    );
    const page = await visitFolder(t, app, {
      '/': pageHtml(`<main>${html}</main><script src="app.js"></script>`),
      '/app.js': code,
      // The service never answers.
      '/api/boards/daily-sudoku/days/today': () => {},
    });
    await untilShown(page, 'game-leaderboard >>> [part=status]');
    await page.evaluate(() => window.hydrate());
    await untilShown(page, 'game-archive >>> [aria-current=date]');
    assert.equal(await valueOf(page, 'game-leaderboard', 'rows'), '5');
    assert.deepEqual(await page.evaluate(() => window.errors), []);
    // Before the server goes, or the waiting request would fail on the console.
    await page.close();
  });

  it('leave a player’s token out of the server’s HTML', async () => {
    const render = `import { GameLeaderboard } from 'arcade-elements/react/game-leaderboard';
      import { renderToString } from 'react-dom/server';
      console.log(renderToString(<GameLeaderboard src="/api" board="daily" token="signed-for-ann" />));`;
    write(app, { 'token.mjs': (await bundle(app, render, { format: 'esm', packages: 'external' })).code });
    const html = await run(app, process.execPath, 'token.mjs');
    assert.match(html, /board="daily"/);
    assert.doesNotMatch(html, /signed-for-ann/);
  });
});

const server = await bundle(
  app,
  `import { renderToString } from 'react-dom/server';
  import { Page } from './src/Page';
  const render = (tag) => [tag, renderToString(<Page tag={tag} seed="first" heard={[]} />)];
  console.log(JSON.stringify(Object.fromEntries(process.argv.slice(2).map(render))));`,
  { format: 'esm', packages: 'external' },
);
write(app, { 'render.mjs': server.code });
const rendered = JSON.parse(await run(app, process.execPath, 'render.mjs', ...TAGS));

// React's development build, in which StrictMode mounts twice and a hydration mismatch is reported.
const client = await bundle(
  app,
  `import { flushSync } from 'react-dom';
  import { createRoot, hydrateRoot } from 'react-dom/client';
  import { Page } from './src/Page';
  const main = document.querySelector('main');
  const heard = (window.heard = []);
  let root = main.firstChild ? null : createRoot(main);
  window.show = (props) => {
    if (root) flushSync(() => root.render(<Page {...props} heard={heard} />));
    else root = hydrateRoot(main, <Page {...props} heard={heard} />);
  };`,
  { define: { 'process.env.NODE_ENV': '"development"' } },
);

async function assertOneRun(page, tag) {
  await page.evaluate((tag) => window.show({ tag, seed: 'first' }), tag);
  await untilStatus(page, tag, 'started');
  assert.equal(await valueOf(page, tag, 'autoPause'), 'off');
  assert.equal(await valueOf(page, tag, 'className'), 'game');
  assert.ok(await page.$(`${tag} >>> .light[aria-label="Ours"]`));

  await page.evaluate((tag) => window.show({ tag }), tag);
  assert.equal(await valueOf(page, tag, 'seed'), undefined);
  assert.equal(await valueOf(page, tag, 'status'), 'started');

  await page.$eval(tag, (game) => game.quit());
  assert.deepEqual(await page.evaluate(() => window.heard), ['started first', 'waiting first', 'abandoned']);
  assert.equal(await page.evaluate(() => localStorage.length), 0);
}

for (const [tag, name] of Object.entries(COMPONENTS)) {
  describe(`<${name}>`, () => {
    it('shifts nothing from its placeholder to its start screen, although it is defined before hydration', async (t) => {
      const markup = `<link rel="stylesheet" href="dist/cdn/placeholders.css"><main>${rendered[tag]}</main><p>Read on</p>`;
      const page = await visitScript(t, markup, '/* The app comes later. */');
      const definition = await layoutShiftOf(page, () => page.addScriptTag({ content: client.code }));
      const hydration = await layoutShiftOf(page, async () => {
        await page.evaluate((tag) => window.show({ tag, seed: 'first', autostart: false, difficulty: 'hard' }), tag);
        await untilShown(page, `${tag} >>> [part~=start-button]`);
      });
      assert.deepEqual([definition, hydration], [0, 0]);
    });

    it('autostarts one run under StrictMode, and keeps it through a re-render', async (t) => {
      await assertOneRun(await visitScript(t, '<main></main>', client.code), tag);
    });

    it('has its theme before hydration, and its other props and its listeners after', async (t) => {
      const page = await visitScript(t, `<main>${rendered[tag]}</main>`, client.code);
      await untilShown(page, `${tag} >>> .light.waiting`);
      const fromServer = await page.$(tag);
      await assertOneRun(page, tag);
      assert.ok(await fromServer.evaluate((game) => game.isConnected));
    });

    it('speaks Vietnamese, from its own entry', async (t) => {
      const { code } = await bundle(
        app,
        `import { createRoot } from 'react-dom/client';
        import { ${name} as Game } from 'arcade-elements/react/${tag}';
        createRoot(document.querySelector('main')).render(<Game lang="vi" />);`,
        { define: { 'process.env.NODE_ENV': '"production"' } },
      );
      await untilShown(await visitScript(t, '<main></main>', code), `${tag} >>> [part=frame][lang=vi]`);
    });

    it('reads an object prop again only when it is another object', async (t) => {
      const { code } = await bundle(
        app,
        `import { createRef } from 'react';
        import { flushSync } from 'react-dom';
        import { createRoot } from 'react-dom/client';
        import { ${name} as Game } from 'arcade-elements/react';
        const root = createRoot(document.querySelector('main'));
        const ref = createRef();
        let reads = 0;
        const first = { get title() { reads++; return 'First'; } };
        window.seen = [first, first, { title: 'Second' }, undefined].map((messages, i) => {
          reads = 0;
          flushSync(() => root.render(<Game ref={ref} messages={messages} player={'P' + i} storage="off" />));
          return [reads > 0, /First|Second/.exec(JSON.stringify(ref.current.messages))?.[0], ref.current.player].join();
        });`,
        { define: { 'process.env.NODE_ENV': '"production"' } },
      );
      const page = await visitScript(t, '<main></main>', code);
      const expected = ['true,First,P0', 'false,First,P1', 'false,Second,P2', 'false,,P3'];
      assert.deepEqual(await page.evaluate(() => window.seen), expected);
    });

    it('brings no other game into a build', async () => {
      write(app, { 'one.js': `import { ${name} } from 'arcade-elements/react'; console.log(${name});` });
      const { files } = await bundle(app, read(app, 'one.js'));
      const games = TAGS.filter((other) => files.some((file) => file.includes(`/games/${other}/`)));
      assert.deepEqual(games, [tag]);

      write(app, {
        'one.config.js': `export default { build: { outDir: 'one', rolldownOptions: { input: 'one.js', output: { entryFileNames: 'one.js' } } } };`,
      });
      await run(app, join(app, 'node_modules/.bin/vite'), 'build', '--config', 'one.config.js');
      assert.deepEqual(
        TAGS.filter((other) => read(app, 'one/one.js').includes(other)),
        [tag],
      );
    });
  });
}
