import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { UnsecuredJWT } from 'jose';
import { sudokuRun } from './runs.js';
import { assertRefused, DAY_MS, MINUTE_MS, open, OWNER_KEY, placesOf, SECRET, siteToken, solve } from './support.js';

async function solveAs(server, token) {
  const player = await server.enter('sudoku', null, token);
  server.clock.now += 5 * MINUTE_MS;
  return player.post(sudokuRun(player.options, { person: 9 }));
}

const namesOn = async (server) => placesOf((await server.day('sudoku')).rows);

describe('a name', () => {
  it('is text, whatever it looks like, and can be changed', async (t) => {
    const server = await open(t);
    const { token } = await solve(server, `<b>'; drop table x;--`, 0);
    assert.deepEqual(await namesOn(server), [`1 <b>'; drop table x;--`]);
    await server.call('PATCH', '/players/me', { token, body: { name: ' Nguye\u0302\u0303n \t\n\u202e\0 🐸 ' } });
    assert.deepEqual(await namesOn(server), ['1 Nguyễn 🐸']);
  });

  it('must be seen, and fit', async (t) => {
    const server = await open(t);
    for (const name of ['', '  ', '\u200b\u3164', '\u2800\u2800', 'x'.repeat(41), 7, null, undefined]) {
      assertRefused(await server.call('POST', '/players', { body: { name } }), 400, 'bad-name');
    }
    assert.ok(await server.signUp('🐸'.repeat(40)));
  });
});

describe('a site’s own token', () => {
  it('stands in for signing up, which can be switched off', async (t) => {
    const server = await open(t, { signUp: false });
    assertRefused(await server.call('POST', '/players', { body: { name: 'Mai' } }), 403, 'sign-up-off');
    assert.equal((await solveAs(server, await siteToken({ sub: '42', name: 'Mai' }))).place, 1);
    const renamed = await server.enter('sudoku', null, await siteToken({ sub: '42', name: 'M'.repeat(60) }));
    assert.equal(renamed.finished, true);
    assert.deepEqual(await namesOn(server), [`1 ${'M'.repeat(40)}`]);
  });

  it('may have a small number as its id, and come from a clock that is a little out', async (t) => {
    const server = await open(t);
    const seconds = Math.floor(Date.now() / 1000);
    const { ticket } = await server.enter('sudoku', null, await siteToken({ sub: 42, name: 'Mai', nbf: seconds + 20 }));
    const again = await server.enter('sudoku', null, await siteToken({ sub: '42', name: 'Mai', exp: seconds - 5 }));
    assert.equal(again.ticket, ticket);
  });

  it('is refused if it is missing, unsigned, signed with another key, expired or incomplete', async (t) => {
    const server = await open(t);
    const claims = { sub: '42', name: 'Mai' };
    for (const token of [
      undefined,
      'nonsense',
      new UnsecuredJWT(claims).encode(),
      await siteToken(claims, `${SECRET}!`),
      await siteToken({ ...claims, exp: 1 }),
      await siteToken({ sub: '42' }),
      await siteToken({ name: 'Mai' }),
      ...(await Promise.all([2 ** 63, 1.5, { id: 1 }, ['1'], true].map((sub) => siteToken({ sub, name: 'Mai' })))),
    ]) {
      assertRefused(await server.call('POST', '/boards/sudoku/tickets', { token }), 401, 'bad-token');
    }
  });
});

