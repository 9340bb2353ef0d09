import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import { collectCoins } from '../../support/coin-chase/rules.js';
import { openBrowser } from '../../support/fakePage.js';
import { coins, win } from './support.js';

/** A game whose page hears `game-before-start`, and answers with `tab.answer`. */
async function gated(browser, inputs = { seed: 'daily' }) {
  const tab = await browser.open(coins(inputs));
  tab.asked = [];
  tab.addEventListener('game-before-start', (event) => {
    tab.asked.push(event.detail);
    tab.answer?.(event);
  });
  return tab;
}

async function until(check) {
  while (!check()) await setImmediate();
}

/** Presses a button with the page holding the start, and returns the ways to end the wait. */
async function hold(tab, press = () => tab.press('start-button')) {
  const ends = {};
  tab.answer = (event) => event.waitUntil(new Promise((resolve, reject) => Object.assign(ends, { resolve, reject })));
  await press();
  await until(() => tab.screen.parts['gate-screen']);
  return ends;
}

describe('game-before-start', () => {
  it('names the cause and the day of each run that the player asks for', async (t) => {
    const browser = openBrowser(t);
    const tab = await gated(browser);
    await tab.press('start-button');
    collectCoins((action) => tab.game.act(action), tab.game.definition.coins, 0);
    await tab.settle();
    const { replay } = tab.game;
    await tab.press('start-button');
    await tab.shell.features.call('race', replay, 'Ann', 'player');
    tab.game.openDay('2027-01-02');
    await tab.press('start-button');
    tab.game.act({ kind: 'advance', ms: 500 });
    const { id } = tab.shell.session.played.info;
    tab.game.openDay('2027-01-02');
    await tab.press('continue-button');
    assert.deepEqual(
      tab.asked.map(({ cause, day, run }) => [cause, day, run]),
      [
        ['play', '2027-01-04', null],
        ['again', '2027-01-04', null],
        ['challenge', '2027-01-04', null],
        ['archive', '2027-01-02', null],
        ['continue', '2027-01-02', id],
      ],
    );
  });

  it("is not fired for the page's own starts, and has no day outside a daily", async (t) => {
    const tab = await gated(openBrowser(t), {});
    await win(tab);
    assert.deepEqual(tab.asked, []);
    await tab.press('start-button');
    assert.deepEqual(tab.asked, [{ game: 'coin-chase', run: null, seed: null, cause: 'again', day: null }]);
  });

  it('stops a start and a Continue when it is cancelled, and uses up no try', async (t) => {
    const tab = await gated(openBrowser(t));
    tab.answer = (event) => event.preventDefault();
    await tab.press('start-button');
    assert.deepEqual([tab.game.status, tab.game.standing.kind], ['waiting', 'first']);
    await tab.game.start();
    tab.game.act({ kind: 'advance', ms: 500 });
    tab.game.openDay('2027-01-04');
    await tab.press('continue-button');
    assert.deepEqual([tab.game.status, tab.asked.length, !!tab.button('continue-button')], ['waiting', 2, true]);
  });

  it('holds the start, and with it `beforeStart` and the ticket, whose run stays ranked', async (t) => {
    const tab = await gated(openBrowser(t));
    const order = [];
    tab.game.beforeStart = async () => void order.push('beforeStart');
    tab.shell.launcher.addGate({ pass: () => (order.push('ticket'), { options: { seed: 9 }, board: 'ticket' }) });
    const { resolve } = await hold(tab);
    assert.deepEqual([tab.game.status, order], ['waiting', []]);
    assert.match(tab.screen.text, /One moment/);
    resolve();
    await tab.untilStatus('started');
    assert.deepEqual(
      [order, tab.game.standing.board, tab.shell.clock.held],
      [['beforeStart', 'ticket'], 'ranked', false],
    );
  });

  it("shows a rejection's message, or a sentence of its own, and can be tried again", async (t) => {
    const tab = await gated(openBrowser(t));
    for (const [error, text] of [
      [new Error('For <b>subscribers</b>'), 'For <b>subscribers</b>'],
      ['Sign in', 'Sign in'],
      [undefined, 'This game cannot be started now.'],
    ]) {
      (await hold(tab)).reject(error);
      await until(() => tab.screen.parts['gate-message']);
      assert.equal(tab.screen.parts['gate-message'].replace(/\s+Close$/, ''), text);
      await tab.press('cancel-button');
    }
    assert.deepEqual([tab.game.status, tab.game.standing.kind, tab.of('game-error')], ['waiting', 'first', []]);
  });

  it('starts nothing once the player has closed the wait, or the page has quit', async (t) => {
    const tab = await gated(openBrowser(t));
    for (const giveUp of [() => tab.shell.screens.back(), () => tab.game.quit()]) {
      const { resolve } = await hold(tab);
      giveUp();
      await tab.settle();
      resolve();
      await tab.settle();
      assert.deepEqual([tab.game.status, tab.shell.screen, tab.shell.launcher.busy], ['waiting', undefined, false]);
    }
  });

  it('pauses a run in progress while it waits', async (t) => {
    const tab = await gated(openBrowser(t), {});
    await tab.game.start();
    await hold(tab, () => void tab.shell.launcher.playAgain());
    assert.equal(tab.game.status, 'paused');
    tab.shell.screens.back();
    await tab.settle();
    assert.equal(tab.game.status, 'started');
  });

  it('waits for a hidden tab to be shown, and then for an input if the focus is elsewhere', async (t) => {
    const browser = openBrowser(t);
    const tab = await gated(browser);
    const { resolve } = await hold(tab);
    tab.ownerDocument.hidden = true;
    tab.focused = false;
    resolve();
    await tab.settle();
    assert.equal(tab.game.status, 'waiting');
    tab.ownerDocument.hidden = false;
    await browser.wake();
    await tab.untilStatus('started');
    assert.equal(tab.shell.clock.held, true);
  });

  it('refuses a waitUntil that comes too late to hold anything', async (t) => {
    const tab = await gated(openBrowser(t));
    let late;
    tab.answer = (event) => (late = event);
    await tab.press('start-button');
    assert.throws(() => late.waitUntil(Promise.resolve()), /too late/);
  });
});

describe('controller.beforeStart', () => {
  it('stops the start with `false`', async (t) => {
    const { game } = await openBrowser(t).open(coins());
    game.beforeStart = async () => false;
    assert.deepEqual([await game.start(), game.status], [false, 'waiting']);
  });
});
