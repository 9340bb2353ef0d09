import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { InputError } from '../../../src/core/InputError.js';
import { createNinja, solveLevel, validateLevel } from '../../../src/games/night-ninja/engine/index.js';
import { guard, level, on, play, SENTRY } from './support.js';

const sentry = (more) => level('S... ...E', guard('static', 0, 2, { facing: 'up', ...more }));
const open = (side) => Array.from({ length: side }, () => '.'.repeat(side));

describe('reading a level', () => {
  it('takes any case, spaces, line ends, numbers as text, and JSON text', () => {
    const tidy = level('S... ...E', guard('patrolling', 0, 2, { route: 'RL' }));
    const loose = {
      name: ' Yard ',
      map: 's . . .\r\n . . . e\r\n',
      guards: [guard('Patrolling ', '0', '2', { route: 'r, l' })],
    };
    assert.deepEqual(validateLevel(loose), tidy);
    assert.deepEqual(validateLevel(`\uFEFF${JSON.stringify(tidy)}`), tidy);
  });

  const FAULTS = [
    [null, /null is not an object/],
    [{ name: 'Yard' }, /"Yard": has no map/],
    [{ ...SENTRY, gaurds: [] }, /did you mean "guards"/],
    [level('S?E'), /"\?" in row 0 is not known/],
    [level('S.E ..'), /row 1 has 2 cells, not 3/],
    [level('..E'), /has no start/],
    [level('S..'), /has no exit/],
    [level('SCCE'), /more than one C/],
    [level('SDE'), /both a key \(K\) and a door/],
    [sentry({ type: 'sleeping' }), /guard 1: type: "sleeping" is not known; use static, rotating/],
    [sentry({ facing: undefined }), /guard 1: has no facing/],
    [sentry({ route: 'R' }), /guard 1: "route" is not an option/],
    [sentry({ row: 7 }), /guard 1: is off the map at row 7, col 2/],
    [sentry({ col: 0 }), /guard 1: is on "S"/],
    [sentry({ lever: 2 }), /guard 1: the map has no lever 2/],
    [level('S.E', guard('blinking', 0, 1, { on: 2 })), /on: is not less than the period/],
    [level('S.#. ...E', guard('patrolling', 0, 1, { route: 'RR' })), /guard 1: is on "#" at row 0, col 2/],
    [
      level('S... ...E', ...[1, 3].map((col) => guard('patrolling', 0, col, { route: col > 1 ? 'L' : 'R' }))),
      /guard 2: meets guard 1/,
    ],
    [{ map: open(21) }, /too large to search; the limit is 20 by 20 cells/],
    [level('S...E', ...[11, 13].map((period, i) => guard('blinking', 0, i + 1, { period }))), /the limit is 120 turns/],
    [level('S.E', ...Array(25).fill({})), /the limit is 24 guards/],
  ];
  for (const [bad, message] of FAULTS)
    it(`refuses with ${message}`, () => assert.throws(() => validateLevel(bad), message));

  it('refuses spaces that may stand for ground', () =>
    assert.throws(
      () => validateLevel({ name: 'Hall', map: ['#####', '#S  E'], guards: [] }),
      /row 1 has a gap; use \. for/,
    ));

  it('throws only its own errors', () => {
    const field = fc.constantFrom('type', 'row', 'col', 'facing', 'range', 'lever', 'dark');
    const bad = fc.oneof(
      fc.jsonValue(),
      fc.record({ map: fc.jsonValue(), guards: fc.jsonValue() }),
      fc.tuple(field, fc.jsonValue()).map(([name, value]) => sentry({ [name]: value })),
    );
    const property = fc.property(bad, (one) => {
      try {
        validateLevel(one);
      } catch (error) {
        assert.ok(error instanceof InputError);
        assert.doesNotMatch(error.message, /Cannot read|is not a function|not iterable/);
      }
    });
    fc.assert(property, { seed: 3, numRuns: 1000 });
  });
});

describe('a host’s levels', () => {
  it('are refused naming the level and the cause', () => {
    assert.throws(() => createNinja({ levels: [SENTRY, level('S..')] }), /levels: level 2 "Yard": map: has no exit/);
    assert.throws(() => createNinja({ levels: [SENTRY, level('S#E')] }), /levels: level 2 "Yard": cannot be won/);
    assert.throws(() => createNinja({ levels: [] }), /levels: has 0 levels; use 1 to 100/);
    assert.throws(() => createNinja({ levels: [SENTRY], level: 2 }), /level: 2 is out of range; use 1 to 1/);
  });

  it('are refused naming the limit when the search is too large', () => {
    const map = open(20)
      .with(0, `E#${'.'.repeat(18)}`)
      .with(1, `#${'.'.repeat(19)}`)
      .with(9, `SC${'.'.repeat(18)}`);
    const vast = { name: 'Vast', map, guards: [guard('blinking', 19, 19, { period: 12 })] };
    assert.throws(() => on(vast), /level 1 "Vast": is too large to search; the limit is 500000 positions/);
  });
});

describe('the solver', () => {
  it('returns null for a level that cannot be won', () => assert.equal(solveLevel(level('S#E')), null));

  it('agrees with trying every line of play', () => {
    const spec = fc.oneof(
      fc.record({
        type: fc.constantFrom('static', 'rotating'),
        facing: fc.constantFrom('up', 'left', 'down', 'right'),
      }),
      fc.record({ type: fc.constant('blinking'), period: fc.constantFrom(2, 3, 4) }),
    );
    const property = fc.property(spec, spec, fc.boolean(), (first, second, linked) => {
      const guards = [
        { ...first, row: 0, col: 2, ...(linked && { lever: 1 }) },
        { ...second, row: 3, col: 1 },
      ];
      const yard = level('S..1 .C.. .... ...E', ...guards);
      // A timeline refuses an unwinnable level, but a save's word is taken.
      const game = on(SENTRY);
      const save = game.replay();
      game.load(JSON.stringify({ ...save, options: {}, definition: { ...save.definition, levels: [yard] } }));
      const seen = new Set();
      let [games, depth] = [[game], 0];
      for (; games.length && !games.some(({ state }) => state.status === 'won'); depth++) {
        games = games.flatMap((one) =>
          Object.entries(one.state.outlook).flatMap(([direction, outlook]) => {
            if (outlook !== 'safe') return [];
            const next = one.fork();
            const { player, crate, levers, moves } = play(next, [
              direction === 'wait' ? { kind: 'wait' } : { kind: 'move', direction },
            ]);
            const key = JSON.stringify([player, crate, levers, moves % 12]);
            return seen.has(key) ? [] : (seen.add(key), [next]);
          }),
        );
      }
      assert.equal(solveLevel(yard)?.length ?? null, games.length ? depth : null);
    });
    fc.assert(property, { seed: 4, numRuns: 30 });
  });
});

describe('the docs', () => {
  it('have an example level that is valid and has the par that they state', () => {
    const page = readFileSync(new URL('../../../docs/ninja-levels.md', import.meta.url), 'utf8');
    const [, json, par] = /```json\n(.*?)```.*?par is (\d+)/s.exec(page);
    assert.equal(solveLevel(validateLevel(json)).length, +par);
  });
});
