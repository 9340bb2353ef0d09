import assert from 'node:assert/strict';
import { test } from 'node:test';
import { competitionOdds, parseFixtures } from 'arcade-elements/football-sim/engine';
import { allowClipboard, fill, inside, LAPTOP, textOf, useSite } from './support.js';

const site = useSite();

const SHEET = [
  'Our league',
  'HOME\tAWAY\tScore',
  'Hà Nội\t<b>Rovers</b>\t3-0',
  '<b>Rovers</b>\tUnited\t1-1',
  'United\tHà Nội\t',
].join('\r\n');

const tableOf = (page) =>
  page.$eval('football-competition', ({ state }) =>
    state.tables[0].rows.map(({ team, points }) => `${team} ${points}`),
  );

test('pasted fixtures give the table, the engine’s odds, a season to play on and its snippet', async () => {
  const page = await site.open('season.html', LAPTOP);
  await inside(page, 'football-competition', '[part=table]');
  await allowClipboard(page);
  await page.click('#fixtures');
  await page.evaluate((text) => navigator.clipboard.writeText(text), SHEET);
  await page.keyboard.press('v', { commands: ['Paste'] });
  await page.waitForSelector('.bars[aria-busy=false] dt::-p-text(Hà Nội)');
  assert.deepEqual(await tableOf(page), ['Hà Nội 3', 'United 1', '<b>Rovers</b> 1']);
  const [{ title }] = await competitionOdds({ fixtures: parseFixtures(SHEET), seed: 1 });
  assert.equal(await textOf(page, '.bars b'), `${(title.probability * 100).toFixed(1)}%`);
  assert.match(await textOf(page, 'title-odds [role=status]'), /rated alike/);
  assert.match(
    await textOf(page, 'embed-snippet pre'),
    /<football-competition\s+for="season"\s+format="league".*"home":"United"/s,
  );
  await page.locator('football-competition >>> [part~=follow-button]').click();
  await (await inside(page, 'football-competition', '[part~=round-button]')).evaluate((button) => button.click());
  await inside(page, 'football-competition', '[part=finish]');
});

test('a misspelt club, in either sheet, is named with its likely match, and the table stays', async () => {
  const page = await site.open('season.html', LAPTOP);
  await inside(page, 'football-competition', '[part=table]');
  const before = await tableOf(page);
  await fill(page, '#squads', 'Team,Name\nHarbuor,Okoro');
  assert.equal(
    await textOf(page, '#about-squads'),
    'Squads: "Harbuor" is not in the fixtures; did you mean "Harbour"?',
  );
  await fill(page, '#fixtures', (await page.$eval('#fixtures', ({ value }) => value)).replace('Valley', 'Vally'));
  assert.match(await textOf(page, '#about-fixtures'), /row 3: "Vally" looks misspelt; did you mean "Valley"/);
  assert.deepEqual(await tableOf(page), before);
});
