import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { matchOdds, parseTeams } from 'arcade-elements/football-sim/engine';
import {
  allowClipboard,
  fill,
  isInSight,
  LAPTOP,
  snippetOf,
  textOf,
  useSite,
  valueOf,
  violationsOf,
  withGame,
} from './support.js';

const site = useSite();

/** As a spreadsheet pastes it. */
const SHEET = [
  'Cup final',
  'CLUB\tPlayer\tPos\tShirt\tRating\tFormation',
  'Hà Nội\tVăn <b>Lâm</b>\tGK\t23\t90\t3-5-2',
  'Hà Nội\tQuang\tST\t19\t95',
  'Rovers\tBo\tGK\t1\t20',
].join('\r\n');

const namesOf = (page) => page.$$eval('.lineup h2', (all) => all.map((heading) => heading.textContent));

test('a pasted spreadsheet replaces the example, and gives line-ups, the engine’s odds and the match', async () => {
  const page = await site.open('match-day.html', LAPTOP);
  assert.ok(await page.$eval('#kick-off', isInSight));
  await allowClipboard(page);
  await page.click('[name=Knockout]');
  await page.click('#squads');
  await page.evaluate((text) => navigator.clipboard.writeText(text), SHEET);
  await page.keyboard.press('v', { commands: ['Paste'] });
  assert.deepEqual(await namesOf(page), ['Hà Nội', 'Rovers']);
  const lines = await page.$$eval('.lineup:first-child ul', (all) => all.map((line) => line.children.length));
  assert.deepEqual(lines, [1, 3, 5, 2]);
  assert.equal(await textOf(page, '.turf li'), '23Văn <b>Lâm</b>');

  const { win, loss, scores } = await matchOdds({ teams: parseTeams(SHEET), knockout: true }, 20);
  await page.waitForSelector('odds-panel progress[hidden]', { timeout: 120_000 });
  assert.deepEqual(
    await page.$$eval('.outcomes b', (all) => all.map((figure) => figure.textContent)),
    [win, loss].map(({ probability }) => `${Math.round(probability * 100)}%`),
  );
  assert.equal(await textOf(page, '.scores b'), `${scores[0].home}–${scores[0].away}`);
  assert.deepEqual(await violationsOf(page), []);

  await page.click('#kick-off');
  await page.waitForSelector('football-sim:state(started)');
  assert.ok(await page.$eval('football-sim', isInSight));
  const { teams, knockout } = await page.$eval('football-sim', ({ definition }) => definition);
  assert.deepEqual([teams.home.name, teams.home.players[0].name, knockout], ['Hà Nội', 'Văn <b>Lâm</b>', true]);
  const pasted = await site.paste(await snippetOf(page));
  const embedded = await withGame(pasted, 'football-sim', async (game) => (await game.start()) && game.definition);
  assert.deepEqual([embedded.teams.home.players[0], embedded.knockout], [teams.home.players[0], true]);
});

test('a fault is named by row and column, nothing is offered for it, and the text outlives a reload', async () => {
  const page = await site.open('match-day.html');
  const text = 'Name,Rating\nBo,high';
  await fill(page, '#squads', text);
  await page.reload();
  assert.equal(await valueOf(page, '#squads'), text);
  assert.match(await textOf(page, '#about-squads'), /row 2, column B \(Rating\)/);
  assert.ok(await page.$('#kick-off:disabled'));
  assert.equal(await snippetOf(page), '');
});

test('a file is read, the example does not cost it, and the address shares it', async () => {
  const page = await site.open('match-day.html');
  const file = join(site.folder, 'squads.csv');
  writeFileSync(file, `\ufeff${SHEET.replaceAll('\t', ';')}`);
  await (await page.$('#file')).uploadFile(file);
  await page.waitForSelector('.lineup ::-p-text(Rovers)');
  await page.click('#reset');
  assert.deepEqual(await namesOf(page), ['Harbour', 'Hilltop']);
  await page.click('[aria-label^=Restore]');
  const address = await page.evaluate(() => location.href);
  assert.deepEqual(await namesOf(await site.openElsewhere(address)), ['Hà Nội', 'Rovers']);
});

test('Excel’s plain CSV is decoded, the columns are accounted for, and a second paste replaces the first', async () => {
  const page = await site.open('match-day.html', LAPTOP);
  const file = join(site.folder, 'excel.csv');
  writeFileSync(file, 'Club;Age;Player;\nGrünau;31;Jörg Weißdorn;GK\nPeñasco;24;Iñigo Sáez;ST', 'latin1');
  await (await page.$('#file')).uploadFile(file);
  await page.waitForSelector('.lineup ::-p-text(Peñasco)');
  assert.deepEqual(await namesOf(page), ['Grünau', 'Peñasco']);
  const columns = await page.$$eval('.columns :is(li, p)', (all) => all.map((item) => item.textContent));
  assert.deepEqual(columns, ['Club → team', 'Player → name', 'column D → position', 'Ignored: Age']);
  await allowClipboard(page);
  await page.click('#squads');
  await page.evaluate((text) => navigator.clipboard.writeText(text), SHEET);
  await page.keyboard.press('v', { commands: ['Paste'] });
  assert.deepEqual(await namesOf(page), ['Hà Nội', 'Rovers']);
});

test('during a match, a setting or Kick off asks first, and No changes nothing', async () => {
  const page = await site.open('match-day.html', LAPTOP);
  const answers = ['dismiss', 'dismiss', 'dismiss', 'accept'];
  page.on('dialog', (dialog) => dialog[answers.shift()]());
  const stateOf = () =>
    page.$eval('football-sim', (game) => [game.status === 'waiting', game.hasAttribute('knockout')]);
  await page.click('#kick-off');
  await page.waitForSelector('football-sim:state(started)');
  const text = await valueOf(page, '#squads');
  await page.click('#kick-off');
  await page.click('[name=Knockout]');
  await page.type('#squads', 'x');
  assert.deepEqual([await stateOf(), await valueOf(page, '#squads')], [[false, false], text]);
  await page.click('[name=Knockout]');
  assert.deepEqual([await stateOf(), answers], [[true, true], []]);
});
