// Runs the page and the server of docs/leaderboard.md, as they are printed there.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { describe, it } from 'node:test';
import { AID_MARK } from '../../src/core/replay.js';
import { PLAY, runOutClock, start, untilText, valueOf, visit } from './play.js';
import { pack, projectWith, snippet, write } from './support.js';

const TAG = 'lane-frogger';

const project = await projectWith(await pack());
write(project, {
  'index.html': snippet('leaderboard.md', '<!-- index.html -->'),
  'server.mjs': snippet('leaderboard.md', '// server.mjs'),
});

/** A server with an empty table, and its page. */
async function open(t) {
  const options = { cwd: project, env: { ...process.env, PORT: '0' }, stdio: ['ignore', 'pipe', 'inherit'] };
  const server = spawn(process.execPath, ['server.mjs'], options);
  t.after(() => server.kill());
  const [url] = await Promise.race([once(createInterface(server.stdout), 'line'), once(server, 'exit')]);
  assert.match(`${url}`, /^http:\/\/127\.0\.0\.1:\d+$/);
  const send = async (body) => (await fetch(`${url}/scores`, { method: 'POST', body })).json();
  return { page: await visit(t, url), send, post: (entry) => send(JSON.stringify(entry)) };
}

/** Plays with some inputs changed, and gives what the page would have posted. */
async function entryFrom(page, inputs = {}, play = PLAY[TAG]) {
  await page.$eval(
    TAG,
    async (game, inputs) => {
      game.addEventListener('game-over', (event) => event.stopPropagation());
      await Object.assign(game, inputs).start();
      game.focus();
    },
    inputs,
  );
  await play(page);
  const replay = await valueOf(page, TAG, 'replay');
  return { name: 'Eve', day: replay.options.seed, score: replay.result.score, replay };
}

describe('docs/leaderboard.md', () => {
  it('ranks the verified scores of two players, and shows their names as text', async (t) => {
    const { page } = await open(t);
    await page.locator('input').fill('Idle');
    await start(page, TAG);
    await runOutClock(page, TAG);
    await untilText(page, 'pre', '1. Idle 0');

    await page.locator('input').fill('<b>Mai</b>');
    await start(page, TAG);
    await PLAY[TAG](page);
    await untilText(page, 'pre', `1. <b>Mai</b> ${await valueOf(page, TAG, 'score')}\n2. Idle 0`);
  });

  it('pays nothing for sideways hops, which the default rules do pay for', async (t) => {
    const { page, post } = await open(t);
    const sideways = async () => {
      await page.keyboard.press('ArrowLeft');
      await runOutClock(page, TAG);
    };
    assert.deepEqual(await post(await entryFrom(page, {}, sideways)), { rows: [{ name: 'Eve', score: 0, place: 1 }] });
    const farmed = await entryFrom(page, { rules: null }, sideways);
    assert.ok(farmed.score > 0);
    assert.match((await post(farmed)).error, /a different value for rules/);
  });

  it('believes the replay and not the claim', async (t) => {
    const { page, post } = await open(t);
    const entry = await entryFrom(page);
    assert.deepEqual(await post({ ...entry, score: 9999 }), { rows: [{ name: 'Eve', score: entry.score, place: 1 }] });
    entry.replay.result.score = 9999;
    assert.match((await post(entry)).error, /claims the result/);
  });

  it('refuses another day, an easier game and an assisted run', async (t) => {
    const { page, post } = await open(t);
    const entry = await entryFrom(page);
    const { day } = entry;
    // Slow motion is no option of the run, and leaves this mark.
    entry.replay.actions.unshift(AID_MARK);
    assert.match((await post(entry)).error, /Assisted/);
    const old = await entryFrom(page, { seed: '2020-01-01' });
    assert.match((await post(old)).error, /closed/);
    assert.match((await post({ ...old, day })).error, /was played with seed/);
    assert.match(
      (await post(await entryFrom(page, { seed: day, difficulty: 'easy' }))).error,
      /with difficulty "easy"/,
    );
    assert.match(
      (await post(await entryFrom(page, { difficulty: 'medium', practice: true }))).error,
      /with practice true/,
    );
  });

  it('refuses bad posts, and too many of them', async (t) => {
    const { page, send, post } = await open(t);
    const entry = await entryFrom(page);
    assert.deepEqual(await send('{'), { error: 'Send JSON.' });
    assert.match((await send(`"${'x'.repeat(1_000_000)}"`)).error, /1 MB/);
    assert.deepEqual(await post({ ...entry, score: -1 }), { error: 'bad-amount' });
    assert.deepEqual(await post({ ...entry, score: 1e9 }), { error: 'too-large' });
    assert.match((await post({ ...entry, name: 'two\nlines' })).error, /name/);
    assert.match((await post({ ...entry, replay: null })).error, /replay/);
    const answers = await Promise.all(Array.from({ length: 5 }, () => post(entry)));
    assert.ok(answers.some(({ rows }) => rows));
    assert.ok(answers.some(({ error }) => error === 'rate-limited'));
  });
});
