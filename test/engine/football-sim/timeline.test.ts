import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { InputError } from '../../../src/core/InputError.js';
import { finish } from '../../../src/core/job.js';
import { compareMerit } from '../../../src/core/merit.js';
import { firstRules } from '../../../src/games/football-sim/engine/firstRules.js';
import { createMatch, matchDefinition, simulateMatch } from '../../../src/games/football-sim/engine/index.js';
import { BUTTONS } from '../../../src/games/football-sim/engine/buttons.js';
import { footballRules as rules } from '../../../src/games/football-sim/engine/rules.js';
import { verifyReplay } from '../../../src/verify.js';
import { playScripted } from './scriptedPlayer.js';

const advance = (ms) => ({ kind: 'advance', ms });
const team = fc.constantFrom('home', 'away');
const axis = fc.integer({ min: -4, max: 4 }).map((n) => n / 4);
const actions = fc.array(
  fc.oneof(
    fc.integer({ min: 1, max: 3000 }).map(advance),
    fc.record({ kind: fc.constant('stick'), team, x: axis, y: axis }),
    fc.record({ kind: fc.constant('button'), team, button: fc.constantFrom(...BUTTONS), down: fc.boolean() }),
  ),
  { minLength: 100, maxLength: 200 },
);
const side = fc.record({
  rating: fc.constantFrom(1, 70, 99),
  formation: fc.constantFrom('433', '10', '1-9', '1111111111'),
});
const options = fc.record({
  seed: fc.nat(),
  preset: fc.constantFrom('realistic', 'classic'),
  control: fc.constantFrom('none', 'home', 'away', 'both', 'both'),
  difficulty: fc.constantFrom('easy', 'hard'),
  minutes: fc.constantFrom(1, 1.5),
  knockout: fc.boolean(),
  teams: fc.record({ home: side, away: side }),
});
const check = (numRuns, ...args) => fc.assert(fc.property(...args), { seed: 1, numRuns });

function play(definition, list) {
  const match = createMatch(definition);
  for (const action of list) match.dispatch(action);
  return match;
}

test('a watched realistic match lasts 90 minutes, and any other 6', () => {
  const minutes = (more) => matchDefinition({ seed: 0, ...more }).minutes;
  assert.deepEqual([{}, { preset: 'classic' }, { control: 'home' }, { minutes: '12' }].map(minutes), [90, 6, 6, 12]);
  assert.throws(() => minutes({ minutes: 121 }), { message: 'minutes: 121 is out of range; use 1 to 120' });
});

test('a definition gives back its options', () => {
  check(10, options, (input) =>
    assert.deepEqual(rules.optionsOf(matchDefinition(input)), rules.options(rules.options(input))),
  );
});

test('simulateMatch plays the same match as a timeline', () => {
  const input = { seed: 'derby', minutes: 20 };
  const { score, winner, shootOut, stats, events, phase } = play(matchDefinition(input), [advance(9e6)]).state;
  assert.equal(phase, 'full-time');
  assert.deepEqual(simulateMatch(input), { score, winner, shootOut, stats, events });
  assert.notDeepEqual(simulateMatch({ ...input, seed: 'cup' }).stats, stats);
});

test('slicing time changes nothing, also across the final whistle', () => {
  check(20, options, actions, fc.integer({ min: 1, max: 900 }), (input, list, cut) => {
    const whole = [...list, advance(200_000)];
    const sliced = whole.flatMap((action) => (action.ms > cut ? [advance(cut), advance(action.ms - cut)] : action));
    const [a, b] = [whole, sliced].map((each) => play(matchDefinition(input), each));
    assert.deepEqual([b.state, b.save()], [a.state, a.save()]);
  });
});

test('a save loads to the same state, which is plain JSON', () => {
  check(20, options, actions, (input, list) => {
    const match = play(matchDefinition(input), list);
    const other = createMatch(matchDefinition({ seed: 0 }));
    other.load(match.save());
    assert.deepEqual(other.state, JSON.parse(JSON.stringify(match.state)));
  });
});

