// Writes the demo site as static files: node demo/build.mjs [folder]. Links are relative, so any sub-path will do.
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { siteFiles } from './siteFiles.mjs';

const folder = resolve(process.argv[2] ?? fileURLToPath(new URL('../.cache/site', import.meta.url)));

try {
  for (const [name, content] of await siteFiles()) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), content);
  }
  console.log(`The demo site is in ${folder}`);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
