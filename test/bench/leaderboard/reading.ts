import assert from 'node:assert/strict';
import { availableParallelism } from 'node:os';
import { GAMES } from '../../../server/src/games/index.js';
import { ninjaRun } from '../../../server/test/runs.js';
import { siteToken } from '../../../server/test/support.js';
import { percentile } from '../measure.js';
import { enterPlayers, inLanes, send } from './setup.js';
import { measure, peakMbOf } from './usage.js';

const READS = 400;
const READERS = 2;
/** Enough to keep every worker busy. */
const COSTLY_IN_FLIGHT = Math.min(4, availableParallelism());
const MAX_COSTLY_POSTS = 100;
const DAY_MS = 86_400_000;

/** The slowest replay known: as many hard ninja levels as the cost limit admits, each of which is generated again. */
function costliestRun(options) {
  const { rules, maxSteps } = GAMES['night-ninja'];
  const levels = Math.floor(maxSteps / rules.cost({ kind: 'next-level', level: {} }, options));
  const replay = ninjaRun(options, { levels });
  // A false score is found only at the end, and leaves the ticket good for another post.
  return { ...replay, result: { ...replay.result, score: 1 } };
}

async function timeReads(server, tokens) {
  const times = [];
  await inLanes(READERS, tokens, async (token) => {
    const start = performance.now();
    const { rows, around } = await send(server, 'GET', '/boards/sudoku/days/today', token);
    times.push(performance.now() - start);
    assert.ok(rows.length === 20 && around.some(({ you, place }) => you && place));
  });
  return { 'median ms': percentile(times, 0.5), 'p99 ms': percentile(times, 0.99), 'peak MB': peakMbOf(server) };
}

let costly;

export async function readBoard(server, rows) {
  const sign = (sub) => siteToken({ sub, name: sub });
  const tokens = await Promise.all(Array.from({ length: READS }, (_, i) => sign(`${(i * rows) / READS}`)));
  const [{ token, ticket, options }] = await enterPlayers(server, 'ninja', 1, DAY_MS / 24);
  if (costly?.options.seed !== options.seed) costly = costliestRun(options);
  const body = JSON.stringify({ ticket, replay: costly });

  await timeReads(server, tokens.slice(0, 100));
  let idle;
  const cost = await measure(server, READS, async () => (idle = await timeReads(server, tokens)));
  let isReading = true;
  const verifying = inLanes(COSTLY_IN_FLIGHT, Array.from({ length: MAX_COSTLY_POSTS }), async () => {
    if (!isReading) return;
    const { detail } = await send(server, 'POST', '/boards/ninja/scores', token, body);
    assert.match(detail, /claims the result|time limit/);
  });
  const busy = await timeReads(server, tokens);
  isReading = false;
  await verifying;
  return [
    { workers: 'idle', ...idle, ...cost },
    { workers: 'costliest replays', ...busy },
  ];
}
