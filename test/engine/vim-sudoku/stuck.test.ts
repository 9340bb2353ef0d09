import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createSudoku, generateSudoku } from '../../../src/games/vim-sudoku/engine/index.js';
import { verifyReplay } from '../../../src/verify.js';
import { after, play, playFirstRules, press, PUZZLE, ratingOf, solve, SOLUTION } from './play.js';

/** Its first step removes 3 from r8c1. */
const HARD = '2.93784...814.....4.3....281.....67..2..13.4..4...78..6...3.1...1.............284';
const R8C1 = 63;
const hard = () => createSudoku(generateSudoku({ puzzle: HARD }));

test('one hint pays for all the removals that lead to a digit, and the next digit costs another', () => {
  const game = hard();
  let steps = 1;
  while (!press(game, 'K<Escape>K').explanation.step.place) steps++;
  assert.ok(steps > 1);
  assert.equal(game.state.hints, 1);
  assert.equal(press(game, 'AK').hints, 2);
});

test('a step that is put away unread is told again, and one that is followed by K is not', () => {
  const { step } = press(hard(), 'K').explanation;
  assert.deepEqual(press(hard(), 'K<Escape>K').explanation.step, step);
  assert.notDeepEqual(press(hard(), 'KK').explanation.step, step);
});

test('hearing the same again is free', () => {
  assert.equal(after('KK<Escape>jK').hints, 1);
  assert.equal(after('wi1<Escape>HHKH').hints, 1);
  assert.equal(after('wi1<Escape>Hr2H').hints, 2);
});

test('each H shows a cell that it has not shown', () => {
  const game = play('', { generated: true, seed: 1 });
  const cells = Array.from({ length: 19 }, () => press(game, 'H').flash.cells[0]);
  assert.deepEqual([new Set(cells).size, game.state.hints, game.state.hintsLeft], [19, 19, 1]);
});

for (const [difficulty, limit] of Object.entries({ easy: 20, medium: 10, hard: 5 })) {
  for (const [key, aid] of Object.entries({ H: 'hint', K: 'explain' })) {
    test(`${key} asks before hint ${limit} loses on ${difficulty}`, () => {
      const game = play(`${'KA'.repeat(limit - 1)}${key}`, { difficulty, generated: true, seed: 1 });
      const { status, asking, message, hints, flash } = game.state;
      assert.deepEqual([status, asking, message.code, hints, flash], ['started', aid, 'last_hint', limit - 1, null]);
      assert.deepEqual([press(game, '<Escape>').asking, game.state.handled], [null, true]);
      assert.equal(press(game, key).status, 'started');
      assert.deepEqual([press(game, key).reason, game.state.hints], ['too-many-hints', limit]);
    });
  }
}

test('hints never end a game with plain keys, or on a pasted puzzle', () => {
  for (const options of [{ keys: 'plain', generated: true, seed: 1 }, { keys: 'vim' }]) {
    const game = play('', { ...options, difficulty: 'hard' });
    while (!game.ended) for (const name of ['explain', 'apply']) game.dispatch({ kind: 'command', name });
    const { reason, hints, hintsLeft } = game.state;
    assert.deepEqual([reason, hints, hintsLeft], ['solved', 51, null]);
  }
});

test('a pasted puzzle is scored by its own grade, unless a difficulty is given', () => {
  const difficultyOf = (options) => generateSudoku(options).difficulty;
  const [medium, diabolical] = ['medium', 'diabolical'].map((grade) => generateSudoku({ seed: 1, grade }).puzzle);
  assert.deepEqual(
    [PUZZLE, medium, diabolical].map((puzzle) => difficultyOf({ puzzle })),
    ['easy', 'medium', 'hard'],
  );
  assert.equal(difficultyOf({ puzzle: HARD, difficulty: 'easy' }), 'easy');
});

test('applying a removal changes the notes as one step, and All notes does not bring it back', () => {
  const game = hard();
  const before = press(game, ':notes<Enter>K').notes;
  assert.ok(before[R8C1].includes(3));
  const { notes, explanation } = press(game, 'A');
  assert.deepEqual([notes[R8C1], explanation], [before[R8C1].filter((digit) => digit !== 3), null]);
  assert.deepEqual(press(game, 'u').notes, before);
  assert.deepEqual(press(game, ':notes<Enter>').notes, notes);
});

test('a removal from a cell without notes leaves its other candidates', () => {
  const notes = press(hard(), 'KA').notes[R8C1];
  assert.ok(notes.length > 1 && !notes.includes(3));
});

test('applying a placement enters its digit, and with no step it says so', () => {
  const { cell, digit } = after('K').explanation.step.place;
  assert.equal(after('KA').grid[cell], `${digit}`);
  assert.equal(after('A').message.code, 'nothing_to_apply');
});

const POSITION = { kind: 'position', grid: `534${PUZZLE.slice(3)}`, notes: Array(81).fill(0).with(3, 0b100010) };

test('finishing a lost puzzle is assisted, has no limits and scores nothing', () => {
  const game = play('', { difficulty: 'hard' });
  assert.ok(game.dispatch({ ...POSITION, finishing: true }).ok);
  assert.deepEqual([game.state.grid, game.state.notes[3], game.state.hintsLeft], [POSITION.grid, [2, 6], null]);
  game.dispatch({ kind: 'advance', ms: 3_600_000 });
  assert.equal(press(game, 'H'.repeat(30)).status, 'started');
  const { ok, outcome, score, assisted } = verifyReplay(solve(game).replay());
  assert.deepEqual([ok, outcome, score, assisted, ratingOf(game)], [true, 'won', 0, true, null]);
});

test('a position is refused unless it is first, fits the puzzle and saves no keystrokes', () => {
  const refusal = (game, fields) => game.dispatch({ ...POSITION, finishing: true, ...fields }).reason;
  assert.equal(refusal(play('j')), 'not-at-start');
  assert.equal(refusal(play(), { finishing: false }), 'needs-plain-keys');
  assert.equal(refusal(playFirstRules()), 'bad-action');
  const bad = [
    { grid: SOLUTION },
    { grid: '.'.repeat(81) },
    { notes: [] },
    { notes: Array(81).fill(1) },
    { hints: 20 },
  ];
  for (const fields of bad) assert.equal(refusal(play('', { generated: true, seed: 1 }), fields), 'bad-position');
});
