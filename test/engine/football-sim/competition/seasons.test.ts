import assert from 'node:assert/strict';
import { test } from 'node:test';
import { range } from '../../../../src/core/math.js';
import { packReport } from '../../../../src/games/football-sim/engine/competition/report.js';
import {
  clubs,
  createCompetition,
  matchDefinition,
  simulateMatch,
} from '../../../../src/games/football-sim/engine/index.js';
import { dueIn, eventOf, invent, settleRound, settleSeason, sides } from './support.js';

const [OWN] = clubs;
const league = (count = 4) => createCompetition({ format: 'league', teams: clubs.slice(0, count), seed: 1 });
const sideIn = ({ teams }) => ['home', 'away'].find((id) => teams[id].name === OWN.name);

/** Plays a round in which these things happen to the first club, as pairs of a place in its team and an event. */
function playWith(competition, ...happenings) {
  settleRound(competition, (options) => {
    const events = sideIn(options)
      ? happenings.map(([place, fields]) => eventOf(options, sideIn(options), place, fields))
      : [];
    return invent(options, 0, 0, { events });
  });
}

function nextTeam(competition) {
  const options = dueIn(competition)
    .map(({ id }) => competition.matchOptions(id))
    .find(sideIn);
  return matchDefinition(options).teams[sideIn(options)].players;
}

const isPicked = (competition, place) => nextTeam(competition).some(({ name }) => name === OWN.players[place].name);
const YELLOW = { kind: 'card', card: 'yellow' };
const RED = { kind: 'card', card: 'red' };

test('a red card costs one match, in which a substitute of that position plays', () => {
  const competition = league();
  playWith(competition, [2, RED]);
  assert.deepEqual(competition.state.absences, [
    { team: OWN.name, player: OWN.players[2].name, reason: 'suspended', matches: 1 },
  ]);
  assert.ok(!isPicked(competition, 2));
  assert.equal(OWN.players.find(({ name }) => name === nextTeam(competition)[2].name).position, 'defender');
  playWith(competition);
  assert.equal(nextTeam(competition)[2].name, OWN.players[2].name);
});

test('the fifth yellow costs a match, and those that led to a red do not count', () => {
  const competition = league(6);
  playWith(competition, [4, YELLOW], [4, YELLOW], [4, RED]);
  playWith(competition);
  const picked = range(5).map(() => (playWith(competition, [4, YELLOW]), isPicked(competition, 4)));
  assert.deepEqual(picked, [true, true, true, true, false]);
});

test('an injured player misses as many matches as the state says', () => {
  const competition = league();
  playWith(competition, [9, { kind: 'injury' }]);
  const [{ reason, matches }] = competition.state.absences;
  assert.equal(reason, 'injured');
  for (let missed = 0; missed < matches; missed++) {
    assert.ok(!isPicked(competition, 9));
    playWith(competition);
  }
  assert.ok(isPicked(competition, 9));
});

test('with both keepers out, a weaker stand-in keeps goal', () => {
  const competition = league();
  playWith(competition, [0, RED], [17, RED]);
  const [{ name, position, keeping }] = nextTeam(competition);
  assert.deepEqual([name, position, keeping], ['#19', 'goalkeeper', OWN.players[0].rating - 10]);
});

test('an own goal counts for the other side, and for no scorer', () => {
  const competition = league(2);
  const options = competition.matchOptions(0);
  const ownGoal = eventOf(options, 'away', 3, { kind: 'goal', how: 'own-goal', team: 'home' });
  competition.record(0, { ...invent(options, 2, 0, { events: [ownGoal] }), score: { home: 3, away: 0 } });
  const { matches, scorers } = competition.state;
  assert.deepEqual(matches[0].goals[2], { team: 'home', player: ownGoal.player, minute: 50, ownGoal: true });
  assert.deepEqual(scorers, [{ team: matches[0].home, player: options.teams.home.players[10].name, goals: 2 }]);
});

test('the engine plays the same cup from the same seed or from a save, and each match again from its options', () => {
  const [one, two, loaded] = range(3).map((i) =>
    createCompetition(i < 2 ? { teams: clubs.slice(0, 3), legs: 2, minutes: 3, seed: 5 } : {}),
  );
  one.playRound();
  loaded.load(one.save());
  for (const each of [one, two, loaded]) while (each.playRound());
  assert.ok(one.state.champion);
  assert.deepEqual([two.state, loaded.state], [one.state, one.state]);
  for (const { id, score, shootOut } of one.state.matches) {
    const again = simulateMatch(one.matchOptions(id));
    assert.deepEqual([again.score, again.shootOut], [score, shootOut]);
  }
});

test('a new season has a new schedule and a clean slate, and the roll of honour lasts', () => {
  const competition = league();
  assert.throws(() => competition.nextSeason(), /season: 1 is not over/);
  const first = settleSeason(competition);
  competition.nextSeason();
  competition.load(competition.save());
  const { season, round, honours, scorers, matches } = competition.state;
  assert.deepEqual([season, round, scorers, honours], [2, 1, [], first.honours]);
  assert.equal(honours[0].champion, first.tables[0].rows[0].team);
  assert.notDeepEqual(
    matches.map(({ home }) => home),
    first.matches.map(({ home }) => home),
  );
  assert.equal(settleSeason(competition).honours.length, 2);
});

test('a refused result or save changes nothing', () => {
  const competition = league();
  settleRound(competition);
  const before = competition.save();
  const options = competition.matchOptions(2);
  const saveWith = (results) => JSON.stringify({ ...JSON.parse(before), progress: { honours: [], results } });
  assert.throws(() => competition.record(0, invent(options, 1, 0)), /match: 0 is not one that this round/);
  assert.throws(() => competition.record(2, { events: [] }), /result: is not that of a finished match/);
  assert.throws(
    () => competition.record(2, { ...invent(options, 1, 0), score: { home: 2, away: 0 } }),
    /do not add up/,
  );
  assert.throws(() => competition.load(before.slice(0, -9)), /save: is not valid JSON/);
  assert.throws(() => competition.load(saveWith('MA!')), /save: the result of match 0 cannot be read/);
  assert.throws(() => competition.load(saveWith('M '.repeat(13))), /more results than there are matches/);
  assert.equal(competition.save(), before);
});

test('even 64 sides twice round take under 100 kB, at three goals and four cards a match', () => {
  const competition = createCompetition({ format: 'league', teams: sides(64) });
  const incidents = ['goal', 'goal', 'goal', 'yellow', 'yellow', 'yellow', 'yellow'].map((kind, player) => ({
    kind,
    team: 'home',
    player,
    minute: 90,
  }));
  const results = Array(64 * 63)
    .fill(packReport({ rules: 3, incidents }))
    .join(' ');
  competition.load(JSON.stringify({ ...JSON.parse(competition.save()), progress: { honours: [], results } }));
  assert.ok(competition.state.champion);
  assert.ok(competition.save().length < 100_000);
});
