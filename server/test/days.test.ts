import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { matchDefinition } from '../../src/games/football-sim/engine/index.js';
import { generateSudoku } from '../../src/games/vim-sudoku/engine/index.js';
import { verifyReplay } from '../../src/verify.js';
import { sudokuRun } from './runs.js';
import { assertRefused, DAY_MS, MINUTE_MS, open, OWNER_KEY, placesOf, SECRET } from './support.js';

describe('a ticket', () => {
  it('is the same when asked for again, and its clock runs from the first time', async (t) => {
    const server = await open(t);
    const first = await server.enter('sudoku', 'Mai');
    server.clock.now += 5 * MINUTE_MS;
    const again = await server.enter('sudoku', 'Mai', first.token);
    assert.deepEqual([again.ticket, again.options, again.finished], [first.ticket, first.options, false]);
    assert.equal((await again.post(sudokuRun(again.options))).timeMs, 5 * MINUTE_MS);
    assert.equal((await server.enter('sudoku', 'Mai', first.token)).finished, true);
  });

  it('has a seed that is the same for all players, and differs by day, board and secret', async (t) => {
    const server = await open(t);
    const seedOn = async (from, board) => (await from.enter(board, 'Mai')).options.seed;
    const seeds = [await seedOn(server, 'sudoku'), await seedOn(server, 'ninja')];
    assert.equal(await seedOn(server, 'sudoku'), seeds[0]);
    seeds.push(await seedOn(await open(t, {}, { secret: `${SECRET}!` }), 'sudoku'));
    server.clock.now += DAY_MS;
    seeds.push(await seedOn(server, 'sudoku'));
    assert.equal(new Set(seeds).size, 4);
  });

  it('follows the schedule in the board’s zone, and only a ticket tells the seed or the puzzle', async (t) => {
    const { puzzle } = generateSudoku({ seed: 1 });
    const schedule = { Monday: { difficulty: 'Easy' }, '2027-01-05': { puzzle } };
    const options = { difficulty: 'hard', 'time-limit': '300' };
    const server = await open(t, {
      boards: { hanoi: { game: 'vim-sudoku', options, schedule, zone: 'Asia/Bangkok' } },
    });
    const monday = await server.enter('hanoi', 'Mai');
    assert.deepEqual([monday.date, monday.options.difficulty, monday.options.timeLimit], ['2027-01-04', 'easy', 300]);

    server.clock.now = Date.parse('2027-01-04T17:00:00Z');
    const before = await server.day('hanoi');
    const tuesday = await server.enter('hanoi', 'Mai');
    assert.deepEqual([tuesday.date, tuesday.options.puzzle], ['2027-01-05', puzzle]);
    for (const day of [before, await server.day('hanoi')]) {
      assert.equal(day.options.difficulty, 'hard');
      assert.doesNotMatch(JSON.stringify(day), /seed|puzzle/);
    }
    assert.equal((await server.day('hanoi', undefined, '2027-01-06')).options, undefined);
  });

  it('for football has the clubs and the scenario that the day has announced', async (t) => {
    const options = { clubs: true, scenario: 'random', minutes: 10 };
    const server = await open(t, { boards: { drawn: { game: 'football-sim', options } } });
    const fixtureOf = (given) => [matchDefinition(given).teams, matchDefinition(given).scenario];
    const announced = await server.day('drawn');
    const ticket = await server.enter('drawn', 'Mai');
    assert.deepEqual(fixtureOf(ticket.options), fixtureOf({ ...announced.options, seed: announced.date }));
    server.clock.now += DAY_MS;
    assert.notDeepEqual(fixtureOf((await server.enter('drawn', 'Mai')).options), fixtureOf(ticket.options));
  });

  it('stays good when the config changes, which takes effect on the next day', async (t) => {
    const first = await open(t);
    const { token, options } = await first.enter('sudoku', 'Mai');
    const second = await open(t, { boards: { sudoku: { game: 'vim-sudoku' } } }, { databaseUrl: first.databaseUrl });
    const mai = await second.enter('sudoku', 'Mai', token);
    second.clock.now += 5 * MINUTE_MS;
    assert.equal((await mai.post(sudokuRun(options))).place, 1);
    assert.deepEqual((await second.enter('sudoku', 'Lan')).options, options);
    second.clock.now += DAY_MS;
    assert.notEqual((await second.enter('sudoku', 'Lan')).options.difficulty, options.difficulty);
  });
});

describe('a day', () => {
  it('takes a run over midnight within its grace, and then closes', async (t) => {
    const server = await open(t, { graceMinutes: 30 });
    server.clock.now = Date.parse('2027-01-04T23:59:00Z');
    const [mai, lan] = [await server.enter('sudoku', 'Mai'), await server.enter('sudoku', 'Lan')];
    const replay = sudokuRun(mai.options);
    server.clock.now = Date.parse('2027-01-05T00:29:59Z');
    assert.equal((await mai.post(replay)).date, '2027-01-04');
    server.clock.now += 1000;
    assertRefused(await lan.post(sudokuRun(lan.options, { person: 1 })), 410, 'day-closed');
    assert.equal((await mai.post(replay)).place, 1);
    assert.deepEqual((await server.day('sudoku')).rows, []);
    assert.deepEqual(placesOf((await server.day('sudoku', undefined, '2027-01-04')).rows), ['1 Mai']);
  });

  it('makes its game public once it is over, and until then tells only those who had a ticket', async (t) => {
    const server = await open(t);
    const { token, options, date } = await server.enter('sudoku', 'Mai');
    const optionsFor = async (reader?) => (await server.day('sudoku', reader, date)).options;
    server.clock.now = Date.parse('2027-01-05T00:59:00Z');
    assert.equal((await optionsFor(await server.signUp('Lan'))).seed, undefined);
    assert.deepEqual(await optionsFor(token), options);
    server.clock.now += MINUTE_MS;
    assert.deepEqual(await optionsFor(), options);
  });

  it('shows a replay to those who have finished, and to all once the grace is over', async (t) => {
    const server = await open(t);
    const mai = await server.play('sudoku', 'Mai', (options) => ({ ...sudokuRun(options), note: 'added' }));
    const lan = await server.enter('sudoku', 'Lan');
    const replayFor = (token, board = 'sudoku') => server.day(board, token, `2027-01-04/rows/${mai.answer.id}/replay`);
    for (const token of [undefined, lan.token]) assertRefused(await replayFor(token), 403, 'replay-locked');
    assert.equal((await replayFor(OWNER_KEY)).status, 200);

    server.clock.now += 5 * MINUTE_MS;
    await lan.post(sudokuRun(lan.options, { person: 1 }));
    const replay = await replayFor(lan.token);
    assert.deepEqual({ ...replay, note: 'added' }, mai.replay);
    assert.equal(replay.note, undefined);
    assert.equal(verifyReplay(replay, { game: 'vim-sudoku', ...mai.options }).ok, true);

    server.clock.now = Date.parse('2027-01-05T00:59:00Z');
    assertRefused(await replayFor(), 403, 'replay-locked');
    server.clock.now += MINUTE_MS;
    assert.equal((await replayFor()).status, 200);
    assertRefused(await replayFor(undefined, 'ninja'), 404, 'unknown-row');
  });
});
