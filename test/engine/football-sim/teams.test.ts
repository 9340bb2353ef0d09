import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { InputError } from '../../../src/core/InputError.js';
import { range } from '../../../src/core/math.js';
import { matchDefinition, simulateMatch } from '../../../src/games/football-sim/engine/index.js';
import { startSim } from './staging.js';
import { footballRules } from '../../../src/games/football-sim/engine/rules.js';

const read = (teams) => matchDefinition({ seed: 1, teams }).teams;
const home = (team) => read({ home: team }).home;
const names = (team) =>
  home(team)
    .players.map(({ name }) => name)
    .join(' ');
const byPosition = (text) => text.split(' ').map((position) => ({ name: position, position }));

test('whatever is left out is filled in', () => {
  const team = home({ rating: 55, players: ['Ana', { name: 'Bo', number: 3, rating: 80, pace: 90 }] });
  assert.deepEqual([team.name, team.formation, team.players.length], ['Home', '4-3-3', 11]);
  assert.deepEqual(
    team.players
      .slice(0, 3)
      .map(({ name, number, position, pace, passing }) => [name, number, position, pace, passing]),
    [
      ['Ana', 1, 'goalkeeper', 55, 55],
      ['Bo', 3, 'defender', 90, 80],
      ['#2', 2, 'defender', 55, 55],
    ],
  );
});

test('a formation may be written in any usual way', () => {
  for (const formation of ['4-2-3-1', ' 4 2 3 1 ', '4231', 4231, [4, 2, 3, 1], '4–2–3–1', '1-4-2-3-1', '4.2.3.1']) {
    assert.equal(home({ formation }).formation, '4-2-3-1');
  }
});

test('case, separators, numbers as text and JSON text change nothing', () => {
  const typed = {
    Home: {
      NAME: ' Rovers ',
      Colours: 'Sky Blue / WHITE',
      rating: '75',
      tactics: { 'line height': 'High' },
      players: [{ Name: 'Al', number: '09', position: 'Centre-Forward', pace: '' }],
    },
  };
  const plain = {
    name: 'Rovers',
    colors: ['#88ccee', '#fff'],
    rating: 75,
    tactics: { lineHeight: 0.85 },
    players: [{ name: 'Al', number: 9, position: 'forward' }],
  };
  assert.deepEqual(read(`\ufeff${JSON.stringify(typed)}`), read({ home: plain }));
});

test('players take their positions in whatever order they are listed', () => {
  const players = byPosition('ST LW CAM RW CDM DM LB LCB RCB RB GK');
  assert.equal(names({ formation: '4-2-3-1', players }), 'GK RB RCB LCB LB CDM DM RW CAM LW ST');
  const [, right, , , left] = startSim({ teams: { home: { players } } }).players;
  assert.ok(right.y > 0 && left.y < 0);
});

test('without a formation, the positions give one', () => {
  assert.equal(home({ players: byPosition('GK CB CB CB LM CM CM CM RM ST CF') }).formation, '3-5-2');
});

test('a squad listed by position starts its first players for each line', () => {
  const players = [...'GGDDDDDDMMMMFFFF'].map((position, i) => ({ name: position + i, position }));
  assert.equal(names({ players }), 'G0 D2 D3 D4 D5 M8 M9 M10 F12 F13 F14 G1 D6 D7 M11 F15');
});

test('a squad with exact positions starts the player who suits each place', () => {
  const players = byPosition('GK G RB CB DC LB RCB LCB CDM DM CAM RW LW ST CF');
  assert.equal(names({ formation: '4-2-3-1', players }), 'GK RB CB DC LB CDM DM RW CAM LW ST G RCB LCB CF');
  const oneKeeper = byPosition('GK RB DR CB DC RCB LCB LB DL DM CM MC AM RW LW ST CF');
  assert.match(names({ formation: '4-2-3-1', players: oneKeeper }), /^GK RB CB DC LB DM CM RW AM LW ST /);
  const few = home({ formation: '4-2-3-1', players: byPosition('CAM LW') }).players;
  assert.deepEqual([few[8].name, few[9].name], ['CAM', 'LW']);
});

