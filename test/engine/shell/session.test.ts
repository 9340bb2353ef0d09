import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { finish } from '../../../src/core/job.js';
import { readRecording } from '../../../src/core/replay.js';
import { CallQueue } from '../../../src/shell/session/CallQueue.js';
import { ReplayDriver } from '../../../src/shell/session/ReplayDriver.js';
import { Session } from '../../../src/shell/session/Session.js';
import { statusAfter } from '../../../src/shell/session/transitions.js';
import { Ticker } from '../../../src/shell/time/Ticker.js';
import { coinRules, collectCoins } from '../../support/coin-chase/rules.js';
import { infoOf, newRun } from './support.js';

function setUp(more = {}) {
  const log = [];
  const note = (name) => () => void log.push(name);
  const hooks = { rules: coinRules, realTime: true, ...more };
  const session = new Session({
    hooks,
    autosave: { track: note('track'), flush: note('flush'), end: note('end'), drop() {}, noteChange() {} },
    recorder: {
      endingOf: (run) => ({ summary: run.summary() }),
      factsOf: ({ summary }) => summary,
      record: (run, info, ending) => (log.push('record'), ending),
    },
    results: { countAttempt: () => 7 },
    dispatch: (type, detail) => log.push(detail.status ?? detail.kind ?? type),
    announce: note('announce'),
    scene: () => undefined,
    tellEnding: () => 'Over',
    requestUpdate() {},
    onIdle() {},
  });
  const call = (method, ...args) => session.calls.after((change) => session[method](change, ...args));
  const open = (opening = {}) => call('open', { run: newRun(), info: infoOf('a'), cause: 'start', ...opening }, 'api');
  return { session, hooks, log, call, open };
}

function replayOf(hooks) {
  const run = newRun();
  collectCoins((action) => run.dispatch(action), run.definition.coins);
  return finish(ReplayDriver.open(readRecording(coinRules, run.replay(), 'replay'), hooks));
}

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
  it('stores a run, and ends it with its result before its events', () => {
    const { session, log, call, open } = setUp();
    open();
    collectCoins((action) => call('act', action), session.run.definition.coins);
    assert.deepEqual(
      log.filter((name) => name !== 'game-score'),
      ['track', 'started', 'end', 'record', 'game-won', 'game-over'],
    );
  });

  it('abandons one run for another, but not for a copy of itself', () => {
    const { log, open } = setUp();
    open();
    open({ cause: 'load', paused: true });
    assert.equal(log.includes('game-over'), false);
    open({ info: infoOf('b') });
    assert.deepEqual(log.slice(-4), ['waiting', 'game-over', 'track', 'started']);
  });

  it('neither stores nor counts an untouched run until the first input', () => {
    const { session, log, call, open } = setUp();
    open({ untouched: true, countsAsAttempt: true });
    assert.deepEqual([log, session.info.attempt], [['started'], 1]);
    call('touch');
    call('touch');
    assert.deepEqual([log, session.info.attempt], [['started', 'track', 'first-input'], 7]);
  });

  it('tells the game of each step of a replay, and the page of none', () => {
    let played = 0;
    const { session, hooks, log, call, open } = setUp({
      onStep: () => session.report.moment('step'),
      onPlayed: () => played++,
    });
    open();
    call('watch', replayOf(hooks), 'api');
    session.calls.after((change) => session.drive(change, (driver) => driver.advance(change, 60_000)));
    assert.deepEqual([session.driver.score, session.running, played], [300, false, 0]);
    call('stopWatching', 'api');
    assert.deepEqual(log, ['track', 'started', 'flush', 'replaying', 'paused']);
  });

  it('passes time in the steps that the game asks for, with its queued actions between them', () => {
    const steps = [];
    const queue = [{ kind: 'peek' }];
    const { call, open } = setUp({
      longestAdvance: () => 40,
      takeQueuedAction: (sim) => (sim.ms >= 80 ? queue.pop() : undefined),
      onStep: (_, action) => steps.push(action.ms ?? action.kind),
    });
    open();
    call('act', { kind: 'advance', ms: 100 });
    assert.deepEqual(steps, [40, 40, 'peek', 20]);
  });
});

describe('Ticker', () => {
  function ticking(t, more) {
    const frames = new Set();
    globalThis.requestAnimationFrame = (callback) => (frames.add(callback), callback);
    globalThis.cancelAnimationFrame = (callback) => frames.delete(callback);
    t.after(() => ['requestAnimationFrame', 'cancelAnimationFrame'].forEach((name) => delete globalThis[name]));
    const parts = setUp(more);
    const presence = { awake: true, visible: true, focused: false };
    const ticker = new Ticker({ ...parts, presence, pausesOnBlur: () => true, requestUpdate() {} });
    let now = 0;
    const tell = (method, ...args) => {
      parts.session.calls.after((change) => ticker[method](change, ...args));
      ticker.sync();
    };
    const show = (count, gapMs) => {
      for (let i = 0; i < count; i++, now += gapMs)
        for (const frame of [...frames]) if (frames.delete(frame)) frame(now);
    };
    parts.open();
    ticker.sync();
    return { ...parts, ticker, frames, tell, show };
  }

  it('carries fractions of a millisecond, under both the speed and the time scale', (t) => {
    const { session, ticker, show } = ticking(t, { playSpeed: () => 0.5, timeScale: () => 3 });
    show(4, 2.5);
    assert.deepEqual([session.run.sim.ms, ticker.remainderMs], [11, 0.25]);
  });

  it('asks for no frame while it is held', (t) => {
    const { frames, tell } = ticking(t);
    tell('holdIfUnfocused');
    assert.equal(frames.size, 0);
    tell('release');
    assert.equal(frames.size, 1);
  });

  for (const [spectated, afterBlur, afterShow] of [
    [false, 'paused', 'paused'],
    [true, 'started', 'started'],
  ]) {
    it(`leaves a ${spectated ? 'watched' : 'played'} run ${afterBlur} on blur, and ${afterShow} when shown again`, (t) => {
      const { session, tell } = ticking(t, { isSpectated: () => spectated });
      tell('onLeave', 'blur');
      assert.equal(session.status, afterBlur);
      tell('onLeave', 'hidden');
      assert.equal(session.status, 'paused');
      tell('onShow');
      assert.equal(session.status, afterShow);
    });
  }
});
