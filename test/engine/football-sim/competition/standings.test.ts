import assert from 'node:assert/strict';
import { test } from 'node:test';
import { standings } from '../../../../src/games/football-sim/engine/index.js';
import { match, matches } from './support.js';

const order = (list, ties) =>
  standings(list, { ties })
    .map(({ team }) => team)
    .join('');

test('a row has a side’s figures, and a match to come adds only its sides', () => {
  const row = (team, place, played, won, drawn, lost, goalsFor, goalsAgainst, points) => ({
    team,
    place,
    played,
    won,
    drawn,
    lost,
    goalsFor,
    goalsAgainst,
    points,
  });
  assert.deepEqual(standings(matches('B 2-1 A, A 1-1 C, D v B')), [
    row('B', 1, 1, 1, 0, 0, 2, 1, 3),
    row('C', 2, 1, 0, 1, 0, 1, 1, 1),
    row('A', 3, 2, 0, 1, 1, 2, 3, 1),
    row('D', 4, 0, 0, 0, 0, 0, 0, 0),
  ]);
  assert.deepEqual(standings([]), []);
});

test('goal difference comes before the match between two sides, and head-to-head after it', () => {
  const list = matches('B 1-0 A, A 5-0 C, B 0-1 D, D 1-0 C');
  assert.equal(order(list), 'DABC');
  assert.equal(order(list, 'head-to-head'), 'DBAC');
});

test('level on goal difference, the side with more goals leads', () =>
  assert.equal(order(matches('A 1-0 C, B 3-2 D')), 'BADC'));

test('sides level on all three go by their own match, then by fair play, and then by name', () => {
  assert.equal(order(matches('B 1-0 A, A 1-0 C, B 0-1 D')), 'DBAC');
  assert.equal(order([match('A 1-1 B', { fairPlay: { home: 3, away: 1 } })]), 'BA');
  assert.equal(order(matches('B 1-1 A')), 'AB');
});

test('among three tied sides, head-to-head takes their own goal difference but not their own goals', () => {
  assert.equal(order(matches('A 1-0 B, B 1-0 C, C 3-0 A, A 9-0 D, B 1-0 D, C 1-0 D'), 'head-to-head'), 'CBAD');
  assert.equal(order(matches('A 4-3 B, B 1-0 C, C 1-0 A, A 1-0 D, B 2-0 D, C 3-0 D'), 'head-to-head'), 'CBAD');
});

test('a feed’s other fields are no fault', () => {
  assert.equal(
    order([match('A 0-1 B', { round: 'Final', date: '5 May' }), match('A v B', { round: 'Matchday 2' })]),
    'BA',
  );
});

test('an error names the match and its field', () => {
  assert.throws(
    () => standings([match('A 1-0 B'), match('A 1-x B')]),
    /matches: match 2 score.away: NaN is not a number of goals/,
  );
  assert.throws(() => standings([{ home: 'A' }]), /match 1 away: is missing/);
  assert.throws(() => standings(matches('A 1-0 a')), /match 1: "A" plays itself/);
  assert.throws(() => standings([], { ties: 'coin' }), /ties: "coin" is not known/);
  assert.throws(() => standings(Array(5001)), /limit of 5000/);
});
