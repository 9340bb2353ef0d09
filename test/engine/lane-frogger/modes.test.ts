import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import { InputError } from '../../../src/core/InputError.js';
import { openBrowser } from '../../support/fakePage.js';
import { go, MEADOW, moments, onward, playing, waiting } from './tab.js';

const ROAD = { mode: 'endless', seed: 1 };
const ON_THE_ROAD = /A storm is right behind you/;

async function pick(tab, label) {
  tab.screen.buttons.find(({ text }) => text === label).click();
  await tab.settle();
}

/** Presses a button that starts a run. Returns the run's options. */
async function startBy(tab, part) {
  await tab.press(part);
  await tab.untilStatus('started');
  return tab.game.definition.options;
}

async function lose(tab) {
  go(tab, 600_000);
  await tab.settle();
}

describe('the modes', () => {
  it('are all offered unless the host sets one, and start() plays the arcade game', async (t) => {
    const tab = await waiting(openBrowser(t), { seed: 1 });
    assert.match(tab.screen.parts.mode, /^Arcade\s+Tour\s+Endless$/);
    await tab.game.start();
    assert.ok(!('mode' in tab.game.definition.options));
    tab.game.quit();
    await pick(tab, 'Endless');
    const { mode, lives } = await startBy(tab, 'start-button');
    assert.deepEqual([mode, lives], ['endless', 1]);
    tab.game.quit();
    tab.game.configure({ mode: 'tour' });
    await tab.settle();
    assert.match(tab.screen.parts['tour-board'], /1\. School Run.*Fill every bay.*Lose no frog.*Beat \d:\d\d/);
    assert.ok(!('mode' in tab.screen.parts));
  });

  it('open on the last choice after a reload, which neither start() nor a board of the host’s follows', async (t) => {
    const browser = openBrowser(t);
    await pick(await waiting(browser, { seed: 1 }), 'Endless');
    const tab = await waiting(browser, { seed: 1 });
    assert.match(tab.screen.text, ON_THE_ROAD);
    await tab.game.start();
    assert.equal(tab.game.definition.options.mode, undefined);
    assert.doesNotMatch((await waiting(browser, { board: MEADOW })).screen.text, ON_THE_ROAD);
    const givenLater = await waiting(browser, { seed: 1 });
    givenLater.game.configure({ board: MEADOW });
    await givenLater.settle();
    assert.doesNotMatch(givenLater.screen.text, ON_THE_ROAD);
  });

  it('drop the notice of a failed fetch when another is chosen, or a run begins', async (t) => {
    const tab = await waiting(openBrowser(t), { seed: 1 });
    for (const goOn of [() => pick(tab, 'Arcade'), () => tab.game.start()]) {
      tab.shell.page.reportError(new InputError('script', 'is gone', 'not-loaded'));
      assert.ok(tab.button('retry-button'));
      await goOn();
      assert.equal(tab.shell.code.failed, false);
    }
  });

  it('each have a chart and a table of their own in the statistics', async (t) => {
    const tab = await playing(openBrowser(t), ROAD);
    await onward(tab, 1);
    const rows = tab.game.score;
    await lose(tab);
    tab.game.configure({ mode: 'arcade' });
    await tab.game.start();
    go(tab, 'left');
    await lose(tab);
    tab.game.quit();
    await tab.settle();
    await tab.press('stats-button');
    const text = tab.screen.text.replace(/\s+/g, ' ');
    assert.match(text, new RegExp(`Latest scores · Arcade 10 Latest scores · Endless ${rows} `));
    assert.match(text, new RegExp(`Best results · Arcade .* 10 Best results · Endless .* ${rows} rows`));
  });
});

describe('the tour', () => {
  it('plays the same board again, though the next is open', async (t) => {
    const tab = await playing(openBrowser(t), { mode: 'tour' });
    await onward(tab, 5);
    assert.equal((await startBy(tab, 'start-button')).level, 1);
  });

  it('gives one star with help, and nothing for a race', async (t) => {
    const browser = openBrowser(t);
    const tab = await playing(browser, { mode: 'tour', practice: true, storage: 'off' });
    await onward(tab, 5);
    assert.equal(tab.of('game-over')[0].rating.stars, 1);

    const racer = await waiting(browser, { seed: 1 });
    await racer.game.race(tab.game.replay);
    await onward(racer, 5);
    assert.equal(racer.game.status, 'game-won');
    await racer.press('map-button');
    assert.match(racer.screen.text, /\b0 of 60 stars/);
    assert.deepEqual(
      racer.screen.buttons.filter(({ parts }) => parts.includes('map-stop'))[1].text.match(/\b2\b/),
      null,
      'The second is locked',
    );
  });
});

describe('the endless road', () => {
  it('saves and loads far up the road, and tells of each new place', async (t) => {
    const browser = openBrowser(t);
    const tab = await playing(browser, ROAD);
    await onward(tab, 5);
    assert.equal(moments(tab, 'place').length, 1);
    tab.game.pause();
    const other = await waiting(browser, { storage: 'off' });
    assert.equal(await other.game.load(tab.game.save()), true);
    assert.deepEqual(other.game.state, tab.game.state);
  });

  it('names the twist of a daily on the start screen, and gives it three frogs', async (t) => {
    const tab = await waiting(openBrowser(t), { mode: 'endless', seed: 'daily' });
    const said = tab.screen.parts.twist.toLowerCase();
    await tab.game.start();
    assert.ok(said.includes(tab.game.definition.endless.twist.replace('-', ' ')) && said.includes('3 frogs'), said);
    assert.equal(tab.game.state.lives, 3);
  });

  it('is what the start screen describes to whoever opens a link to it', async (t) => {
    const browser = openBrowser(t);
    const shareUrl = 'https://site.test/';
    const tab = await playing(browser, { ...ROAD, shareUrl, storage: 'off' });
    await onward(tab, 1);
    await lose(tab);
    await tab.press('share-button');
    while (!browser.clipboard) await setImmediate();
    const friend = await waiting(browser, { shareUrl }, /https:\S+/.exec(browser.clipboard)[0]);
    while (!friend.button('challenge-button')) await friend.settle();
    assert.match(friend.screen.text, ON_THE_ROAD);
  });
});
