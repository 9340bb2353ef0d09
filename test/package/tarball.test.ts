import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { classOf, COMPANIONS, descriptionOf } from '../../scripts/games.mjs';
import { pageHtml, ROOT } from '../support/pages.mjs';
import { gamesOf } from '../support/playable.js';
import { solveSudoku, start, visitFolder, visitScript } from './play.js';
import { attempt, bundle, COMPONENTS, pack, projectWith, read, run, TAGS, tool, write } from './support.js';

const { exports, peerDependencies, devDependencies } = JSON.parse(read(ROOT, 'package.json'));
const ENTRIES = Object.keys(exports)
  .filter((path) => exports[path].types)
  .map((path) => `arcade-elements${path.slice(1)}`);
const WITH_PEERS = ENTRIES.filter((entry) => /\/(react|jsx|vue)\b/.test(entry));
const DOM_FREE = ENTRIES.filter((entry) => /\/(engine|scoring|verify)$/.test(entry));

const tarball = await pack();
const plain = await projectWith(tarball);
const peers = Object.keys(peerDependencies).map((name) => `${name}@${devDependencies[name]}`);
const withPeers = await projectWith(tarball, ...peers);

const importsOf = (entries) => entries.map((entry, i) => `export * as entry${i} from '${entry}';`).join('\n');
const gamesIn = (files) => TAGS.filter((tag) => files.some((file) => file.includes(`/games/${tag}/`)));

async function inNode(project, code) {
  return JSON.parse(await run(project, process.execPath, '--input-type=module', '--eval', code));
}

function compile(project, source, options) {
  const compilerOptions = { target: 'es2022', module: 'nodenext', strict: true, noEmit: true, types: [], ...options };
  write(project, { 'main.ts': source, 'tsconfig.json': JSON.stringify({ compilerOptions, files: ['main.ts'] }) });
  return attempt(project, tool('tsc'));
}

describe('the tarball', () => {
  it('holds the build, the manifest and the licence, and no source or tests', () => {
    const names = readdirSync(join(plain, 'node_modules/arcade-elements')).filter((name) => !name.endsWith('.md'));
    assert.deepEqual(names.sort(), ['LICENSE', 'custom-elements.json', 'dist', 'package.json']);
  });

  it('installs Lit and no framework', () => {
    const installed = (name) => existsSync(join(plain, 'node_modules', name));
    assert.deepEqual(['lit', ...Object.keys(peerDependencies)].filter(installed), ['lit']);
  });

  it('satisfies publint', async () => assert.match(await run(ROOT, tool('publint'), tarball, '--strict'), /All good/));

  it('satisfies attw', () => run(ROOT, tool('attw'), tarball, '--profile', 'esm-only'));

  it('runs a game from a script tag', async (t) => {
    const markup =
      '<script src="node_modules/arcade-elements/dist/cdn/vim-sudoku.js"></script><vim-sudoku></vim-sudoku>';
    const page = await visitFolder(t, plain, { '/': pageHtml(markup) });
    await start(page, 'vim-sudoku');
    await solveSudoku(page);
  });

  it('defines all four tags through a bundler', async (t) => {
    const page = await visitScript(t, '', (await bundle(plain, `import 'arcade-elements';`)).code);
    assert.deepEqual(await page.evaluate((tags) => tags.filter((tag) => customElements.get(tag)), TAGS), TAGS);
  });
});

describe('in Node', () => {
  for (const entry of ENTRIES) {
    it(`${entry} imports`, async () => {
      const project = entry.includes('/react') ? withPeers : plain;
      const names = await inNode(project, `console.log(JSON.stringify(Object.keys(await import('${entry}'))))`);
      assert.equal(names.length === 0, /\/(jsx|vue|languages\/(?!en)\w+)$/.test(entry), names.join());
    });
  }

  it('a script file imports, and does nothing', async () => {
    const code =
      "await import('arcade-elements/dist/cdn/arcade-elements.js'); console.log('ArcadeElements' in globalThis)";
    assert.equal(await inNode(plain, code), false);
  });

  it('the main entry exports the class of each game', async () => {
    const names = await inNode(plain, `console.log(JSON.stringify(Object.keys(await import('arcade-elements'))))`);
    for (const name of Object.values(COMPONENTS)) assert.ok(names.includes(name), name);
  });
});

