import assert from 'node:assert/strict';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { assertDailyWorks, assertRefused, buildApp, playsEveryGame } from './app.js';
import { valueOf, visitFolder, visitScript } from './play.js';
import { bundle, run, snippet, write } from './support.js';

const app = await buildApp('vue', { 'src/Daily.vue': snippet('frameworks.md', '<script setup') });

describe('the Vue app', () => {
  playsEveryGame(app);

  it('does not compile with a wrong prop or event field', () =>
    assertRefused(app, 'src/App.vue', [
      [':time-limit="900"', 'time-limit="ten"', /'"ten"' is not assignable/],
      [':lives="5"', ':lifes="5"', /'lifes' does not exist/],
      [':minutes="2"', 'theme="drak"', /'"drak"' is not assignable/],
      [
        '@game-over="onOver"',
        '@game-over="score = $event.detail.winner"',
        /'winner' does not exist on type 'GameOverDetail/,
      ],
    ]));
});

describe('the Vue examples in the manual', () => {
  it('the component plays, under the Vite config', async (t) => {
    write(app, {
      'vite.config.js': snippet('frameworks.md', '// vite.config.js'),
      'src/main.ts': `import { createApp } from 'vue'; import Daily from './Daily.vue'; createApp(Daily).mount('#app');`,
    });
    await run(app, join(app, 'node_modules/.bin/vite'), 'build', '--outDir', 'daily');
    await assertDailyWorks(await visitFolder(t, join(app, 'daily')));
  });

  it('a template ref has the type of the element', () =>
    assertRefused(app, 'src/Daily.vue', [['game?.quit()', 'game?.surrender()', /'surrender' does not exist/]]));
});

describe('a binding in Vue', () => {
  it('switches auto-pause by a boolean under either spelling', async (t) => {
    const { code } = await bundle(
      app,
      `import 'arcade-elements/vim-sudoku';
      import { h, render } from 'vue';
      const bindings = [{ 'auto-pause': false }, { autoPause: false }, { 'auto-pause': true }];
      render(h('div', bindings.map((props) => h('vim-sudoku', props))), document.querySelector('main'));`,
      { define: { 'process.env.NODE_ENV': '"production"' } },
    );
    const page = await visitScript(t, '<main></main>', code);
    const values = await page.$$eval('vim-sudoku', (games) => games.map((game) => game.autoPause));
    assert.deepEqual(values, ['off', 'off', 'on']);
  });

  it('that goes from a number to null unsets the input, rather than making it 0', async (t) => {
    const { code } = await bundle(
      app,
      `import 'arcade-elements/vim-sudoku';
      import { h, render } from 'vue';
      const main = document.querySelector('main');
      render(h('vim-sudoku', { seed: 7, timeLimit: 7, removedCells: 7 }), main);
      render(h('vim-sudoku', { seed: null, removedCells: 8 }), main);`,
      { define: { 'process.env.NODE_ENV': '"production"' } },
    );
    const page = await visitScript(t, '<main></main>', code);
    const inputs = ['seed', 'timeLimit', 'removedCells'].map((name) => valueOf(page, 'vim-sudoku', name));
    assert.deepEqual(await Promise.all(inputs), [undefined, undefined, 8]);
  });
});
