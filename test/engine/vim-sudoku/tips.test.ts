import assert from 'node:assert/strict';
import { test } from 'node:test';
import { keyLogOf } from '../../../src/games/vim-sudoku/engine/keyLog.js';
import { sudokuTips } from '../../../src/games/vim-sudoku/engine/tips.js';
import { keysOf, play, press } from './play.js';

const tipsFor = (keys) => {
  const game = play(keys);
  return sudokuTips(game.rules, game.definition, game.log);
};

for (const [code, habit, better, shown] of [
  ['count', '0llll', '04l', { typed: 'llll', better: '4l' }],
  ['count', `0${'<ArrowRight>'.repeat(3)}`, '03<ArrowRight>', { typed: '→→→', better: '3→' }],
  ['count', `gg${'j'.repeat(12)}`, 'gg12j', { typed: 'jjjjjjjjj…', better: '12j' }],
  ['jump', '0ll', '0w', { typed: 'll', better: 'w' }],
  ['jump', '7|ll', '7|$', { typed: 'll', better: '$' }],
  ['replace', '0wi1<Escape>xi4<Escape>x', '0wi1<Escape>r4x', { better: 'r' }],
  ['stay', '0wi4<Escape>li6<Escape>2u', '0wi4<ArrowRight>6<Escape>2u', {}],
]) {
  test(`${habit} nine times earns a tip with the true saving of ${better}`, () => {
    const [slow, quick] = [play(habit.repeat(9)).state, play(better.repeat(9)).state];
    assert.deepEqual([quick.cursor, quick.grid], [slow.cursor, slow.grid]);
    const { params } = tipsFor(habit.repeat(9)).find((tip) => tip.code === code);
    assert.deepEqual(params, {
      ...params,
      ...shown,
      times: 9,
      saved: 9 * (keysOf(habit).length - keysOf(better).length),
    });
  });
}

test('keys that are text, arguments or moves in edit mode earn no tip', () => {
  for (const keys of ['', '4l3j$0', ':llll<Escape>', 'mll', `wi${'<ArrowDown>'.repeat(5)}`, 'allll'])
    assert.deepEqual(tipsFor(keys), []);
});

test('there are at most three tips, of different kinds, the dearest first', () => {
  const tips = tipsFor(
    '0llll'.repeat(9) + '0lll'.repeat(9) + '0ll'.repeat(5) + '0wi1<Escape>xi4<Escape>li6<Escape>xhx'.repeat(2),
  );
  assert.deepEqual(
    tips.map(({ code, params }) => `${code} ${params.saved}`),
    ['count 18', 'jump 5', 'replace 4'],
  );
});

test('the key log has each key at its game time', () => {
  const game = play('j');
  game.dispatch({ kind: 'advance', ms: 250 });
  game.dispatch({ kind: 'tap', row: 1, col: 1 });
  game.dispatch({ kind: 'advance', ms: 50 });
  press(game, '5<Escape>');
  assert.deepEqual(keyLogOf(game.log), [
    { key: 'j', timestamp: 0 },
    { key: '5', timestamp: 300 },
    { key: 'Escape', timestamp: 300 },
  ]);
});
