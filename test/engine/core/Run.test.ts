import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { finish } from '../../../src/core/job.js';
import { Playback } from '../../../src/core/Playback.js';
import { createTimeline } from '../../../src/core/timeline.js';
import { coinRules, collectCoins } from '../../support/coin-chase/rules.js';

const DAY_MS = 86_400_000;
const SEEDED = { seed: 20_260_101, numRuns: 150 };

const create = (options = {}, rules = coinRules) =>
  createTimeline(rules, finish(rules.generate(rules.options({ seed: 7, ...options }))));
const advance = (ms) => ({ kind: 'advance', ms });
const run = (way) => ({ kind: 'run', way });

const actions = fc.array(fc.oneof(fc.nat(700).map(advance), fc.constantFrom(-1, 0, 1).map(run)), {
  maxLength: 120,
  size: 'max',
});

function played(list, options) {
  const game = create(options);
  for (const action of list) game.dispatch(action);
  return game;
}

/** Counts the steps that the rules are asked for. */
function counting() {
  const counter = { steps: 0 };
  const rules = { ...coinRules, step: (sim, action) => (counter.steps++, coinRules.step(sim, action)) };
  return { counter, rules };
}

describe('a timeline', () => {
  it('gives the same state and the same save however time is sliced', () => {
    fc.assert(
      fc.property(actions, fc.integer({ min: 1, max: 90 }), (list, slice) => {
        const sliced = list.flatMap((action) =>
          action.kind === 'advance'
            ? [...Array(Math.floor(action.ms / slice)).fill(advance(slice)), advance(action.ms % slice)]
            : action,
        );
        assert.deepEqual(played(sliced).state, played(list).state);
        assert.equal(played(sliced).save(), played(list).save());
      }),
      SEEDED,
    );
  });

  it('comes back to where it was after any number of undos and as many redos', () => {
    fc.assert(
      fc.property(actions, fc.nat(80), (list, count) => {
        const game = played(list);
        const before = [game.state, game.save()];
        while (count-- && game.undo()) assert.deepEqual(game.state, reloaded(game).state);
        while (game.redo());
        assert.deepEqual([game.state, game.save()], before);
      }),
      SEEDED,
    );
  });

  function reloaded(game) {
    const other = create({ seed: 99 });
    other.load(game.save());
    return other;
  }

  it('opens its own saves', () => {
    fc.assert(
      fc.property(actions, (list) => {
        const game = played(list);
        const other = reloaded(game);
        assert.deepEqual([other.state, other.definition, other.save()], [game.state, game.definition, game.save()]);
      }),
      SEEDED,
    );
  });

  it('undoes an action together with the time after it, and forgets the redo once it moves on', () => {
    const game = played([advance(50), run(1), advance(100)]);
    assert.equal(game.undo(), true);
    assert.deepEqual([game.state.ms, game.state.way, game.undo()], [50, 0, false]);
    game.dispatch(advance(1));
    assert.equal(game.redo(), false);
  });

  it('keeps an aid in the log when the action that took it is undone', () => {
    const game = played([{ kind: 'peek' }]);
    game.undo();
    assert.equal(game.state.peeked, false);
    assert.equal(reloaded(game).summary().assisted, true);
  });

  it('refuses a malformed action and changes nothing', () => {
    const game = played([run(1), advance(120)]);
    const before = game.save();
    for (const action of [
      null,
      undefined,
      3,
      'run',
      [],
      {},
      run(5),
      advance(-1),
      advance(1.5),
      advance(NaN),
      advance('5'),
    ]) {
      assert.equal(game.dispatch(action).ok, false, JSON.stringify(action));
    }
    assert.equal(game.save(), before);
  });

  it('accepts and drops time past the end, and refuses other actions', () => {
    const game = played([advance(31_000)]);
    const before = game.save();
    assert.deepEqual(
      [game.dispatch(advance(500)), game.dispatch(run(1))],
      [{ ok: true }, { ok: false, reason: 'ended' }],
    );
    assert.deepEqual([game.save(), game.summary().durationMs], [before, 30_000]);
  });

  it('logs neither frames nor an input that changes nothing', () => {
    const game = create();
    for (let frame = 0; frame < 500; frame++) [run(-1), advance(16)].forEach((action) => game.dispatch(action));
    assert.equal(game.log.length, 2);
  });

  it('shares nothing with its callers', () => {
    const definition = finish(coinRules.generate(coinRules.options({ seed: 7 })));
    const game = createTimeline(coinRules, definition);
    const [state, save] = [game.state, game.save()];
    definition.coins.length = game.definition.coins.length = game.replay().definition.coins.length = 0;
    assert.equal(game.save(), save);
    state.x = 9;
    game.dispatch(advance(100));
    assert.deepEqual([state.ms, game.state.x], [0, 0]);
  });

  it('forks without playing anything, and the two go their own ways', () => {
    const { counter, rules } = counting();
    const game = create({}, rules);
    [run(1), advance(100)].forEach((action) => game.dispatch(action));
    counter.steps = 0;
    const fork = game.fork();
    assert.equal(counter.steps, 0);
    fork.dispatch(advance(100));
    assert.deepEqual([game.state.x, fork.state.x, game.log.at(-1)], [1, 2, 100]);
  });

  it('undoes in a long log by playing only a small part of it again', () => {
    const { counter, rules } = counting();
    const game = create({ seconds: 0 }, rules);
    for (let i = 0; i < 10_000; i++) game.dispatch(run(-(i % 2)));
    counter.steps = 0;
    game.undo();
    assert.ok(counter.steps < 10_000 / 15, `${counter.steps} steps`);
  });

  it('ends with reason "limit" after 24 hours, in a save that loads', () => {
    const game = played([advance(DAY_MS * 2)], { seconds: 0 });
    assert.deepEqual([game.summary().reason, game.summary().durationMs], ['limit', DAY_MS]);
    assert.deepEqual(reloaded(game).summary(), game.summary());
  });

  it('ends with reason "limit" before its save passes 8 MB, in a save that loads', () => {
    const wordy = { ...coinRules, pack: (action) => [action.way, 'x'.repeat(50_000)] };
    const game = create({}, wordy);
    for (let i = 1; game.dispatch(run(-(i % 2))).ok; i++);
    const other = create({}, wordy);
    other.load(game.save());
    assert.ok(game.save().length < 8 * 1024 * 1024);
    assert.equal(other.summary().reason, 'limit');
  });

  it('is unchanged by a save that it refuses', () => {
    const winner = create();
    collectCoins((action) => winner.dispatch(action), winner.definition.coins);
    const game = played([run(1), advance(150)]);
    const before = game.save();
    assert.throws(
      () => game.load(winner.save().replace('"score":300', '"score":900')),
      /claims the result "won" with score 900/,
    );
    assert.equal(game.save(), before);
  });
});

