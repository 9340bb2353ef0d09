import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { assertRefused, open, OWNER_KEY, placesOf, solve } from './support.js';

/** Eve is the fastest, and an outsider. Mai has founded a league, and Lan has joined it. */
async function office(t, config?) {
  const server = await open(t, config);
  const tokens = [];
  for (const [person, name] of ['Eve', 'Mai', 'Lan'].entries()) tokens.push((await solve(server, name, person)).token);
  const [eve, mai, lan] = tokens.map((token) => (method, path, body?) => server.call(method, path, { token, body }));
  const { id, invite } = await mai('POST', '/leagues', { name: 'The office' });
  await lan('POST', '/leagues/join', { invite });
  return { server, eve, mai, lan, id, invite, path: `/leagues/${id}` };
}

describe('a league', () => {
  it('narrows a day and a week to its members, for its members alone', async (t) => {
    const { server, eve, lan, id, path } = await office(t);
    for (const table of ['/boards/sudoku/days/today', '/boards/sudoku/weeks/today', '/weeks/today']) {
      const { rows, around } = await lan('GET', `${table}?league=${id}`);
      assert.deepEqual([placesOf(rows), around.at(-1).you], [['1 Mai', '2 Lan'], true]);
      assertRefused(await eve('GET', `${table}?league=${id}`), 404, 'unknown-league');
      assertRefused(await lan('GET', `${table}?league=`), 404, 'unknown-league');
      assertRefused(await server.call('GET', `${table}?league=${id}`), 401, 'bad-token');
    }
    assertRefused(await eve('GET', path), 404, 'unknown-league');
  });

  it('tags a member whose namesake has not played', async (t) => {
    const { server, lan, id, invite } = await office(t);
    await server.call('POST', '/leagues/join', { token: await server.signUp('Mai'), body: { invite } });
    for (const table of ['/boards/sudoku/days/today', '/weeks/today']) {
      const { rows } = await lan('GET', `${table}?league=${id}`);
      assert.deepEqual(
        rows.map(({ tag }) => !!tag),
        [true, false],
      );
    }
  });

  it('is renamed, pruned and given a new invitation by its founder alone', async (t) => {
    const { eve, mai, lan, invite, path } = await office(t);
    assert.match(invite, /^[0-9a-f]{32}$/);
    const preview = await eve('POST', '/leagues/preview', { invite });
    assert.deepEqual([preview.name, preview.size, preview.joined], ['The office', 2, false]);
    const { members } = await lan('GET', path);
    const changes = [
      ['PATCH', path, { name: 'Work' }],
      ['POST', `${path}/invite`],
      ['DELETE', `${path}/members/${members[1].id}`],
    ];
    for (const change of changes) assertRefused(await lan(...change), 403, 'not-founder');
    for (const change of changes) await mai(...change);
    assert.deepEqual((await lan('GET', '/leagues')).leagues, []);
    assertRefused(await lan('POST', '/leagues/join', { invite }), 404, 'unknown-invite');
    assert.equal((await eve('POST', '/leagues/join', await mai('GET', path))).name, 'Work');
  });

  it('passes to its oldest member when its founder is deleted, and ends with its last', async (t) => {
    const { eve, mai, lan, invite, path } = await office(t);
    assert.equal((await mai('DELETE', '/players/me')).status, 204);
    const { founder, members } = await lan('GET', path);
    assert.deepEqual([founder, members.map(({ name }) => name)], [true, ['Lan']]);
    await lan('DELETE', `${path}/members/me`);
    assertRefused(await eve('POST', '/leagues/join', { invite }), 404, 'unknown-invite');
  });

  it('keeps to its limits when requests race', async (t) => {
    const { server, eve, lan, invite } = await office(t, { limits: { leagueMembers: 3, leaguesPerPlayer: 2 } });
    const tokens = await Promise.all([...'abcd'].map(server.signUp));
    const codesOf = async (calls) => (await Promise.all(calls)).map(({ code }) => code).sort();
    const joins = tokens.map((token) => server.call('POST', '/leagues/join', { token, body: { invite } }));
    assert.deepEqual(await codesOf(joins), ['league-full', 'league-full', 'league-full', undefined]);
    assert.equal((await lan('POST', '/leagues/join', { invite })).status, 200);
    const founded = [...'abc'].map((name) => eve('POST', '/leagues', { name }));
    assert.deepEqual(await codesOf(founded), ['too-many-leagues', undefined, undefined]);
  });

  it('has its name checked as a player’s is', async (t) => {
    const { server, eve, mai, lan, id, invite, path } = await office(t);
    assertRefused(await mai('PATCH', path, { name: ' ' }), 400, 'bad-name');
    assert.equal((await mai('PATCH', path, { name: 'spam.com' })).pending, true);
    for (const answer of [await lan('GET', path), await eve('POST', '/leagues/preview', { invite })]) {
      assert.match(answer.name, /^League \w{4}$/);
    }
    await server.call('PUT', `/names/approved/leagues/${id}`, { token: OWNER_KEY });
    assert.equal((await lan('GET', path)).name, 'spam.com');
  });
});
