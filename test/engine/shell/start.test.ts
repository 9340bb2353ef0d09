import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import '../../../src/languages/vi.js';
import { createShell } from '../../../src/shell/createShell.js';
import { FEATURES } from '../../../src/shell/features/index.js';
import { coinChase } from '../../support/coin-chase/index.js';
import { isRetryable } from '../../../src/shell/kernel/page/Code.js';
import { fetchRecording } from '../../../src/shell/kernel/session/recordings.js';
import { Slicer, waitFor } from '../../../src/shell/kernel/Slicer.js';
import { coinRules, coinRulesV1, fetchingRules1 } from '../../support/coin-chase/rules.js';
import { openBrowser } from '../../support/fakePage.js';
import { coins, newRun, win } from './support.js';

const outcomeOf = (task, slicer = new Slicer()) =>
  new Promise((resolve) =>
    slicer.run(task, { onDone: resolve, onError: resolve, onCancel: () => resolve('cancelled') }),
  );

describe('Slicer', () => {
  it('lets other work in between slices, with no timer', async (t) => {
    let now = 0;
    t.mock.method(performance, 'now', () => (now += 4));
    const timers = t.mock.method(globalThis, 'setTimeout');
    let steps = 0;
    function* job() {
      while (++steps < 100) yield steps / 100;
      return 'done';
    }
    const slicer = new Slicer();
    const outcome = outcomeOf(job(), slicer);
    assert.deepEqual([steps, slicer.busy, slicer.progress], [3, true, null]);
    assert.deepEqual([await outcome, timers.mock.callCount(), slicer.busy], ['done', 0, false]);
  });

  it('waits for a promise, and throws its refusal into the task', async () => {
    function* task() {
      const answer = yield* waitFor(Promise.resolve(4));
      yield* waitFor(Promise.reject(new Error(`No ${answer}`)));
    }
    assert.equal((await outcomeOf(task())).message, 'No 4');
  });

  it('never goes on with a task that was cancelled while it waited', async () => {
    let wentOn = false;
    function* task() {
      wentOn = yield* waitFor(Promise.resolve(true));
    }
    const slicer = new Slicer();
    const outcome = outcomeOf(task(), slicer);
    slicer.cancel();
    await setImmediate();
    assert.deepEqual([await outcome, wentOn], ['cancelled', false]);
  });
});

describe('a recording under rules that load late', () => {
  it('is refused as worth another try while they cannot be fetched, and opens once they can', async () => {
    let online = false;
    const load = async () => (online ? coinRulesV1 : assert.fail('Offline'));
    const rules = fetchingRules1(load);
    const save = { ...newRun().replay(), rules: 1 };
    assert.equal(isRetryable(await outcomeOf(fetchRecording(rules, save, 'save'))), true);
    online = true;
    assert.equal((await outcomeOf(fetchRecording(rules, save, 'save'))).rules.version, 1);
  });
});

describe('NextRun', () => {
  it("puts overrides over the host's inputs, and those over the player's choices", async (t) => {
    const { next } = (await openBrowser(t).open(coins({ seconds: 5, levels: 2 }))).shell;
    next.choose('seconds', 9);
    next.choose('difficulty', 'hard');
    const { seconds, levels, difficulty } = next.plan({ levels: 3 }).options;
    assert.deepEqual([seconds, levels, difficulty], [5, 3, 'hard']);
  });

  it('takes a run for its host unless it overrules more than where to begin', async (t) => {
    const { next } = (await openBrowser(t).open(coins({ seconds: 5, from: 1 }, { startingPoints: ['from'] }))).shell;
    const suits = (overrides) => next.plan(overrides).info.host === next.infoOf().host;
    assert.deepEqual([suits({ from: 4 }), suits({ levels: 2 }), suits({ seconds: 6 })], [true, true, false]);
  });

  it('reports a refused input once, and again only if it comes back', async (t) => {
    const tab = await openBrowser(t).open(coins({ seconds: 'ten' }));
    const check = (values) => (tab.game.configure(values), tab.shell.next.checkInputs());
    assert.deepEqual([{}, {}, { seconds: 10 }, { seconds: 'ten' }].map(check), [false, false, true, false]);
    assert.deepEqual(
      tab.of('game-error').map(({ field }) => field),
      ['seconds', 'seconds'],
    );
  });

  it('waits for the code that its options need, and offers Retry in place of an error if that fails', async (t) => {
    let [online, isHere] = [false, false];
    const fetchCode = () => (isHere ? undefined : (async () => (isHere = online || assert.fail('Offline')))());
    const options = (given) => (isHere || given.levels !== 2 ? coinRules.options(given) : assert.fail('Too soon'));
    const tab = await openBrowser(t).open(coins({ levels: 2 }, { rules: { ...coinRules, fetchCode, options } }));
    assert.deepEqual([tab.of('game-error').map(({ field }) => field), tab.shell.next.error], [['script'], undefined]);
    online = true;
    await tab.press('retry-button');
    await tab.press('start-button');
    assert.equal(tab.game.replay.options.levels, 2);
  });
});

