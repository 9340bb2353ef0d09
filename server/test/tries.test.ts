// A player's one try at a day: which run it is, how it is timed, and how late it may arrive.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { advance, durationOf, sudokuRun } from './runs.js';
import { assertRefused, DAY_MS, MINUTE_MS, open, OWNER_KEY, placesOf, solve } from './support.js';

describe('a run’s time', () => {
  it('leaves out an outage, which only the owner is told of', async (t) => {
    const server = await open(t);
    const mai = await server.enter('sudoku', 'Mai');
    await solve(server, 'Lan', 9);
    const answer = await mai.post(sudokuRun(mai.options), { elapsedMs: 2 * MINUTE_MS });
    assert.deepEqual([answer.place, answer.timeMs, answer.delayed], [1, 2 * MINUTE_MS, undefined]);
    const marks = async (token?) => (await server.day('sudoku', token)).rows.map((row) => [row.delayed, row.delayMs]);
    assert.deepEqual(await marks(OWNER_KEY), [
      [true, 8 * MINUTE_MS],
      [undefined, undefined],
    ]);
    assert.deepEqual((await marks()).flat().filter(Boolean), []);
  });

  it('lies between the replay’s and the server’s', async (t) => {
    const server = await open(t);
    const { post, options } = await server.enter('sudoku', 'Mai');
    const replay = sudokuRun(options);
    server.clock.now += 5 * MINUTE_MS;
    assertRefused(await post(replay, { elapsedMs: durationOf(replay) - 1000 }), 422, 'wrong-time');
    assertRefused(await post(replay, { elapsedMs: 5 * MINUTE_MS + 1000 }), 422, 'too-much-time');
    for (const elapsedMs of [-1, '60000', {}]) assertRefused(await post(replay, { elapsedMs }), 400, 'bad-request');
    assert.equal((await post(replay, { elapsedMs: durationOf(replay) - 100.5 })).timeMs, durationOf(replay));
  });
});

describe('a run that arrives late', () => {
  it('lands on its own day for 7 days, if it finished within that day and its grace', async (t) => {
    const server = await open(t);
    const [mai, lan, eve] = await Promise.all(['Mai', 'Lan', 'Eve'].map((name) => server.enter('sudoku', name)));
    const post = (player, person, elapsedMs?) => player.post(sudokuRun(player.options, { person }), { elapsedMs });
    server.clock.now += 7 * DAY_MS + 5 * MINUTE_MS;
    assert.equal((await post(mai, 0, 5 * MINUTE_MS)).date, '2027-01-04');
    assertRefused(await post(eve, 1, 13 * 60 * MINUTE_MS), 410, 'day-closed');
    assertRefused(await post(eve, 1), 410, 'day-closed');
    server.clock.now += 1;
    assertRefused(await post(lan, 2, 5 * MINUTE_MS), 410, 'day-closed');
    assert.deepEqual(placesOf((await server.day('sudoku', undefined, '2027-01-04')).rows), ['1 Mai']);
    assert.deepEqual((await server.day('sudoku')).rows, []);
  });
});

describe('a ticket', () => {
  it('is open for one run, of several that start at once, and again for that run alone', async (t) => {
    const server = await open(t);
    const token = await server.signUp('Mai');
    const ask = async (run) => (await server.call('POST', '/boards/sudoku/tickets', { token, body: { run } })).state;
    assert.equal((await server.day('sudoku', token)).state, 'open');
    const runs = ['a', 'b', 'c', 'd'];
    const states = await Promise.all(runs.map(ask));
    assert.deepEqual(states.toSorted(), ['open', 'started', 'started', 'started']);
    assert.deepEqual(await Promise.all(runs.map(ask)), states);
    assert.equal((await server.day('sudoku', token, `today?run=${runs[states.indexOf('open')]}`)).state, 'open');
    assert.deepEqual([await ask(undefined), (await server.day('sudoku', token)).state], ['started', 'started']);
  });

  it('that is forfeited ranks no run until the next day, and nobody else can forfeit it', async (t) => {
    const server = await open(t);
    const mai = await server.enter('sudoku', 'Mai');
    const byEve = { token: await server.signUp('Eve'), body: { ticket: mai.ticket } };
    assertRefused(await server.call('POST', '/boards/sudoku/forfeits', byEve), 403, 'wrong-ticket');
    assert.deepEqual([(await mai.forfeit()).status, (await mai.forfeit()).status], [204, 204]);
    const again = await solve(server, null, 0, mai.token);
    assert.equal(again.state, 'forfeited');
    assertRefused(again.answer, 409, 'forfeited');
    server.clock.now += DAY_MS;
    assert.equal((await solve(server, null, 0, mai.token)).answer.place, 1);
  });

  it('is forfeited by a run with an aid', async (t) => {
    const server = await open(t);
    const first = [advance(1000), { kind: 'command', name: 'hint' }];
    const { answer, token } = await server.play('sudoku', 'Mai', (options) => sudokuRun(options, { first }));
    assertRefused(answer, 422, 'assisted');
    assertRefused((await solve(server, null, 1, token)).answer, 409, 'forfeited');
  });

  it('keeps its row if it is forfeited afterwards', async (t) => {
    const server = await open(t);
    const mai = await solve(server, 'Mai', 0);
    await mai.forfeit();
    assert.deepEqual(await mai.post(mai.replay), mai.answer);
    assert.equal((await server.day('sudoku', mai.token)).state, 'finished');
  });

  it('leaves no row if its player is deleted while the run is verified', async (t) => {
    const server = await open(t);
    const { post, options, token } = await server.enter('sudoku', 'Mai');
    server.clock.now += 5 * MINUTE_MS;
    const answers = await Promise.all([post(sudokuRun(options)), server.call('DELETE', '/players/me', { token })]);
    assert.deepEqual(
      answers.filter(({ status }) => status >= 500),
      [],
    );
    assert.deepEqual((await server.day('sudoku', OWNER_KEY)).rows, []);
  });
});
