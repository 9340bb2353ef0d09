// Renders the app in Node, as a server would for each request, and puts the HTML into the built page.
import { readFile, writeFile } from 'node:fs/promises';
import { runnerImport } from 'vite';

const { module } = await runnerImport('./src/server.tsx');
const page = await readFile('dist/index.html', 'utf8');
await writeFile(
  'dist/index.html',
  page.replace('<div id="app">', (start) => start + module.render()),
);
