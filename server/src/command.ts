// The package's command.
import { messageOf } from '../../src/core/InputError.js';
import { run } from './commands/run.js';

run(process.argv.slice(2)).then(console.log, (error: unknown) => {
  console.error(messageOf(error));
  process.exit(1);
});
