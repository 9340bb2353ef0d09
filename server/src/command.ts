// The package's command: the service on a port of its own.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { parseArgs } from 'node:util';
import { getRequestListener } from '@hono/node-server';
import { messageOf } from '../../src/core/InputError.js';
import { readJson } from '../../src/core/json.js';
import { MAX_SAVE_MB } from '../../src/core/limits.js';
import { integer, readInput } from '../../src/core/options.js';
import { createLeaderboard, type LeaderboardConfig } from './index.js';

const DEFAULT_PORT = 8787;
const MAX_PORT = 65_535;
const REQUEST_TIMEOUT_MS = 30_000;
/** Longer than most proxies keep an idle connection, so that none reuses one that we are closing. */
const KEEP_ALIVE_MS = 75_000;

const USAGE = `Usage: arcade-elements-leaderboard [--config FILE] [--host ADDRESS]

  --config FILE           The boards and limits, as JSON. Without it, each game has a daily board
  --host ADDRESS          Where to listen (127.0.0.1)

  PORT                    The port (${DEFAULT_PORT}); 0 takes any free one
  DATABASE_URL            file:… for SQLite (file:leaderboard.db), or postgres://…
  LEADERBOARD_SECRET      Signs tokens and makes seeds. Without it, one is made and stored
  LEADERBOARD_OWNER_KEY   The bearer for hiding rows and players`;

async function main(): Promise<void> {
  const { values } = parseArgs({
    options: {
      config: { type: 'string' },
      host: { type: 'string', default: '127.0.0.1' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return console.log(USAGE);
  const readPort = (raw: unknown) => integer(0, MAX_PORT, 'a port')(raw, 'PORT');
  const port = readInput(readPort, process.env.PORT, 'port') ?? DEFAULT_PORT;
  const config = values.config ? readJson(readFileSync(values.config, 'utf8'), values.config, MAX_SAVE_MB) : {};

  const leaderboard = await createLeaderboard(config as LeaderboardConfig);
  const server = createServer(
    { requestTimeout: REQUEST_TIMEOUT_MS, keepAliveTimeout: KEEP_ALIVE_MS },
    getRequestListener((request, { incoming }) =>
      leaderboard.fetch(request, { address: incoming.socket.remoteAddress }),
    ),
  );
  await once(server.listen(port, values.host), 'listening');
  // Requests that have begun are answered first.
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => server.close(leaderboard.close));

  const bound = server.address() as AddressInfo;
  const host = bound.family === 'IPv6' ? `[${bound.address}]` : bound.address;
  console.log(`The leaderboard is at http://${host}:${bound.port}/`);
}

main().catch((error: unknown) => {
  console.error(messageOf(error));
  process.exit(1);
});
