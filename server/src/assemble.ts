import { readConfig } from './config.js';
import { databaseUrlFromEnvironment, openDatabase } from './database/open.js';
import { safeLog } from './log.js';
import { Callers } from './routes/Callers.js';
import { createRoutes } from './routes/index.js';
import { checkLength, storedKey } from './Secret.js';
import { openService } from './service.js';
import type { Leaderboard, LeaderboardConfig, LeaderboardSettings } from './types.js';
import type { Pool } from './verifying/pool.js';

/** Puts a leaderboard together from its config, its database and the workers that `startPool` gives. */
export async function assemble(
  given: LeaderboardConfig,
  settings: LeaderboardSettings,
  startPool: (workers: number) => Pool,
): Promise<Leaderboard> {
  const {
    databaseUrl = databaseUrlFromEnvironment(),
    secret = process.env.LEADERBOARD_SECRET,
    ownerKey: givenOwnerKey = process.env.LEADERBOARD_OWNER_KEY?.trim(),
    basePath = '/',
    now = Date.now,
  } = settings;
  const config = await readConfig(given);
  checkLength('LEADERBOARD_SECRET', secret);
  checkLength('LEADERBOARD_OWNER_KEY', givenOwnerKey);
  if (!config.signUp && !secret) {
    throw new Error('signUp is false, so your site signs the tokens; set LEADERBOARD_SECRET to the key that it uses');
  }

  const log = safeLog(settings.log ?? ((line) => console.error(line)), now);
  const database = await openDatabase(databaseUrl, Math.ceil(config.limits.databaseSeconds * 1000), log);
  try {
    const ownerKey = givenOwnerKey || (await storedKey(database, 'owner-key'));
    const service = await openService(config, database, { secret, log, now, startPool });
    const app = createRoutes({ config, service, callers: new Callers(service.players, ownerKey), now }, basePath, log);
    return {
      fetch: async (request, sender) => app.fetch(request, { address: sender?.address }),
      async close() {
        service.upkeep.close();
        await service.verifier.close();
        await database.destroy();
      },
    };
  } catch (error) {
    await database.destroy();
    throw error;
  }
}
