import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { InputError } from '../../../src/core/InputError.js';
import { decimal, difficulty, flag, integer, readOptions, structured, text } from '../../../src/core/options.js';
import { deriveSeed, engineSeed, Random, seedNumber } from '../../../src/core/random.js';

const TABLE = {
  seed: engineSeed,
  difficulty,
  timeLimit: integer(0, 86400, 'a number of seconds'),
  speed: decimal(0.25, 64),
  combo: flag,
  board: structured,
  player: text(10),
};
const read = (input) => readOptions(TABLE, input);

describe('options', () => {
  for (const [input, expected] of [
    [{ difficulty: ' HARD ' }, { difficulty: 'hard' }],
    [
      { timeLimit: ' 3 ', speed: '.5' },
      { timeLimit: 3, speed: 0.5 },
    ],
    [{ timeLimit: '-0' }, { timeLimit: 0 }],
    [{ combo: '' }, { combo: true }],
    [{ combo: 'TRUE' }, { combo: true }],
    [{ combo: 'false' }, { combo: false }],
    [{ combo: null, difficulty: '', timeLimit: undefined, board: ' ' }, {}],
    [{ board: '\ufeff{"a":1}\r\n' }, { board: { a: 1 } }],
    [{ seed: ' 42 ' }, { seed: 42 }],
    [{ seed: 4294967296 }, { seed: '4294967296' }],
  ]) {
    it(`reads ${JSON.stringify(input)}`, () => assert.deepEqual(read(input), expected));
  }

  const circular = {};
  circular.self = circular;
  for (const [input, message] of [
    [{ timeLimit: 'ten' }, /^time-limit: "ten" is not a number of seconds; use 0 to 86400$/],
    [{ timeLimit: 1.5 }, /1.5 is not a whole number/],
    [{ timeLimit: '0x10' }, /not a number/],
    [{ speed: 65 }, /^speed: 65 is out of range; use 0.25 to 64$/],
    [{ difficulty: 'brutal' }, /"brutal" is not known; use easy, medium, hard/],
    [{ combo: 'maybe' }, /use true or false/],
    [{ timelimt: 5 }, /did you mean "timeLimit"/],
    [{ board: '{"a":' }, /^board: is not valid JSON/],
    [{ board: '7' }, /not an object/],
    [{ board: { a: 'x'.repeat(1 << 20) } }, /limit of 1 MB/],
    [{ board: '['.repeat(100_000) + ']'.repeat(100_000) }, /limit of 32 levels/],
    [{ board: circular }, /limit of 32 levels/],
    [{ seed: 'Daily' }, /needs a calendar/],
    [{ seed: 'daily@Europe/London' }, /needs a calendar/],
    [{ player: 'a very long name' }, /limit of 10 characters/],
  ]) {
    it(`refuses with ${message}`, () => assert.throws(() => read(input), { message }));
  }

  it('copies an object, and a proxy', () => {
    const board = { rows: [1] };
    const copies = [read({ board }), read({ board: new Proxy(board, {}) })];
    board.rows.push(2);
    assert.deepEqual(copies, Array(2).fill({ board: { rows: [1] } }));
  });

  it('throws only its own errors', () => {
    const anything = fc.anything({ withBigInt: true, withNullPrototype: true, withDate: true, withMap: true });
    fc.assert(
      fc.property(fc.constantFrom(...Object.keys(TABLE), '__proto__'), anything, (name, value) => {
        try {
          read({ [name]: value });
        } catch (error) {
          assert.ok(error instanceof InputError, error);
        }
      }),
      { seed: 1, numRuns: 3000 },
    );
  });
});

describe('seeds', () => {
  it('uses a whole number as it is, and gives a year of dates different numbers', () => {
    assert.equal(seedNumber(4294967295), 4294967295);
    const dates = Array.from({ length: 365 }, (_, day) =>
      new Date(Date.UTC(2026, 0, day + 1)).toISOString().slice(0, 10),
    );
    assert.equal(new Set(dates.map(seedNumber)).size, 365);
  });

  it('keeps the parts of neighbouring seeds apart', () => {
    const seeds = Array.from({ length: 2500 }, (_, i) => deriveSeed(i % 50, Math.floor(i / 50)));
    assert.equal(new Set(seeds).size, 2500);
  });

  it('draws evenly, and goes on from a stored state', () => {
    const random = new Random('even');
    const counts = Array(10).fill(0);
    for (let i = 0; i < 100_000; i++) counts[random.below(10)]++;
    for (const count of counts) assert.ok(Math.abs(count - 10_000) < 400, `${counts}`);
    assert.equal(new Random(random.state).next(), random.next());
  });
});
