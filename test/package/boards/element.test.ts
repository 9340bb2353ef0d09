import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { siteToken } from '../../../server/test/support.js';
import { en } from '../../../src/companions/game-leaderboard/locales/en.js';
import { isInSight, PHONE, violationsOf } from '../../site/support.js';
import { ROOT } from '../../support/pages.mjs';
import { read } from '../support.js';
import { finishRun, giveName, inGame, markupFor, namesOn, onBoard, openService, playRun } from './support.js';
import { press, pressToStart, untilGameIs, untilGameShows, untilShown, untilThere, visit } from './support.js';

const TAG = 'vim-sudoku';
const optionsOf = (page) => page.$eval('#game', (game) => game.replay.options);

async function open(t, attributes?, viewport?, config?) {
  const service = await openService(t, config);
  const page = await visit(t, markupFor(TAG, service, attributes), viewport);
  await untilThere(page, 'game-leaderboard >>> time');
  return { service, page };
}

/** Players whose runs beat any that `playRun` makes. */
async function fill(service, count) {
  for (let person = 1; person <= count; person++) await service.rank(TAG, `Rival ${person}`, person, 400);
}

function untilFocusIsOn(page, { source }) {
  const hasFocus = (source) => {
    const node = document.querySelector('game-leaderboard').shadowRoot.activeElement;
    return node && new RegExp(source).test(node.ariaLabel ?? node.innerText.trim());
  };
  return page.waitForFunction(hasFocus, { polling: 50 }, source);
}

