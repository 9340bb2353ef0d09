// The player's data through consent, syncing, a full disk and a wrong clock.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { PROGRESS } from '../../../src/games/night-ninja/Progress.js';
import { exportSite } from '../../../src/shell/features/transfer/site.js';
import { ALL_RUNS_CAP, REPLAYS_CAP } from '../../../src/shell/kernel/store/Replays.js';
import { newStorage, openBrowser, sizeOf } from '../../support/fakePage.js';
import { gameOf, solve } from './players.js';
import { coins, win } from './support.js';

const keysOf = (storage, group) => Object.keys(storage).filter((key) => key.includes(`:${group}:`));
const sizeIn = (storage, group) => sizeOf(Object.fromEntries(keysOf(storage, group).map((key) => [key, storage[key]])));
/** Runs that are stored with this much beside them. */
const bulky = (size) => ({ describe: () => [['x'.repeat(size)]] });

/** Moves the test to another browser's storage. */
function useDevice(browser, storage = newStorage()) {
  browser.close();
  globalThis.localStorage = storage;
  return storage;
}

describe('turning storage on', () => {
  it('keeps the result, the streak, the settings and the run in progress, beside what was stored before', async (t) => {
    const browser = openBrowser(t);
    await win(await browser.open(coins({ seed: 'daily' })));
    browser.close();
    browser.travel('2027-01-05T09:00');
    const before = { ...browser.storage };
    const tab = await browser.open(coins({ seed: 'daily', storage: 'off' }));
    await win(tab);
    await tab.press('sound-button');
    await tab.game.start();
    tab.game.act({ kind: 'run', way: 1 });
    assert.deepEqual([{ ...browser.storage }, tab.game.statistics.streak], [before, 1]);
    tab.game.configure({ storage: null });
    assert.equal(tab.game.statistics.streak, 2);
    const later = await browser.open(coins({ seed: 'daily' }));
    assert.deepEqual(
      [later.game.statistics.streak, later.shell.preferences.soundOn, keysOf(browser.storage, 'run').length],
      [2, true, 1],
    );
    assert.ok(later.button('watch-button') && later.button('continue-button'));
  });
});

describe('syncing', () => {
  it('brings back no dropped replay, so an export stays small and an import of it changes nothing', async (t) => {
    const browser = openBrowser(t);
    const tab = await browser.open(coins({}, bulky(20_000)));
    let account = tab.game.exportData();
    for (let seed = 0; seed < 12; seed++) {
      tab.game.configure({ seed });
      await win(tab);
      assert.equal(await tab.game.importData(account), true);
      account = tab.game.exportData();
    }
    assert.ok(sizeIn(browser.storage, 'replay') <= REPLAYS_CAP && account.length < 2 * REPLAYS_CAP);
    tab.events.length = 0;
    await tab.game.importData(account);
    await tab.settle();
    assert.deepEqual(tab.of('game-stored'), []);
  });

  it('opens an export of release 0.2 that holds megabytes of replays, and keeps the newest', async (t) => {
    const browser = openBrowser(t);
    const tab = await browser.open(coins({}, bulky(20_000)));
    await win(tab);
    const data = JSON.parse(tab.game.exportData());
    const [replay] = Object.values(data.records).filter(({ ending }) => ending);
    for (let i = 1; i <= 150; i++) {
      data.records[`replay:${i}`] = {
        ...replay,
        savedAt: replay.savedAt - i,
        run: { ...replay.run, id: `${i}`, table: `${i}` },
      };
    }
    const storage = useDevice(browser);
    const fresh = await browser.open(coins());
    assert.equal(await fresh.game.importData(JSON.stringify(data)), true);
    assert.deepEqual([fresh.game.statistics.played, fresh.shell.replays.all[0].record.run.id], [1, replay.run.id]);
    assert.ok(sizeOf(storage) < 2 * REPLAYS_CAP);
  });
});

