import { readConfig } from './config.js';
import { openDatabase } from './database/open.js';
import { createRoutes } from './routes.js';
import { checkLength, Secret } from './Secret.js';
import { Service } from './Service.js';
import type { Leaderboard, LeaderboardConfig, LeaderboardSettings } from './types.js';
import { Verifier } from './verifying/Verifier.js';

export type { Allowance, BoardConfig, Leaderboard, LeaderboardConfig, LeaderboardSettings } from './types.js';

/** Opens the database, migrates it and starts the workers. Rejects naming any fault in the config or the settings. */
export async function createLeaderboard(
  given: LeaderboardConfig = {},
  settings: LeaderboardSettings = {},
): Promise<Leaderboard> {
  const {
    databaseUrl = process.env.DATABASE_URL?.trim() || 'file:leaderboard.db',
    secret: givenSecret = process.env.LEADERBOARD_SECRET,
    ownerKey = process.env.LEADERBOARD_OWNER_KEY?.trim(),
    basePath = '/',
    now = Date.now,
  } = settings;
  const config = readConfig(given);
  checkLength('LEADERBOARD_SECRET', givenSecret);
  checkLength('LEADERBOARD_OWNER_KEY', ownerKey);
  if (!config.signUp && !givenSecret) {
    throw new Error('signUp is false, so your site signs the tokens; set LEADERBOARD_SECRET to the key that it uses');
  }

  const database = await openDatabase(databaseUrl);
  const secret = await Secret.open(database, givenSecret);
  const verifier = new Verifier(config.limits);
  const service = new Service(config, database, secret, verifier);
  const checkDatabase = () => database.selectFrom('settings').select('name').execute();
  const app = createRoutes({ config, service, basePath, ownerKey, now, checkDatabase });
  return {
    fetch: async (request, sender) => app.fetch(request, { address: sender?.address }),
    async close() {
      await verifier.close();
      await database.destroy();
    },
  };
}