describe('a playback', () => {
  const playbackOf = (game, beatMs = 0, rules = coinRules) =>
    finish(Playback.of(rules, game.definition, game.log, beatMs));

  it('shows the same moment whether it is played or sought, from either side', () => {
    fc.assert(
      fc.property(actions, fc.nat(20_000), fc.nat(20_000), fc.constantFrom(0, 120), (list, from, to, beatMs) => {
        const game = played(list);
        const [sought, watched] = [playbackOf(game, beatMs), playbackOf(game, beatMs)];
        sought.seek(from);
        sought.seek(to);
        for (let ms = 0; ms < to; ms += 16) watched.play(Math.min(16, to - ms));
        assert.deepEqual(sought.sim, watched.sim);
        sought.seek(Infinity);
        assert.deepEqual(sought.sim, game.state);
      }),
      { ...SEEDED, numRuns: 60 },
    );
  });

  it('plays a small part of a long run again for a seek', () => {
    const { counter, rules } = counting();
    const game = create({ seconds: 0 });
    for (let i = 0; i < 5000; i++) [run(-(i % 2)), advance(50)].forEach((action) => game.dispatch(action));
    const playback = playbackOf(game, 0, rules);
    for (const part of [0.99, 0.3, 0.71]) {
      counter.steps = 0;
      playback.seek(playback.duration * part);
      assert.ok(counter.steps <= game.log.length / 60, `${counter.steps} steps`);
    }
  });
});
