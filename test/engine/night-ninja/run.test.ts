import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { finish } from '../../../src/core/job.js';
import { campaign, createNinja, generateLevel, solveLevel } from '../../../src/games/night-ninja/engine/index.js';
import { ninjaRules } from '../../../src/games/night-ninja/engine/rules.js';
import { verifyReplay } from '../../../src/verify.js';
import { DEAD_END, on, play, SENTRY, turns } from './support.js';

const [UNDO, REDO, RESTART, HINT, NEXT] = ['undo', 'redo', 'restart', 'hint', 'next-level'].map((kind) => ({ kind }));
const sentries = (count, setup = {}) => createNinja({ levels: Array(count).fill(SENTRY), ...setup });

describe('lives', () => {
  it('are not refunded by stepping back or restarting, and the last one ends the run', () => {
    const game = on(SENTRY);
    play(game, 'RD');
    assert.deepEqual(
      [...turns('_'), REDO, HINT].map((action) => game.dispatch(action).reason),
      Array(3).fill('caught'),
    );
    const back = play(game, [UNDO]);
    assert.deepEqual([back.status, back.moves, back.lives, back.canRedo], ['playing', 1, 2, false]);
    const again = play(game, [...turns('D'), RESTART]);
    assert.deepEqual([again.status, again.moves, again.lives], ['playing', 0, 1]);
    assert.equal(play(game, 'D').status, 'game-over');
    assert.equal(game.dispatch(UNDO).ok, false);
    assert.deepEqual(game.replay().result, { outcome: 'lost', score: 0 });
  });

  it('start afresh on each level', () => {
    assert.equal(play(sentries(2, { lives: 5 }), [...turns('D'), UNDO, ...turns('RRR'), NEXT]).lives, 5);
  });

  it('cost nothing in practice, which is assisted', () => {
    const game = sentries(3, { lives: 1, practice: true });
    const state = play(game, [...turns('RRR'), NEXT, ...turns('D'), UNDO, ...turns('RRR')]);
    assert.deepEqual([state.lives, state.combo, state.assisted], [1, 2, true]);
  });
});

describe('undo and redo', () => {
  it('are free: they take moves back, and do not assist', () => {
    const game = on(SENTRY);
    assert.equal(game.dispatch(UNDO).reason, 'nothing-to-undo');
    const state = play(game, [...turns('_R'), UNDO, UNDO, REDO, UNDO, ...turns('RRR')]);
    assert.deepEqual([state.moves, state.stars, state.lives, state.assisted], [3, 3, 3, false]);
  });

  it('cannot redo after a new turn', () => {
    const game = on(SENTRY);
    play(game, [...turns('R'), UNDO, ...turns('_')]);
    assert.equal(game.dispatch(REDO).reason, 'nothing-to-redo');
  });

  it('are each other’s reverse, with crate, lever and key', () => {
    const game = createNinja({ levels: campaign, level: 12 });
    const win = solveLevel(campaign[11]).slice(0, -1);
    const [first, last] = [game.state, play(game, win)];
    assert.deepEqual(
      play(
        game,
        win.map(() => UNDO),
      ),
      { ...first, canRedo: true },
    );
    assert.deepEqual(
      play(
        game,
        win.map(() => REDO),
      ),
      last,
    );
  });
});

describe('a hint', () => {
  it('is the next move of a shortest win from here, and lasts for one turn', () => {
    const game = on(campaign[5]);
    while (game.state.status === 'playing') assert.equal(play(game, [play(game, [HINT]).hint]).hint, null);
    assert.deepEqual([game.state.status, game.state.moves], ['won', game.state.par]);
  });

  it('marks the run as assisted, for good', () => {
    const game = on(SENTRY);
    play(game, [HINT]);
    game.undo();
    assert.equal(verifyReplay(game.replay()).assisted, true);
  });

  it('offers undo when no win is left', () => assert.deepEqual(play(on(DEAD_END), [...turns('R'), HINT]).hint, UNDO));
});

describe('the score', () => {
  it('has three stars at par, two within half as much again, and one beyond', () => {
    assert.deepEqual(
      ['RRR', '_RRR', '__RRR', '___RRR'].map((win) => play(on(SENTRY), win).stars),
      [3, 2, 2, 1],
    );
  });

  it('multiplies by levels cleared uncaught, and a capture ends the combo', () => {
    const game = sentries(6);
    const scores = ['', '', '', '', 'D', ''].map((mishap, i) => {
      const before = game.state.score;
      return (
        play(game, [...(i ? [NEXT] : []), ...(mishap ? [...turns(mishap), UNDO] : []), ...turns('RRR')]).score - before
      );
    });
    assert.deepEqual(scores, [330, 660, 660, 990, 330, 330]);
    assert.deepEqual([game.state.status, game.state.combo], ['won', 1]);
  });
});

