// Runs every *.test.ts below the given folders with `node --test`, which expands no globs on Node 20.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';

const args = process.argv.slice(2);
const flags = args.filter((arg) => arg.startsWith('--'));
const files = args
  .filter((arg) => !flags.includes(arg))
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
  .filter((file) => file.endsWith('.test.ts') && !file.includes('node_modules'))
  .sort();
if (!files.length) throw new Error(`No tests in ${args.join(', ')}`);

const node = ['--import', 'tsx', '--test', '--test-reporter=spec', ...flags, ...files];
process.exit(spawnSync(process.execPath, node, { stdio: 'inherit' }).status ?? 1);
