// node scripts/tests.mjs <folder>… [--browser] [--once] [--shard=1/2] [--test-…]
// Runs every *.test.ts below the folders: with `node --test`, which expands no globs on Node 20, or in web-test-runner.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { runWithSecondTry } from './secondTry.mjs';

const { values: options, positionals: folders } = parseArgs({
  allowPositionals: true,
  options: {
    browser: { type: 'boolean' },
    once: { type: 'boolean' },
    shard: { type: 'string', default: '1/1' },
    concurrency: { type: 'string', default: '1' },
  },
});

const [shard, shards] = options.shard.split('/').map(Number);
const files = folders
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
  .filter((file) => file.endsWith('.test.ts') && !file.includes('node_modules'))
  .sort()
  .filter((_, index) => index % shards === shard - 1);
if (!files.length) throw new Error(`No tests in ${folders.join(', ')}`);

const inNode = (chosen) => [
  ...['--import', 'tsx', '--test', `--test-concurrency=${options.concurrency}`],
  ...['--test-reporter=spec', '--test-reporter-destination=stdout'],
  ...['--test-reporter=./scripts/failureReporters.mjs', '--test-reporter-destination=stderr'],
  ...chosen,
];

const inBrowser = (chosen) => ['node_modules/@web/test-runner/dist/bin.js', '--files', ...chosen];

const argsFor = options.browser ? inBrowser : inNode;
if (options.once) process.exitCode = spawnSync(process.execPath, argsFor(files), { stdio: 'inherit' }).status ?? 1;
else process.exitCode = runWithSecondTry(argsFor, files) ? 0 : 1;
