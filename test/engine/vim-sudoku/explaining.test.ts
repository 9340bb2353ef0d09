import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Run } from '../../../src/core/Run.js';
import { withLoad } from '../../../src/core/timeline.js';
import { EXERCISES } from '../../../src/games/vim-sudoku/engine/learn/exercises.js';
import { createSudoku, generateSudoku } from '../../../src/games/vim-sudoku/engine/index.js';
import { keyLogOf } from '../../../src/games/vim-sudoku/engine/keyLog.js';
import * as vim from '../../../src/games/vim-sudoku/engine/keys/vim.js';
import { rulesWith } from '../../../src/games/vim-sudoku/engine/rulesWith.js';
import { readStep } from '../../../src/games/vim-sudoku/engine/techniques/loggedStep.js';
import * as tools from '../../../src/games/vim-sudoku/engine/tools.js';
import { verifyReplay } from '../../../src/verify.js';
import { play, press, PUZZLE, SOLUTION } from './play.js';
import { BEYOND } from './techniques/positions.js';

const [NEEDS_FORCING] = EXERCISES.dynamic_forcing_chain[0].split(' ');

const explained = createSudoku(generateSudoku({ puzzle: NEEDS_FORCING }));
const techniques = new Set();
while (!explained.ended) {
  techniques.add(press(explained, 'K').explanation.step.technique);
  press(explained, 'A');
}

test('a puzzle that needs forcing chains is explained to its end', () => {
  assert.equal(explained.state.reason, 'solved');
  assert.ok([...techniques].some((name) => name.endsWith('forcing_chain')) && !techniques.has('beyond'));
});

test('its save opens with no technique at hand, and verifies in a hundredth of the usual limit', () => {
  const bare = rulesWith({ vim, tools, basics: { readStep } });
  const loaded = withLoad(Run.on(bare, bare.validate({ puzzle: PUZZLE, solution: SOLUTION })));
  loaded.load(explained.save());
  assert.deepEqual(loaded.state, explained.state);
  assert.equal(verifyReplay(explained.save(), undefined, { maxSteps: 20_000 }).ok, true);
  assert.equal(verifyReplay(explained.save(), undefined, { maxSteps: 1000 }).reason, 'too-costly');
});

test('beyond the techniques, the step is a digit, which costs one hint and can be applied', () => {
  const game = createSudoku(generateSudoku({ puzzle: BEYOND }));
  while (press(game, 'K').explanation.step.technique !== 'beyond');
  const { cell, digit } = game.state.explanation.step.place;
  assert.equal(`${digit}`, game.definition.solution[cell]);
  assert.deepEqual([press(game, 'A').grid[cell], game.state.hints], [`${digit}`, 1]);
});

test('a logged step is refused if it is missing, false, malformed or not asked for', () => {
  const replay = play('K').replay();
  const [[, , step]] = replay.actions;
  const [digit, cell] = step[5];
  const reasonFor = (entry) => verifyReplay({ ...replay, actions: [entry] }).reason;
  assert.equal(reasonFor(['key', 'K', step]), undefined);
  const bad = [
    step.with(5, [(digit % 9) + 1, cell]),
    step.with(5, 0).with(6, [[digit, cell]]),
    step.with(5, 0),
    step.with(5, [5, 0]),
    step.with(0, 'constructor'),
    step.with(3, [81]),
    [...step, 0, [[[[1], [1, 2], 1]]]],
    'step',
  ];
  for (const entry of ['K', ['key', 'j', step], ...bad.map((other) => ['key', 'K', other])]) {
    assert.equal(reasonFor(entry), 'action-refused', JSON.stringify(entry));
  }
});

test('K is a key in the key log, and only a letter where it explains nothing', () => {
  const game = play('KmK:K');
  assert.deepEqual(
    keyLogOf(game.log).map(({ key }) => key),
    [...'KmK:K'],
  );
  assert.deepEqual(game.log.slice(1), [...'mK:K']);
});
