import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { compareMerit, meritOf } from '../../src/core/merit.js';
import { footballRules } from '../../src/games/football-sim/engine/rules.js';
import { verifyReplay } from '../../src/verify.js';
import { figureOf, sortKeyOf } from '../src/sortKey.js';
import { createFrogger, froggerDefinition, planFroggerHome } from '../../src/games/lane-frogger/engine/index.js';
import { advance, durationOf, footballRun, froggerRun, ninjaRun, sudokuRun } from './runs.js';
import { assertRefused, MINUTE_MS, open, placesOf } from './support.js';

describe('a board', () => {
  it('breaks a sudoku tie by the time from ticket to finish, and shares a place on a true tie', async (t) => {
    const server = await open(t);
    const times = { Slow: 9, Quick: 2, Twin: 4, Other: 4 };
    for (const [person, [name, minutes]] of Object.entries(times).entries()) {
      const player = await server.enter('sudoku', name);
      server.clock.now += minutes * MINUTE_MS;
      const answer = await player.post(sudokuRun(player.options, { person, ms: name === 'Slow' ? 400 : 1500 }));
      assert.equal(answer.timeMs, minutes * MINUTE_MS);
    }
    const { rows } = await server.day('sudoku');
    assert.equal(new Set(rows.map(({ score }) => score)).size, 1);
    assert.deepEqual(placesOf(rows), ['1 Quick', '2 Twin', '2 Other', '4 Slow']);
  });

  it('that ranks by time takes either keys, and puts every loss last', async (t) => {
    const timed = { game: 'vim-sudoku', options: { timeLimit: 300 }, rankBy: 'time' };
    const server = await open(t, { boards: { timed, plain: { ...timed, options: { keys: 'plain' } } } });
    const play = (board, name, keys, run) =>
      server.play(board, name, (options) => sudokuRun({ ...options, keys }, run));
    await play('timed', 'Lost', 'vim', { first: [advance(300_000)] });
    await play('timed', 'Vim', 'vim', { person: 1, ms: 2000 });
    await play('timed', 'Plain', 'plain', { person: 2, ms: 500 });
    assert.deepEqual(placesOf((await server.day('timed')).rows), ['1 Plain', '2 Vim', '3 Lost']);
    assert.deepEqual([(await server.day('timed')).open, (await server.day('plain')).open], [['keys'], []]);
    assertRefused((await play('plain', 'Vim', 'vim', {})).answer, 422, 'wrong-options');
  });

  it('ranks frogger by score, which time does not break', async (t) => {
    const server = await open(t);
    await server.play('frogger', 'Idle', (options) => froggerRun(options));
    await server.play('frogger', 'Later', (options) => froggerRun(options), MINUTE_MS);
    const { answer, replay } = await server.play('frogger', 'Hopper', (options) => froggerRun(options, { hops: 6 }));
    assert.deepEqual([answer.place, answer.score], [1, replay.result.score]);
    assert.deepEqual(placesOf((await server.day('frogger')).rows), ['1 Hopper', '2 Idle', '2 Later']);
  });

  it('gives an endless road the frogs and the twist of its date, and ranks a run that was left by distance', async (t) => {
    const server = await open(t, { boards: { road: { game: 'lane-frogger', options: { mode: 'endless' } } } });
    const { options, post } = await server.enter('road', 'Ana');
    const daily = froggerDefinition({ seed: '2027-01-04', mode: 'endless' });
    assert.deepEqual([options.lives, options.twist], [3, daily.endless.twist]);
    const game = createFrogger(froggerDefinition(options));
    for (const action of planFroggerHome(game)) game.dispatch(action);
    server.clock.now += MINUTE_MS;
    const answer = await post(game.replay());
    assert.deepEqual([answer.status, answer.score], [200, game.state.frog.row]);
  });

  it('pays nothing for hopping along the kerb', async (t) => {
    const server = await open(t);
    const hops = ['left', 'right', 'left', 'right'].flatMap((direction) => [{ kind: 'hop', direction }, advance(400)]);
    const { answer } = await server.play('frogger', 'Farmer', (options) => froggerRun(options, { actions: hops }));
    assert.deepEqual([answer.status, answer.score], [200, 0]);
    const farmed = await server.play('frogger', 'Eve', (options) =>
      froggerRun({ ...options, rules: undefined }, { actions: hops }),
    );
    assert.ok(farmed.replay.result.score > 0);
    assertRefused(farmed.answer, 422, 'wrong-options');
  });

  it('ranks football as the game’s own best results do', async (t) => {
    const server = await open(t);
    const merits = [];
    for (let person = 0; person < 6; person++) {
      const { replay } = await server.play('football', `${person}`, (options) => footballRun(options, { person }));
      merits.push(meritOf(footballRules, verifyReplay(replay)));
    }
    const { rows } = await server.day('football');
    assert.equal(rows.length, merits.length);
    for (const { name, place } of rows) {
      assert.equal(place, 1 + merits.filter((other) => compareMerit(other, merits[name]) < 0).length);
    }
  });

  it('ranks an endless ninja run that was walked away from, by its score', async (t) => {
    const server = await open(t);
    await server.play('ninja', 'One', (options) => ninjaRun(options));
    await server.play('ninja', 'Two', (options) => ninjaRun(options, { levels: 2 }));
    assert.deepEqual(placesOf((await server.day('ninja')).rows), ['1 Two', '2 One']);
  });

  it('keeps the first run that a player posts, and answers the same when that is sent again', async (t) => {
    const server = await open(t);
    const { post, options, replay, answer } = await server.play('sudoku', 'Mai', (given) => sudokuRun(given));
    server.clock.now += MINUTE_MS;
    assert.deepEqual(await post(replay), answer);
    assert.deepEqual(await post(JSON.stringify(replay)), answer);
    assertRefused(await post(sudokuRun(options, { person: 1, ms: 500 })), 409, 'already-ranked');
    assert.deepEqual(placesOf((await server.day('sudoku')).rows), ['1 Mai']);
  });

  it('pages its rows, and gives those around a player, with the right places across ties', async (t) => {
    const server = await open(t);
    const minutes = [2, 3, 3, 3, 3, 4, 5, 5, 6];
    const expected = minutes.map((time, i) => `${minutes.indexOf(time) + 1} P${i}`);
    const tokens = [];
    for (const [person, time] of minutes.entries()) {
      const player = await server.enter('sudoku', `P${person}`);
      server.clock.now += time * MINUTE_MS;
      assert.equal((await player.post(sudokuRun(player.options, { person }))).place, minutes.indexOf(time) + 1);
      tokens.push(player.token);
    }
    for (const limit of [1, 2, 3, 4, 9]) {
      const seen = [];
      for (let offset = 0; offset !== null;) {
        const page = await server.day('sudoku', undefined, `today?limit=${limit}&offset=${offset}`);
        seen.push(...placesOf(page.rows));
        offset = page.next;
      }
      assert.deepEqual(seen, expected);
    }
    for (const [i, token] of tokens.entries()) {
      const { around } = await server.day('sudoku', token);
      assert.deepEqual(placesOf(around), expected.slice(Math.max(0, i - 2), i + 3));
      assert.deepEqual(placesOf(around.filter(({ you }) => you)), [expected[i]]);
    }
    assert.deepEqual((await server.day('sudoku', await server.signUp('New'))).around, []);
  });

  it('takes one of many posts that race, whether they are the same run or not', async (t) => {
    const server = await open(t, { limits: { workers: 2 } });
    const player = await server.enter('sudoku', 'Mai');
    const runs = [0, 1].map((person) => sudokuRun(player.options, { person }));
    server.clock.now += Math.max(...runs.map(durationOf));
    const answers = await Promise.all([0, 1, 0, 1, 0, 1].map((i) => player.post(runs[i])));
    assert.match(answers.map(({ status }) => status).join(), /^(200,409,200,409,200,409|409,200,409,200,409,200)$/);
    assert.equal((await server.day('sudoku')).rows.length, 1);
  });
});

it('a sort key orders any figures as compareMerit does', () => {
  const figure = fc.oneof(fc.integer({ min: -2, max: 2 }), fc.double({ noNaN: true, noDefaultInfinity: true }));
  const merit = fc.tuple(figure, figure, figure);
  const property = fc.property(merit, merit, (a, b) => {
    const [first, second] = [a, b].map(sortKeyOf);
    assert.equal(Number(first > second) - Number(first < second), Math.sign(compareMerit(a, b)));
    assert.equal(figureOf(first.slice(0, 16)), a[0] + 0);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
