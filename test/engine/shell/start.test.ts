import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import '../../../src/languages/vi.js';
import { Preferences } from '../../../src/shell/preferences/Preferences.js';
import { Inputs } from '../../../src/shell/start/Inputs.js';
import { NextRun } from '../../../src/shell/start/NextRun.js';
import { isRetryable, late } from '../../../src/shell/late/late.js';
import { fetchRecording } from '../../../src/shell/start/recordings.js';
import { Slicer, waitFor } from '../../../src/shell/time/Slicer.js';
import { coinRules, coinRulesV1, fetchingRules1 } from '../../support/coin-chase/rules.js';
import { fakeStorage, newRun, openStore } from './support.js';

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
    const { load } = late(async () => (online ? coinRulesV1 : assert.fail('Offline')), 'on-demand');
    const rules = fetchingRules1(load);
    const save = { ...newRun().replay(), rules: 1 };
    assert.equal(isRetryable(await outcomeOf(fetchRecording(rules, save, 'save'))), true);
    online = true;
    assert.equal((await outcomeOf(fetchRecording(rules, save, 'save'))).rules.version, 1);
  });
});

describe('NextRun', () => {
  function setUp(given, hooks = {}) {
    const inputs = new Inputs(coinRules.inputs);
    const errors = [];
    const next = new NextRun({
      hooks: { rules: coinRules, ...hooks },
      inputs,
      calendar: { today: '2027-01-04', day: undefined },
      isConnected: () => true,
      reportError: ({ field }) => errors.push(field),
      requestUpdate() {},
    });
    const set = (values) =>
      Object.entries(values).forEach(([name, raw]) => inputs.set(name, raw) && next.onInputChanged(name));
    set(given);
    return { next, errors, set };
  }

  it("puts overrides over the host's inputs, and those over the player's choices", () => {
    const { next } = setUp({ seconds: 5, levels: 2 });
    next.choose('seconds', 9);
    next.choose('difficulty', 'hard');
    const { seconds, levels, difficulty } = next.plan({ levels: 3 }).options;
    assert.deepEqual([seconds, levels, difficulty], [5, 3, 'hard']);
  });

  it('takes a run for its host unless it overrules more than where to begin', () => {
    const { next } = setUp({ seconds: 5, from: 1 }, { startingPoints: ['from'] });
    const suits = (overrides) => next.plan(overrides).info.host === next.infoOf().host;
    assert.deepEqual([suits({ from: 4 }), suits({ levels: 2 }), suits({ seconds: 6 })], [true, true, false]);
  });

  it('forgets the last overrides when the host changes an input', () => {
    const { next, set } = setUp({});
    next.onStarted({ levels: 2 });
    set({ theme: 'light' });
    assert.deepEqual(next.lastOverrides, { levels: 2 });
    set({ seconds: 4 });
    assert.equal(next.lastOverrides, undefined);
  });

  it('reports a refused input once, and again only if it comes back', () => {
    const { next, errors, set } = setUp({ seconds: 'ten' });
    const checks = [{}, {}, { seconds: 10 }, { seconds: 'ten' }].map((values) => (set(values), next.checkInputs()));
    assert.deepEqual(
      [checks, errors],
      [
        [false, false, true, false],
        ['seconds', 'seconds'],
      ],
    );
  });
});

describe('Preferences', () => {
  function setUp(surroundings = { lang: 'en' }) {
    const store = openStore();
    const hooks = { rules: { game: 'vim-sudoku' }, english: {} };
    return new Preferences({ hooks, inputs: new Inputs({}), surroundings, store: () => store, requestUpdate() {} });
  }

  it("keep another tab's choice when they store their own", () => {
    fakeStorage();
    const [a, b] = [setUp(), setUp()];
    assert.equal(a.soundOn, false);
    b.set('sound', true);
    a.set('lang', 'vi');
    assert.deepEqual([setUp().soundOn, setUp().t('play')], [true, 'Chơi']);
  });

  it("give way to the page's next language", () => {
    fakeStorage();
    const surroundings = { lang: 'en' };
    const preferences = setUp(surroundings);
    preferences.set('lang', 'vi');
    preferences.hostUpdate();
    assert.equal(preferences.lang, 'vi');
    surroundings.lang = 'it';
    preferences.hostUpdate();
    assert.deepEqual([preferences.lang, preferences.textLang], ['it', 'en']);
  });
});
