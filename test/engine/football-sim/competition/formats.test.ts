import assert from 'node:assert/strict';
import { test } from 'node:test';
import { range } from '../../../../src/core/math.js';
import { drawBracket } from '../../../../src/games/football-sim/engine/competition/bracket.js';
import { roundRobin } from '../../../../src/games/football-sim/engine/competition/schedule.js';
import { clubs, createCompetition } from '../../../../src/games/football-sim/engine/index.js';
import { dueIn, invent, match, matches, settleRound, settleSeason, sides } from './support.js';

const SIZES = range(63).map((i) => i + 2);
const pairsOf = (list) => list.map(({ home, away }) => `${home}-${away}`).join(' ');

test('in a league of any size all meet, home games differ by at most one, and nobody has three in a row', () => {
  for (const [count, legs] of SIZES.flatMap((count) => [
    [count, 1],
    [count, 2],
  ])) {
    const schedule = roundRobin(range(count), legs);
    const what = `${count} sides, ${legs} legs`;
    const distinct = new Set(schedule.map(({ home, away }) => `${legs > 1 ? [home, away] : [home, away].sort()}`));
    assert.deepEqual([schedule.length, distinct.size], Array(2).fill((count * (count - 1) * legs) / 2), what);
    assert.equal(
      new Set(schedule.flatMap(({ round, home, away }) => [`${round} ${home}`, `${round} ${away}`])).size,
      2 * schedule.length,
      what,
    );
    const grounds = range(count).map(() => '');
    for (const { home, away } of schedule) {
      grounds[home] += 'H';
      grounds[away] += 'A';
    }
    const homeGames = grounds.map((own) => own.replaceAll('A', '').length);
    assert.ok(Math.max(...homeGames) - Math.min(...homeGames) <= 1, what);
    assert.doesNotMatch(grounds.join(), /HHH|AAA/, what);
  }
});

test('a cup of any size has each side once, in the fewest rounds, with byes only in the first', () => {
  for (const count of SIZES) {
    const entries = range(count).map((side) => ({ side }));
    const ties = drawBracket(entries, entries, [], 1, []);
    const rounds = Math.ceil(Math.log2(count));
    const starts = ties.flatMap(({ home, away, depth }) =>
      [home, away].flatMap((from) => ('side' in from ? [[from.side, depth]] : [])),
    );
    const expected = range(count).map((side) => [side, rounds - (side < 2 ** rounds - count ? 2 : 1)]);
    assert.deepEqual(
      starts.sort(([a], [b]) => a - b),
      expected,
    );
  }
});

test('without options it is a cup of the built-in clubs, and the seed fixes its draw', () => {
  const draw = (seed) => pairsOf(dueIn(createCompetition({ seed })));
  assert.deepEqual(
    dueIn(createCompetition())
      .flatMap(({ home, away }) => [home, away])
      .sort(),
    clubs.map(({ name }) => name).sort(),
  );
  assert.equal(draw('a'), draw('a'));
  assert.notEqual(draw('a'), draw('b'));
});

test('the strongest sides have the byes, and the winners go on to a champion', () => {
  const cup = createCompetition({ teams: clubs.slice(0, 5), seed: 2 });
  const [first, ...others] = dueIn(cup);
  assert.deepEqual([others, [first.home, first.away].sort()], [[], [clubs[3].name, clubs[4].name].sort()]);
  const { bracket, champion, honours } = settleSeason(cup);
  assert.deepEqual(bracket.map(({ stage }) => stage).sort(), ['final', 'quarter-final', 'semi-final', 'semi-final']);
  assert.deepEqual([champion, honours[0].runnerUp], [bracket.at(-1).home, bracket.at(-1).away]);
});

test('a second leg changes grounds, knows the first, and is settled on aggregate or by its shoot-out', () => {
  const cup = createCompetition({ teams: sides(2), legs: 2 });
  assert.equal(cup.matchOptions(0).knockout, false);
  cup.record(0, invent(cup.matchOptions(0), 2, 0));
  const second = cup.matchOptions(1);
  const [{ home, away }] = cup.state.matches;
  assert.deepEqual(
    [second.teams.home.name, second.lead, second.knockout, second.homeAdvantage],
    [away, -2, true, true],
  );
  assert.throws(() => cup.record(1, invent(second, 3, 1)), /leaves the tie of match 1 level/);
  const halfWay = cup.save();
  cup.record(1, invent(second, 1, 0));
  assert.equal(cup.state.champion, home);
  cup.load(halfWay);
  cup.record(1, invent(second, 3, 1, { shootOut: { home: 5, away: 4 } }));
  const [{ score, shootOut, winner }] = cup.state.bracket;
  assert.deepEqual([score, shootOut, winner], [{ home: 3, away: 3 }, { home: 4, away: 5 }, away]);
});

