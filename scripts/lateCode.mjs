// Moves what the source marks with `late({ … })` into chunks of its own. See src/shell/late/late.ts.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { parseAst } from 'rollup/parseAst';

const PREFIX = 'late:';

const isLateCall = (node) => node?.type === 'CallExpression' && node.callee.name === 'late';

/** The shell's late code is one chunk, and so is each game's. What is fetched on demand is a chunk by itself. */
function chunkOf(file, [names, when]) {
  const owner = /games[\\/]([\w-]+)/.exec(file.slice(resolve('dist').length))?.[1] ?? 'shell';
  return { owner, name: `${owner}-${when?.value === 'on-demand' ? names.properties[0].key.name : 'extras'}` };
}

/** Each `late` call at the top of a module, with the modules that its names come from. */
function lateCallsIn(file) {
  const code = readFileSync(file, 'utf8');
  if (!code.includes('= late(')) return [];
  const { body } = parseAst(code);
  const imports = body.filter(({ type }) => type === 'ImportDeclaration');
  const exportOf = ({ key: { name } }) => {
    const from = imports.find(({ specifiers }) => specifiers.some(({ local }) => local.name === name));
    if (!from) throw new Error(`${file}: late() takes imported names, and "${name}" is not one`);
    return { name, from: resolve(dirname(file), from.source.value) };
  };
  const calls = body.flatMap(({ declarations = [] }) => declarations.map(({ init }) => init)).filter(isLateCall);
  return calls.map(({ arguments: args }) => ({
    file,
    node: args[0],
    chunk: chunkOf(file, args),
    exports: args[0].properties.map(exportOf),
  }));
}

/** A Rollup plugin, for a build whose entries are called `shell` and by the games' tags. */
export function lateCode() {
  const files = readdirSync('dist', { recursive: true }).filter((name) => /^(shell|games)\b.*\.js$/.test(name));
  const calls = files.sort().flatMap((name) => lateCallsIn(resolve('dist', name)));
  const references = new Map();
  return {
    name: 'late-code',
    buildStart() {
      for (const { owner, name } of calls.map(({ chunk }) => chunk)) {
        const file = { type: 'chunk', id: PREFIX + name, name, implicitlyLoadedAfterOneOf: [owner] };
        if (!references.has(name))
          references.set(name, this.emitFile({ ...file, preserveSignature: 'allow-extension' }));
      }
    },
    resolveId: (id) => (id.startsWith(PREFIX) ? id : null),
    load(id) {
      if (!id.startsWith(PREFIX)) return null;
      const exports = calls.filter(({ chunk }) => PREFIX + chunk.name === id).flatMap((call) => call.exports);
      return exports.map(({ name, from }) => `export { ${name} } from ${JSON.stringify(from)};`).join('\n');
    },
    transform(code, id) {
      const own = calls.filter(({ file }) => file === id).reverse();
      if (!own.length) return null;
      for (const { node, chunk } of own) {
        const fetch = `chunkAt(import.meta.ROLLUP_FILE_URL_${references.get(chunk.name)})`;
        code = code.slice(0, node.start) + fetch + code.slice(node.end);
      }
      return {
        code: `import { chunkAt } from ${JSON.stringify(resolve('dist/loader/fetchChunk.js'))};${code}`,
        map: null,
      };
    },
    generateBundle(_, bundle) {
      for (const { chunk, exports } of calls) {
        const { modules } = bundle[this.getFileName(references.get(chunk.name))];
        const early = exports.find(({ from }) => !(from in modules));
        if (early) this.error(`${early.name} is marked as late, but code that is not late imports its module`);
      }
    },
  };
}
