import { resolve } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { COMPANIONS, folderOf, GAMES } from './scripts/games.mjs';
import { minifyTemplates } from './scripts/minifyTemplates.mjs';

const from = (path) => JSON.stringify(resolve('dist', path));

/** The global is assigned outright, so that one file works as a classic script and as a module. */
const ANALYTICS = `import { trackGames } from ${from('analytics.js')}; globalThis.ArcadeElements ??= { trackGames };`;

function entry(tags) {
  const imports = tags.map((tag) => `import ${from(`${folderOf(tag)}/index.js`)};`).join('');
  const code = GAMES.includes(tags[0]) ? imports + ANALYTICS : imports;
  return {
    name: 'entry',
    resolveId: (id) => (id === 'entry' ? id : null),
    load: (id) => (id === 'entry' ? code : null),
  };
}

const script = (name, tags) => ({
  input: 'entry',
  // tsc's decorator helper looks for a `this` that modules do not have.
  context: '(void 0)',
  output: {
    file: `dist/cdn/${name}.js`,
    format: 'iife',
    // On a server, where the Lit inside would throw, the script does nothing.
    banner: '/*! arcade-elements (MIT), with Lit (BSD-3-Clause, © 2017 Google LLC) */ if (globalThis.HTMLElement)',
  },
  plugins: [
    entry(tags),
    nodeResolve({ browser: true, exportConditions: ['production'] }),
    minifyTemplates(),
    terser({ ecma: 2020, compress: { passes: 3 }, format: { comments: /^!/ } }),
    // A classic script is read in its page's encoding, unless a byte-order mark says otherwise.
    { name: 'mark-as-utf8', renderChunk: (code) => `\ufeff${code}` },
  ],
});

export default [script('arcade-elements', GAMES), ...[...GAMES, ...COMPANIONS].map((tag) => script(tag, [tag]))];
