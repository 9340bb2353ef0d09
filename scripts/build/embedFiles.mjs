// Adds to dist/cdn/ what a page needs before a game is there, or around one in an iframe. It reads tsc's output.
import { copyFile, readFile, writeFile } from 'node:fs/promises';
import { build, transform } from 'esbuild';
import { ANALYTICS_ENTRY } from './analyticsEntry.mjs';
import { GAMES } from '../games.mjs';
import { OLDEST_BROWSERS } from './oldestBrowsers.mjs';
import { placeholders } from './placeholders.mjs';
import { rulesFor, stylesOf, writeRules } from './sizingRules.mjs';

/** Named so that the minifier keeps to the syntax that they know. */
const BROWSERS = Object.entries(OLDEST_BROWSERS).map(([name, version]) => name + version);

async function writeCss(name, css) {
  const { code } = await transform(css, { loader: 'css', minify: true, target: BROWSERS });
  await writeFile(`dist/cdn/${name}`, code);
}

function writeScript(name, contents, options) {
  const stdin = { contents, resolveDir: 'dist' };
  // package.json says that these modules have no side effects, which holds for those that it exports.
  const common = { bundle: true, minify: true, ignoreAnnotations: true, target: BROWSERS };
  return build({ stdin, outfile: `dist/cdn/${name}`, ...common, ...options });
}

/** Each game's own `:host` rules, which hold its height, for the ruler. */
async function rulerHeights() {
  const setsHeight = ({ declarations }) => declarations.startsWith('--');
  const rules = GAMES.map(async (tag) => [tag, rulesFor(await stylesOf(tag), ':host').filter(setsHeight)]);
  return writeRules(await Promise.all(rules), (tags) => tags.map((tag) => `[data-game=${tag}] .ruler`).join());
}

const FRAME = `
  import { openFrame } from './embed/frame.js';
  import { loadGame } from './loader.js';
  openFrame({ games: ${JSON.stringify(GAMES)}, loadGame });`;

/** The loader stays a file of its own, beside its chunks. */
const besideLoader = {
  name: 'beside-loader',
  setup: (bundler) => bundler.onResolve({ filter: /^\.\/loader\.js$/ }, ({ path }) => ({ path, external: true })),
};

await writeCss('placeholders.css', await placeholders());
await writeCss('embed.css', (await readFile('src/embed/embed.css', 'utf8')) + (await rulerHeights()));
await copyFile('src/embed/embed.html', 'dist/cdn/embed.html');
await writeScript('embed.js', FRAME, { format: 'esm', plugins: [besideLoader] });
await writeScript('embed-host.js', `import './embed/host.js';`, { format: 'iife' });
await writeScript('analytics.js', ANALYTICS_ENTRY, { format: 'iife' });
