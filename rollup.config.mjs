// The scripts in dist/cdn/, from the modules that tsc has put in dist/.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { ANALYTICS_ENTRY } from './scripts/build/analyticsEntry.mjs';
import { minify } from './scripts/build/minify.mjs';
import { classOf, COMPANIONS, descriptionOf, folderOf, GAMES, LANGUAGES, PRINTED, TAGS } from './scripts/games.mjs';

const LICENSES = '/*! arcade-elements (MIT), with Lit (BSD-3-Clause, © 2017 Google LLC) */';

const from = (path) => JSON.stringify(resolve('dist', path));

/** Modules that exist only in the build, by their names. */
const virtual = (modules) => ({
  name: 'virtual',
  resolveId: (id) => (Object.hasOwn(modules, id) ? id : null),
  load: (id) => (Object.hasOwn(modules, id) ? modules[id] : null),
});

const bundle = (options, ...plugins) => ({
  ...options,
  onwarn({ message }) {
    throw new Error(message);
  },
  // tsc's decorator helper looks for a `this` that modules do not have.
  context: '(void 0)',
  plugins: [...plugins, nodeResolve({ browser: true, exportConditions: ['production'] }), ...minify()],
});

function oneFile(name, tags) {
  const entry = [
    ...tags.map((tag) => `import ${from(`${folderOf(tag)}/index.js`)};`),
    GAMES.includes(tags[0]) ? ANALYTICS_ENTRY : '',
  ].join('');
  // On a server, where the Lit inside would throw, the script does nothing.
  const output = {
    file: `dist/cdn/${name}.js`,
    format: 'iife',
    inlineDynamicImports: true,
    banner: `${LICENSES} if (globalThis.HTMLElement)`,
  };
  return bundle({ input: 'entry', output }, virtual({ entry }), {
    name: 'mark-as-utf8',
    // A classic script is read in its page's encoding, unless a byte-order mark says otherwise.
    renderChunk: { order: 'post', handler: (code) => `\ufeff${code}` },
  });
}

/** The hub comes before any game and must not wait for the shell, so its chunk shares nothing. */
const HUB = 'game-hub';
const sharesChunks = (tag) => tag !== HUB;

/** Each tag's chunk and those that it imports, which the loader asks for all at once. */
const chunksByTag = {};

/** Lets an `import()` that has failed succeed at a later call, in every browser. */
const importsAfresh = () => ({
  name: 'imports-afresh',
  renderDynamicImport: () => ({ left: 'importAfresh(', right: ')' }),
  intro: ({ dynamicImports }) =>
    dynamicImports.length ? readFileSync('dist/loader/importAfresh.js', 'utf8').replace('export ', '') : '',
});

const tagChunks = () => ({
  name: 'tag-chunks',
  buildStart() {
    // Counting on a game's code keeps Lit and the shell in one chunk, which gzip packs better than several.
    for (const tag of COMPANIONS.filter(sharesChunks))
      this.emitFile({
        type: 'chunk',
        id: tag,
        name: tag,
        implicitlyLoadedAfterOneOf: [descriptionOf(tag).game ?? GAMES].flat(),
      });
  },
  generateBundle(_, files) {
    const withImports = (file) => [...files[file].imports.flatMap(withImports), file];
    for (const tag of TAGS.filter(sharesChunks)) {
      const { fileName } = Object.values(files).find(({ facadeModuleId }) => facadeModuleId === tag);
      chunksByTag[tag] = [...new Set(withImports(fileName))].map((file) => file.replace(/\.js$/, ''));
    }
  },
});

/** tsc copies its decorator helper into each element's module. The chunks share one copy. */
function oneDecoratorHelper() {
  const HELPER = /^var __decorate = [^]*?^};/m;
  const [helper] = HELPER.exec(readFileSync('dist/shell/GameElement.js', 'utf8'));
  return {
    ...virtual({ decorate: `export ${helper}` }),
    transform: (code, id) =>
      id === 'decorate' ? null : code.replace(HELPER, `import { __decorate } from 'decorate';`),
  };
}

const holdsLit = ({ moduleIds }) => moduleIds.some((id) => id.endsWith('lit-html.js'));

/** Modules that a first play fetches together. Late code imports some of them too, which would split them into small chunks. */
const TOGETHER = {
  'sudoku-vim':
    /vim-sudoku\/(vimKeys|engine\/(keyTable|keymap|keys\/(vim|press|motions))|view\/statusLine|locales\/vim\.en)\.js$/,
  'sudoku-plain': /vim-sudoku\/(plainKeys|engine\/keys\/plain|view\/DragSelection)\.js$/,
  'sudoku-grades':
    /vim-sudoku\/engine\/(puzzle\/solver|techniques\/(?!index|generate|loggedStep|catalog|names)\w+)\.js$/,
};

/** Unlike a tag's index.js, this leaves Vietnamese out. */
const entryOf = (tag) => `
    import { ${classOf(tag)} } from ${from(`${folderOf(tag)}/${classOf(tag)}.js`)};
    if (!customElements.get('${tag}')) customElements.define('${tag}', ${classOf(tag)});`;

/** The loader's files: a chunk for each tag, for what tags share, and for each `import()`. */
function chunks() {
  const output = {
    dir: 'dist/cdn/chunks',
    entryFileNames: '[name]-[hash:7].js',
    chunkFileNames: (chunk) => (holdsLit(chunk) ? 'shell-[hash:7].js' : '[name]-[hash:7].js'),
    hoistTransitiveImports: false,
    manualChunks: (id) => Object.keys(TOGETHER).find((name) => TOGETHER[name].test(id.replaceAll('\\', '/'))),
    onlyExplicitManualChunks: true,
    banner: (chunk) => (holdsLit(chunk) ? LICENSES : ''),
  };
  const entries = virtual(Object.fromEntries(TAGS.map((tag) => [tag, entryOf(tag)])));
  return bundle(
    { input: GAMES, preserveEntrySignatures: 'allow-extension', output },
    entries,
    tagChunks(),
    importsAfresh(),
    oneDecoratorHelper(),
  );
}

const hubChunk = () =>
  bundle(
    { input: HUB, output: { dir: 'dist/cdn/chunks', entryFileNames: '[name]-[hash:7].js', banner: LICENSES } },
    virtual({ [HUB]: entryOf(HUB) }),
    {
      name: 'hub-chunk',
      generateBundle(_, files) {
        chunksByTag[HUB] = Object.keys(files).map((file) => file.replace(/\.js$/, ''));
      },
    },
  );

/** It is built after the chunks, whose names it holds. */
const loader = () =>
  bundle({
    input: 'dist/loader/index.js',
    output: {
      file: 'dist/cdn/loader.js',
      intro: () => `
        const CHUNKS = ${JSON.stringify(chunksByTag)};
        const LANGUAGES = ${JSON.stringify(LANGUAGES)};
        const PRINTED = ${JSON.stringify(PRINTED)};`,
    },
  });

export default [
  chunks(),
  hubChunk(),
  loader(),
  oneFile('arcade-elements', GAMES),
  ...TAGS.map((tag) => oneFile(tag, [tag])),
];