describe('levels in a run', () => {
  it('follow each other only once they are complete', () => {
    const game = sentries(2);
    assert.equal(game.dispatch(NEXT).reason, 'level-not-complete');
    assert.equal(play(game, 'RRR').status, 'level-complete');
    assert.equal(game.dispatch(UNDO).reason, 'level-complete');
    assert.equal(play(game, [NEXT]).level, 2);
  });

  it('go on with generated ones when endless, and the log holds them', () => {
    const endless = { seed: 'moon', difficulty: 'easy' };
    const game = createNinja({ levels: [generateLevel(endless)], endless });
    play(game, [...solveLevel(generateLevel(endless)), NEXT]);
    const second = generateLevel({ ...endless, level: 2 });
    assert.deepEqual(game.state.map, second.map);
    assert.ok(game.save().includes(JSON.stringify(second.map)));
    assert.equal(verifyReplay(game.replay(), { game: 'night-ninja', mode: 'endless', ...endless }).ok, true);
  });

  it('may be carried by next-level, which the verifier tells from the generator’s', () => {
    const endless = { seed: 1, difficulty: 'easy' };
    const game = createNinja({ endless });
    play(game, solveLevel(game.definition.levels[0]));
    assert.match(game.dispatch({ ...NEXT, level: { map: ['S#E'] } }).reason, /cannot be won/);
    assert.equal(play(game, [{ ...NEXT, level: SENTRY, par: 99 }]).par, 3);
    assert.equal(
      verifyReplay(game.replay(), { game: 'night-ninja', mode: 'endless', ...endless }).reason,
      'wrong-options',
    );
  });
});

describe('a replay', () => {
  it('of the campaign verifies against the default options, and one with a forged par does not', () => {
    const game = createNinja({ levels: campaign });
    for (const [i, one] of campaign.entries()) play(game, [...(i ? [NEXT] : []), ...solveLevel(one)]);
    const verdict = verifyReplay(game.save(), { game: 'night-ninja' });
    assert.deepEqual([verdict.ok, verdict.outcome, verdict.stats.stars], [true, 'won', 36]);
    const forged = createNinja().replay();
    forged.definition.pars[0]++;
    assert.equal(verifyReplay(forged, { game: 'night-ninja' }).reason, 'wrong-options');
  });

  it('of the campaign verifies whether or not its levels are spelt out', () => {
    const replay = createNinja({ levels: campaign, endless: 'false' }).replay();
    for (const levels of [undefined, campaign]) assert.ok(verifyReplay(replay, { game: 'night-ninja', levels }).ok);
  });

  it('shows as assisted after its hint is cut from the log', () => {
    const game = createNinja();
    game.dispatch(HINT);
    game.undo();
    assert.deepEqual([game.state.assisted, verifyReplay(game.replay()).assisted], [true, true]);
  });

  it('has a definition that gives back its options, and that starts the same run again', () => {
    for (const given of [
      {},
      { level: 3, lives: 1 },
      { levels: [SENTRY], mode: 'endless' },
      { mode: 'endless', level: 4 },
    ]) {
      const options = ninjaRules.options({ seed: 5, ...given });
      const definition = finish(ninjaRules.generate(options));
      assert.deepEqual(ninjaRules.optionsOf(definition), options);
      assert.deepEqual(createNinja(definition).definition, definition);
    }
  });

  it('round-trips any play, with states that are plain JSON', () => {
    const action = fc.constantFrom(...turns('URDL_UL'), UNDO, REDO, RESTART, HINT, NEXT, { kind: 'advance', ms: 70 });
    const property = fc.property(
      fc.integer({ min: 1, max: 12 }),
      fc.array(action, { size: 'large' }),
      (level, actions) => {
        const game = createNinja({ level, lives: 9 });
        for (const one of actions) game.dispatch(one);
        const copy = on(SENTRY);
        copy.load(game.save());
        assert.deepEqual(JSON.parse(JSON.stringify(copy.state)), game.state);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it('that is damaged anywhere is refused with a known reason, or else plays', () => {
    const game = createNinja({ levels: [campaign[11]], endless: { difficulty: 'easy' } });
    play(game, [...solveLevel(campaign[11]), NEXT, HINT]);
    const paths = (value) =>
      value && typeof value === 'object'
        ? Object.keys(value).flatMap((key) => [[key], ...paths(value[key]).map((rest) => [key, ...rest])])
        : [];
    const { definition, actions } = game.replay();
    const junk = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.integer({ min: -2, max: 130 }));
    const property = fc.property(fc.constantFrom(...paths({ definition, actions })), junk, (path, value) => {
      const replay = { ...game.replay(), options: {} };
      path.slice(0, -1).reduce((node, key) => node[key], replay)[path.at(-1)] = value;
      const verdict = verifyReplay(replay);
      if (!verdict.ok) return assert.doesNotMatch(verdict.message, /Cannot read|is not a function|not iterable/);
      const copy = on(SENTRY);
      copy.load(JSON.stringify(replay));
      assert.deepEqual(JSON.parse(JSON.stringify(copy.state)), copy.state);
    });
    fc.assert(property, { seed: 2, numRuns: 1000 });
  });

  it('never holds an action that is malformed', () => {
    const game = on(SENTRY);
    const actions = [{ kind: 'move' }, { kind: 'move', direction: 'north' }, { kind: 'constructor' }];
    assert.deepEqual(
      actions.map((action) => game.dispatch(action).reason),
      ['bad-direction', 'bad-direction', 'unknown-action'],
    );
  });
});
