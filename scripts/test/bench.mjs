// `npm run bench -- [names…] [sudoku files…]` runs the named benchmarks of test/bench, or all of them.
import { execSync, spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';

const HELPERS = ['measure', 'inBrowser'];
const all = readdirSync('test/bench')
  .flatMap((file) => /^(.*)\.ts$/.exec(file)?.[1] ?? [])
  .filter((name) => !HELPERS.includes(name));

const args = process.argv.slice(2);
const names = args.filter((arg) => all.includes(arg));
const files = args.filter((arg) => !all.includes(arg)).map((file) => resolve(process.env.INIT_CWD ?? '.', file));
const missing = files.find((file) => !existsSync(file));
if (missing) {
  console.error(`${missing} is neither a puzzle file nor a benchmark; the benchmarks are ${all.join(', ')}.`);
  process.exit(1);
}

if (!existsSync('test/bench/node_modules')) execSync('npm ci', { cwd: 'test/bench', stdio: 'inherit' });

for (const name of names.length ? names : files.length ? ['vim-sudoku'] : all) {
  console.log(`\n# ${name}`);
  const node = ['--expose-gc', '--import', 'tsx', `test/bench/${name}.ts`, ...(name === 'vim-sudoku' ? files : [])];
  if (spawnSync(process.execPath, node, { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
