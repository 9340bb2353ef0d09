// Writes dist/. The games are bundled in, so that the package needs no other of ours.
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const shared = {
  absWorkingDir: fileURLToPath(new URL('.', import.meta.url)),
  entryNames: '[name]',
  bundle: true,
  format: 'esm',
};

await Promise.all([
  build({
    ...shared,
    entryPoints: ['src/index.ts', 'src/command.ts', 'src/verifying/worker.ts'],
    outdir: 'dist',
    packages: 'external',
    platform: 'node',
    target: 'node20.19',
  }),
  build({
    ...shared,
    entryPoints: ['admin/index.html', 'admin/styles.css', 'admin/app.ts', 'admin/games.ts'],
    outdir: 'dist/admin',
    loader: { '.html': 'copy' },
    // The package's list of modules with side effects names those in dist/, and this reads the source.
    ignoreAnnotations: true,
    minify: true,
    target: 'es2022',
  }),
]);
