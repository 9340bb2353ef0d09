import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Serves each test file as one script. Hundreds of modules, fetched one by one, took longer than many a file's tests. */
export const bundlePlugin = () => ({
  name: 'bundle',
  async serve({ path }) {
    if (!path.endsWith('.test.ts')) return undefined;
    const { outputFiles } = await build({
      entryPoints: [join(ROOT, path)],
      outfile: join(ROOT, path.replace(/\.ts$/, '.js')),
      tsconfig: join(ROOT, 'tsconfig.json'),
      bundle: true,
      write: false,
      format: 'esm',
      target: 'es2022',
      sourcemap: 'inline',
      sourcesContent: false,
      // package.json lists the side effects of dist/, and these are the files of src/.
      ignoreAnnotations: true,
      external: ['/__web-dev-server__web-socket.js'],
    });
    return { body: outputFiles[0].text, type: 'js' };
  },
});
