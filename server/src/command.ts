// The package's command.
import { parseArgs } from 'node:util';
import { messageOf } from '../../src/core/InputError.js';
import { backup } from './commands/backup.js';
import { withDatabase } from './commands/existing.js';
import { prune } from './commands/prune.js';
import { DEFAULT_PORT, serve } from './commands/serve.js';
import { storedKey } from './Secret.js';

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

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      config: { type: 'string' },
      host: { type: 'string', default: '127.0.0.1' },
      before: { type: 'string' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  const [command, ...rest] = positionals;
  if (values.help) return console.log(USAGE);
  if (!command && !values.before) return serve(values.config, values.host);
  if (command === 'owner-key' && !rest.length) return console.log(await ownerKey());
  if (command === 'backup' && rest.length === 1) return console.log(await backup(rest[0]));
  if (command === 'prune' && values.before && !rest.length) return console.log(await prune(values.before));
  throw new Error(`"${process.argv.slice(2).join(' ')}" is not a whole command.\n\n${USAGE}`);
}

main().catch((error: unknown) => {
  console.error(messageOf(error));
  process.exit(1);
});
