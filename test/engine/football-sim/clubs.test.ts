import assert from 'node:assert/strict';
import { test } from 'node:test';
import { range } from '../../../src/core/math.js';
import { hashText } from '../../../src/core/random.js';
import { clubs, createMatch, matchDefinition } from '../../../src/games/football-sim/engine/index.js';
import { footballRules as rules } from '../../../src/games/football-sim/engine/rules.js';
import { rulesWith } from '../../../src/games/football-sim/engine/rulesWith.js';
import { clash, kitAgainst } from '../../../src/games/football-sim/engine/teams/kits.js';
import { validate } from '../../../src/games/football-sim/engine/validate.js';
import { trimOf } from '../../../src/games/football-sim/view/outfits.js';
import { verifyReplay } from '../../../src/verify.js';

const teamsOf = (options) => matchDefinition({ seed: 1, clubs: true, ...options }).teams;

test('sixteen clubs have their own names, crests and players, and each is a value for a team', () => {
  const countOf = (read) => new Set(clubs.flatMap(read)).size;
  const players = ({ players }) => players.map(({ name }) => name);
  assert.deepEqual([countOf(({ name }) => name), countOf(({ crest }) => crest), countOf(players)], [16, 16, 16 * 18]);
  assert.deepEqual([clubs[0].rating, clubs[15].rating], [85, 60]);
  for (const club of clubs) {
    const { home } = matchDefinition({ seed: 1, teams: { home: club } }).teams;
    const stars = club.players.filter(({ rating }) => rating > club.rating + 5);
    assert.deepEqual([players(home), home.crest, home.style], [players(club), club.crest, club.style]);
    assert.ok(stars.length === 1 || stars.length === 2, club.name);
  }
});

test('a seed draws two clubs that are a match for each other, and every club comes up', () => {
  const fixtures = range(60).map((seed) => teamsOf({ seed }));
  for (const { home, away } of fixtures) {
    assert.ok(home.name !== away.name && Math.abs(home.rating - away.rating) <= 10);
    assert.ok(!clash(home.colors[0], away.colors[0]));
  }
  assert.equal(new Set(fixtures.flatMap(({ home, away }) => [home.name, away.name])).size, 16);
});

test("no visitors wear the hosts' colour, as a shirt or as stripes", () => {
  for (const home of clubs) {
    for (const away of clubs) {
      const colors = kitAgainst(away.colors, home.colors);
      const stripes = trimOf({ id: 'away', team: { colors }, rival: { team: home } });
      assert.ok(![colors[0], stripes].some((color) => clash(color, home.colors[0])), `${home.name}, ${away.name}`);
    }
  }
});

test('a team that is given stays, and its opponents are drawn', () => {
  for (const own of ['Rovers', { rating: 50 }, { colors: 'green' }, teamsOf().home]) {
    const { home, away } = teamsOf({ teams: { away: own } });
    assert.deepEqual(away.players, teamsOf({ clubs: false, teams: { away: own } }).away.players);
    assert.ok(home.crest && home.name !== away.name);
  }
  assert.equal(teamsOf({ clubs: false }).home.name, 'Home');
});

test('what was drawn gives back its options, and is checked and played without the clubs at hand', () => {
  for (const teams of [{}, { away: { colors: 'red' } }, { home: clubs[2] }, { home: clubs[2], away: clubs[3] }]) {
    const options = { seed: 5, clubs: true, teams, minutes: 1 };
    const definition = matchDefinition(options);
    assert.deepEqual(rules.optionsOf(definition), rules.options(rules.options(options)));
    assert.deepEqual(rulesWith({ validate }).validate(definition), definition);
    assert.ok(verifyReplay(createMatch(definition).replay(), { game: 'football-sim', ...options }).ok);
  }
});

test('a replay with other clubs than its seed draws does not verify', () => {
  const definition = matchDefinition({ seed: 5, clubs: true });
  definition.teams.home.players[9].shooting = 99;
  const expected = { game: 'football-sim', seed: 5, clubs: true };
  assert.equal(verifyReplay(createMatch(definition).replay(), expected).reason, 'wrong-options');
});

test('seeds keep their clubs and their scenarios', () => {
  const drawn = range(40).map((seed) => matchDefinition({ seed, clubs: true, scenario: 'random' }));
  assert.equal(hashText(JSON.stringify(drawn.map(({ teams, scenario }) => [teams, scenario]))), 2503856579);
});
