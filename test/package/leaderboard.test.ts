// Installs the packed server outside the checkout, and runs the examples of docs/leaderboard.md as they are printed.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { durationOf, sudokuRun } from '../../server/test/runs.js';
import { ageTickets, placesOf, startCommand } from '../../server/test/support.js';
import { ROOT } from '../support/pages.mjs';
import { pack, projectWith, read, run, scratch, snippet, tool, write } from './support.js';

async function packServer() {
  const folder = scratch();
  const printed = await run(ROOT, 'npm', 'pack', '--workspace', 'server', '--silent', '--pack-destination', folder);
  return join(folder, printed.trim().split('\n').at(-1));
}

describe('the packed server', async () => {
  const tarball = await packServer();
  const project = await projectWith(tarball);

  async function start(t, command, config?) {
    const server = await startCommand({ command: join(project, command), cwd: project, config });
    t.after(() => server.stop());
    assert.ok(server.url, server.error);
    return server;
  }

  it('runs by its command with the manual’s config, and ranks a score', async (t) => {
    const config = JSON.parse(snippet('leaderboard.md', '"boards"'));
    const server = await start(t, 'node_modules/.bin/arcade-elements-leaderboard', config);
    const { options, post } = await server.enter('daily-sudoku', 'Mai');
    const replay = sudokuRun(options, { ms: 250 });
    await ageTickets(`file:${join(project, 'leaderboard.db')}`, durationOf(replay));
    assert.equal((await post(replay)).place, 1);
  });

  it('mounts in the manual’s app', async (t) => {
    write(project, { 'app.mjs': snippet('leaderboard.md', '// app.mjs') });
    const server = await start(t, 'app.mjs');
    assert.equal((await server.call('GET', '/api/boards/daily-ninja/days/today')).game, 'night-ninja');
    assert.equal(await (await fetch(server.url)).text(), 'The rest of your site');
  });

  it('has types that compile by themselves', async () => {
    const compilerOptions = { target: 'es2022', module: 'nodenext', strict: true, noEmit: true, types: [] };
    write(project, {
      'tsconfig.json': JSON.stringify({ compilerOptions, files: ['main.ts'] }),
      'main.ts': `import { createLeaderboard } from 'arcade-elements-leaderboard';
        const { fetch } = await createLeaderboard({ boards: { mine: { game: 'vim-sudoku' } } }, { basePath: '/api' });
        (await fetch(new Request('http://localhost/api/health'))) satisfies Response;
        // @ts-expect-error
        await createLeaderboard({ bords: {} });`,
    });
    await run(project, tool('tsc'));
    assert.match(await run(ROOT, tool('publint'), tarball, '--strict'), /All good/);
  });
});

describe('the games’ package', async () => {
  const project = await projectWith(await pack());

  it('installs nothing of the server’s', () => {
    const { name, dependencies } = JSON.parse(read(ROOT, 'server/package.json'));
    const installed = [name, ...Object.keys(dependencies)].filter((each) =>
      existsSync(join(project, 'node_modules', each)),
    );
    assert.deepEqual(installed, []);
  });

  it('ranks by score and then by time in the manual’s server of one’s own', async () => {
    write(project, { 'ranking.mjs': snippet('leaderboard.md', '// ranking.mjs') });
    const { rowFor, ranked } = await import(pathToFileURL(join(project, 'ranking.mjs')).href);
    const options = { seed: 7, difficulty: 'hard' };
    const row = (name, replay, timeMs) => rowFor(name, replay, { game: 'vim-sudoku', ...options }, timeMs);
    const won = sudokuRun(options);
    const lost = sudokuRun(options, { first: [{ kind: 'advance', ms: 600_000 }] });
    const rows = [row('Lost', lost, 600_000), row('Slow', won, 700_000), row('A', won, 90_000), row('B', won, 90_000)];
    assert.deepEqual(placesOf(ranked(rows)), ['1 A', '1 B', '3 Slow', '4 Lost']);
    assert.throws(() => row('Early', won, 1000), /not ranked/);
  });
});
