import assert from 'node:assert/strict';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { until } from '../support/pages.mjs';
import { finishRun, QUICK_DAILY } from '../support/playable.js';
import { openProfile, PHONE } from './profile.js';
import { read, scratch, snippet, TAGS } from './support.js';

/** London's clocks go forward in the night before the 28th. */
const WEEK = [25, 26, 27, 28, 29, 30, 31].map((day) => `2027-03-${day}`);

async function exportFile(profile, tab) {
  const folder = scratch();
  await profile.context.setDownloadBehavior({ policy: 'allow', downloadPath: folder });
  await tab.click('export-button');
  await until(() => readdirSync(folder).some((name) => name.endsWith('.json')));
  return join(folder, readdirSync(folder)[0]);
}

async function importFile(tab, file) {
  const [chooser] = await Promise.all([tab.page.waitForFileChooser(), tab.click('import-button')]);
  await chooser.accept([file]);
}

describe('a week of dailies across a clock change', () => {
  for (const tag of TAGS) {
    it(`makes a streak of seven in <${tag}>, which moves to a clean profile by Export and Import`, async (t) => {
      const markup = `<${tag} ${QUICK_DAILY[tag]}></${tag}>`;
      const [old, clean] = [await openProfile(t), await openProfile(t)];
      const tab = await old.open('');
      for (const [i, date] of WEEK.entries()) {
        // At either end of the day, where an hour's error would change the date.
        old.setTime(`${date}T${i % 2 ? '00:10' : '23:50'}`);
        await tab.visit(markup);
        assert.equal(await tab.has('done-screen'), false, date);
        await tab.game(finishRun);
      }
      await tab.reload();
      assert.deepEqual([await tab.has('done-screen'), await tab.text('streak')], [true, 'Daily streak: 7 days']);
      const [results, statistics] = [await tab.get('results'), await tab.get('statistics')];
      assert.deepEqual(results.map(({ seed }) => seed).reverse(), WEEK);
      await tab.click('stats-button');
      const file = await exportFile(old, tab);
      assert.ok(file.endsWith('games-127.0.0.1-2027-03-31.json'), file);

      clean.setTime('2027-03-31T23:55');
      const phone = await clean.open(markup, PHONE);
      await phone.click('stats-button');
      await importFile(phone, file);
      await phone.page.waitForSelector('>>> ::-p-text(was merged)');
      await phone.reload();
      assert.deepEqual([await phone.get('results'), await phone.get('statistics')], [results, statistics]);
      assert.deepEqual([statistics.played, statistics.streak, statistics.bestStreak], [7, 7, 7]);
      const [{ storage, ...exported }] = JSON.parse(read(file)).games;
      assert.deepEqual([storage, JSON.parse(await phone.game((game) => game.exportData()))], [tag, exported]);
      await phone.click('watch-button');
      await phone.untilStatus('replaying');
    });
  }
});

describe('Import', () => {
  it('says why a file is refused', async (t) => {
    const tab = await (await openProfile(t)).open('<vim-sudoku></vim-sudoku>');
    const file = join(scratch(), 'notes.json');
    writeFileSync(file, 'Milk, eggs');
    await tab.click('stats-button');
    await importFile(tab, file);
    await tab.page.waitForSelector('>>> .error');
    assert.match((await tab.texts('.error'))[0], /^This file is not an export of these games/);
  });
});

describe("the manual's recipe for syncing with an account", () => {
  it("brings two devices to the same data, with each one's results", async (t) => {
    let account = '';
    let version = 0;
    const route = async (request, response) => {
      if (request.method === 'GET') return response.writeHead(200, { ETag: `"${version}"` }).end(account);
      if (request.headers['if-match'] !== `"${version}"`) return response.writeHead(412).end();
      account = Buffer.concat(await request.toArray()).toString();
      version += 1;
      response.end();
    };
    const markup = `<vim-sudoku seed="daily"></vim-sudoku><script type="module">${snippet('storage.md', 'game-stored')}</script>`;
    const untilAccountHas = (count) => until(() => JSON.parse(account || '{}').results?.length === count);
    const tabs = [];
    for (const [i, time] of ['2027-01-01T23:00', '2027-01-02T07:00'].entries()) {
      const profile = await openProfile(t, { routes: { '/my/sudoku': route } });
      profile.setTime(time);
      tabs.push(await profile.open(markup));
      await tabs[i].game(finishRun);
      await untilAccountHas(i + 1);
    }
    await tabs[0].reload();
    await tabs[0].page.waitForFunction(() => document.querySelector('vim-sudoku').results.length === 2);
    const [first, second] = await Promise.all(tabs.map((tab) => tab.game((game) => game.exportData())));
    assert.equal(first, second);
  });
});
