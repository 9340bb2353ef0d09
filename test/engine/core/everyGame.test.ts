// What the core promises, held against each game's own rules.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { finish } from '../../../src/core/job.js';
import { Run } from '../../../src/core/Run.js';
import { withLoad } from '../../../src/core/timeline.js';
import { verifyAmong } from '../../../src/core/verification.js';
import { footballRules } from '../../../src/games/football-sim/engine/rules.js';
import { froggerRules } from '../../../src/games/lane-frogger/engine/rules.js';
import { ninjaRules } from '../../../src/games/night-ninja/engine/rules.js';
import { sudokuRules } from '../../../src/games/vim-sudoku/engine/rules.js';
import { coinRules } from '../../support/coin-chase/rules.js';
import { padded, wideDefinition, wideOptions } from '../../support/costlyReplays.js';

const advance = (ms) => ({ kind: 'advance', ms });
const DIRECTIONS = ['left', 'right', 'up', 'down'];

/** The first two actions of each game can be played in turn for ever. */
const GAMES = [
  {
    rules: sudokuRules,
    options: { timeLimit: 0 },
    actions: [...'lhjkwir159uxH', 'Escape'].map((key) => ({ kind: 'key', key })),
  },
  {
    rules: froggerRules,
    options: { practice: true, seconds: 0, lives: 9 },
    actions: DIRECTIONS.map((direction) => ({ kind: 'hop', direction })),
  },
  {
    rules: footballRules,
    options: { control: 'home' },
    actions: [
      ...[1, -1, 0].map((x) => ({ kind: 'stick', x, y: 0.5 })),
      ...['pass', 'shoot'].flatMap((button) => [true, false].map((down) => ({ kind: 'button', button, down }))),
    ],
  },
  {
    rules: ninjaRules,
    options: { lives: 99 },
    actions: [
      ...['wait', 'undo', 'redo', 'restart', 'hint'].map((kind) => ({ kind })),
      ...DIRECTIONS.map((direction) => ({ kind: 'move', direction })),
    ],
  },
  {
    rules: coinRules,
    options: { seconds: 0 },
    actions: [...[-1, 0, 1].map((way) => ({ kind: 'run', way })), { kind: 'peek' }],
  },
];

for (const { rules, options, actions } of GAMES) {
  describe(`a run of ${rules.game}`, () => {
    const definition = finish(rules.generate(rules.options({ seed: 1, ...options })));

    function assertEqualsItsSave(run) {
      const loaded = withLoad(Run.on(rules, definition));
      loaded.load(run.save());
      assert.deepEqual([run.state, run.summary(), run.save()], [loaded.state, loaded.summary(), loaded.save()]);
    }

    it('keeps the time that passes between two undos', () => {
      for (let count = 1; count <= 20; count++) {
        const run = withLoad(Run.on(rules, definition));
        const play = (action) => assert.deepEqual(run.dispatch(action), { ok: true });
        for (let i = 0; i < count; i++) [advance(200), actions[i % 2]].forEach(play);
        run.undo();
        [advance(5000), actions[(count - 1) % 2]].forEach(play);
        run.undo();
        assert.equal(run.summary().durationMs, count * 200 + 5000);
        assertEqualsItsSave(run);
      }
    });

    it('equals its own save after any mix of actions, advances, undos and redos', () => {
      const action = fc.constantFrom(...actions);
      const time = fc.nat(300).map(advance);
      const undo = fc.constant('undo');
      const redo = fc.constant('redo');
      // Short phrases reach the interleavings that matter far more often than single moves do.
      const phrases = [[action], [time], [undo], [redo], [undo, undo, redo], [time, action, undo, time, action]];
      const phrase = fc.oneof(...phrases.map((moves) => fc.tuple(...moves)), {
        weight: 4,
        arbitrary: fc.tuple(time, action),
      });
      const property = fc.property(fc.array(phrase, { maxLength: 80, size: 'max' }), (list) => {
        const run = withLoad(Run.on(rules, definition));
        for (const move of list.flat()) {
          if (typeof move === 'string') run[move]();
          else run.dispatch(move);
          // A state that was handed out must not be handed out again once it is stale.
          void run.state;
        }
        // Undoing to the start visits every checkpoint.
        do assertEqualsItsSave(run);
        while (run.undo());
      });
      fc.assert(property, { seed: 20_261_225, numRuns: 40 });
    });

    it('costs the verifier a step for every entry, however short', () => {
      const text = padded(rules, options, 1000);
      assert.equal(verifyAmong([rules], text).durationMs, 1000);
      assert.equal(verifyAmong([rules], text, undefined, { maxSteps: 999 }).reason, 'too-costly');
    });

    it('is refused for the width of its options or its definition', () => {
      for (const text of [wideOptions(rules, 10_001), wideDefinition(rules, 10_001)]) {
        const { reason, message } = verifyAmong([rules], text);
        assert.equal(reason, 'too-large');
        assert.match(message, /limit of 10000 fields/);
      }
    });
  });
}