test('a reserve keeper stays on the bench behind an eleven with no positions', () => {
  const players = [...'ABCDEFGHIJK', { name: 'Reserve', position: 'GK' }];
  assert.equal(names({ players }), 'A B C D E F G H I J K Reserve');
});

test('positions and colours may be spelt as team sheets spell them', () => {
  const role = (position) => home({ players: [...'ABCDEFGHIJK', { position }] }).players[11].position[0];
  const spellings = 'GKP,DL,C.B.,Defenders,WBR,DMF,DMC,ML,AMR,AM (C),LWF,Second Striker,SS,Forwards'.split(',');
  assert.equal(spellings.map(role).join(''), 'gddddmmmmmffff');
  for (const colors of ['navy blue, white', 'navy white', 'Navy-White'])
    assert.deepEqual(home({ colors }).colors, ['#001155', '#ffffff']);
});

test('a line may be empty, as in 4-6-0', () => {
  const teams = { home: { formation: '4-6-0' } };
  assert.equal(
    read(teams)
      .home.players.slice(0, 11)
      .map(({ position }) => position[0])
      .join(''),
    'gddddmmmmmm',
  );
  assert.ok(simulateMatch({ seed: 1, minutes: 20, teams }).stats.home.passes > 40);
});

test('up to five extra players come on in the second half, each for a starter', () => {
  const { events } = simulateMatch({ seed: 1, teams: { home: { players: range(18).map((i) => `P${i}`) } } });
  const changes = events.filter(({ kind, team }) => kind === 'substitution' && team === 'home');
  assert.deepEqual(
    changes.map(({ player }) => player),
    ['P11', 'P12', 'P13', 'P14', 'P15'],
  );
  const injured = events.filter(({ kind }) => kind === 'injury').map(({ player }) => player);
  assert.ok(
    changes.every(
      ({ minute, replaces }) => (minute > 55 || injured.includes(replaces)) && /^P([1-9]|10)$/.test(replaces),
    ),
  );
});

test('clashing kits switch: the visitors, unless only they chose', () => {
  const shirts = (a, b) =>
    Object.values(read({ home: { colors: a }, away: { colors: b } })).map(({ colors }) => colors[0]);
  assert.deepEqual(shirts('#d00', ['crimson', 'yellow']), ['#dd0000', '#ffee00']);
  assert.deepEqual(shirts('white', ['#eee', 'silver']), ['#ffffff', '#111111']);
  assert.deepEqual(shirts(null, 'rgb(221, 0, 0)'), ['#ffffff', '#dd0000']);
  assert.deepEqual(shirts('red', { shirt: 'navy' }), ['#ee3344', '#001155']);
});

test('a fault names the team, the player and the field', () => {
  const faults = [
    [
      { away: { name: 'City', players: ['A', { name: 'Bo', pace: 120 }] } },
      'teams: away ("City") player 2 ("Bo") pace: 120 is out of range; use 1 to 99',
    ],
    [{ home: { formation: '4-4-3' } }, 'teams: home formation: "4-4-3" is not lines that total ten, such as 4-2-3-1'],
    [{ home: { tactics: { presing: 1 } } }, 'teams: home tactics: "presing" is not known; did you mean "pressing"?'],
    [{ home: { players: [{ position: 'hooker' }] } }, /^teams: home player 1 position: "hooker" is not known/],
    [{ home: { colors: 'plaid' } }, /^teams: home colors: "plaid" is not a colour/],
    [{ guests: {} }, 'teams: "guests" is not known; use home, away'],
  ];
  for (const [teams, message] of faults) assert.throws(() => read(teams), { message, field: 'teams' });
});