describe('Launcher', () => {
  it('plays again with the last overrides, until the host changes an input that defines a run', async (t) => {
    const { game, shell } = await openBrowser(t).open(coins());
    await shell.launcher.start({ overrides: { levels: 2 } });
    const levelsAfter = async (inputs) => (
      game.configure(inputs),
      await shell.launcher.playAgain(),
      game.replay.options.levels
    );
    assert.equal(await levelsAfter({ theme: 'light' }), 2);
    assert.notEqual(await levelsAfter({ seconds: 4 }), 2);
  });

  it('asks its gates in turn, and starts nothing if one refuses', async (t) => {
    const { game, shell } = await openBrowser(t).open(coins());
    const asked = [];
    const refusal = new AbortController();
    shell.launcher.addGate({ pass: async () => (asked.push('first'), false) }, refusal.signal);
    shell.launcher.addGate({ pass: () => (asked.push('second'), { options: { seed: 9 }, board: 'ticket' }) });
    assert.deepEqual([await game.start(), game.status, asked], [false, 'waiting', ['first']]);
    refusal.abort();
    assert.deepEqual([await game.start(), game.replay.options.seed, game.standing.board], [true, 9, 'ranked']);
  });
});

describe('the kernel', () => {
  const sets = [
    ['no feature at all', []],
    ...FEATURES.map((gone, i) => [`feature ${i + 1} missing`, FEATURES.filter((other) => other !== gone)]),
  ];
  for (const [name, features] of sets) {
    it(`plays a daily from its start screen to its result, and again, with ${name}`, async (t) => {
      const tab = await openBrowser(t).open((host) => {
        const game = coins({ seed: 'daily' })(host);
        game.shell = createShell(host, coinChase(), features);
        game.configure({ seed: 'daily' });
        return game;
      });
      await win(tab);
      assert.match(tab.screen.parts['result-screen'], /Rich! 300 points/);
      await tab.press('start-button');
      assert.deepEqual([tab.game.status, tab.game.statistics.streak, tab.of('game-error')], ['started', 1, []]);
    });
  }
});

describe('Preferences', () => {
  it("keep another tab's choice when they store their own", async (t) => {
    const browser = openBrowser(t);
    const open = async () => (await browser.open(coins())).shell;
    const [a, b] = [await open(), await open()];
    assert.equal(a.preferences.soundOn, false);
    b.preferences.set('sound', true);
    a.preferences.set('lang', 'vi');
    const { preferences, t: say } = await open();
    assert.deepEqual([preferences.soundOn, say('play')], [true, 'Chơi']);
  });

  it("give way to the page's next language", async (t) => {
    const { preferences, surroundings } = (await openBrowser(t).open(coins())).shell;
    preferences.set('lang', 'vi');
    preferences.hostUpdate();
    assert.equal(preferences.lang, 'vi');
    t.mock.getter(surroundings, 'lang', () => 'it');
    preferences.hostUpdate();
    assert.deepEqual([preferences.lang, preferences.textLang], ['it', 'en']);
  });
});
