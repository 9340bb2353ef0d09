import { resolve } from 'node:path';

/** The source of the scripts' global. It is assigned outright, so that a file works as a classic script and as a module. */
export const ANALYTICS_ENTRY = `
  import { trackGames } from ${JSON.stringify(resolve('dist/analytics.js'))};
  globalThis.ArcadeElements ??= { trackGames };`;
