// An ESLint rule that refuses import cycles. The `no-cycle` of eslint-plugin-import skips imports of types by design.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import ts from 'typescript';

/** Each file's imports, until the file changes: an editor keeps one ESLint running. */
const cache = new Map();

/** The project's own modules that a text imports or re-exports from, in any form. */
function importsIn(text, file) {
  return ts
    .preProcessFile(text)
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName, pos }) => ({ pos, target: resolve(dirname(file), fileName.replace(/\.js$/, '.ts')) }))
    .filter(({ target }) => existsSync(target));
}

function importsOf(file) {
  const { mtimeMs } = statSync(file);
  if (cache.get(file)?.mtimeMs !== mtimeMs) {
    cache.set(file, { mtimeMs, imports: importsIn(readFileSync(file, 'utf8'), file) });
  }
  return cache.get(file).imports;
}

/** A shortest chain of imports from one file to another, if there is one. */
function chainBetween(start, end) {
  const chains = new Map([[start, [start]]]);
  // A map's iterator visits entries added on the way, which makes this a breadth-first search.
  for (const [file, chain] of chains) {
    if (file === end) return chain;
    for (const { target } of importsOf(file)) {
      if (!chains.has(target)) chains.set(target, [...chain, target]);
    }
  }
  return undefined;
}

export const noCycles = {
  meta: { type: 'problem', schema: [], messages: { cycle: 'Import cycle: {{chain}}. See docs/architecture.md.' } },
  create: (context) => ({
    Program() {
      const { filename, sourceCode } = context;
      for (const { pos, target } of importsIn(sourceCode.text, filename)) {
        const files = chainBetween(target, filename);
        if (!files) continue;
        const chain = [filename, ...files].map((file) => relative(dirname(filename), file)).join(' → ');
        context.report({ loc: sourceCode.getLocFromIndex(pos), messageId: 'cycle', data: { chain } });
      }
    },
  }),
};
