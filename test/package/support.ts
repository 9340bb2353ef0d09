// Installs the built package as a user would, in folders outside the checkout.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { build } from 'esbuild';
import { classOf, GAMES } from '../../scripts/games.mjs';
import { ROOT } from '../support/pages.mjs';

export const COMPONENTS = Object.fromEntries(GAMES.map((tag) => [tag, classOf(tag)]));
export const TAGS = Object.keys(COMPONENTS);

export const read = (...path) => readFileSync(join(...path), 'utf8');

export function write(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

/** An empty folder that goes when the process ends. */
export function scratch() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'arcade-elements-')));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Copies a project without what installing and building it leave behind. */
export function copyOf(project) {
  const folder = scratch();
  const filter = (path) => !['node_modules', 'dist', '.git', '.cache'].includes(basename(path));
  cpSync(project, folder, { recursive: true, filter });
  return folder;
}

/** Runs a program, and gives its exit code and what it printed. */
export async function attempt(cwd, program, ...args) {
  const child = spawn(program, args, { cwd, env: { ...process.env, NO_COLOR: '1', NG_CLI_ANALYTICS: 'false' } });
  const printed = { stdout: '', output: '' };
  child.stdout.on('data', (text) => (printed.stdout += text));
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (printed.output += text));
  const [code] = await once(child, 'close');
  return { code, ...printed };
}

export async function run(cwd, ...command) {
  const { code, stdout, output } = await attempt(cwd, ...command);
  assert.equal(code, 0, `${command.join(' ')}\n${output}`);
  return stdout;
}

/** The command for one of the checkout's own tools. */
export const tool = (name) => join(ROOT, 'node_modules/.bin', name);

/** Packs what is in dist/, without building again. */
export async function pack() {
  assert.ok(existsSync(join(ROOT, 'dist/index.js')), 'There is nothing to pack: run "npm run build" first.');
  const folder = scratch();
  const printed = await run(ROOT, 'npm', 'pack', '--ignore-scripts', '--silent', '--pack-destination', folder);
  return join(folder, printed.trim().split('\n').at(-1));
}

export const install = (folder, ...specs) =>
  run(folder, 'npm', 'install', '--include=dev', '--prefer-offline', '--no-audit', '--no-fund', ...specs);

/** A new project with nothing in it but these packages. */
export async function projectWith(...specs) {
  const folder = scratch();
  write(folder, { 'package.json': '{ "private": true, "type": "module" }' });
  await install(folder, ...specs);
  return folder;
}

/** One script from a project's own node_modules. `files` are those that have code in it. */
export async function bundle(folder, contents, options = {}) {
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: folder, loader: 'tsx' },
    absWorkingDir: folder,
    bundle: true,
    write: false,
    metafile: true,
    jsx: 'automatic',
    logLevel: 'silent',
    ...options,
  });
  const [{ inputs }] = Object.values(metafile.outputs);
  return { code: outputFiles[0].text, files: Object.keys(inputs).filter((file) => inputs[file].bytesInOutput) };
}

/** The one code block of a page in docs/ that contains `marker`. */
export function snippet(page, marker) {
  const blocks = [...read(ROOT, 'docs', page).matchAll(/^```\w+\r?\n(.*?)^```/gms)].map(([, code]) => code);
  const found = blocks.filter((code) => code.includes(marker));
  assert.equal(found.length, 1, `${page} has ${found.length} code blocks with ${marker}`);
  return found[0];
}
