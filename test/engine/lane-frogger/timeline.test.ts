import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';
import fc from 'fast-check';
import * as engine from '../../../src/games/lane-frogger/engine/index.js';
import { verifyReplay } from '../../../src/verify.js';
import { advance, boardOf, hop, NEXT, piecesOf, play, SAFE } from './support.js';

const { createFrogger, frogger, froggerDefinition, generateFrogger } = engine;

const COURSES = [
  froggerDefinition({ seed: 1, level: 3, seconds: 10, combo: true }),
  froggerDefinition({ seed: 2, level: 4, preset: 'curb-hopper', lives: 9 }),
  froggerDefinition({ seed: 3, board: boardOf([SAFE], { bays: [5] }), rules: { levels: 3, homeSpeedUp: 1 } }),
];

const action = fc.oneof(
  fc.constantFrom('up', 'up', 'up', 'down', 'left', 'right').map(hop),
  fc.integer({ min: 0, max: 700 }).map(advance),
  fc.constantFrom(NEXT, advance(180), advance(4001)),
);
const always = (holds, numRuns = 120) =>
  fc.assert(fc.property(fc.constantFrom(...COURSES), fc.array(action, { minLength: 30, maxLength: 80 }), holds), {
    seed: 11,
    numRuns,
  });

const FRESH = new Map(COURSES.map((course) => [course, createFrogger(course)]));
/** Every property draws the same runs, so each is played once. */
const games = new Map();

function played(course, actions) {
  const key = JSON.stringify([COURSES.indexOf(course), actions]);
  if (!games.has(key)) {
    const game = FRESH.get(course).fork();
    for (const each of actions) game.dispatch(each);
    games.set(key, game);
  }
  return games.get(key);
}

function deepFreeze(value) {
  if (value && typeof value === 'object' && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

describe('any run', () => {
  after(() => games.clear());

  it('is the same however time is sliced', () =>
    always((course, actions) => {
      const sliced = actions.flatMap((each) =>
        each.kind === 'advance' ? [advance(each.ms % 17), advance(each.ms - (each.ms % 17))] : each,
      );
      const [a, b] = [played(course, actions), played(course, sliced)];
      assert.deepEqual(a.state, b.state);
      assert.equal(a.save(), b.save());
    }));

  it('survives a save, an undo and redo, and the verifier', () =>
    always((course, actions) => {
      const game = played(course, actions).fork();
      const { state } = game;
      const loaded = FRESH.get(COURSES[0]).fork();
      loaded.load(game.save());
      assert.deepEqual(loaded.state, state);
      if (game.undo()) game.redo();
      assert.deepEqual(game.state, state);
      assert.equal(verifyReplay(game.replay()).score, state.score);
    }));

  it('is what the pure functions give, which change nothing that they are handed', () =>
    always((course, actions) => {
      const { start, step } = frogger().frogger;
      let state = start(course);
      for (const each of actions) {
        const next = step(deepFreeze(state), each);
        if (typeof next !== 'string') state = next;
      }
      // The timeline's state has been through JSON, so this also finds any -0, NaN or undefined.
      assert.deepEqual(state, played(course, actions).state);
    }));

  it('stands or falls by the samples that are drawn', () => {
    const course = froggerDefinition({ seed: 5, lives: 9 });
    const seen = new Set();
    const lanesOn = (list, row) => list.filter((entry) => entry.row === row);
    const rowsAlone = course.rows.map((_, row) => ({
      ...course,
      road: lanesOn(course.road, row),
      river: lanesOn(course.river, row),
      hazards: lanesOn(course.hazards, row),
    }));
    always((_, actions) => {
      const { start, step } = frogger().frogger;
      let state = start({ ...course });
      // Half of the runs begin at the river.
      if (actions.length % 2) state = { ...state, frog: { ...state.frog, row: 6 } };
      for (const each of actions.flatMap((each) => (each.kind === 'hop' ? each : Array(6).fill(advance(10))))) {
        const next = step(state, each);
        if (typeof next === 'string' || each.kind === 'hop') state = typeof next === 'string' ? state : next;
        else {
          const died = next.deaths > state.deaths ? next.lastCause : '';
          const { x, row, hop: flight } = (state = next).frog;
          if (state.respawn && !died) continue;
          const here = piecesOf(rowsAlone[Math.round(row)], state.time);
          const hit = here.some((p) => p.role === 'vehicle' && p.x < x + 0.23 && p.x + p.length > x - 0.23);
          const held = here.some(
            (p) => /surface|warning/.test(p.phase) && p.x <= x - 0.23 && p.x + p.length >= x + 0.23,
          );
          assert.equal(died === 'vehicle', hit);
          if (row > 6 && row < 12 && !flight && died !== 'drift') assert.equal(/water|dive/.test(died), !held);
          seen.add(died);
        }
      }
    }, 60);
    assert.ok(seen.has('vehicle') && seen.has('water'));
  });
});

describe('a replay of two levels', () => {
  const options = { seed: '2026-12-25', preset: 'curb-hopper', combo: true };
  const expected = { game: 'lane-frogger', ...options };
  const { definition, certificate } = generateFrogger(options);
  const second = generateFrogger({ ...options, level: 2 });
  const game = createFrogger(definition);
  play(game, ...certificate, advance(1234), NEXT, ...second.certificate);

  it('verifies against the options that it was played with, and no others', () => {
    const { ok, score, stats } = verifyReplay(game.replay(), expected);
    assert.deepEqual([ok, score, stats.level, stats.bays], [true, game.state.score, 2, 8]);
    assert.match(
      verifyReplay(game.replay(), { ...expected, preset: 'classic' }).message,
      /a different value for board/,
    );
    assert.equal(verifyReplay(game.replay(), { ...expected, combo: false }).reason, 'wrong-options');
    assert.equal(verifyReplay(game.replay(), expected, { maxSteps: 1000 }).reason, 'too-costly');
  });

  it('fails with an easier second level', () => {
    const cheat = createFrogger(definition);
    play(cheat, ...certificate, { ...NEXT, definition: { ...second.definition, road: [] } });
    assert.equal(verifyReplay(cheat.replay(), expected).reason, 'wrong-options');
  });

  it('never generates a level that its log lacks', () => {
    const replay = game.replay();
    replay.actions = replay.actions.map((entry) => (Array.isArray(entry) ? [] : entry));
    assert.equal(verifyReplay(replay).reason, 'action-refused');
  });
});

it('the engine exports these names and no others', () => {
  const functions =
    'createFrogger frogger froggerBonuses froggerDefinition froggerFairness froggerTour froggerHint froggerObjects generateFrogger layoutFrogger';
  const more =
    'planFroggerHome resolveFroggerRules solveFrogger validateFrogger validateFroggerBoard validateFroggerRules';
  const constants = 'froggerDefaultRules froggerKind froggerPresets';
  assert.deepEqual(Object.keys(engine).sort(), [functions, more, constants].join(' ').split(' ').sort());
});
