import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { InputError } from '../../../src/core/InputError.js';
import { matchDefinition, parseTeams, squadColumns } from '../../../src/games/football-sim/engine/index.js';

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
    ['Name,Pace,Pace\nAna,1,2', 'teams: row 1, column C (Pace): repeats an earlier column'],
    ['Name,Pos\nA,GK\nName,Pos\nB,GK\nName,Pos\nC,GK', 'teams: row 6, column A (Name): this is a third team'],
    ['\n'.repeat(1_000_000), /has no row of headers/],
    ['a\n'.repeat(500_000), /limit of 5000 rows/],
    [`Name${','.repeat(1_000_000)}`, /500 columns/],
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

const homeOf = (text) => matchDefinition({ seed: 1, teams: parseTeams(text) }).teams.home;
const firstOf = (text) => parseTeams(text).home.players[0];
const withoutNames = ({ home, away }) => ({ home: { players: home.players }, away: { players: away.players } });
const SQUADS = [ROWS.slice(0, 3), [ROWS[0], ROWS[3]]].map((rows) => rows.map((row) => row.slice(1)));

test('a header is known by its words, however they are joined', () => {
  for (const headers of [
    ['Club Name', 'Kit Number', 'Player Name', 'position_code', 'Overall Rating'],
    ['team_name', 'shirt_number', 'short_name', 'player_positions', 'overall'],
    ['teamName', 'squadNo', "Player's name", 'Primary Position', 'OVR'],
    ['CLUBNAME', 'JERSEYNUMBER', 'FULLNAME', 'POS', 'PLAYERRATING'],
  ]) {
    assert.deepEqual(parseTeams(sheet([headers, ...ROWS.slice(1)])), TEAMS, headers.join());
  }
  assert.equal(parseTeams('Name,Kit Colour\nAna,green').home.colors, 'green');
  assert.deepEqual(firstOf('league_name,Passport No,team_id,Name\nFirst,12,7,Ana'), { name: 'Ana' });
});

test('a name beside a surname is the first name, unless it is already the whole', () => {
  for (const text of ['Name,Surname\nAna,Lee', 'Name,Surname\nAna Lee,Lee', 'First name,Name\nAna,Lee']) {
    assert.equal(firstOf(text).name, 'Ana Lee');
  }
  assert.equal(firstOf('Name,Surname\nLeena,Lee').name, 'Leena Lee');
});

test('a column of positions is known by its values, and one of sexes or feet is not', () => {
  assert.equal(homeOf('Name,Spielt als\nBo,ST\nAna,goal keeper').players[0].name, 'Ana');
  assert.equal(firstOf('Name,Role,\nBo,Captain,ST').position, 'ST');
  assert.deepEqual(firstOf('Name,Sex,Foot\nAna,F,L\nBo,M,R'), { name: 'Ana' });
});

test('of two columns for one field, the closer is taken, and the other is reported as ignored', () => {
  const text = 'Finishing,Def,Team code,Name,Shooting,Defending,Team name,Age\n86,30,ROV,Ana,83,35,Rovers,30';
  assert.deepEqual(parseTeams(text).home, { name: 'Rovers', players: [{ name: 'Ana', shooting: 83, tackling: 35 }] });
  const columns = squadColumns(text);
  assert.deepEqual(columns[4], { column: 'E', header: 'Shooting', field: 'shooting' });
  assert.equal(columns.map(({ field }) => field).join(), ',,,name,shooting,tackling,team,');
});

test('two squads are two teams, one under the other or side by side, and titles name them', () => {
  const [first, second] = SQUADS;
  const beside = (gap) => first.map((row, i) => [...row, ...gap, ...(second[i] ?? [])]);
  const reordered = second.map((row) => [...row].reverse());
  for (const rows of [[...first, [], ...second], [['Cup final'], ...first, ...reordered], beside([]), beside([''])]) {
    assert.deepEqual(parseTeams(sheet(rows)), withoutNames(TEAMS));
  }
  assert.deepEqual(parseTeams(sheet([['Rovers'], ...first, ['Hà Nội'], ...second])), TEAMS);
  assert.deepEqual(parseTeams(sheet([['Rovers', '', '', '', '', 'Hà Nội'], ...beside([''])])), TEAMS);
  assert.equal(firstOf('Away player,Home player\nAna,Bo').name, 'Bo');
});

test('Sub and Bench are places on the bench, in a cell or as a heading', () => {
  for (const text of [
    'Name,Pos\nBo,Sub\nAna,ST',
    'Name,Pos\nBo,BENCH\nAna,ST',
    'Name,Pos\nBo,ST (sub)\nAna,ST',
    'Name,Pos\nAna,ST\nSubstitutes:\nBo,ST',
    'Name,Pos\nAna,ST\n\nSubs\nName,Pos\nBo,ST',
  ]) {
    const names = homeOf(text).players.map(({ name }) => name);
    assert.deepEqual([names.indexOf('Ana'), names.slice(11)], [9, ['Bo']], text);
  }
});

test('an accent spelt in two ways is one club, and a number may have an exponent', () => {
  assert.deepEqual(Object.keys(parseTeams('Team,Name\nPe\u00f1a,Ana\nPen\u0303a,Bo')), ['home']);
  for (const pace of ['7.1E+01', '7,10E+01', '71e0']) assert.equal(firstOf(`Name;Pace\nAna;${pace}`).pace, 71);
});

test('a formation that became a date is read as it was typed, or refused with that cause', () => {
  const formationOf = (cell) => homeOf(`Name;Formation\nAna;${cell}`).formation;
  const cells = ['4/3/03', '04-04-02', '03/05/2002', '04.03.2003', '4/4/2002 0:00', '4-6-0'];
  assert.deepEqual(cells.map(formationOf), ['4-3-3', '4-4-2', '3-5-2', '4-3-3', '4-4-2', '4-6-0']);
  for (const cell of ['2003-03-04', '04-Mar-03', 'April 3, 2003', '37714']) {
    assert.throws(() => formationOf(cell), /row 2, column B \(Formation\): .* a spreadsheet has made into a date/);
  }
});

test('a sheet that is pasted from Markdown reads as the clean one', () => {
  const clean = ROWS.map((cells) => cells.join(',')).join('\n');
  const [header, ...rows] = ROWS.map((cells) => `| ${cells.join(' | ')} |`);
  const table = [header, `|${' :--- |'.repeat(ROWS[0].length)}`, ...rows].join('\n');
  for (const text of [`\`\`\`csv\n${clean}\n\`\`\``, table]) assert.deepEqual(parseTeams(text), parseTeams(clean));
});
