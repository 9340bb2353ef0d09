import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { InputError } from '../../../src/core/InputError.js';
import { KEY_TABLE } from '../../../src/games/vim-sudoku/engine/keyTable.js';
import { sudokuRules } from '../../../src/games/vim-sudoku/engine/rules.js';
import { sudokuTips } from '../../../src/games/vim-sudoku/engine/tips.js';
import { keysEn } from '../../../src/games/vim-sudoku/locales/keys.en.js';
import { keysOf, play, press, PUZZLE } from './play.js';

const phrases = ['wi4', 'wa12', 'v2j3la5', ':notes<Enter>', ':check<Enter>', '<Escape>', '<Escape>u', 'gg'];
const keys = fc.oneof(
  fc.constantFrom(...KEY_TABLE.flatMap((row) => row.keys.filter((key) => key !== 'gg')), 'g', 'F5').map((key) => [key]),
  fc.constantFrom(...phrases).map(keysOf),
);
const pad = { digit: fc.nat(9), note: fc.boolean() };
const other = fc.oneof(
  fc.record({ kind: fc.constant('advance'), ms: fc.nat(3000) }),
  fc.record(
    { kind: fc.constant('tap'), row: fc.nat(8), col: fc.nat(8), ...pad },
    { requiredKeys: ['kind', 'row', 'col'] },
  ),
  fc.record({ kind: fc.constant('digit'), ...pad }),
  fc.record({
    kind: fc.constant('command'),
    name: fc.constantFrom('undo', 'redo', 'hint', 'explain', 'notes', 'check'),
  }),
  fc.record({ kind: fc.constant('color'), color: fc.nat(4), digit: fc.nat(9) }),
  fc.record({ kind: fc.constant('light'), digit: fc.nat(9) }),
  fc.record({ kind: fc.constant('paste'), text: fc.string() }),
);
const typed = keys.map((list) => list.map((key) => ({ kind: 'key', key })));
const actions = fc
  .array(
    fc.oneof(
      typed,
      typed,
      other.map((action) => [action]),
    ),
    { maxLength: 60, size: 'max' },
  )
  .map((lists) => lists.flat());

function gameOf(list) {
  const game = play('', { timeLimit: 10 });
  for (const action of list) game.dispatch(action);
  return game;
}

const always = (rule, check, ...more) =>
  test(rule, () => fc.assert(fc.property(actions, ...more, check), { seed: 1, numRuns: 150 }));

function freeze(value) {
  if (value && typeof value === 'object' && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}

always('a step alters no earlier sim, keeps the givens, and says only what has a text', (list) => {
  let { sim } = play();
  for (const action of list) {
    const next = sudokuRules.step(sim, sudokuRules.prepare(freeze(sim), action));
    if (typeof next === 'string') assert.equal(next, action.key === 'Ctrl-c' ? 'not-a-keystroke' : 'no-command-line');
    else sim = next;
    if (sudokuRules.ended(sim)) break;
    assert.match(sim.grid, new RegExp(`^${PUZZLE}$`));
    assert.ok(Number.isInteger(sim.cell) && sim.cell >= 0 && sim.cell < 81);
    assert.ok(sim.notes.every((mask, cell) => !mask || sim.grid[cell] === '.'));
    for (const [, name] of sim.message ? keysEn[`say_${sim.message.code}`].matchAll(/{(\w+)}/g) : [])
      assert.ok(name in sim.message.params);
  }
});

always('slicing time changes nothing', (list) => {
  const halves = ({ ms }) => [ms >> 1, ms - (ms >> 1)].map((part) => ({ kind: 'advance', ms: part }));
  const [whole, sliced] = [
    gameOf(list),
    gameOf(list.flatMap((action) => (action.kind === 'advance' ? halves(action) : action))),
  ];
  assert.deepEqual([sliced.state, sliced.save()], [whole.state, whole.save()]);
});

always('a save round-trips, and the state is plain JSON', (list) => {
  const [game, loaded] = [gameOf(list), play()];
  loaded.load(game.save());
  assert.deepEqual([loaded.state, loaded.save()], [JSON.parse(JSON.stringify(game.state)), game.save()]);
  assert.ok(sudokuTips(game.rules, game.definition, game.log).every(({ code }) => keysEn[`tip_${code}`]));
});

always("the timeline's undo then redo changes nothing", (list) => {
  const game = gameOf(list);
  const { state } = game;
  assert.equal(game.undo(), game.redo());
  assert.deepEqual(game.state, state);
});

always("the player's undo goes back to the puzzle, and redo comes back", (list) => {
  const game = gameOf(list);
  fc.pre(!game.ended);
  const boardOf = ({ grid, notes, colors, lit }) => [grid, notes, colors, lit];
  const board = boardOf(press(game, '<Escape><Escape>999U'));
  assert.deepEqual(boardOf(press(game, '999u')), boardOf(play().state));
  assert.deepEqual(boardOf(press(game, '999U')), board);
});

const junk = fc.oneof(fc.jsonValue(), fc.nat(10), fc.constantFrom('constructor', '__proto__', 'undo', NaN, -0, 1.5));
const kind = fc.constantFrom('key', 'tap', 'digit', 'command', 'paste', 'color', 'light', 'constructor', 'next-level');
const FIELD_NAMES = ['key', 'row', 'col', 'digit', 'note', 'name', 'text', 'color', 'step'];
const fields = Object.fromEntries(FIELD_NAMES.map((name) => [name, junk]));

always(
  'a garbage action is refused with a code and changes nothing, or else it saves',
  (list, garbage) => {
    const game = gameOf(list);
    for (const action of garbage) {
      const before = game.sim;
      const { ok, reason } = game.dispatch(action);
      if (!ok) assert.ok(game.sim === before && /^[a-z-]+$/.test(reason), reason);
    }
    const loaded = play();
    loaded.load(game.save());
    assert.deepEqual(loaded.state, game.state);
  },
  fc.array(fc.oneof(junk, fc.record({ kind, ...fields }, { requiredKeys: ['kind'] }))),
);

test('garbage in the log of a save is refused with an input error', () => {
  const replay = play('j').replay();
  const entry = fc.tuple(fc.oneof(kind, junk), fc.array(junk)).map(([first, rest]) => [first, ...rest, {}]);
  const property = fc.property(entry, (packed) => {
    assert.throws(() => play().load(JSON.stringify({ ...replay, actions: [packed] })), InputError);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('the undo history is shared between steps, and is not in the state', () => {
  const game = play('wi4<Escape>r1r2');
  const size = JSON.stringify(game.state).length;
  const { undo } = game.sim;
  press(game, 'r1');
  assert.equal(game.sim.undo.rest, undo);
  assert.ok(JSON.stringify(press(game, 'r2r1'.repeat(2000))).length < size + 10);
});

test('under rules that search, the verifier is charged for it, by key or by button', () => {
  const cost = (action) => sudokuRules.cost(action, { ...play().definition, rules: 2 });
  assert.ok(cost({ kind: 'key', key: 'K' }) > 100 * cost({ kind: 'key', key: 'j' }));
  assert.equal(cost({ kind: 'command', name: 'explain' }), cost({ kind: 'key', key: 'K' }));
});