test('the reader throws only its own errors, and reads its own result unchanged', () => {
  const odd = fc.jsonValue({ maxDepth: 2 });
  const mostly = (...values) =>
    fc.oneof({ arbitrary: fc.constantFrom(...values), weight: 30 }, { arbitrary: odd, weight: 1 });
  const some = (fields) => fc.record(fields, { requiredKeys: [] });
  const player = some({
    name: mostly('A', ''),
    number: mostly(1, 7),
    position: mostly('GK', 'LB', 'CB', 'DM', 'RW', 'ST'),
    pace: mostly(1, 99),
  });
  const team = some({
    colors: mostly('red', 'blue', ['white', 'silver'], '#111'),
    formation: mostly('442', '10', '5-5', '1-1-8', '4-6-0', '0-5-5', '4-1-2-1-2', '1111111111'),
    players: fc.array(player, { maxLength: 16, size: 'max' }),
  });
  let accepted = 0;
  const property = fc.property(fc.oneof(some({ home: team, away: team }), odd), (input) => {
    let teams;
    try {
      teams = read(input);
    } catch (error) {
      return assert.ok(error instanceof InputError && error.field === 'teams', error.message);
    }
    accepted++;
    assert.deepEqual(read(teams), teams);
  });
  fc.assert(property, { seed: 1, numRuns: 600 });
  assert.ok(accepted > 100);
});

test('an eleven that is listed in order stays in order, and one listed backwards finds the same places', () => {
  const sheets = {
    '4-4-1-1': 'GK RB CB CB LB RW CM CM LW AM ST',
    '3-1-4-2': 'GK CB CB CB DM RWB CM CM LWB ST ST',
    '4-4-2': 'GK RB CB CB LB RM CM CM LM ST ST',
    '4-3-3': 'GK RB CB CB LB CM DM CM RW ST LW',
    '4-2-3-1': 'GK RB CB CB LB DM DM RW AM LW ST',
    '4-1-4-1': 'GK RB CB CB LB DM RW CM CM LW ST',
    '4-1-2-1-2': 'GK RB CB CB LB DM CM CM AM ST ST',
    '4-3-2-1': 'GK RB CB CB LB CM DM CM AM AM ST',
    '4-2-2-2': 'GK RB CB CB LB DM DM RAM LAM ST ST',
    '4-5-1': 'GK RB CB CB LB RW CM DM CM LW ST',
    '4-2-4': 'GK RB CB CB LB CM CM RW ST ST LW',
    '3-5-2': 'GK CB CB CB RWB CM DM CM LWB ST ST',
    '3-4-3': 'GK CB CB CB RWB CM CM LWB RW ST LW',
    '3-4-2-1': 'GK CB CB CB RWB CM CM LWB AM AM ST',
    '3-4-1-2': 'GK CB CB CB RM DM DM LM AM ST ST',
    '5-3-2': 'GK RWB CB CB CB LWB CM DM CM ST ST',
    '5-4-1': 'GK RB CB CB CB LB RW CM CM LW ST',
  };
  for (const [formation, sheet] of Object.entries(sheets)) {
    assert.equal(names({ formation, players: byPosition(sheet) }), sheet);
    assert.equal(names({ formation, players: byPosition(sheet).reverse() }), sheet);
  }
});

test('black against green is no clash, and black against navy is', () => {
  const awayShirt = (colors) => read({ home: { colors: 'black' }, away: { colors } }).away.colors[0];
  assert.deepEqual(['green', 'navy'].map(awayShirt), ['#008833', '#ffffff']);
});

test('a long colour, position or formation is refused before any pattern sees it, under the first rules too', () => {
  const long = ','.repeat(250_000);
  for (const rules of [footballRules, footballRules.olderRules(1)]) {
    for (const colors of [long, [long], { shirt: long }]) {
      assert.throws(() => rules.options({ seed: 1, teams: { home: { colors } } }), /limit of 200 characters/);
    }
  }
  assert.throws(() => home({ formation: `4-4-2${long}` }), /is not lines that total ten/);
  assert.throws(() => home({ players: [{ position: `GK${long}` }] }), /is not known/);
});
