// Writes dist/: unbundled modules and their types from tsc, then one-file scripts from Rollup.
import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const { resolve } = createRequire(import.meta.url);
const run = (tool, bin, ...args) =>
  execFileSync(process.execPath, [join(dirname(resolve(`${tool}/package.json`)), bin), ...args], { stdio: 'inherit' });

rmSync('dist', { recursive: true, force: true });
run('typescript', 'bin/tsc');
run('rollup', 'dist/bin/rollup', '--config', '--silent', '--failAfterWarnings');
await import('./buildLanguages.mjs');
await import('./embedFiles.mjs');
