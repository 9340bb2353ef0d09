import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const CHALLENGES = JSON.parse(readFileSync(new URL('site/challenges.json', import.meta.url), 'utf8'));
const DATABASE = fileURLToPath(new URL('../.cache/leaderboard.db', import.meta.url));

/** The boards' day turns over at this machine's midnight. */
export const ZONE = new Intl.DateTimeFormat().resolvedOptions().timeZone;

/** A board for each of the daily page's games. */
export async function openBoards(basePath) {
  await import('../server/build.mjs');
  const { createLeaderboard } = await import('arcade-elements-leaderboard');

  const boards = Object.fromEntries(
    Object.entries(CHALLENGES).map(([game, { board, rankBy, attributes }]) => {
      const { schedule, ...options } = attributes;
      return [board, { game, options, rankBy, zone: ZONE, schedule: schedule && JSON.parse(schedule) }];
    }),
  );
  return createLeaderboard({ boards }, { basePath, databaseUrl: process.env.DATABASE_URL || `file:${DATABASE}` });
}
