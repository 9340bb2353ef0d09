import assert from 'node:assert/strict';
import { OWNER_KEY, siteToken } from '../../../server/test/support.js';
import { percentile } from '../measure.js';
import { inLanes, send } from './setup.js';
import { measure, peakMbOf } from './usage.js';

const READS = 400;
const READERS = 2;
const MEMBERS = 100;
const WEEK = '/boards/sudoku/weeks/today';

const sign = (sub) => siteToken({ sub: `${sub}`, name: `site:${sub}` });

async function timeReads(server, read, path, readers) {
  const times = [];
  const cost = await measure(server, readers.length, () =>
    inLanes(READERS, readers, async (token) => {
      const start = performance.now();
      const { around, bars } = await send(server, 'GET', path, token);
      times.push(performance.now() - start);
      assert.ok(bars ?? around.some(({ you }) => you));
    }),
  );
  return {
    read,
    'median ms': percentile(times, 0.5),
    'p99 ms': percentile(times, 0.99),
    ...cost,
    'peak MB': peakMbOf(server),
  };
}

/** A week that SQL has just filled is the one that a reader can find untallied. */
export async function readFirst(server) {
  const readers = [await sign(1)];
  const tallying = await timeReads(server, 'one that waits for the first tally', WEEK, readers);
  await send(server, 'GET', '/weeks/today');
  await server.restart();
  return [tallying, await timeReads(server, 'a week, as the first request after a restart', WEEK, readers)];
}

export async function readWeeks(server, players) {
  const tokens = await Promise.all(Array.from({ length: READS }, (_, i) => sign((i * players) / READS)));
  const members = tokens.slice(0, MEMBERS);
  const { id, invite } = await send(server, 'POST', '/leagues', members[0], '{ "name": "Office" }');
  for (const token of members) await send(server, 'POST', '/leagues/join', token, JSON.stringify({ invite }));

  const memberReads = tokens.map((_, i) => members[i % MEMBERS]);
  const results = [
    await timeReads(server, 'a week', WEEK, tokens),
    await timeReads(server, 'a league’s day', `/boards/sudoku/days/today?league=${id}`, memberReads),
    await timeReads(server, 'a league’s week', `/weeks/today?league=${id}`, memberReads),
    await timeReads(server, 'a day’s spread', '/boards/sudoku/days/today/spread', tokens),
  ];
  // Hiding a row has the week tallied again.
  const hidden = await fetch(`${server.url}/hidden/rows/2`, {
    method: 'PUT',
    headers: { authorization: `Bearer ${OWNER_KEY}` },
  });
  assert.ok(hidden.ok);
  return [...results, await timeReads(server, 'a week, while it is tallied', WEEK, tokens)];
}
