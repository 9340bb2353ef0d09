// Runs the manual's examples as they are written. Pages with a longer recipe have a test of their own.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { build } from 'esbuild';
import { launch, openPage, pageHtml, ROOT, serve } from '../support/pages.mjs';

const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync(join(ROOT, 'docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];
const TESTED_ELSEWHERE = ['events', 'frameworks', 'hub', 'leaderboard', 'making-a-game'].map(
  (name) => `docs/${name}.md`,
);

const read = (page) => readFileSync(join(ROOT, page), 'utf8');
const blocksOf = (page, language) =>
  [...read(page).matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, 'gms'))].map(([, code]) => code);

async function bundle(contents, options) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: ROOT },
    bundle: true,
    write: false,
    format: 'esm',
    ...options,
  });
  return outputFiles[0].text;
}

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

async function visit(body, check, routes) {
  const server = await serve(ROOT, { '/': pageHtml(body), ...routes });
  const page = await openPage(browser, server.url);
  try {
    await check(page);
    assert.deepEqual(page.problems, []);
  } finally {
    await page.close();
    server.close();
  }
}

for (const page of PAGES) {
  describe(page, () => {
    it('links only to files and headings that exist', () => {
      const prose = read(page).replace(/^```.*?^```/gms, '');
      for (const [, path, anchor] of prose.matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)) {
        const target = path ? join(dirname(page), path) : page;
        assert.ok(existsSync(join(ROOT, target)), target);
        if (!anchor) continue;
        const slugs = [...read(target).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
          title
            .toLowerCase()
            .replace(/[^\w -]/g, '')
            .replaceAll(' ', '-'),
        );
        assert.ok(slugs.includes(anchor), `${target}#${anchor}`);
      }
    });
    if (TESTED_ELSEWHERE.includes(page)) return;

    // The tests of embed.html run the examples that have an iframe.
    blocksOf(page, 'html')
      .filter((markup) => !markup.includes('<iframe'))
      .forEach((markup, i) =>
        it(`has an HTML example (${i + 1}) whose games start`, () =>
          visit(
            markup.includes('dist/cdn/') ? markup : `<script src="dist/cdn/arcade-elements.js"></script>${markup}`,
            async (tab) => {
              await tab.waitForFunction(() => !document.querySelector(':not(:defined)'));
              const started = await tab.evaluate(() =>
                Promise.all(
                  [...document.querySelectorAll('*')]
                    .filter((node) => node.localName.includes('-'))
                    .map((node) => (node.hasAttribute('for') ? node.matches(':defined') : node.start())),
                ),
              );
              assert.deepEqual([...new Set(started)], [true]);
            },
          )),
      );

    blocksOf(page, 'js').forEach((code, i) => {
      // This one goes with the board above it, and the planner's tests run the two together.
      if (page === 'docs/frogger-boards.md') return;
      // The tests of the dailies run this one against a server.
      if (code.includes('game-stored')) return;
      if (code.includes('capture: true')) {
        return it('has a listener that hears the keys which a game takes', () =>
          visit(
            `<script src="dist/cdn/vim-sudoku.js"></script><vim-sudoku></vim-sudoku><script>${code}</script>`,
            async (tab) => {
              const heard = new Promise((resolve) => tab.once('console', (message) => resolve(message.text())));
              await tab.$eval('vim-sudoku', (game) => (game.focus(), game.start()));
              await tab.keyboard.press('l');
              assert.equal(await heard, 'still here');
            },
          ));
      }
      if (code.includes('customElements.define')) {
        return it('has an element of its own that plays', async () =>
          visit(
            '<script type="module" src="own.js"></script><my-sudoku></my-sudoku>',
            async (tab) => {
              await (await tab.waitForSelector('my-sudoku >>> button')).click();
              await tab.waitForFunction(() =>
                /started\s+([\d.]{9}\n){9}/.test(document.querySelector('my-sudoku').shadowRoot.textContent),
              );
            },
            { '/own.js': await bundle(code, { conditions: ['production'] }) },
          ));
      }
      it(`has a script (${i + 1}) that gives the results in its comments`, async () => {
        const claim = /^(?!const |let |import |for |if )(\S.*); \/\/ (-?[\d.]+|'[^']*'|true|false|null)(?=$|[:,] )/gm;
        const checked = `import assert from 'node:assert/strict';\n${code.replace(claim, 'assert.equal($1, $2); //')}`;
        await import(`data:text/javascript,${encodeURIComponent(await bundle(checked, { platform: 'node' }))}`);
      });
    });
  });
}
