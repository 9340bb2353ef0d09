import type { Config } from './config.js';
import type { OpenDatabase } from './database/open.js';
import { Leagues } from './leagues/Leagues.js';
import { Limiter } from './Limiter.js';
import type { Log } from './log.js';
import { Moderation } from './Moderation.js';
import { DeviceCodes } from './players/DeviceCodes.js';
import { NameFilter } from './players/NameFilter.js';
import { Players } from './players/Players.js';
import { recheckNames } from './players/recheckNames.js';
import { Runs } from './Runs.js';
import { Scores } from './Scores.js';
import { Secret } from './Secret.js';
import { Days } from './tables/Days.js';
import { Spreads } from './tables/Spreads.js';
import { Standings } from './tables/Standings.js';
import { Tickets } from './Tickets.js';
import type { Pool } from './verifying/pool.js';
import { Verifier } from './verifying/Verifier.js';
import { Weeks } from './weeks/Weeks.js';
import { WeekUpkeep } from './weeks/WeekUpkeep.js';

interface Means {
  secret?: string;
  log: Log;
  now(): number;
  startPool(workers: number): Pool;
}

/** Makes the parts that the routes call, none of which knows HTTP. */
export async function openService(config: Config, database: OpenDatabase, means: Means) {
  const { log, now, startPool } = means;
  const secret = await Secret.open(database, means.secret);
  const filter = new NameFilter(config.names.blocked);
  await recheckNames(database, filter);
  const verifier = new Verifier(config.limits, startPool(config.limits.workers));
  const tickets = new Tickets(database, secret);
  const standings = new Standings(database);
  const upkeep = new WeekUpkeep(database, [...config.boards.keys()], log, now);
  return {
    upkeep,
    database,
    verifier,
    tickets,
    standings,
    players: new Players(database, secret, filter),
    deviceCodes: new DeviceCodes(database, secret),
    runs: new Runs(tickets, new Scores(database), verifier, new Limiter(config.limits.scores)),
    days: new Days(tickets, standings, secret),
    spreads: new Spreads(database),
    weeks: new Weeks(database, secret, upkeep.stored),
    leagues: new Leagues(database, secret, filter, config.limits),
    moderation: new Moderation(database),
  };
}

export type Service = Awaited<ReturnType<typeof openService>>;
