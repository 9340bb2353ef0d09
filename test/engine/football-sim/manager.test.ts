import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { range } from '../../../src/core/math.js';
import { createMatch, matchDefinition } from '../../../src/games/football-sim/engine/index.js';
import { book } from '../../../src/games/football-sim/engine/realistic/cards.js';
import { footballRules as rules } from '../../../src/games/football-sim/engine/rules.js';
import { verifyReplay } from '../../../src/verify.js';
import { startSim, wait } from './staging.js';

const TO_THE_END = { kind: 'advance', ms: 9e6 };
const managed = (more) => createMatch(matchDefinition({ seed: 1, manage: 'home', minutes: 10, ...more }));
const substitute = (off, on, team = 'home') => ({ kind: 'substitute', team, off, on });
const numbersOf = ({ state }) => state.players.filter(({ team }) => team === 'home').map(({ number }) => number);
const eventsOf = ({ state }, kind, id) => state.events.filter((event) => event.kind === kind && event.team === id);

function playUntil(match, isThere) {
  while (!isThere(match.state)) assert.ok(match.dispatch({ kind: 'advance', ms: 250 }).ok);
  return match;
}
const inPlay = (match) => playUntil(match, ({ phase }) => phase === 'play');

test('a substitution waits for the next stoppage', () => {
  const match = inPlay(managed());
  assert.deepEqual(match.dispatch(substitute(10, 12)), { ok: true });
  assert.deepEqual(
    [match.state.benches.home.pending, match.state.benches.home.changesLeft],
    [[{ off: 10, on: 12 }], 4],
  );
  playUntil(match, () => !numbersOf(match).includes(10));
  assert.notEqual(match.state.phase, 'play');
  assert.deepEqual([numbersOf(match)[9], eventsOf(match, 'substitution', 'home')[0].replacesNumber], [12, 10]);
});

test('a change that the laws forbid is refused with its reason, and changes nothing', () => {
  const match = managed();
  match.dispatch(substitute(2, 12));
  inPlay(match).dispatch(substitute(3, 13));
  const reasonFor = (action) => {
    const before = match.save();
    const { reason } = match.dispatch(action);
    assert.equal(match.save(), before);
    return reason;
  };
  const refusals = [
    [substitute(2, 14), 'replaced'],
    [substitute(4, 2), 'replaced'],
    [substitute(3, 14), 'replaced'],
    [substitute(4, 13), 'not-on-bench'],
    [substitute(4, 5), 'not-on-bench'],
    [substitute(15, 14), 'not-on-pitch'],
    [substitute(4, 14, 'away'), 'not-controlled'],
    [substitute('four', 14), 'bad-action'],
    [{ kind: 'tactics', pressing: 2 }, 'bad-action'],
    [{ kind: 'tactics', formation: '4-4-3' }, 'bad-action'],
    [{ kind: 'lineup', players: [1, 2] }, 'bad-action'],
    [{ kind: 'lineup', players: [1, 12, 3, 4, 5, 6, 7, 8, 9, 10, 14] }, 'not-on-pitch'],
  ];
  for (const [action, reason] of refusals) assert.equal(reasonFor(action), reason, JSON.stringify(action));
  for (const off of [4, 5, 6]) assert.ok(match.dispatch(substitute(off, off + 10)).ok);
  assert.equal(reasonFor(substitute(7, 17)), 'no-changes-left');
});

test('a player who is sent off cannot be replaced, even by a change that was waiting', () => {
  const sim = startSim({ manage: 'home' });
  const [home] = sim.sides;
  wait(sim, 1500);
  rules.step(sim, substitute(4, 12));
  book(sim, home.squad[3], 'red');
  assert.equal(rules.step(sim, substitute(4, 13)), 'sent-off');
  rules.step(sim, { kind: 'tactics', team: 'home', formation: '4-4-2' });
  assert.equal(home.squad.map(({ role }) => role[0]).join(''), 'gddddmmmmf');
  wait(sim, 300_000);
  assert.deepEqual([home.squad.length, home.substitutions, home.pending], [10, 0, []]);
});

test('before the kick-off any eleven may be picked, at no cost in changes', () => {
  const match = managed();
  const players = [18, 2, 3, 4, 5, 6, 7, 8, 12, 14, 9];
  assert.ok(match.dispatch({ kind: 'lineup', players }).ok);
  const { substitutes, changesLeft } = match.state.benches.home;
  assert.deepEqual([numbersOf(match), substitutes, changesLeft], [players, [1, 10, 11, 13, 15, 16, 17], 5]);
});

test('a person who plays may pick the eleven until the first kick, and no longer', () => {
  const match = managed({ manage: 'none', control: 'home' });
  const pickNinth = (number) => match.dispatch({ kind: 'lineup', players: [1, 2, 3, 4, 5, 6, 7, 8, number, 10, 11] });
  match.dispatch({ kind: 'advance', ms: 3000 });
  assert.deepEqual([pickNinth(12), match.state.benches.home.changesLeft], [{ ok: true }, 5]);
  inPlay(match);
  assert.equal(pickNinth(14).reason, 'not-on-pitch');
});

