import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { InputError } from '../../../src/core/InputError.js';
import { matchDefinition, parseTeams } from '../../../src/games/football-sim/engine/index.js';

const ROWS = [
  ['Team', 'Number', 'Name', 'Position', 'Rating'],
  ['Rovers', '1', 'Ana', 'GK', '80'],
  ['Rovers', '9', 'Bảo', 'ST', ''],
  ['Hà Nội', '4', 'Cy', 'CB', '65'],
];
const TEAMS = {
  home: {
    name: 'Rovers',
    players: [
      { name: 'Ana', number: 1, position: 'GK', rating: 80 },
      { name: 'Bảo', number: 9, position: 'ST' },
    ],
  },
  away: { name: 'Hà Nội', players: [{ name: 'Cy', number: 4, position: 'CB', rating: 65 }] },
};
const sheet = (rows, separator = ',', end = '\n') => rows.map((row) => row.join(separator)).join(end);

test('any separator, line end, byte-order mark or title reads alike', () => {
  for (const separator of [',', ';', '\t', ', ']) {
    for (const end of ['\n', '\r\n', '\r']) {
      for (const before of [
        '',
        '\ufeff',
        `\ufeffCup final, 2026; squads${end}${end}`,
        `Players${end}`,
        `sep=;${end}`,
      ]) {
        assert.deepEqual(parseTeams(before + sheet(ROWS, separator, end) + end + separator + end), TEAMS);
      }
    }
  }
});

test('headers may come in any case and order, by other names, and among unknown ones', () => {
  const rows = [
    ['POS.', ' player name ', 'Age', 'club', 'OVR', 'No.'],
    ...ROWS.slice(1).map(([team, number, name, position, rating]) => [
      position,
      name,
      '30',
      team,
      rating,
      `#${number}`,
    ]),
  ];
  assert.deepEqual(parseTeams(sheet(rows)), TEAMS);
});

test('quoted cells, decimal commas and names in two columns are read', () => {
  assert.deepEqual(parseTeams('Name,Pace\n"Lee, ""Flash""",90').home.players, [{ name: 'Lee, "Flash"', pace: 90 }]);
  assert.deepEqual(parseTeams('Surname;First name;Pace\nLee;Ana;72,5').home.players, [{ name: 'Ana Lee', pace: 72.5 }]);
});

test('an empty team cell means the team above, and repeated headers are skipped', () => {
  assert.deepEqual(parseTeams(sheet([ROWS[0], ROWS[1], ['', ...ROWS[2].slice(1)], [], ROWS[0], ROWS[3]])), TEAMS);
});

test('teams called Home and Away take those sides', () => {
  assert.deepEqual(parseTeams('team,name\nAWAY,A\nhome,B'), {
    away: { players: [{ name: 'A' }] },
    home: { players: [{ name: 'B' }] },
  });
});

test("a team's formation, colours and tactics may stand on any of its rows, and the result is what `teams` takes", () => {
  const teams = parseTeams(
    'Team\tName\tFormation\tColours\tPressing\nRovers\tAna\t4-4-2\t\t\nrovers\tBo\t\tnavy, white\thigh',
  );
  const { formation, colors, tactics, players } = matchDefinition({ seed: 1, teams }).teams.home;
  assert.deepEqual([formation, colors[0], tactics.pressing, players[1].name], ['4-4-2', '#001155', 0.85, 'Bo']);
});

test('a fault names its row and column', () => {
  const faults = [
    ['Squad\n\nName,Pace\nAna,90\nBo,fast', 'teams: row 5, column B (Pace): "fast" is not a number; use 1 to 99'],
    ['name;POS\nAna;hooker', /^teams: row 2, column B \(POS\): "hooker" is not known/],
    ['Team,Name\nA,x\nB,y\nC,z', 'teams: row 4, column A (Team): "C" is a third team'],
    ['Name,Pace\n"Ana,90\nBo,80', /^teams: row 2, column A \(Name\): runs over several lines/],
    ['Name,Pace,Speed\nAna,1,2', 'teams: row 1, column C (Speed): repeats an earlier column'],
    ['Name,Pace\nLee, Ana', /^teams: row 2, column B \(Pace\): "Ana" is not a number/],
    ['Pace,Name\n90,Lee, Ana', /^teams: row 2, column C: "Ana" has no header/],
    [`Name${'\nAna'.repeat(41)}`, 'teams: row 42, column A (Name): a team has at most 40 players'],
    ['Ana,GK\nBo,ST', /has no row of headers/],
    ['Name,Pace\n', 'teams: has headers but no players'],
    ['x'.repeat(2 << 20), /limit of 1 MB/],
    [42, 'teams: 42 is not text'],
  ];
  for (const [text, message] of faults) assert.throws(() => parseTeams(text), { message, field: 'teams' });
});

test('the reader throws only its own errors, and what it returns makes a match', () => {
  const cell = fc.constantFrom('', 'Ana', '7', 'GK', '"', 'away', '4-4-2', 'red', '__proto__', ';', '1,5');
  let accepted = 0;
  const property = fc.property(fc.array(fc.array(cell, { maxLength: 3 }), { maxLength: 4 }), (rows) => {
    let teams;
    try {
      teams = parseTeams(sheet([['Name', 'Team', 'Number', 'Kit'], ...rows]));
    } catch (error) {
      return assert.ok(error instanceof InputError, error.message);
    }
    accepted++;
    matchDefinition({ seed: 1, teams });
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
  assert.ok(accepted > 30);
});
