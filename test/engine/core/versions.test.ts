import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { finish } from '../../../src/core/job.js';
import { Playback } from '../../../src/core/Playback.js';
import { readRecording } from '../../../src/core/replay.js';
import { Run } from '../../../src/core/Run.js';
import { createTimeline, runFrom, withLoad } from '../../../src/core/timeline.js';
import { verifyAmong } from '../../../src/core/verification.js';
import { withGenerator } from '../../../src/core/versions.js';
import { coinRules, coinRulesV1, collectCoins, fetchingRules1 } from '../../support/coin-chase/rules.js';

const ODD = 7;
const EVEN = 8;
const FIRST_RELEASE = withGenerator(coinRulesV1, 1);
const OLD_GENERATOR = withGenerator(coinRules, 1);

const begin = (rules, options) => withLoad(Run.on(rules, finish(rules.generate(rules.options(options)))));
const verify = (run, expected, limits) =>
  verifyAmong([coinRules], run.save(), expected && { game: 'coin-chase', ...expected }, limits);
const versionsOf = (run) => [run.replay().rules, run.replay().generator];

function clearLevel(run) {
  collectCoins((action) => run.dispatch(action), run.state.coins, 0, run.state.x);
  return run;
}

function win(run) {
  while (!clearLevel(run).ended) assert.ok(run.dispatch({ kind: 'next-level' }).ok);
  return run;
}

describe('a run from an earlier release', () => {
  it('continues under its own rules, and is saved again with its own numbers', () => {
    const run = begin(coinRules, { seed: 1 });
    run.load(begin(FIRST_RELEASE, { seed: ODD }).save());
    assert.equal(win(run).summary().score, 150);
    assert.deepEqual(versionsOf(run), [1, 1]);
    assert.deepEqual(versionsOf(run.fork()), [1, 1]);
  });

  it('gives way to a current save, on the same timeline', () => {
    const run = createTimeline(coinRules, begin(FIRST_RELEASE, { seed: ODD }).definition).fork();
    run.load(begin(coinRules, { seed: ODD }).save());
    assert.equal(win(run).summary().score, 300);
    assert.deepEqual(versionsOf(run), [2, 2]);
  });

  it('gets its later levels from its own generator', () => {
    const options = { seed: ODD, levels: 3 };
    const run = begin(coinRules, options);
    run.load(clearLevel(begin(FIRST_RELEASE, options)).save());
    assert.equal(win(run).save(), win(begin(FIRST_RELEASE, options)).save());
  });

  it('is played back under its own rules', () => {
    const run = finish(runFrom(readRecording(coinRules, win(begin(FIRST_RELEASE, { seed: ODD })).replay(), 'replay')));
    const playback = finish(Playback.of(run.rules, run.definition, run.log, 0));
    playback.seek(playback.duration);
    assert.equal(playback.sim.score, 150);
  });

  it('has a definition that plays under the rules that made it', () => {
    const run = win(createTimeline(coinRules, begin(FIRST_RELEASE, { seed: ODD }).definition));
    assert.equal(run.summary().score, 150);
    assert.equal(verify(run, { seed: ODD }).ok, true);
    assert.deepEqual(versionsOf(createTimeline(coinRules, begin(coinRules, { seed: ODD }).definition)), [2, 2]);
  });
});

describe('verifying across versions', () => {
  const options = { seed: ODD, levels: 2 };

  it('checks every level against the generator that the replay names, and gives its rules', () => {
    const verdicts = [FIRST_RELEASE, OLD_GENERATOR, coinRules].map((rules) =>
      verify(win(begin(rules, options)), options),
    );
    assert.deepEqual(
      verdicts.map(({ ok, rules, score }) => [ok, rules, score]),
      [
        [true, 1, 300],
        [true, 2, 600],
        [true, 2, 600],
      ],
    );
  });

  it('refuses a later level from another generator', () => {
    const mixed = { ...OLD_GENERATOR, prepare: coinRules.prepare };
    assert.match(verify(win(begin(mixed, options)), options).message, /has a level that these options do not give/);
  });

  it('refuses a replay whose rules number was changed', () => {
    const replay = { ...win(begin(FIRST_RELEASE, options)).replay(), rules: 2 };
    assert.equal(verifyAmong([coinRules], replay).reason, 'result-mismatch');
  });

  it('takes an option that came later only at its default', () => {
    const run = win(begin(FIRST_RELEASE, options));
    assert.equal(verify(run, { ...options, from: 0 }).ok, true);
    assert.equal(verify(run, { ...options, from: 4 }).reason, 'wrong-options');
    assert.equal(verify(run, { ...options, form: 4 }).reason, 'bad-expected');
  });

  it('refuses earlier rules when asked for current ones', () => {
    const limits = { currentRules: true };
    assert.equal(verify(win(begin(FIRST_RELEASE, options)), undefined, limits).reason, 'old-rules');
    assert.equal(verify(win(begin(coinRules, options)), options, limits).ok, true);
  });

  it('then takes an earlier generator only where the current one agrees with it', () => {
    const limits = { currentRules: true };
    const even = { ...options, seed: EVEN };
    const oldLaterLevels = { ...OLD_GENERATOR, generate: coinRules.generate };
    assert.equal(verify(win(begin(OLD_GENERATOR, even)), even, limits).ok, true);
    assert.equal(verify(win(begin(OLD_GENERATOR, options)), options, limits).reason, 'other-generator');
    assert.equal(verify(win(begin(oldLaterLevels, options)), options, limits).reason, 'other-generator');
  });
});

describe('rules that are fetched', () => {
  const old = begin(FIRST_RELEASE, { seed: ODD }).replay();

  const fetchRulesFor = (rules, recording) => rules.fetchCode(recording.options, recording);

  it('are asked for once, and only by a recording that needs them', async () => {
    let loads = 0;
    const rules = fetchingRules1(async () => {
      loads++;
      return coinRulesV1;
    });
    assert.equal(fetchRulesFor(rules, begin(coinRules, { seed: ODD }).replay()), undefined);
    assert.throws(() => readRecording(rules, old, 'save'), { code: 'rules-not-loaded' });
    await fetchRulesFor(rules, old);
    assert.equal(readRecording(rules, old, 'save').rules.version, 1);
    assert.equal(fetchRulesFor(rules, old), undefined);
    assert.equal(loads, 1);
  });

  it('are asked for again after a failure', async () => {
    const answers = [() => Promise.reject(new Error('offline')), () => Promise.resolve(coinRulesV1)];
    const rules = fetchingRules1(() => answers.shift()());
    await assert.rejects(fetchRulesFor(rules, old), /offline/);
    await fetchRulesFor(rules, old);
    assert.equal(readRecording(rules, old, 'save').rules.version, 1);
  });
});
