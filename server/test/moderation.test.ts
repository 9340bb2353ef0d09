import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createLeaderboard } from '../dist/index.js';
import { NameFilter } from '../src/players/NameFilter.js';
import { assertRefused, DAY_MS, open, OWNER_KEY, placesOf, siteToken, solve } from './support.js';

const asOwner = (server, method, path, body?) => server.call(method, path, { token: OWNER_KEY, body });
const namesOn = async (server, token?) => (await server.day('sudoku', token)).rows.map(({ name }) => name).join();

describe('the filter', () => {
  const filter = new NameFilter([' Rival News', 'địt', '[x]?', '']);
  const flaggedOf = (names) => names.filter((name) => filter.review(name) === 'flagged');

  it('flags obscenities, addresses, unreadable names and the owner’s words, in disguise too', () => {
    const names = [
      ...['fuck', 'Sh1t head', 'F u c k', 'fu\u200bck', 'ｆｕｃｋ', 'fück'],
      ...[
        'spam.com',
        'Visit SPAM.xyz/win',
        'https://a',
        'www.a',
        'spam dot com',
        'spam[.]io',
        'spam．net',
        '192.0.2.1',
      ],
      ...['\u2800', 'a\u0300\u0301\u0302\u0303\u0304'],
      ...['RIVALNEWS', 'r1val-news fan', 'Dit me', 'a[x]?'],
    ];
    assert.deepEqual(flaggedOf(names), names);
  });

  it('passes ordinary names', () => {
    const names = [
      'Scunthorpe',
      'Mr.Bean',
      'J. Li',
      'J.R.R.',
      'Nguyễn Thị Phượng',
      '李小龙',
      'محمد',
      '🐸',
      'Player 455',
      'x',
    ];
    assert.deepEqual(flaggedOf(names), []);
  });
});

describe('a flagged name', () => {
  it('is taken, and others see a placeholder until the owner approves it, and again after a rename', async (t) => {
    const server = await open(t);
    const { token, answer } = await solve(server, 'Penistone', 0);
    assert.deepEqual([answer.place, answer.name, answer.pending], [1, 'Penistone', true]);
    assert.match(await namesOn(server), /^Player \w{4}$/);
    assert.doesNotMatch(JSON.stringify(await server.call('GET', '/weeks/today')), /Penistone/);
    const [{ id, name }] = (await asOwner(server, 'GET', '/names/flagged')).players;
    const path = `/names/approved/players/${id}`;
    await asOwner(server, 'PUT', path, { name });
    assert.equal(await namesOn(server), 'Penistone');

    assert.equal((await server.call('PATCH', '/players/me', { token, body: { name: 'spam.com' } })).pending, true);
    assertRefused(await asOwner(server, 'PUT', path, { name }), 404, 'unknown-player');
    assert.match(await namesOn(server), /^Player/);
    await server.call('PATCH', '/players/me', { token, body: { name: 'Mai' } });
    assert.equal(await namesOn(server), 'Mai');
    await asOwner(server, 'DELETE', path);
    assert.match(await namesOn(server), /^Player/);
    assert.deepEqual((await asOwner(server, 'GET', '/names/rejected')).players, [{ id, name: 'Mai' }]);
  });

  it('may come from a site’s token, and stays approved on later days', async (t) => {
    const server = await open(t);
    const token = await siteToken({ sub: '1', name: 'Dick Whittington' });
    await solve(server, null, 0, token);
    await solve(server, null, 1, await siteToken({ sub: '2', name: '\u2800' }));
    assert.match(await namesOn(server), /^Player \w+,Player \w+$/);
    await asOwner(server, 'PUT', '/names/approved/players/site:1');
    server.clock.now += DAY_MS;
    await solve(server, null, 0, token);
    assert.equal(await namesOn(server), 'Dick Whittington');
  });

  it('is found among stored names when the owner’s list changes', async (t) => {
    const server = await open(t);
    await solve(server, 'Rival', 0);
    const reopen = (blocked) => open(t, { names: { blocked } }, { databaseUrl: server.databaseUrl });
    assert.match(await namesOn(await reopen(['rival'])), /^Player/);
    assert.equal(await namesOn(await reopen([])), 'Rival');
  });
});

it('two players of one name have tags that differ and last, and others have none', async (t) => {
  const server = await open(t);
  for (const [person, name] of ['Mai', 'MAI', 'Lan'].entries()) await solve(server, name, person);
  const tagsIn = ({ rows }) => rows.map(({ tag }) => tag);
  const [first, second, third] = tagsIn(await server.day('sudoku'));
  assert.ok(first && second && first !== second && !third);
  assert.deepEqual(tagsIn(await server.call('GET', '/weeks/today')), [first, second, third]);
});

describe('the owner', () => {
  it('still finds and can watch whoever is hidden, on the page where they would stand', async (t) => {
    const server = await open(t);
    for (const [person, name] of [...'ABCDE'].entries()) await solve(server, name, person);
    const [a, , c, , e] = (await server.day('sudoku', OWNER_KEY)).rows;
    for (const path of [`rows/${a.id}`, `players/${c.player}`, `rows/${e.id}`])
      await asOwner(server, 'PUT', `/hidden/${path}`);
    const page = async (offset) =>
      placesOf((await server.day('sudoku', OWNER_KEY, `today?limit=1&offset=${offset}`)).rows);
    assert.deepEqual(
      [await page(0), await page(1), await page(2)],
      [['null A', '1 B', 'null C'], ['2 D', 'null E'], []],
    );

    const { players, rows } = await asOwner(server, 'GET', '/hidden');
    assert.deepEqual(players, [{ id: c.player, name: 'C' }]);
    assert.deepEqual(rows.map(({ name }) => name).sort(), ['A', 'E']);
    assert.equal((await server.day('sudoku', OWNER_KEY, `today/rows/${c.id}/replay`)).game, 'vim-sudoku');
    assert.deepEqual((await asOwner(server, 'GET', '/days')).days, [
      { board: 'sudoku', date: '2027-01-04', game: 'vim-sudoku', rows: 2, hidden: 3 },
    ]);
  });

  it('alone may list and decide, and has a page under any base path', async (t) => {
    const server = await open(t, {}, { basePath: '/api', create: createLeaderboard });
    const { token } = await server.call('POST', '/api/players', { body: { name: 'Eve' } });
    for (const route of ['GET /days', 'GET /hidden', 'GET /names/flagged', 'PUT /names/approved/players/x']) {
      const [method, path] = route.split(' ');
      assertRefused(await server.call(method, `/api${path}`, { token }), 403, 'not-owner');
    }
    const get = (path) => server.fetch(new Request(`http://localhost/api/${path}`));
    assert.match(await (await get('admin')).text(), /src="admin\/app\.js"/);
    assert.match((await get('admin/app.js')).headers.get('content-type'), /javascript/);
    assert.equal((await get('admin/')).headers.get('location'), '../admin');
    assert.equal((await get('admin/..%2Findex.js')).status, 404);
  });
});
