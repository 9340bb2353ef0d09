// The scripts in dist/cdn/, from the modules that tsc has put in dist/.
import { resolve } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { ANALYTICS_ENTRY } from './scripts/analyticsEntry.mjs';
import { COMPANIONS, folderOf, GAMES } from './scripts/games.mjs';
import { LANGUAGES } from './scripts/languages.mjs';
import { lateCode } from './scripts/lateCode.mjs';
import { minify } from './scripts/minify.mjs';
import { importsInOrder } from './scripts/moduleOrder.mjs';

const TAGS = [...GAMES, ...COMPANIONS];
const LICENSES = '/*! arcade-elements (MIT), with Lit (BSD-3-Clause, © 2017 Google LLC) */';

const from = (path) => JSON.stringify(resolve('dist', path));
const classOf = (tag) => tag.replace(/(^|-)(\w)/g, (all, dash, letter) => letter.toUpperCase());

/** Modules that exist only in the build, by their names. */
const virtual = (modules) => ({
  name: 'virtual',
  resolveId: (id) => (Object.hasOwn(modules, id) ? id : null),
  load: (id) => (Object.hasOwn(modules, id) ? modules[id] : null),
});

const bundle = (options, ...plugins) => ({
  ...options,
  // tsc's decorator helper looks for a `this` that modules do not have.
  context: '(void 0)',
  plugins: [...plugins, nodeResolve({ browser: true, exportConditions: ['production'] }), ...minify()],
});

function oneFile(name, tags) {
  const folders = tags.map(folderOf);
  const entry = [
    importsInOrder(['core', 'scoring', 'shell', ...folders]),
    ...folders.map((folder) => `import ${from(`${folder}/index.js`)};`),
    GAMES.includes(tags[0]) ? ANALYTICS_ENTRY : '',
  ].join('');
  // On a server, where the Lit inside would throw, the script does nothing.
  const output = { file: `dist/cdn/${name}.js`, format: 'iife', banner: `${LICENSES} if (globalThis.HTMLElement)` };
  return bundle({ input: 'entry', output }, virtual({ entry }), {
    name: 'mark-as-utf8',
    // A classic script is read in its page's encoding, unless a byte-order mark says otherwise.
    renderChunk: { order: 'post', handler: (code) => `\ufeff${code}` },
  });
}

/** Each tag's chunk and those that it imports, which the loader asks for all at once. */
const chunksByTag = {};

function chunks() {
  const shell = `
    ${importsInOrder(['core', 'scoring', 'shell', ...TAGS.map(folderOf)])}
    export { GameController } from ${from('shell/GameController.js')};
    export { GameElement } from ${from('shell/element/GameElement.js')};
    export { define } from ${from('shell/element/define.js')};`;
  // Unlike a tag's index.js, this leaves Vietnamese out.
  const entryOf = (tag) => `
    import { define } from 'shell';
    import { ${classOf(tag)} } from ${from(`${folderOf(tag)}/${classOf(tag)}.js`)};
    define('${tag}', ${classOf(tag)});`;
  const output = {
    dir: 'dist/cdn/chunks',
    entryFileNames: '[name]-[hash].js',
    chunkFileNames: '[name]-[hash].js',
    hoistTransitiveImports: false,
    experimentalMinChunkSize: 4000,
    banner: ({ name }) => (name === 'shell' ? LICENSES : ''),
  };
  const tagChunks = {
    name: 'tag-chunks',
    buildStart() {
      for (const tag of TAGS)
        this.emitFile({ type: 'chunk', id: tag, name: tag, implicitlyLoadedAfterOneOf: ['shell'] });
    },
    generateBundle(_, files) {
      const withImports = (file) => [...files[file].imports.flatMap(withImports), file];
      for (const { name, fileName } of Object.values(files).filter(({ facadeModuleId }) =>
        TAGS.includes(facadeModuleId),
      )) {
        chunksByTag[name] = [...new Set(withImports(fileName))].map((file) => file.replace(/\.js$/, ''));
      }
    },
  };
  const entries = { shell, ...Object.fromEntries(TAGS.map((tag) => [tag, entryOf(tag)])) };
  return bundle(
    { input: 'shell', preserveEntrySignatures: 'allow-extension', output },
    virtual(entries),
    tagChunks,
    lateCode(),
  );
}

/** It is built after the chunks, whose names it holds. */
const loader = () =>
  bundle({
    input: 'dist/loader/index.js',
    output: {
      file: 'dist/cdn/loader.js',
      intro: () => `const CHUNKS = ${JSON.stringify(chunksByTag)}, LANGUAGES = ${JSON.stringify(LANGUAGES)};`,
    },
  });

export default [chunks(), loader(), oneFile('arcade-elements', GAMES), ...TAGS.map((tag) => oneFile(tag, [tag]))];
