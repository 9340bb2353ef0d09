import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { CallQueue } from '../../../src/shell/kernel/session/CallQueue.js';
import { statusAfter } from '../../../src/shell/kernel/session/transitions.js';
import { openBrowser } from '../../support/fakePage.js';
import { coins, win } from './support.js';

const namesOf = ({ events }) =>
  events.filter(({ type }) => /status|over/.test(type)).map(({ type, status }) => status ?? type);
const keysOf = ({ storage }, group) => Object.keys(storage).filter((key) => key.includes(`:${group}:`));

describe('CallQueue', () => {
  it('runs a call that is made during a change after it, and is idle once', () => {
    const order = [];
    const calls = new CallQueue(() => order.push('idle'));
    calls.after(() => {
      calls.after(() => order.push('after'));
      calls.during(() => order.push('during'));
      order.push('first');
    });
    assert.deepEqual(order, ['during', 'first', 'after', 'idle']);
  });

  it('goes on after a call has thrown', () => {
    const calls = new CallQueue(() => {});
    assert.throws(() => calls.after(() => assert.fail('Thrown')), /Thrown/);
    assert.equal(calls.busy, false);
  });
});

describe('the table of transitions', () => {
  it('pauses only a started game, and resumes only a paused one', () => {
    const statuses = ['waiting', 'started', 'paused', 'game-won', 'game-over', 'replaying'];
    const moved = (trigger) => statuses.filter((status) => statusAfter(status, trigger) !== status);
    assert.deepEqual([moved('pause'), moved('resume')], [['started'], ['paused']]);
  });
});

describe('Session', () => {
  it('stores a run, and ends it with its result before its events', async (t) => {
    const browser = openBrowser(t);
    const tab = await browser.open(coins());
    const stored = [];
    tab.addEventListener('game-status', () => stored.push([keysOf(browser, 'run').length, tab.game.results.length]));
    await win(tab);
    assert.deepEqual(
      [namesOf(tab), stored],
      [
        ['started', 'game-won', 'game-over'],
        [
          [1, 0],
          [0, 1],
        ],
      ],
    );
  });

  it('abandons one run for another, but not for a copy of itself', async (t) => {
    const tab = await openBrowser(t).open(coins());
    await tab.game.start();
    await tab.game.load(tab.game.save());
    await tab.game.start();
    assert.deepEqual(namesOf(tab), ['started', 'paused', 'waiting', 'game-over', 'started']);
  });

  it('neither stores nor counts an untouched run until the first input', async (t) => {
    const browser = openBrowser(t);
    const tab = await browser.open(coins({ seed: 7, autostart: true }));
    assert.deepEqual([tab.game.status, Object.keys(browser.storage)], ['started', []]);
    tab.shell.session.touch();
    tab.shell.session.touch();
    const kinds = tab.of('game-moment').map(({ kind }) => kind);
    assert.deepEqual(
      [kinds, keysOf(browser, 'run').length, keysOf(browser, 'attempts').length],
      [['first-input'], 1, 1],
    );
  });

  it('tells the game of each step of a replay, and the page of none', async (t) => {
    const browser = openBrowser(t);
    const tab = await browser.open(coins());
    await win(tab);
    const heard = { step: 0, played: 0 };
    for (const type of Object.keys(heard)) tab.shell.session.on(type, () => heard[type]++);
    tab.events.length = 0;
    await tab.game.watch(tab.game.replay);
    browser.showFrames(200, 100);
    assert.deepEqual([tab.game.score, tab.shell.session.running, heard.played, heard.step > 5], [300, false, 0, true]);
    assert.deepEqual(
      tab.events.map(({ status }) => status),
      ['replaying'],
    );
  });

  it('plays an action in the steps that the game asks for', async (t) => {
    const steps = ({ ms }) => [{ kind: 'advance', ms: 40 }, { kind: 'peek' }, { kind: 'advance', ms: ms - 40 }];
    const tab = await openBrowser(t).open(coins({}, {}, () => ({ steps })));
    const played = [];
    tab.shell.session.on('step', (_, action) => played.push(action.ms ?? action.kind));
    await tab.game.start();
    tab.game.act({ kind: 'advance', ms: 100 });
    assert.deepEqual(played, [40, 'peek', 60]);
  });
});

describe('a stretch of a replay', () => {
  it('is played from its start to its end under its name, and offered again', async (t) => {
    const browser = openBrowser(t);
    const tab = await browser.open(coins());
    await win(tab, 10_000);
    await tab.game.watch(tab.game.replay, { from: 2000, to: 3000, name: 'Ann' });
    assert.equal(tab.game.state.ms, 2000);
    browser.showFrames(30, 100);
    const again = tab.screen.buttons.find(({ isMain }) => isMain);
    assert.deepEqual([tab.game.state.ms, tab.game.score, again.text], [3000, 0, 'Watch again']);
    assert.match(tab.screen.parts.viewer, /Played by: Ann/);
    again.click();
    assert.deepEqual([tab.game.state.ms, tab.shell.session.running], [2000, true]);
  });

  it('is refused if it ends before it starts', async (t) => {
    const tab = await openBrowser(t).open(coins());
    await win(tab);
    assert.equal(await tab.game.watch(tab.game.replay, { from: 900, to: 100 }), false);
    assert.match(tab.of('game-error')[0].message, /^to: 100 is not after/);
  });
});

describe('Clock', () => {
  it("carries fractions of a millisecond, at the game's pace", async (t) => {
    const browser = openBrowser(t);
    const tab = await browser.open(coins({}, {}, () => ({ pace: (_, ms) => ms * 1.5 })));
    await tab.game.start();
    browser.showFrames(4, 2.5);
    assert.deepEqual([tab.game.state.ms, tab.shell.clock.remainderMs], [11, 0.25]);
  });

  it('asks for no frame while it is held', async (t) => {
    const browser = openBrowser(t);
    const tab = await browser.open((host) => coins({ autostart: true })(Object.assign(host, { focused: false })));
    assert.deepEqual([tab.game.status, browser.frames.size], ['started', 0]);
    tab.shell.session.touch();
    assert.equal(browser.frames.size, 1);
  });

  for (const [spectated, afterBlur, afterShow] of [
    [false, 'paused', 'paused'],
    [true, 'started', 'started'],
  ]) {
    it(`leaves a ${spectated ? 'watched' : 'played'} run ${afterBlur} on blur, and ${afterShow} when shown again`, async (t) => {
      const browser = openBrowser(t);
      const tab = await browser.open(coins());
      await tab.game.start();
      tab.shell.clock.spectated = spectated;
      tab.focused = false;
      tab.dispatchEvent(new Event('focusout'));
      await tab.settle();
      assert.equal(tab.game.status, afterBlur);
      for (const [hidden, status] of [
        [true, 'paused'],
        [false, afterShow],
      ]) {
        tab.ownerDocument.hidden = hidden;
        await browser.wake();
        assert.equal(tab.game.status, status);
      }
    });
  }
});