describe('<game-leaderboard>', () => {
  it('ranks a sudoku that is played in real time, under a strict policy', async (t) => {
    const service = await openService(t);
    const policy = `default-src 'self'; connect-src ${service.url}; require-trusted-types-for 'script'`;
    const page = await visit(t, markupFor(TAG, service), undefined, { 'content-security-policy': policy });
    await untilShown(page, 'status', /Press Play/);
    await page.locator(onBoard('name-input')).fill('Typed only');
    await pressToStart(page);
    const { puzzle, solution } = await page.$eval('#game', (game) => game.definition);
    for (const [cell, given] of [...puzzle].entries()) {
      if (given !== '.') continue;
      await page.keyboard.type(`${Math.floor(cell / 9) + 1}G${(cell % 9) + 1}|i${solution[cell]}`, { delay: 70 });
      await page.keyboard.press('Escape');
    }
    await untilShown(page, 'status', /You are number 1/);
    await untilShown(page, 'own-row', /Typed only/);
  });

  it('fixes the game’s options, offers no other choice, and gives the page’s own back when it is removed', async (t) => {
    const { page, service } = await open(t, { game: 'seed="5" time-limit="0" technique="fish"' });
    await page.waitForFunction(() => document.querySelector('#game').timeLimit === 900);
    assert.equal(await page.$(inGame('difficulty')), null);
    await pressToStart(page);
    assert.deepEqual(await optionsOf(page), (await service.enter(TAG, 'Other')).options);
    await page.$eval('game-leaderboard', (board) => board.remove());
    await page.$eval('#game', (game) => Object.assign(game, { technique: null }).start());
    const { seed, timeLimit, removedCells } = await optionsOf(page);
    assert.deepEqual([seed, timeLimit, removedCells], [5, 0, undefined]);
  });

  it('keeps its size as rows arrive, and the player’s row in sight among them', async (t) => {
    const { page, service } = await open(t, {}, PHONE);
    const heightOf = () => page.$eval('game-leaderboard', (board) => board.offsetHeight);
    const empty = await heightOf();
    await fill(service, 7);
    await playRun(page, service);
    await untilShown(page, 'status', /You are number 8/);
    assert.equal(await heightOf(), empty);
    await page.$eval('game-leaderboard', (board) => board.scrollIntoView());
    assert.ok(await page.$eval(onBoard('own-row'), isInSight));
  });

  it('never makes Play wait for a name, and changes a stand-in for one', async (t) => {
    const { page, service } = await open(t);
    await playRun(page, service);
    await untilShown(page, 'own-row', /Player \d+/);
    await giveName(page, 'Mai');
    await untilShown(page, 'own-row', /Mai/);
    const { daily, seed } = await page.$eval('#game', (game) => game.results[0]);
    assert.deepEqual([daily, seed], [true, (await service.day(TAG)).date]);
  });

  it('leaves the game playable and says so while the server is down, and ranks the next run', async (t) => {
    const service = await openService(t);
    await service.kill();
    const page = await visit(t, markupFor(TAG, service));
    await untilShown(page, 'status', /cannot be reached\. You can still play/);
    await untilGameShows(page, /Play, unranked/);
    await pressToStart(page);
    await untilShown(page, 'status', /this run is unranked/);
    await service.restart();
    await page.$eval('#game', (game) => game.start());
    await untilShown(page, 'status', /This run is ranked/);
  });

  it('says on the result why the service refused a run, and gives no second try', async (t) => {
    const { page } = await open(t, { game: 'player="Mai"' });
    await pressToStart(page);
    await page.$eval('#game', (game) => game.act({ kind: 'advance', ms: 600_000 }));
    await finishRun(page);
    await untilShown(page, 'status', /claims more time/);
    await untilGameShows(page, /^(?!.*Counts for).*claims more time.*Try again, unranked/s);
  });

  it('shows the player’s own row below the top ones, and more on request', async (t) => {
    const { page, service } = await open(t, { board: 'rows="2"', game: 'player="Mai"' });
    await fill(service, 6);
    await playRun(page, service, 99);
    await untilShown(page, 'status', /You are number 7/);
    const all = (await service.day(TAG)).rows.map(({ name }) => name);
    assert.deepEqual(await namesOn(page), [...all.slice(0, 2), ...all.slice(4)]);
    for (const firstNew of [all[2], all[4]]) {
      await press(page, onBoard('more-button'));
      await untilFocusIsOn(page, new RegExp(`^${firstNew}`));
    }
    assert.deepEqual([await namesOn(page), await page.$(onBoard('more-button'))], [all, null]);
  });

  it('leaves the rename form by Cancel or Escape, and shows a flagged name to its player alone', async (t) => {
    const { page, service } = await open(t);
    await giveName(page, 'Mai');
    await playRun(page, service);
    for (const leave of [() => page.keyboard.press('Escape'), () => press(page, onBoard('cancel-button'))]) {
      await press(page, onBoard('rename-button'));
      await page.locator(onBoard('name-input')).fill('Lan');
      await leave();
      await untilFocusIsOn(page, /Change name/);
      await untilShown(page, 'own-row', /Mai/);
    }
    await press(page, onBoard('rename-button'));
    await giveName(page, '\u2800');
    await untilShown(page, 'sheet', /Use a name/);
    await giveName(page, 'spam.com');
    await untilShown(page, 'frame', /^(?!.*Use a name).*spam\.com.*Others see a placeholder/s);
  });

  it('drops an error after a later success, and gives the focus back after a replay', async (t) => {
    const { page, service } = await open(t, { game: 'player="Mai"' });
    await playRun(page, service);
    await untilShown(page, 'status', /You are number 1/);
    await service.kill();
    await press(page, onBoard('watch-button'));
    await untilShown(page, 'frame', /could not be fetched/);
    await service.restart();
    await press(page, onBoard('watch-button'));
    await untilGameIs(page, 'replaying');
    await untilShown(page, 'frame', /^(?!.*could not be fetched)/s);
    await page.keyboard.press('Escape');
    await untilFocusIsOn(page, /Watch Mai/);
  });

  it('uses a site’s token, and asks for no name', async (t) => {
    const { page, service } = await open(t, { game: 'storage="off"' }, undefined, { signUp: false });
    await untilShown(page, 'status', /Sign in to this site/);
    const token = await siteToken({ sub: '1', name: 'Mai' });
    await page.$eval('game-leaderboard', (board, token) => (board.token = token), token);
    await untilShown(page, 'status', /Press Play/);
    await playRun(page, service);
    await untilShown(page, 'own-row', /Mai/);
    assert.equal(await page.$(onBoard('name-form')), null);
    assert.equal(await page.evaluate(() => localStorage.length), 0);
  });

  it('names a bad input, once, and recovers when it is mended', async (t) => {
    const { page } = await open(t);
    await page.evaluate(() => {
      globalThis.fields = [];
      addEventListener('game-error', ({ detail }) => globalThis.fields.push(detail.field));
    });
    const faults = [
      ['for', 'nothing', /for: "nothing" is not the id of a game/],
      ['board', 'nothing', /board: "nothing" is not one of/],
      ['board', 'night-ninja', /is a board of night-ninja/],
      ['src', '', /src: is missing/],
      ['rows', 'ten', /rows: "ten" is not a whole number/],
    ];
    const set = (name, value) =>
      page.$eval('game-leaderboard', (board, name, value) => (board[name] = value), name, value);
    for (const [name, value, message] of faults) {
      const good = await page.$eval('game-leaderboard', (board, name) => board[name] ?? null, name);
      await set(name, value);
      await untilShown(page, 'error', message);
      await set(name, good);
      await untilShown(page, 'status', /Press Play/);
    }
    assert.deepEqual(
      await page.evaluate(() => globalThis.fields),
      faults.map(([name]) => name),
    );
  });

  it('finds a game that comes after it, and whose script comes later still', async (t) => {
    const service = await openService(t);
    const page = await visit(
      t,
      `<script src="/dist/cdn/game-leaderboard.js"></script>
      <game-leaderboard for="game" src="${service.url}" board="${TAG}"></game-leaderboard><${TAG} id="game"></${TAG}>`,
    );
    await page.addScriptTag({ url: `/dist/cdn/${TAG}.js` });
    await untilShown(page, 'status', /Press Play/);
  });

  for (const [theme, lang, title] of [
    ['dark', 'en', /Leaderboard/],
    ['light', 'vi', /Bảng xếp hạng/],
    ['dark', 'de', /Bestenliste/],
  ]) {
    it(`follows its game to ${theme} and its page to ${lang}, fits a phone, and passes axe`, async (t) => {
      const { page, service } = await open(t, undefined, PHONE);
      await page.addScriptTag({ url: '/dist/cdn/languages/de.js' });
      await page.$eval(
        '#game',
        (game, theme, lang) => ((game.theme = theme), (game.parentNode.lang = lang)),
        theme,
        lang,
      );
      const { modules } = JSON.parse(read(ROOT, 'custom-elements.json'));
      const listed = modules.find(({ path }) => path.includes('game-leaderboard')).declarations[0].cssParts;
      async function check() {
        assert.deepEqual(await violationsOf(page), []);
        assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= PHONE.width);
        const parts = await page.$$eval('game-leaderboard >>> [part]', (all) => all.flatMap((node) => [...node.part]));
        assert.deepEqual(
          parts.filter(
            (part) => !listed.some(({ name, description }) => name === part || description.includes(`\`${part}\``)),
          ),
          [],
        );
      }
      await untilShown(page, 'title', title);
      assert.equal(await page.$eval(onBoard('frame'), (frame) => getComputedStyle(frame).colorScheme), theme);
      await check();
      await fill(service, 4);
      await giveName(page, 'W'.repeat(40));
      await playRun(page, service, 99);
      await untilThere(page, onBoard('own-row'));
      await check();
      await press(page, onBoard('delete-button'));
      await untilThere(page, onBoard('confirm-button'));
      await check();
    });
  }

  it('has a text for each reason that a run can be refused for', async () => {
    const { REFUSALS } = await import('../../../server/src/refusals.js');
    const codes = Object.keys(REFUSALS).filter((code) => REFUSALS[code][0] > 404 && REFUSALS[code][0] < 429);
    assert.deepEqual(
      codes.filter((code) => !en[`board_${code.replaceAll('-', '_')}`]),
      [],
    );
  });
});
