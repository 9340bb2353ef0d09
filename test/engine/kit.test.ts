import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { checkRules, createTimeline, integer, resolveSchedule, verifyReplay } from '../../src/kit/engine/index.js';

/** Pick numbers up to a target before ten ticks of 100 ms have passed. */
const counting = {
  game: 'count-up',
  options: { target: { parse: integer(1, 99), default: 20 } },
  start: (random, { target }) => ({ sum: random.below(5), target, ms: 0 }),
  step: (state, { kind, by }) => (kind === 'add' && [1, 2].includes(by) ? { ...state, sum: state.sum + by } : 'no'),
  advance: (state, ms) => ({ ...state, ms: state.ms + ms }),
  result: ({ sum, target, ms }) => ({
    score: sum,
    outcome: (sum >= target && 'won') || (ms >= 10_000 && 'lost') || undefined,
  }),
  moves: () => [1, 2, 3].map((by) => ({ kind: 'add', by })),
};

const ADD = { kind: 'add', by: 2 };

describe("a kit game's timeline", () => {
  it('plays, refuses, undoes, saves and verifies with no pack, cost or version', () => {
    const run = createTimeline(counting, { seed: 7, target: '6' });
    const { sum } = run.state;
    assert.deepEqual(
      [run.dispatch({ kind: 'add', by: 9 }), run.dispatch(ADD)],
      [{ ok: false, reason: 'no' }, { ok: true }],
    );
    assert.deepEqual([run.undo(), run.state.sum], [true, sum]);
    while (run.dispatch(ADD).ok);
    const other = createTimeline(counting);
    other.load(run.save());
    assert.deepEqual(other.state, run.state);
    const verdictFor = (target) => verifyReplay(counting, run.save(), { game: 'count-up', seed: 7, target });
    assert.deepEqual([verdictFor(6).outcome, verdictFor(5).reason], ['won', 'wrong-options']);
  });

  it('does not verify a run from a start that its seed does not give', () => {
    const replay = createTimeline(counting, { seed: 7 }).replay();
    replay.definition.start.sum = replay.result.score = 19;
    assert.equal(verifyReplay(counting, replay, { game: 'count-up', seed: 7 }).reason, 'wrong-options');
  });

  it('ends at the same millisecond however time is sliced', () => {
    const ends = [7, 1000, 60_000].map((ms) => {
      const run = createTimeline(counting);
      for (let passed = 0; passed < 11_000; passed += ms) run.dispatch({ kind: 'advance', ms });
      return [run.state.ms, verifyReplay(counting, run.replay()).durationMs];
    });
    assert.deepEqual(ends, Array(3).fill([10_000, 10_000]));
  });

  it('plays an old save under its own rules, and a new run under the new ones', () => {
    const old = createTimeline(counting);
    old.dispatch(ADD);
    const step = (state, { by }) => ({ ...state, sum: state.sum + 2 * by });
    const run = createTimeline({ ...counting, step, version: 2, older: [counting] });
    run.dispatch(ADD);
    assert.deepEqual([run.state.sum, run.replay().rules], [old.state.sum + 2, 2]);
    run.load(old.save());
    assert.deepEqual([run.state, run.replay().rules], [old.state, 1]);
  });

  it('stores what pack gives, and counts its cost', () => {
    const rules = {
      ...counting,
      pack: ({ by }) => `${by}`,
      unpack: (by) => ({ kind: 'add', by: +by }),
      cost: () => 50,
    };
    const run = createTimeline(rules);
    run.dispatch(ADD);
    assert.deepEqual(run.replay().actions, ['2']);
    const verdicts = [50, 49].map((maxSteps) => verifyReplay(rules, run.save(), undefined, { maxSteps }).ok);
    assert.deepEqual(verdicts, [true, false]);
  });

  it('follows a schedule', () => {
    assert.deepEqual(resolveSchedule(counting, { target: 5 }, { monday: { target: 9 } }, '2027-01-04'), {
      game: 'count-up',
      target: 9,
      seed: '2027-01-04',
    });
  });
});

describe('checkRules', () => {
  it('passes sound rules, and leaves the globals as they were', () => {
    const before = [Math.random, Date.now, performance.now];
    checkRules(counting);
    assert.deepEqual([Math.random, Date.now, performance.now], before);
  });

  let calls = 0;
  const { start, step } = counting;
  const FAULTS = [
    [{ game: 'count' }, /"count" is not a tag/],
    [{ result: undefined }, /has no function result/],
    [{ pack: String }, /only one of pack and unpack/],
    [{ moves: undefined }, /no function moves/],
    [{ moves: () => [{ kind: 'other' }] }, /accepted none of the actions/],
    [{ start: (...given) => ({ ...start(...given), luck: Math.random() }) }, /call Math.random.*two different states/s],
    [{ start: (...given) => ({ ...start(...given), day: Math.floor(Date.now() / 1e13) }) }, /call Date.now/],
    [{ start: (...given) => ({ ...start(...given), wave: Math.sin(1) }) }, /Math.sin.*differ between browsers/],
    [{ start: (...given) => ({ ...start(...given), seen: [new Set()] }) }, /state.seen.0 is not plain JSON/],
    [
      { step: (state, action) => (state.sum++, step(state, action)) },
      /was refused \("no"\), but had changed the state/,
    ],
    [
      { step: (state, { kind }) => (kind === 'add' ? (state.sum++, state) : 'no') },
      /changed the state that it was given/,
    ],
    [{ step: (state, { kind }) => (kind === 'add' ? { ...state, sum: calls++ } : 'no') }, /two answers for one state/],
    [{ step: (state) => ({ ...state }) }, /"no-such-action"} was accepted/],
    [{ step: (state, { by }) => ({ ...state, sum: +by.toFixed() }) }, /threw .* return the reason as text/],
    [{ advance: (state, ms) => ({ ...state, ms: state.ms + ms - (ms % 100) }) }, /depend on the frame rate/],
    [{ result: ({ sum }) => ({ score: sum + 0.5 }) }, /A score is a whole number/],
    [{ pack: () => 'a', unpack: () => ({ kind: 'add', by: 1 }) }, /comes back from a save as/],
  ];
  for (const [change, sentence] of FAULTS) {
    it(`says: ${sentence.source}`, () => assert.throws(() => checkRules({ ...counting, ...change }), sentence));
  }
});
