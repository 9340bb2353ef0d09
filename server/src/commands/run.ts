import { parseArgs } from 'node:util';
import { backup } from './backup.js';
import { withDatabase } from './existing.js';
import { prune } from './prune.js';
import { DEFAULT_PORT, serve } from './serve.js';
import { storedKey } from '../Secret.js';

const USAGE = `Usage: arcade-elements-leaderboard [--config FILE] [--host ADDRESS]
       arcade-elements-leaderboard owner-key            Prints the key to the owner's page, /admin
       arcade-elements-leaderboard backup FILE          Copies a SQLite database to a new file
       arcade-elements-leaderboard prune --before DATE  Deletes earlier days, with their rows and replays

  --config FILE           The boards and limits, as JSON. Without it, each game has a daily board
  --host ADDRESS          Where to listen (127.0.0.1)

  PORT                    The port (${DEFAULT_PORT}); 0 takes any free one
  DATABASE_URL            file:… for SQLite (file:leaderboard.db), or postgres://…
  LEADERBOARD_SECRET      Signs tokens and makes seeds. Without it, one is made and stored
  LEADERBOARD_OWNER_KEY   Opens the owner's page and routes. Without it, one is made and stored`;

const ownerKey = async () =>
  process.env.LEADERBOARD_OWNER_KEY?.trim() || withDatabase((database) => storedKey(database, 'owner-key'));

/** Resolves to what is to be printed. */
export async function run(args: string[]): Promise<string> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      config: { type: 'string' },
      host: { type: 'string', default: '127.0.0.1' },
      before: { type: 'string' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  const [command, ...rest] = positionals;
  if (values.help) return USAGE;
  if (!command && !values.before) return serve(values.config, values.host);
  if (command === 'owner-key' && !rest.length) return ownerKey();
  if (command === 'backup' && rest.length === 1) return backup(rest[0]);
  if (command === 'prune' && values.before && !rest.length) return prune(values.before);
  throw new Error(`"${args.join(' ')}" is not a whole command.\n\n${USAGE}`);
}
