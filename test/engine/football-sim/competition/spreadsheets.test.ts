import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createCompetition, parseClubs, parseFixtures } from '../../../../src/games/football-sim/engine/index.js';
import { match, matches } from './support.js';

const WANTED = matches('Harbour 2-1 Valley, Mill 0-0 Moor, Valley v Mill, Moor v Harbour');
const SHEETS = {
  'one column': 'Home,Away,Score\nHarbour,Valley,2-1\nMill,Moor,0-0\nValley,Mill,\nMoor,Harbour',
  'a results file':
    'Date,HomeTeam,AwayTeam,FTHG,FTAG,FTR,HTHG,HTAG,HS,AS\n' +
    '30/08/26,Harbour,Valley,2,1,H,1,1,9,4\n2026-08-31,Mill,Moor,0,0,D,0,0,3,3\n"Sep 6, 2026",Valley,Mill,,,,,,,\n46272,Moor,Harbour,,,,,,,',
  'a title, semicolons and empty rows':
    '\ufeffOur league, 2026;;\r\n;;\r\nHOME TEAM;RESULT;AWAY TEAM\r\n' +
    'Harbour;2 – 1;Valley\r\nMill;0:0;Moor\r\n\r\nSaturday;;\r\nValley;v;Mill\r\nMoor;15:00;HARBOUR\r\n',
  'a header twice':
    'Home\tGoals\tGoals\tAway\nHarbour\t2,0\t1.0E+00\tValley\nMill\t0\t0\tMoor\nValley\t-\t-\tMill\nMoor\t\t\tHarbour',
  'a score without a header':
    'Team 1,,Team 2,Result\nHarbour,2-1 (1-1),Valley,H\nMill,0-0,Moor,D\nValley,,Mill,\nMoor,,Harbour,',
  'both sides in one cell': 'Match,Score\nHarbour v Valley,2-1\nMill vs. Moor,0-0\nValley - Mill,P-P\nMoor v Harbour,',
  'headers for each week':
    'home_team,away_team,home_score,away_score\nHarbour,Valley,2,1\nMill,Moor,0,0\nhome_team,away_team\nValley,Mill\nMoor,Harbour',
};

for (const [name, text] of Object.entries(SHEETS))
  test(`reads ${name}`, () => assert.deepEqual(parseFixtures(text), WANTED));

test('reads rounds, groups, shoot-outs and fair play', () => {
  const text =
    'Round,Group,Home,Away,Score,Home fair play,Away fair play\nMatchday 2,Group B,A,B,1-0,3,0\nFinal,,A,C,1-1 (4-3 pens),,';
  assert.deepEqual(parseFixtures(text), [
    match('A 1-0 B', { fairPlay: { home: 3, away: 0 }, round: 2, group: 'B' }),
    match('A 1-1 C', { shootOut: { home: 4, away: 3 } }),
  ]);
});

function leagueOf(...teams) {
  const rows = createCompetition({ format: 'league', teams }).state.matches.map(
    ({ home, away }) => `${home},${away},1-0`,
  );
  return ['Home,Away,Score', ...rows].join('\n');
}

test('a misspelt club is named with its row and its likely match', () => {
  const text = leagueOf('Harbour', 'Valley Town', 'Old Mill', 'Moor', 'Gate');
  for (const [meant, typed] of [
    ['Harbour', 'Harbuor'],
    ['Valley Town', 'Valley'],
    ['Moor', 'Mor'],
    ['Old Mill', 'Millers'],
  ]) {
    const row = text.split('\n').findIndex((line) => line.includes(meant)) + 1;
    assert.throws(
      () => parseFixtures(text.replace(meant, typed)),
      new RegExp(`fixtures: row ${row}: "${typed}" looks misspelt; did you mean "${meant}"`),
    );
  }
});

test('clubs with like names are kept apart, at any point of their season', () => {
  const lines = leagueOf('Manchester City', 'Manchester United', 'Team 1', 'Team 2', 'Porto', 'Porto B').split('\n');
  for (let end = 2; end <= lines.length; end++)
    assert.equal(parseFixtures(lines.slice(0, end).join('\n')).length, end - 1);
  assert.equal(parseFixtures(leagueOf('Iran', 'Iraq', 'Oman')).length, 6);
});

test('a list of teams settles who the sides are, and how they are spelt', () => {
  const cup = 'Home,Away\nIran,Oman\niraq,Laos\nIraq,Oman';
  assert.throws(() => parseFixtures(cup), /"Iran" looks misspelt/);
  assert.equal(parseFixtures(cup, ['Iran', { name: 'IRAQ' }, 'Oman', 'Laos'])[1].home, 'IRAQ');
  assert.throws(
    () => parseFixtures(cup, ['Iran', 'Iraq', 'Oman', 'Lagos']),
    /row 3: "Laos" is not one of the teams; did you mean "Lagos"/,
  );
});

test('a fault names its row and column', () => {
  const cases = [
    ['Home,Away,Score\nA,B,02-Jan', /^fixtures: row 2, column C \(Score\): "02-Jan" is not a score/],
    ['Home,Away,Score\nA,B,2-1-2026', /^fixtures: row 2, column C/],
    ['Home,Away,HG,AG\nA,B,1,', /^fixtures: row 2, column D \(AG\): is empty/],
    ['Home,Away,HG\nA,B,1', /^fixtures: row 1: has a column for one side’s goals/],
    ['Home,Away,Score\n\nA,,1-0', /^fixtures: row 3, column B \(Away\): has no side/],
    ['Home,Away,Score\nA,a,1-0', /^fixtures: row 2: "A" plays itself/],
    ['Home,Away\nA,B,1-0', /^fixtures: row 2, column C: "1-0" has no header/],
    ['Home,Away,Points\nA,B,1-0', /^fixtures: row 2, column C \(Points\): .*call it Score/],
    ['A,B,1-0', /^fixtures: has no row of headers/],
    ['Home,Away', /^fixtures: has headers but no matches/],
    ['x'.repeat(2 ** 21), /^fixtures: is larger than the limit of 1 MB/],
  ];
  for (const [text, message] of cases) assert.throws(() => parseFixtures(text), { message });
});

test('parseClubs reads any number of squads, past rows of units and totals, and they make a competition', () => {
  const teams = parseClubs(
    'Club;Name;Pos;Rating\n;;;(%)\nHarbour;Lind;GK;71\n;Okoro;ST;20\nValley;Bap;CB;69\nMill;Ode;GK;60\nTotal;;;220',
  );
  assert.deepEqual(
    teams.map(({ name, players }) => `${name} ${players.map(({ position }) => position)}`),
    ['Harbour GK,ST', 'Valley CB', 'Mill GK'],
  );
  assert.equal(createCompetition({ teams }).state.bracket.length, 2);
  assert.throws(() => parseClubs('Club,Name,Rating\nMill,Ode,fast'), /row 2, column C \(Rating\)/);
});
