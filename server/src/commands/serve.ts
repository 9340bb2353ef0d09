import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { readJson } from '../../../src/core/json.js';
import { MAX_SAVE_MB } from '../../../src/core/limits.js';
import { integer, readInput } from '../../../src/core/options.js';
import { createLeaderboard, type LeaderboardConfig } from '../index.js';

export const DEFAULT_PORT = 8787;
const MAX_PORT = 65_535;
const REQUEST_TIMEOUT_MS = 30_000;
/** Longer than most proxies keep an idle connection, so that none reuses one that we are closing. */
const KEEP_ALIVE_MS = 75_000;
/** Longer than a request waits for the database, and shorter than the ten seconds that Docker allows. */
const STOP_MS = 6000;

/** The service on a port of its own, until a signal stops it. */
export async function serve(configFile: string | undefined, host: string): Promise<string> {
  const readPort = (raw: unknown) => integer(0, MAX_PORT, 'a port')(raw, 'PORT');
  const port = readInput(readPort, process.env.PORT, 'port') ?? DEFAULT_PORT;
  const config = configFile ? readJson(readFileSync(configFile, 'utf8'), configFile, MAX_SAVE_MB) : {};

  const leaderboard = await createLeaderboard(config as LeaderboardConfig);
  const server = createServer(
    { requestTimeout: REQUEST_TIMEOUT_MS, keepAliveTimeout: KEEP_ALIVE_MS },
    getRequestListener(async (request, { incoming, outgoing }) => {
      const response = await leaderboard.fetch(request, { address: incoming.socket.remoteAddress });
      // A connection that is kept busy would otherwise never end.
      if (!server.listening) (outgoing as ServerResponse).shouldKeepAlive = false;
      return response;
    }),
  );
  await once(server.listen(port, host), 'listening');

  /** Requests that have begun are answered first, if they are quick. Whatever was acknowledged is stored already. */
  function stop(): void {
    setTimeout(() => {
      console.error(`Stopped with requests still unanswered after ${STOP_MS / 1000} seconds.`);
      process.exit(0);
    }, STOP_MS);
    server.close(() => leaderboard.close().finally(() => process.exit(0)));
  }
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, stop);

  const bound = server.address() as AddressInfo;
  const url = `http://${bound.family === 'IPv6' ? `[${bound.address}]` : bound.address}:${bound.port}/`;
  return `The leaderboard is at ${url}\nIts owner’s page is /admin, and the command "owner-key" prints the key.`;
}