test('a player out of position plays worse', () => {
  const sim = startSim({ manage: 'home' });
  const { squad } = sim.sides[0];
  const before = squad[2].tackling;
  rules.step(sim, { kind: 'lineup', team: 'home', players: [1, 2, 10, 4, 5, 6, 7, 8, 9, 3, 11] });
  assert.ok(squad[2].tackling < before - 0.2 && squad[3].tackling === before);
});

test('a new formation keeps players in position where it can, and an order that changes nothing is not logged', () => {
  const match = inPlay(managed());
  match.dispatch({ kind: 'tactics', formation: 442, pressing: 'high' });
  assert.deepEqual(numbersOf(match).slice(0, 5), [1, 2, 3, 4, 5]);
  const { formation, tactics } = match.state.benches.home;
  assert.deepEqual([formation, tactics], ['4-4-2', { pressing: 0.85, lineHeight: 0.5, directness: 0.5 }]);
  const before = match.save();
  assert.ok(match.dispatch({ kind: 'tactics', formation: '4-4-2', lineHeight: 0.5 }).ok);
  assert.equal(match.save(), before);
});

test('the computer makes its own changes and chases the match, and leaves the managed side alone', () => {
  const scenario = { minute: 80, score: { home: 2, away: 0 }, goal: 'hold' };
  const match = managed({ minutes: 90, scenario, teams: { away: { formation: '4-4-2' } } });
  const { away } = match.state.benches;
  assert.deepEqual([away.formation, away.tactics.pressing], ['4-3-3', 0.8]);
  match.dispatch(TO_THE_END);
  assert.deepEqual([match.state.benches.away.changesLeft, eventsOf(match, 'substitution', 'home')], [0, []]);
});

test('a managed match is scored as a played one, and verifies only with its orders', () => {
  const options = { seed: 3, manage: 'away', minutes: 10, clubs: true };
  const match = inPlay(managed(options));
  match.dispatch({ kind: 'tactics', formation: '3-4-3', directness: 1 });
  match.dispatch(substitute(9, 12, 'away'));
  match.dispatch(TO_THE_END);
  const replay = match.replay();
  const verdict = verifyReplay(replay, { game: 'football-sim', ...options });
  const { winner, score } = match.state;
  assert.deepEqual([verdict.outcome, verdict.score], [{ away: 'won', home: 'lost' }[winner] ?? 'draw', score.away]);
  for (const forged of [['tactics', 'home', '2-3-5'], ['substitute', 'away', 9, 99], ['stick'], []]) {
    assert.equal(verifyReplay({ ...replay, actions: [forged, ...replay.actions] }).reason, 'action-refused');
  }
});

test('after any orders, a save and a fork go on as the match does', () => {
  const number = fc.integer({ min: 1, max: 18 });
  const order = fc.oneof(
    fc.record({ kind: fc.constant('advance'), ms: fc.integer({ min: 1, max: 20_000 }) }),
    fc.record({ kind: fc.constant('substitute'), off: number, on: number }),
    fc.record({ kind: fc.constant('tactics'), formation: fc.constantFrom('442', '10', '2-3-5', undefined) }),
    fc.record({
      kind: fc.constant('lineup'),
      players: fc.shuffledSubarray(range(12), { minLength: 11, maxLength: 11 }),
    }),
    fc.record({ kind: fc.constant('lineup'), players: fc.shuffledSubarray(range(12).slice(1), { minLength: 11 }) }),
  );
  const whose = fc.constantFrom({}, { manage: 'none', control: 'home' });
  const property = fc.property(whose, fc.array(order, { minLength: 20 }), (more, orders) => {
    const match = managed({ minutes: 3, ...more });
    for (const action of orders) match.dispatch(action);
    const [fork, loaded] = [match.fork(), managed()];
    loaded.load(match.save());
    for (const each of [fork, loaded, match]) each.dispatch(TO_THE_END);
    assert.deepEqual([fork.state, loaded.state], [match.state, match.state]);
    assert.equal(new Set(numbersOf(match)).size, numbersOf(match).length);
  });
  fc.assert(property, { seed: 1, numRuns: 12 });
});

test('every setting of directness gives its own played match', () => {
  const passesAt = (directness) => {
    const teams = { home: { tactics: { directness } }, away: { tactics: { directness } } };
    const match = managed({ manage: 'none', control: 'home', minutes: 3, teams });
    match.dispatch(TO_THE_END);
    return JSON.stringify(match.state.stats);
  };
  assert.equal(new Set([0.5, 0.75, 1].map(passesAt)).size, 3);
});

test('options that do not go together are refused, and rules 2 have no managers', () => {
  assert.throws(() => managed({ control: 'home' }), /^Error: manage: .* but control is "home"/);
  assert.throws(() => managed({ preset: 'classic' }), /manage: needs the preset "realistic"/);
  const old = createMatch({ ...matchDefinition({ seed: 1, control: 'home' }), rules: 2 });
  assert.deepEqual([old.dispatch(substitute(2, 12)).reason, old.state.benches], ['not-controlled', undefined]);
});
