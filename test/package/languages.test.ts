import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { texts } from '../../src/languages/en.js';
import { pageHtml, ROOT } from '../support/pages.mjs';
import { visitFolder, visitScript } from './play.js';
import { bundle } from './support.js';

const script = (name, type = '') => `<script ${type} src="/dist/cdn/${name}.js"></script>`;
const START = '[part~="start-button"]';

async function startLabel(page, tag, label) {
  await page.waitForSelector(`${tag} >>> ${START} ::-p-text(${label})`);
  assert.equal(await page.$eval(`${tag} >>> ${START}`, (button) => button.textContent.trim()), label);
}

for (const [language, label, when, scripts] of [
  ['de', 'Spielen', 'before', script('languages/de') + script('vim-sudoku') + script('night-ninja')],
  ['fr', 'Jouer', 'after', script('vim-sudoku') + script('night-ninja') + script('languages/fr', 'type="module"')],
]) {
  it(`a language's script serves two one-file scripts when it comes ${when} them`, async (t) => {
    const markup = `<div lang="${language}"><vim-sudoku></vim-sudoku><night-ninja></night-ninja></div>${scripts}`;
    const page = await visitFolder(t, ROOT, { '/': pageHtml(markup) });
    for (const tag of ['vim-sudoku', 'night-ninja']) await startLabel(page, tag, label);
  });
}

it('a bundler keeps an imported language', async (t) => {
  const { code } = await bundle(ROOT, `import 'arcade-elements/vim-sudoku'; import 'arcade-elements/languages/es';`);
  await startLabel(await visitScript(t, '<vim-sudoku lang="es"></vim-sudoku>', code), 'vim-sudoku', 'Jugar');
});

it("each tag's English texts are in the package as JSON", () => {
  for (const [tag, table] of Object.entries(texts)) {
    const file = new URL(import.meta.resolve(`arcade-elements/languages/en/${tag}.json`));
    assert.deepEqual(JSON.parse(readFileSync(file, 'utf8')), table);
  }
});
