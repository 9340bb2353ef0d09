// gzip finds a repeat only within 32 kB, so a script is smaller when modules of a kind stand together.
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';

const KINDS = [
  ({ name }) => /locales\/.*vi\.js/.test(name),
  ({ name }) => /locales\/.*en\.js/.test(name),
  ({ code }) => code.includes('css `'),
  ({ name }) => /^(core|scoring)\//.test(name),
  ({ name }) => name.includes('/engine/'),
  ({ name, code }) => !name.includes('/view/') && !code.includes('html `'),
  ({ code }) => code.includes('html `'),
  () => true,
];

/** A frozen version's module goes beside today's, with which it has much in common. */
const twinOf = (name) => name.replace('/v1/play/', '/realistic/').replace('/v1/', '/');

function describe(name) {
  const path = resolve('dist', name);
  const code = readFileSync(path, 'utf8');
  return { path, twin: twinOf(name), kind: KINDS.findIndex((isOfKind) => isOfKind({ name, code })) };
}

/**
 * Imports that put the modules of these folders in order. They add no code: only an `index.js` has side effects, and
 * Rollup still puts each module after those that it imports.
 */
export function importsInOrder(folders) {
  const names = folders.flatMap((folder) =>
    readdirSync(resolve('dist', folder), { recursive: true }).map((name) => `${folder}/${name.replaceAll('\\', '/')}`),
  );
  const modules = names.filter((name) => name.endsWith('.js') && !name.endsWith('/index.js')).map(describe);
  modules.sort((a, b) => a.kind - b.kind || a.twin.localeCompare(b.twin, 'en'));
  return modules.map(({ path }) => `import ${JSON.stringify(path)};`).join('');
}