test('the first two of each group go through, and meet again only in the final', () => {
  for (const [count, groups] of [
    [2, 1],
    [5, 1],
    [7, 2],
    [13, 4],
  ]) {
    const { tables, bracket, champion } = settleSeason(createCompetition({ format: 'groups', teams: sides(count) }));
    const through = tables.flatMap(({ rows }) => rows.slice(0, 2).map(({ team }) => team));
    const groupOf = (name) => tables.findIndex(({ rows }) => rows.some(({ team }) => team === name));
    assert.deepEqual([tables.length, tables.flatMap(({ rows }) => rows).length], [groups, count]);
    assert.deepEqual(new Set(bracket.flatMap(({ home, away }) => [home, away])), new Set(through));
    assert.ok(bracket.slice(0, -1).every(({ home, away }) => groupOf(home) !== groupOf(away)));
    assert.ok(through.includes(champion));
  }
});

test('a league goes on from its fixtures, and a postponed match goes back to its round', () => {
  const fixtures = matches('A 1-0 B, A 2-2 C, B 0-1 D, C v D, D v A, B v C');
  const { state } = createCompetition({ fixtures });
  assert.deepEqual([state.format, state.round, state.rounds, pairsOf(dueIn({ state }))], ['league', 1, 3, 'C-D']);
  assert.deepEqual(state.tables[0].rows[0].form, ['won', 'drawn']);
});

test('results alone crown nobody early: the rest of the season is added', () => {
  const count = (options) => createCompetition(options).state.matches.length;
  assert.equal(count({ fixtures: matches('A 1-0 B, C 1-0 D') }), 12);
  assert.equal(count({ fixtures: matches('A 1-0 B, C 1-0 D'), legs: 1 }), 6);
  assert.equal(count({ fixtures: matches('A 1-0 B, C v D') }), 2);
  assert.equal(createCompetition({ fixtures: matches('A 1-0 B, B 1-0 C, C 0-1 A') }).state.champion, 'A');
});

test('the return matches that are added take no more rounds than the first ones did', () => {
  const played = settleSeason(createCompetition({ format: 'league', teams: sides(10), legs: 1, seed: 7 })).matches;
  assert.equal(
    createCompetition({ fixtures: played.map(({ home, away, score }) => ({ home, away, score })), legs: 2 }).state
      .rounds,
    18,
  );
});

test('a cup keeps the ties that are listed, and draws the rest', () => {
  const fixtures = [match('A 1-1 B', { shootOut: { home: 2, away: 4 } }), ...matches('C v D, E 2-0 F, G 0-1 H, H v B')];
  const cup = createCompetition({ format: 'cup', fixtures });
  assert.equal(pairsOf(dueIn(cup)), 'C-D');
  settleRound(cup);
  assert.deepEqual(pairsOf(dueIn(cup)).split(' ').sort(), ['C-E', 'H-B']);
});

test('groups are read from their fixtures, with or without their names, and on into the knockout', () => {
  const fixtures = matches('A 1-0 B, D 1-0 E, A 1-0 C, D 1-0 F, B 1-0 C, E 1-0 F, A 0-1 E, D v B');
  const named = fixtures.map((each, i) => (i < 6 ? { ...each, group: 'XY'[i % 2] } : each));
  for (const [list, names] of [
    [fixtures, 'A,B'],
    [named, 'X,Y'],
  ]) {
    const { state } = createCompetition({ format: 'groups', fixtures: list });
    assert.deepEqual([`${state.tables.map(({ group }) => group)}`, pairsOf(state.bracket)], [names, 'A-E D-B E-null']);
  }
});

test('bad options name the input, and the team or match', () => {
  const cases = [
    [{ format: 'ladder' }, /^format: "ladder" is not known/],
    [{ teams: ['A'] }, /^teams: has 1 sides; use 2 to 64/],
    [{ teams: sides(65) }, /^teams: has 65 sides/],
    [{ teams: ['Rovers', 'rovers'] }, /^teams: team 2: "rovers" is listed twice/],
    [{ teams: ['A', { rating: 70 }] }, /^teams: team 2 has no name/],
    [{ teams: ['A', { name: 'B', rating: 120 }] }, /^teams: team 2 \("B"\) rating: 120 is out of range/],
    [
      { teams: ['Rovers', 'United'], fixtures: matches('Rovers v Untied') },
      /^fixtures: match 1: "Untied".*did you mean "United"/,
    ],
    [{ teams: ['A', 'B', 'C'], fixtures: matches('A v B') }, /^teams: "C" has no match/],
    [{ format: 'cup', fixtures: matches('A 1-1 B') }, /^fixtures: match 1: leaves the tie level/],
    [{ format: 'cup', fixtures: matches('A 1-0 B, B v C') }, /^fixtures: match 2: "B" has not won/],
    [{ legs: 3 }, /^legs: 3 is out of range/],
  ];
  for (const [options, message] of cases) assert.throws(() => createCompetition(options), { message });
});
