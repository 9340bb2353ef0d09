// Writes one script for each language and the English texts as JSON, from the modules that tsc has put in dist/.
import { mkdirSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { texts } from '../../dist/languages/en.js';
import { LANGUAGES } from '../games.mjs';

await build({
  entryPoints: LANGUAGES.map((language) => `dist/languages/${language}.js`),
  outdir: 'dist/cdn/languages',
  bundle: true,
  minify: true,
  format: 'iife',
  target: 'es2022',
  charset: 'utf8',
  // A classic script is read in its page's encoding, unless a byte-order mark says otherwise.
  banner: { js: '\ufeff/*! arcade-elements (MIT). Model-translated. */' },
});

mkdirSync('dist/languages/en', { recursive: true });
for (const [tag, table] of Object.entries(texts)) {
  writeFileSync(`dist/languages/en/${tag}.json`, `${JSON.stringify(table, null, 2)}\n`);
}