describe('a player who deletes their data', () => {
  it('is gone with their rows and replays, and the others move up', async (t) => {
    const server = await open(t);
    const mai = await solve(server, 'Mai', 0);
    const lan = await solve(server, 'Lan', 1);
    assert.equal((await server.call('DELETE', '/players/me', mai)).status, 204);
    assert.deepEqual(await namesOn(server), ['1 Lan']);
    assertRefused(await server.day('sudoku', lan.token, `today/rows/${mai.answer.id}/replay`), 404, 'unknown-row');
    assertRefused(await server.day('sudoku', mai.token), 401, 'bad-token');
  });

  it('and signs up again with the old token has no second try, and is still hidden', async (t) => {
    const server = await open(t);
    const eve = await solve(server, 'Eve', 0);
    const [{ player }] = (await server.day('sudoku', OWNER_KEY)).rows;
    await server.call('PUT', `/hidden/players/${player}`, { token: OWNER_KEY });
    await server.call('DELETE', '/players/me', eve);
    const { token } = await server.call('POST', '/players', { token: eve.token, body: { name: 'Eve' } });
    assert.equal((await server.day('sudoku', token)).state, 'deleted');
    assertRefused(await server.call('POST', '/boards/sudoku/tickets', { token }), 409, 'ticket-deleted');
    assertRefused(await eve.post(eve.replay), 409, 'ticket-deleted');
    server.clock.now += DAY_MS;
    assert.equal((await solveAs(server, token)).place, null);
  });

  it('gets no second try with the same account until the next day', async (t) => {
    const server = await open(t);
    const token = await siteToken({ sub: '42', name: 'Mai' });
    await solveAs(server, token);
    await server.call('DELETE', '/players/me', { token });
    assertRefused(await server.call('POST', '/boards/sudoku/tickets', { token }), 409, 'ticket-deleted');
    server.clock.now += DAY_MS;
    assert.equal((await solveAs(server, token)).place, 1);
  });
});

describe('a code for another device', () => {
  it('gives the same player once, however it is typed, and not after ten minutes or many guesses', async (t) => {
    const server = await open(t);
    const mai = await solve(server, 'Mai', 0);
    const issue = async () => (await server.call('POST', '/players/me/codes', { token: mai.token })).code;
    const redeem = (code) => server.call('POST', '/players/redeem', { body: { code } });
    const code = await issue();
    const { token, name } = await redeem(` ${code.toLowerCase().replace('-', ' ').replaceAll('0', 'o')}`);
    assert.deepEqual([name, (await server.day('sudoku', token)).rows[0].you], ['Mai', true]);
    assertRefused(await redeem(code), 404, 'unknown-code');

    const late = await issue();
    server.clock.now += 10 * MINUTE_MS + 1;
    assertRefused(await redeem(late), 404, 'unknown-code');
    for (let guess = 1; guess < 10; guess++) await redeem(`${guess}`);
    assertRefused(await redeem(await issue()), 429, 'rate-limited');
  });
});

describe('the owner’s key', () => {
  const owner = { token: OWNER_KEY };

  it('hides a row and shows it again, which nobody else can', async (t) => {
    const server = await open(t);
    const mai = await solve(server, 'Mai', 0);
    const lan = await solve(server, 'Lan', 1);
    const path = `/hidden/rows/${mai.answer.id}`;
    for (const token of [undefined, lan.token])
      assertRefused(await server.call('PUT', path, { token }), 403, 'not-owner');
    await server.call('PUT', path, owner);
    assert.deepEqual(await namesOn(server), ['1 Lan']);
    assert.deepEqual(placesOf((await server.day('sudoku', mai.token)).around), ['null Mai']);
    assert.equal((await mai.post(mai.replay)).place, null);
    assertRefused(await server.day('sudoku', lan.token, `today/rows/${mai.answer.id}/replay`), 404, 'unknown-row');
    await server.call('DELETE', path, owner);
    assert.deepEqual(await namesOn(server), ['1 Mai', '2 Lan']);
    assertRefused(await server.call('PUT', '/hidden/rows/999', owner), 404, 'unknown-row');
  });

  it('hides a player’s rows, later ones too, even after they delete their data', async (t) => {
    const server = await open(t);
    const token = await siteToken({ sub: 'a/b', name: 'Eve' });
    await solveAs(server, token);
    assert.equal((await server.day('sudoku')).rows[0].player, undefined);
    const path = `/hidden/players/${encodeURIComponent((await server.day('sudoku', OWNER_KEY)).rows[0].player)}`;
    await server.call('PUT', path, owner);
    assert.deepEqual(await namesOn(server), []);
    await server.call('DELETE', '/players/me', { token });
    server.clock.now += DAY_MS;
    assert.equal((await solveAs(server, token)).place, null);
    await server.call('DELETE', path, owner);
    assert.deepEqual(await namesOn(server), ['1 Eve']);
    assertRefused(await server.call('PUT', '/hidden/players/nobody', owner), 404, 'unknown-player');
  });

  it('is not empty when none is given', async (t) => {
    const server = await open(t, {}, { ownerKey: '' });
    assertRefused(await server.call('PUT', '/hidden/rows/1'), 403, 'not-owner');
  });
});
