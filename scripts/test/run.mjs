// node scripts/test/run.mjs <folder>… [--browser | --together] [--shard=1/2] [--concurrency=2]
// Runs every *.test.ts below the folders: with `node --test`, which expands no globs on Node 20, or in web-test-runner.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';

const { values: options, positionals: folders } = parseArgs({
  allowPositionals: true,
  options: {
    browser: { type: 'boolean' },
    together: { type: 'boolean' },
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

const NODE = ['--import', 'tsx', '--test-reporter=spec'];

function nodeArguments() {
  if (options.browser) return ['node_modules/@web/test-runner/dist/bin.js', '--files', ...files];
  if (!options.together) return [...NODE, '--test', `--test-concurrency=${options.concurrency}`, ...files];
  // In one process each game is loaded and compiled once, which saves a third of the engine tests' time.
  const imports = files.map((file) => `import ${JSON.stringify(pathToFileURL(file))};`).join('');
  return [...NODE, '--input-type=module', '--eval', imports];
}

process.exitCode = spawnSync(process.execPath, nodeArguments(), { stdio: 'inherit' }).status ?? 1;
