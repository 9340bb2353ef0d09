import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { FIXTURES } from '../support/fixtures.js';
import { launch, openPage, pageHtml, ROOT, serve } from '../support/pages.mjs';

for (const name of ['chromium', 'firefox']) {
  describe(`the recorded runs, on the built scripts in ${name}`, () => {
    let browser, server;
    before(async () => {
      const page = (script, tag) => [
        `/${script}/${tag}/`,
        pageHtml(`<script src="/dist/cdn/${script}.js"></script><${tag} storage="off"></${tag}>`),
      ];
      const routes = Object.fromEntries(FIXTURES.flatMap(({ tag }) => [page(tag, tag), page('arcade-elements', tag)]));
      [browser, server] = await Promise.all([launch(name), serve(ROOT, routes)]);
    });
    after(() => (server.close(), browser.close()));

    for (const { tag, version, expected, ...texts } of FIXTURES) {
      for (const script of [tag, 'arcade-elements']) {
        it(`${tag} ${version} comes to the same state as in Node, and saves the same, with ${script}.js`, async () => {
          const page = await openPage(browser, `${server.url}/${script}/${tag}/`);
          for (const kind of ['save', 'replay']) {
            const open = async (game, text) => JSON.stringify([await game.load(text), game.state, game.replay]);
            const { run, ...replay } = JSON.parse(texts[kind]);
            assert.deepEqual(JSON.parse(await page.$eval(tag, open, texts[kind])), [true, expected[kind], replay]);
          }
          await page.close();
        });
      }
    }
  });
}
