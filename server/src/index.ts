import { assemble } from './assemble.js';
import type { Leaderboard, LeaderboardConfig, LeaderboardSettings } from './types.js';
import { startPool } from './verifying/pool.js';

export type { Allowance, BoardConfig, Leaderboard, LeaderboardConfig, LeaderboardSettings } from './types.js';

/** Opens the database, migrates it and starts the workers. Rejects naming any fault in the config or the settings. */
export function createLeaderboard(
  config: LeaderboardConfig = {},
  settings: LeaderboardSettings = {},
): Promise<Leaderboard> {
  return assemble(config, settings, startPool);
}
