// node scripts/test/run.mjs <suite> [--shard=1/2] runs a suite of suites.mjs. Node 20's own runner expands no globs.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { SUITES } from './suites.mjs';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { shard: { type: 'string', default: '1/1' } },
});
const suite = SUITES[positionals[0]];
if (!suite) throw new Error(`Name a suite: ${Object.keys(SUITES).join(', ')}`);
const { folder, runner, only = /./, env } = suite;

const [shard, shards] = values.shard.split('/').map(Number);
const files = readdirSync(folder, { recursive: true })
  .map((name) => join(folder, name))
  .filter((file) => file.endsWith('.test.ts') && !file.includes('node_modules') && only.test(file))
  .sort()
  .filter((_, index) => index % shards === shard - 1);
if (!files.length) throw new Error(`No tests in ${folder}`);

const NODE = ['--import', 'tsx', '--test-reporter=spec'];
const importOf = (file) => `import ${JSON.stringify(pathToFileURL(file))};`;

const ARGUMENTS = {
  browser: ['node_modules/@web/test-runner/dist/bin.js', '--files', ...files],
  node: [...NODE, '--test', '--test-concurrency=1', ...files],
  // Each game is then loaded and compiled once, which saves a third of the engine tests' time.
  'one-process': [...NODE, '--input-type=module', '--eval', files.map(importOf).join('')],
};

const { status } = spawnSync(process.execPath, ARGUMENTS[runner], {
  stdio: 'inherit',
  env: { ...process.env, ...env },
});
process.exitCode = status ?? 1;
