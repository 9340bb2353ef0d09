import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  boxOf,
  candidatesOf,
  cellName,
  colOf,
  digitsOf,
  PEERS,
  rowOf,
  UNITS,
} from '../../../../src/games/vim-sudoku/engine/puzzle/grid.js';

test('cells run row by row, and boxes left to right from the top', () => {
  assert.deepEqual([rowOf(34), colOf(34), boxOf(34), cellName(34)], [3, 7, 5, 'r4c8']);
});

test('units are the rows, then the columns, then the boxes', () => {
  assert.equal(UNITS.length, 27);
  assert.deepEqual(UNITS[1], [9, 10, 11, 12, 13, 14, 15, 16, 17]);
  assert.deepEqual(UNITS[10], [1, 10, 19, 28, 37, 46, 55, 64, 73]);
  assert.deepEqual(UNITS[19], [3, 4, 5, 12, 13, 14, 21, 22, 23]);
});

test('a cell has 20 peers and is not one of them', () => {
  PEERS.forEach((peers, cell) => assert.ok(peers.length === 20 && !peers.includes(cell)));
});

test('a blank may hold what its row, column and box lack, and a filled cell nothing', () => {
  const candidates = candidatesOf(['........1', '.2.......', '........4', '3'].join('').padEnd(81, '.'));
  assert.deepEqual(digitsOf(candidates[0]), [4, 5, 6, 7, 8, 9]);
  assert.equal(candidates[8], 0);
});
