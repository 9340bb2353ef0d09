import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, extname, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { ICON, pageHtml } from './layout.mjs';
import { pages } from './pages.mjs';

const path = (name) => fileURLToPath(new URL(name, import.meta.url));

/** Every file of the site, by its address. The games are the built scripts, as on anybody's page. */
export async function siteFiles({ api } = {}) {
  if (!existsSync(path('../dist/cdn/loader.js'))) throw new Error('The games are not built. Run "npm run build".');
  // It imports the built engines, so it must wait for the check above.
  const { reels } = await import('./reels.mjs');
  const all = pages(reels(), api);
  const entries = new Set(all.map(({ script }) => `site/pages/${script}.ts`));
  const { outputFiles } = await build({
    entryPoints: [...entries, 'site/editor/prover.ts', 'site/frame.ts', 'site/styles/site.css'].map(path),
    entryNames: '[name]',
    outdir: 'assets',
    bundle: true,
    minify: true,
    write: false,
    // The package's `sideEffects` list would drop the imports that define the site's own elements.
    ignoreAnnotations: true,
    target: 'es2022',
  });
  const scripts = readdirSync(path('../dist/cdn'), { recursive: true })
    .filter(extname)
    .map((name) => `dist/cdn/${name.replaceAll(sep, '/')}`);
  return new Map([
    ...all.map((page) => [page.file, pageHtml(page)]),
    ...outputFiles.map((file) => [`assets/${basename(file.path)}`, file.text]),
    ...scripts.map((name) => [name, readFileSync(path(`../${name}`))]),
    ['plain.html', readFileSync(path('plain.html'), 'utf8').replace('../dist/', 'dist/')],
    ['assets/icon.svg', ICON],
  ]);
}
