import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { createSudoku, generateSudoku } from '../../src/games/vim-sudoku/engine/index.js';
import { verifyReplay } from '../../src/verify.js';
import { FIXTURES } from '../support/fixtures.js';

const DAILY = { seed: '2026-12-25', difficulty: 'hard' };
const EXPECTED = { game: 'vim-sudoku', ...DAILY };

function won(definition = generateSudoku(DAILY), first = []) {
  const game = createSudoku(definition);
  for (const action of [...first, { kind: 'advance', ms: 400_000 }]) game.dispatch(action);
  [...definition.puzzle].forEach((given, cell) => {
    if (given === '.')
      game.dispatch({ kind: 'tap', row: Math.floor(cell / 9), col: cell % 9, digit: +definition.solution[cell] });
  });
  return game.replay();
}

const edited = (change) => ({ ...won(), ...change });

describe('verifyReplay', () => {
  it('confirms a run, from an object or from text', () => {
    const verdict = {
      ok: true,
      game: 'vim-sudoku',
      rules: 3,
      outcome: 'won',
      score: 1000,
      durationMs: 400_000,
      stats: { keystrokes: 50, hints: 0 },
      assisted: false,
    };
    assert.deepEqual(verifyReplay(won(), EXPECTED), verdict);
    assert.deepEqual(verifyReplay(`\ufeff${JSON.stringify(won(), null, 2)}\r\n`), verdict);
  });

  it('says that a run had an aid', () => {
    assert.equal(verifyReplay(won(undefined, [{ kind: 'key', key: 'H' }])).assisted, true);
  });

  it('calls a run that has not ended abandoned', () => {
    assert.equal(verifyReplay(createSudoku(generateSudoku(DAILY)).save()).outcome, 'abandoned');
  });

  it('takes any seed when none is expected, and only a puzzle that the seed gives', () => {
    const expected = { game: 'vim-sudoku', difficulty: ' Hard' };
    const swapped = { ...generateSudoku({ ...DAILY, removedCells: 1 }), removedCells: undefined };
    assert.equal(verifyReplay(won(), expected).ok, true);
    assert.equal(verifyReplay(won(swapped), expected).reason, 'wrong-options');
  });

  const deep = '['.repeat(200_000) + ']'.repeat(200_000);
  for (const [what, reason, message, input, expected, limits] of [
    ['nothing', 'malformed', /no format number/, () => undefined],
    ['a truncated text', 'malformed', /cut short/, () => JSON.stringify(won()).slice(0, 300)],
    ['an oversized text', 'too-large', /8 MB/, () => edited({ padding: 'x'.repeat(8 << 20) })],
    ['a deeply nested text', 'too-deep', /32 levels/, () => deep],
    ['more than a day', 'too-long', /24 hours/, () => edited({ actions: [86_400_001] })],
    ['a later format', 'future-format', /format 2/, () => edited({ format: 2 })],
    ['later rules', 'future-format', /rules version 4/, () => edited({ rules: 4 })],
    ['an unknown game', 'wrong-game', /"chess"/, () => edited({ game: 'chess' })],
    [
      'another game than expected',
      'wrong-game',
      /"chess", not "vim-sudoku"/,
      () => edited({ game: 'chess' }),
      EXPECTED,
    ],
    ['a raised score', 'result-mismatch', /score 1001/, () => edited({ result: { outcome: 'won', score: 1001 } })],
    ['a win that was not played', 'result-mismatch', /"abandoned"/, () => edited({ actions: [] })],
    ['an impossible action', 'action-refused', /action 1 /, () => edited({ actions: [['tap', 9, 9]] })],
    ['an action after the end', 'action-refused', /ended/, () => edited({ actions: [...won().actions, 'j'] })],
    ['negative time', 'malformed', /action 1 is -5/, () => edited({ actions: [-5] })],
    [
      'a broken definition',
      'bad-definition',
      /solution/,
      () => edited({ definition: { ...won().definition, solution: '1'.repeat(81) } }),
    ],
    ['edited options', 'bad-definition', /"difficulty"/, () => edited({ options: { difficulty: 'easy' } })],
    ['another seed', 'wrong-options', /seed "2026-12-25", not "2026-12-26"/, won, { ...EXPECTED, seed: '2026-12-26' }],
    [
      'an option that is not the default',
      'wrong-options',
      /difficulty "hard", not "easy"/,
      won,
      { game: 'vim-sudoku', seed: DAILY.seed },
    ],
    [
      'an untimed run',
      'wrong-options',
      /time-limit 0, not 600/,
      () => won(generateSudoku({ ...DAILY, timeLimit: 0 })),
      EXPECTED,
    ],
    ['another generator', 'other-generator', /generator 99/, () => edited({ generator: 99 }), EXPECTED],
    [
      'a misspelt expectation',
      'bad-expected',
      /did you mean "difficulty"/,
      won,
      { game: 'vim-sudoku', dificulty: 'hard' },
    ],
    ['an unresolved daily seed', 'bad-expected', /calendar/, won, { ...EXPECTED, seed: 'daily' }],
    ['too much work', 'too-costly', /limit of 10 steps/, won, undefined, { maxSteps: 10 }],
  ]) {
    it(`refuses ${what}`, () => {
      const verdict = verifyReplay(input(), expected, limits);
      assert.deepEqual([verdict.ok, verdict.reason], [false, reason], verdict.message);
      assert.match(verdict.message, message);
    });
  }

  it('still plays a run from another generator when no options are expected', () => {
    assert.equal(verifyReplay(edited({ generator: 99 })).ok, true);
  });
});

/** Every place in a JSON value, as the object that holds it and its key. */
function placesIn(value, places = []) {
  for (const key of value && typeof value === 'object' ? Object.keys(value).slice(0, 30) : []) {
    places.push([value, key]);
    placesIn(value[key], places);
  }
  return places;
}

for (const { tag, version, replay, save } of FIXTURES) {
  describe(`the ${version} fixtures of ${tag}`, () => {
    it('verify, with the result that they claim', () => {
      for (const text of [replay, save]) {
        const { ok, outcome, score, message } = verifyReplay(text);
        assert.deepEqual({ ok, outcome, score }, { ok: true, ...JSON.parse(text).result }, message);
      }
    });

    it('are refused when cut short anywhere', () => {
      const cut = (length) => assert.equal(verifyReplay(save.slice(0, length)).reason, 'malformed');
      fc.assert(fc.property(fc.nat(save.trim().length - 1), cut), { seed: 2, numRuns: 100 });
    });

    it('get a sound verdict or a named refusal whatever is put anywhere in them', () => {
      const junk = fc.oneof(
        fc.jsonValue({ maxDepth: 2 }),
        fc.constantFrom(0, -1, 1e9, 1e308, 0.001, '__proto__', undefined),
      );
      fc.assert(
        fc.property(fc.nat(), junk, (pick, value) => {
          const copy = JSON.parse(save);
          const places = placesIn(copy);
          const [holder, key] = places[pick % places.length];
          holder[key] = value;
          const verdict = verifyReplay(copy);
          if (verdict.ok) assert.ok(Number.isFinite(verdict.score) && Number.isInteger(verdict.durationMs));
          else assert.match(verdict.message, /^replay: /);
        }),
        { seed: 3, numRuns: 200 },
      );
    });
  });
}
