// Writes one script for each language, from the modules that tsc has put in dist/.
import { build } from 'esbuild';
import { LANGUAGES } from './languages.mjs';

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