describe('a bundle', () => {
  for (const tag of TAGS) {
    it(`of ${tag} defines it, and has no other game`, async (t) => {
      const { code, files } = await bundle(plain, `import 'arcade-elements/${tag}';`);
      assert.deepEqual(gamesIn(files), [tag]);
      await start(await visitScript(t, `<${tag}></${tag}>`, code), tag);
    });

    it(`of the ${tag} engine has no other game`, async () => {
      assert.deepEqual(gamesIn((await bundle(plain, importsOf([`arcade-elements/${tag}/engine`]))).files), [tag]);
    });
  }

  for (const tag of [...TAGS, ...COMPANIONS]) {
    it(`of all that react/${tag} exports has no other element, even when nothing is shaken out`, async () => {
      const options = { treeShaking: false, ignoreAnnotations: true, format: 'esm' };
      const { files } = await bundle(withPeers, importsOf([`arcade-elements/react/${tag}`]), options);
      // A companion of one game shares that game's data, but must not bring its element.
      const markOf = (other) => (other === descriptionOf(tag).game ? `/${other}/${classOf(other)}.` : `/${other}/`);
      const elements = [...TAGS, ...COMPANIONS].filter((other) => files.some((file) => file.includes(markOf(other))));
      assert.deepEqual(elements, [tag]);
    });
  }

  it('of the DOM-free entries and the analytics has no Lit and no shell', async () => {
    const { files } = await bundle(plain, importsOf([...DOM_FREE, 'arcade-elements/analytics']));
    assert.deepEqual(gamesIn(files), TAGS);
    assert.deepEqual(
      files.filter((file) => /node_modules\/@?lit|\/shell\//.test(file)),
      [],
    );
  });
});

describe('the published types, without skipLibCheck', () => {
  const passes = ({ code, output }) => assert.equal(code, 0, output);

  it('compile with no framework installed', async () => {
    const entries = ENTRIES.filter((entry) => !WITH_PEERS.includes(entry));
    passes(await compile(plain, importsOf(entries), { lib: ['es2022', 'dom'] }));
  });

  it('compile for a bundler, with the frameworks and the strictest settings', async () => {
    const options = { module: 'preserve', exactOptionalPropertyTypes: true, noUncheckedIndexedAccess: true };
    passes(await compile(withPeers, importsOf(ENTRIES), options));
  });

  it('compile without the DOM library, for the DOM-free entries', async () => {
    passes(await compile(plain, importsOf(DOM_FREE), { lib: ['es2022'] }));
  });

  it('give each game exactly the inputs that the manifest lists', async () => {
    const elements = gamesOf(JSON.parse(read(plain, 'node_modules/arcade-elements/custom-elements.json')));
    assert.deepEqual(elements.map(({ tagName }) => tagName).sort(), [...TAGS].sort());
    const checks = elements.map(({ tagName, members }) => {
      const names = members
        .filter(({ kind, readonly }) => kind === 'field' && !readonly)
        .map(({ name }) => `${name}: null`);
      return `({ ${names} }) satisfies Required<GameProps<'${tagName}'>>;`;
    });
    passes(await compile(plain, `import type { GameProps } from 'arcade-elements';\n${checks.join('\n')}`));
  });

  it('know the tags and the events', async () => {
    const { output } = await compile(
      plain,
      `import 'arcade-elements';
      document.addEventListener('game-over', (event) => event.detail.winner);
      document.querySelector('vim-sudoku')?.act({ kind: 'fly' });`,
    );
    assert.match(output, /'winner' does not exist on type 'GameOverDetail/);
    assert.match(output, /'"fly"' is not assignable/);
  });
});