describe('the recipe for syncing in the manual', () => {
  const manual = readFileSync(new URL('../../../docs/storage.md', import.meta.url), 'utf8');
  const recipe = /```js\n(await customElements[^`]+)```/.exec(manual)[1];
  const AsyncFunction = (async () => {}).constructor;

  /** A server that keeps one text with its version. `beforePut` lets another device in first. */
  function account() {
    const server = { text: '', version: 0, isDown: false, beforePut: undefined };
    server.fetch = async (_, { method, body, headers } = {}) => {
      if (server.isDown) return new Response('', { status: 503 });
      const tag = () => `"${server.version}"`;
      if (!method)
        return server.version
          ? new Response(server.text, { headers: { ETag: tag() } })
          : new Response('', { status: 404 });
      await server.beforePut?.();
      const asked = new Headers(headers);
      const holds = server.version ? asked.get('If-Match') === tag() : asked.get('If-None-Match') === '*';
      if (!holds) return new Response('', { status: 412 });
      Object.assign(server, { text: body, version: server.version + 1 });
      return new Response(null, { status: 204 });
    };
    return server;
  }

  /** Runs the recipe as printed on a device that has won one game, and gives the means to fire its timer. */
  async function device(browser, server) {
    const tab = await browser.open(coins({ storage: 'off' }));
    await win(tab);
    const game = {
      importData: (text) => tab.game.importData(text),
      exportData: () => tab.game.exportData(),
      addEventListener() {},
    };
    const timers = [];
    const page = [
      { whenDefined() {} },
      { querySelector: () => game },
      server.fetch,
      (work) => timers.push(work),
      () => {},
    ];
    await new AsyncFunction('customElements', 'document', 'fetch', 'setTimeout', 'clearTimeout', recipe)(...page);
    return { tab, later: () => timers.pop()() };
  }

  const playedIn = ({ text }) => JSON.parse(text).results.length;

  it("leaves the account's copy alone while the server is down, and tries again", async (t) => {
    const browser = openBrowser(t);
    const server = account();
    await device(browser, server);
    server.isDown = true;
    const second = await device(browser, server);
    assert.equal(server.version, 1);
    server.isDown = false;
    await second.later();
    assert.equal(playedIn(server), 2);
  });

  it('loses neither of two devices that write at once', async (t) => {
    const browser = openBrowser(t);
    const server = account();
    await device(browser, server);
    server.beforePut = async () => {
      server.beforePut = undefined;
      await device(browser, server);
    };
    const slower = await device(browser, server);
    await slower.later();
    assert.deepEqual([playedIn(server), slower.tab.game.statistics.played], [3, 3]);
  });
});

describe('with storage full', () => {
  it('an import says that it failed, and changes nothing', async (t) => {
    const browser = openBrowser(t);
    const rich = await browser.open(coins());
    for (let game = 0; game < 10; game++) await win(rich);
    const data = rich.game.exportData();
    const storage = useDevice(browser);
    const tab = await browser.open(coins());
    await win(tab);
    const before = { ...storage };
    storage.resize(sizeOf(storage));
    assert.equal(await tab.game.importData(data), false);
    assert.deepEqual([{ ...storage }, tab.game.statistics.played], [before, 1]);
    assert.match(tab.of('game-error')[0].message, /^data: .*storage is full/);
  });

  it('finished replays make room for a saved game, and then the player is told', async (t) => {
    const browser = openBrowser(t);
    const tab = await browser.open(coins({}, bulky(5000)));
    await win(tab);
    browser.storage.resize(sizeOf(browser.storage) + 1000);
    await tab.game.start();
    tab.game.act({ kind: 'run', way: 1 });
    tab.game.pause();
    assert.deepEqual([keysOf(browser.storage, 'replay').length, keysOf(browser.storage, 'run').length], [0, 1]);
    const other = await browser.open(coins({}, bulky(5000)));
    await other.game.start();
    other.game.pause();
    await other.settle();
    assert.match(other.screen.parts['notice-line'], /storage is full/);
    assert.equal(keysOf(browser.storage, 'run').length, 1);
  });
});

describe('saved games that outgrow their room', () => {
  it("take the replays' room first, and go only when the player has agreed", async (t) => {
    const browser = openBrowser(t);
    const open = () => browser.open(coins({}, bulky(25_000)));
    const first = await open();
    for (const difficulty of ['easy', 'hard']) {
      first.shell.next.choose('difficulty', difficulty);
      await win(first);
    }
    let begun = 0;
    for (; sizeIn(browser.storage, 'run') <= ALL_RUNS_CAP; begun++) {
      const tab = await open();
      await tab.game.start();
      tab.game.act({ kind: 'run', way: 1 });
      tab.close();
    }
    assert.deepEqual([keysOf(browser.storage, 'run').length, keysOf(browser.storage, 'replay').length], [begun, 1]);
    const counts = [];
    for (const answer of ['cancel-button', 'confirm-button']) {
      const tab = await open();
      await tab.press('start-button');
      assert.match(tab.screen.parts['question-screen'], /Saved games are full To make room, the \d oldest/);
      await tab.press(answer);
      assert.equal(tab.game.status, 'started');
      tab.close();
      counts.push(keysOf(browser.storage, 'run').length);
    }
    assert.ok(counts[0] === begun + 1 && counts[1] < begun, `${counts}`);
  });
});

describe('one game with the clock years ahead', () => {
  it('dates no later result, is not the last result, and wins no setting', async (t) => {
    const browser = openBrowser(t, '2036-06-01T12:00');
    const tab = await browser.open(coins());
    await win(tab);
    tab.shell.preferences.set('sound', true);
    const account = tab.game.exportData();
    browser.travel('2027-01-04T12:00');
    await win(tab, 1000);
    tab.shell.preferences.set('sound', false);
    await tab.game.importData(account);
    const [latest] = tab.game.results;
    assert.deepEqual([new Date(latest.finishedAt).getFullYear(), tab.shell.preferences.soundOn], [2027, false]);
    assert.equal(tab.shell.offers.finished[0].record.run.id, latest.run);
  });
});

describe("the site's export", () => {
  const stars = (level) => ({ levels: { [level]: { stars: 3, assistedStars: 0, losses: 0 } } });
  const PAGES = [coins({ storage: 'a:b' }), gameOf('vim-sudoku', { removedCells: 1 }), gameOf('night-ninja', {})];

  it('holds every game, and restores them all from any one, merging progress that differs', async (t) => {
    const browser = openBrowser(t);
    const [coin, sudoku, ninja] = await Promise.all(PAGES.map((page) => browser.open(page)));
    await win(coin);
    await sudoku.game.start();
    solve(sudoku);
    ninja.shell.store.write(PROGRESS, 'progress:campaign', stars(1));
    browser.storage.setItem(
      'arcade-elements:https://site.test/api:game-leaderboard:player',
      '{"format":1,"token":"secret"}',
    );
    const file = exportSite(coin.shell, coin.shell.calendar);
    assert.doesNotMatch(file, /secret/);

    useDevice(browser);
    (await browser.open(PAGES[2])).shell.store.write(PROGRESS, 'progress:campaign', stars(2));
    browser.close();
    assert.equal(await (await browser.open(PAGES[1])).game.importData(file), true);
    const restored = await Promise.all(PAGES.map((page) => browser.open(page)));
    assert.deepEqual(
      restored.map(({ game }) => game.statistics.won),
      [1, 1, 0],
    );
    assert.deepEqual(Object.keys(restored[2].shell.store.read(PROGRESS, 'progress:campaign').levels), ['1', '2']);
    assert.deepEqual(keysOf(localStorage, 'pending'), []);
  });

  it('cannot write outside the games', async (t) => {
    const browser = openBrowser(t);
    const tab = await browser.open(coins());
    const data = { ...JSON.parse(tab.game.exportData()), records: { player: { format: 1, token: 'theirs' } } };
    for (const space of [
      { storage: 'https://site.test/api', game: 'game-leaderboard' },
      { storage: 'x', game: 'no tag' },
    ]) {
      assert.equal(await tab.game.importData(JSON.stringify({ format: 1, games: [{ ...data, ...space }] })), false);
    }
    assert.deepEqual(Object.keys(browser.storage), []);
  });
});
