// The `exports` of package.json.
import { folderOf, GAMES, LANGUAGES, TAGS } from '../games.mjs';

/** Entries that are one module at the top of src/. */
const MODULES = ['verify', 'analytics', 'react', 'jsx', 'vue'];

const entry = (name, path) => [name, { types: `./dist/${path}.d.ts`, default: `./dist/${path}.js` }];

export const packageExports = () => ({
  ...Object.fromEntries([
    entry('.', 'index'),
    ...TAGS.map((tag) => entry(`./${tag}`, `${folderOf(tag)}/index`)),
    ...GAMES.map((tag) => entry(`./${tag}/engine`, `games/${tag}/engine/index`)),
    ...TAGS.map((tag) => entry(`./react/${tag}`, `react/${tag}`)),
    ...['en', ...LANGUAGES].map((code) => entry(`./languages/${code}`, `languages/${code}`)),
    ...MODULES.map((name) => entry(`./${name}`, name)),
    ...['scoring', 'kit', 'kit/engine'].map((folder) => entry(`./${folder}`, `${folder}/index`)),
  ]),
  './languages/en/*.json': './dist/languages/en/*.json',
  './dist/cdn/*': './dist/cdn/*',
  './custom-elements.json': './custom-elements.json',
  './package.json': './package.json',
});
