import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import { LOADS, parts, sudokuRules } from '../../../src/games/vim-sudoku/elementRules.js';
import { createSudoku, generateSudoku } from '../../../src/games/vim-sudoku/engine/index.js';
import { EXERCISES } from '../../../src/games/vim-sudoku/engine/learn/exercises.js';
import { SudokuController } from '../../../src/games/vim-sudoku/SudokuController.js';
import { compareResults } from '../../../src/shell/kernel/store/ranking.js';
import { openBrowser } from '../../support/fakePage.js';
import { blanksOf, press } from './play.js';

/** A page as the loader gives it, with no part of the rules at hand. */
async function open(t, inputs) {
  const before = { ...parts };
  for (const name of Object.keys(parts)) delete parts[name];
  t.after(() => Object.assign(parts, before));
  return openBrowser(t).open((host) => new SudokuController(host, inputs));
}

async function until({ signal }, condition) {
  while (!condition()) await setImmediate(undefined, { signal });
}

function solve({ game }) {
  for (const cell of blanksOf(game.state.grid)) {
    game.act({ kind: 'tap', row: Math.trunc(cell / 9), col: cell % 9, digit: +game.definition.solution[cell] });
  }
}

test(
  'a start needs only its keys, and keys that come before their code are played in order',
  { timeout: 60_000 },
  async (t) => {
    const host = await open(t, { seed: 1 });
    await host.game.start();
    assert.deepEqual(Object.keys(parts), ['vim']);
    for (const key of 'KAs2') host.shell.keyboard.press({ key, code: key, repeat: false });
    await until(t, () => host.game.state.keystrokes === 4);
    const { grid, colors } = press(createSudoku(host.game.definition), 'KAs2');
    assert.deepEqual([host.game.state.grid, host.game.state.colors, parts.advanced], [grid, colors, undefined]);
  },
);

test('the advanced techniques are fetched for the step that needs them', { timeout: 60_000 }, async (t) => {
  const [grid, , ...deleted] = EXERCISES.als_xz[0].split(' ');
  const host = await open(t, { puzzle: `:0000:x:${grid}:${deleted.join(' ')}::` });
  await host.game.start();
  assert.equal(parts.advanced, undefined);
  assert.deepEqual(host.game.act({ kind: 'command', name: 'explain' }), { ok: true });
  await until(t, () => host.game.state.explanation);
  assert.equal(host.game.state.explanation.step.technique, 'als_xz');
});

for (const rules of [2, 3]) {
  test(`a save of rules ${rules} with steps in it opens where no part is at hand`, async (t) => {
    const saved = createSudoku({ ...generateSudoku({ seed: 1 }), rules });
    press(saved, 'KA:notes<Enter>K');
    const host = await open(t, {});
    assert.equal(await host.game.load(saved.save()), true);
    assert.deepEqual(host.game.state, saved.state);
  });
}

test('with plain keys the HUD, the result and the shared text have the time and no points', async (t) => {
  const host = await open(t, { keys: 'plain', seed: 1 });
  await host.game.start();
  assert.deepEqual([host.game.definition.grade, 'stat-score' in host.screen.parts], ['easy', false]);
  host.game.act({ kind: 'advance', ms: 166_000 });
  solve(host);
  await host.settle();
  const { headline, shared, unit } = host.shell.words(host.game.results[0]);
  assert.deepEqual([headline, shared, unit], ['2:46', '2:46', undefined]);
  assert.doesNotMatch(host.screen.text, /points/);
  assert.equal(host.of('game-over')[0].score, 983);
});

test('from several puzzles the player picks one, which is scored by its own grade', { timeout: 60_000 }, async (t) => {
  const puzzles = ['easy', 'medium'].map((grade) => generateSudoku({ seed: 1, grade }).puzzle);
  const host = await open(t, { difficulty: 'hard' });
  await host.game.start();
  const key = (name) => host.game.act({ kind: 'key', key: name });
  key(':');
  host.game.act({ kind: 'paste', text: `e ${puzzles.join('\n')}` });
  key('Enter');
  await until(t, () => host.shell.screen === 'pick');
  host.screen.buttons.filter(({ parts: names }) => names.includes('puzzle-button'))[1].click();
  await host.settle();
  const { puzzle, difficulty } = host.game.definition;
  assert.deepEqual([puzzle, difficulty, host.game.state.hintsLeft], [puzzles[1], 'medium', null]);
});

test('Explain costs nothing while the code that tells it cannot be fetched', { timeout: 60_000 }, async (t) => {
  const host = await open(t, { keys: 'plain', seed: 1 });
  await host.game.start();
  await Promise.all([LOADS.tools(), LOADS.basics()]);
  const explain = () => host.shell.keyboard.press({ key: 'K', code: 'KeyK', repeat: false });
  const charges = () => [host.game.state.hints, host.game.state.assisted];
  const outage = t.mock.method(LOADS, 'teacher', () => Promise.reject(new Error('offline')));
  explain();
  await until(t, () => host.shell.code.failed);
  assert.deepEqual([...charges(), host.game.state.explanation], [0, false, null]);
  outage.mock.restore();
  explain();
  await until(t, () => host.game.state.explanation);
  assert.deepEqual(charges(), [1, true]);
});

test("a keymap that comes before Vim's keys is read when they have come", { timeout: 60_000 }, async (t) => {
  const host = await open(t, { seed: 1, keymap: '{"n":"2j"}' });
  await host.game.start();
  await host.settle();
  host.shell.keyboard.press({ key: 'n', code: 'KeyN', repeat: false });
  assert.equal(host.game.state.cursor.row, 2);
});

test('a bad one is refused then', { timeout: 60_000 }, async (t) => {
  const host = await open(t, { keymap: '{"n":"~"}' });
  await until(t, () => host.of('game-error').length);
  assert.match(host.of('game-error')[0].message, /^keymap: "n" maps to "~"/);
});

test('wins with plain keys go by time whatever they scored, and those with help come after', () => {
  const win = (score, durationMs, keys, assisted = false) => ({
    outcome: 'won',
    score,
    durationMs,
    assisted,
    stats: {},
    facts: { keys },
  });
  const orders = [
    [
      win(983, 170_000, 'plain'),
      win(1000, 900_000, 'plain'),
      win(700, 60_000, 'plain', true),
      win(1000, 90_000, 'plain', true),
    ],
    [win(1000, 200_000, 'vim'), win(900, 100_000, 'vim')],
  ];
  for (const order of orders)
    assert.deepEqual(
      order.toReversed().sort((a, b) => compareResults(sudokuRules, a, b)),
      order,
    );
});
