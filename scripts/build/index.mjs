// Writes dist/: unbundled modules and their types from tsc, then the scripts of dist/cdn/.
import { execFileSync } from 'node:child_process';
import { copyFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const { resolve } = createRequire(import.meta.url);
const run = (tool, bin, ...args) =>
  execFileSync(process.execPath, [join(dirname(resolve(`${tool}/package.json`)), bin), ...args], { stdio: 'inherit' });

rmSync('dist', { recursive: true, force: true });
run('@typescript/native', 'bin/tsc');
run('rollup', 'dist/bin/rollup', '--config', '--silent');
copyFileSync('dist/loader/index.d.ts', 'dist/cdn/loader.d.ts');
await import('./languages.mjs');
await import('./embedFiles.mjs');