test('a fork goes on exactly as the original would, and leaves it alone', () => {
  check(20, options, actions, (input, list) => {
    const match = play(matchDefinition(input), list.slice(0, 50));
    const fork = match.fork();
    for (const each of [fork, match]) for (const action of list.slice(50)) each.dispatch(action);
    const { state } = play(matchDefinition(input), list);
    assert.deepEqual([fork.state, match.state], [state, state]);
  });
});

test('any tuning that is accepted plays to the end with finite figures', () => {
  check(
    25,
    options,
    actions,
    fc.array(fc.constantFrom(0.34, 1, 2.99), { minLength: 50, maxLength: 50 }),
    (input, list, factors) => {
      const definition = matchDefinition(input);
      Object.keys(definition.tuning).forEach((name, i) => (definition.tuning[name] *= factors[i]));
      const match = play(definition, list);
      assert.deepEqual(match.dispatch(advance(6_000_000)).ok && match.state.phase, 'full-time');
      assert.deepEqual(JSON.parse(JSON.stringify(match.state)), match.state);
    },
  );
});

test('a damaged definition is refused with a reason, or else plays', () => {
  const paths = (value) =>
    value && typeof value === 'object'
      ? Object.entries(value)
          .slice(0, 14)
          .flatMap(([key, item]) => [[key], ...paths(item).map((path) => [key, ...path])])
      : [];
  const sound = () => matchDefinition({ seed: 1, minutes: 1 });
  check(300, fc.constantFrom(...paths(sound())), fc.jsonValue({ maxDepth: 1 }), (path, value) => {
    const definition = sound();
    path.slice(0, -1).reduce((part, key) => part[key], definition)[path.at(-1)] = value;
    let match;
    try {
      match = createMatch(definition);
    } catch (error) {
      return assert.ok(error instanceof InputError, error.message);
    }
    assert.ok(match.dispatch(advance(3000)).ok && Number.isFinite(match.state.ball.x));
  });
});

test('a played match verifies, and a forged one does not', () => {
  const input = { seed: 4, control: 'away', difficulty: 'easy', minutes: 3 };
  const match = playScripted(input);
  const replay = match.replay();
  const expected = { game: 'football-sim', ...input };
  const { ok, outcome, score } = verifyReplay(replay, expected);
  assert.deepEqual([ok, outcome, score], [true, 'won', match.state.score.away]);
  assert.equal(verifyReplay({ ...replay, result: { outcome, score: score + 1 } }).reason, 'result-mismatch');
  assert.equal(verifyReplay({ ...replay, actions: ['a99'] }).reason, 'action-refused');
  assert.equal(verifyReplay(replay, { ...expected, teams: { away: { rating: 40 } } }).reason, 'wrong-options');
});

test("the verifier's default limit admits a 120-minute match", () => {
  const verdict = verifyReplay(play(matchDefinition({ seed: 1, minutes: 120 }), [advance(9e6)]).replay());
  assert.equal(verdict.outcome, 'finished');
});

test('a definition from the first release plays under its rules, and its state keeps its shape', () => {
  const definition = finish(firstRules.generate(firstRules.options({ seed: 3, minutes: 30 })));
  const match = play(definition, [advance(9e6)]);
  const expected = { game: 'football-sim', seed: 3, minutes: 30 };
  for (const field of ['winner', 'shootOut', 'indirect']) assert.ok(!(field in match.state), field);
  assert.equal(verifyReplay(match.replay(), { ...expected, knockout: false }).rules, 1);
  assert.equal(verifyReplay(match.replay(), { ...expected, knockout: true }).reason, 'wrong-options');
  assert.equal(verifyReplay(match.replay(), expected, { currentRules: true }).reason, 'old-rules');
});

test('results rank by who won, then by the margin, then by goals', () => {
  const result = (outcome, home, away) => ({ outcome, score: home, stats: { goals: { home, away } } });
  const ranked = [
    result('won', 2, 0),
    result('won', 4, 3),
    result('won', 1, 0),
    result('won', 1, 1),
    result('draw', 2, 2),
    result('lost', 3, 3),
    result('lost', 0, 1),
    result('lost', 1, 3),
  ];
  assert.deepEqual(
    [...ranked].reverse().sort((a, b) => compareMerit(rules.merit(a), rules.merit(b))),
    ranked,
  );
});
