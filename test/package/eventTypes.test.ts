import assert from 'node:assert/strict';
import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import ts from 'typescript';
import { compile } from '../support/api/published.js';
import { pageHtml, ROOT } from '../support/pages.mjs';
import { visitFolder } from './play.js';
import { read, snippet, TAGS, write } from './support.js';

/** Inside the package, so that a file there can import it by name. */
const FOLDER = join(ROOT, '.cache/event-types');
mkdirSync(FOLDER, { recursive: true });

function errorsIn(source) {
  write(FOLDER, { 'main.ts': source });
  const program = compile([join(FOLDER, 'main.ts')]);
  return ts.formatDiagnostics(ts.getPreEmitDiagnostics(program), ts.createCompilerHost({}));
}

const detailOf = (tag, type) => `GameEventsOf<'${tag}'>['${type}']['detail']`;
const IMPORT = `import type { GameEventsOf } from 'arcade-elements';`;

const times = (count, ...actions) => Array.from({ length: count }, () => actions).flat();
const advance = (ms) => ({ kind: 'advance', ms });

/** Enough for hints, deaths, captures, shots and goals. */
const ACTIONS = {
  'vim-sudoku': [{ kind: 'command', name: 'hint' }],
  'lane-frogger': times(30, { kind: 'hop', direction: 'up' }, advance(300)),
  'night-ninja': [
    { kind: 'hint' },
    ...times(9, { kind: 'move', direction: 'right' }, { kind: 'move', direction: 'down' }),
  ],
  'football-sim': times(60, advance(10_000)),
};

async function play(game, actions) {
  await game.start();
  for (const action of actions) game.act(action);
  game.quit();
}

describe('the types of events', () => {
  it('narrow by game, kind and phase, and still take what was written without that', () => {
    assert.equal(errorsIn(read(import.meta.dirname, 'consumers/events.ts')), '');
  });

  it('compile as the manual uses them', () => assert.equal(errorsIn(snippet('frameworks.md', 'GameEventsOf')), ''));

  it('describe what the games fire, and every kind of moment in the source', async (t) => {
    const checks = [];
    for (const tag of TAGS) {
      const markup = `<script src="dist/cdn/${tag}.js"></script><${tag} seed="1" minutes="6"></${tag}>`;
      const page = await visitFolder(t, ROOT, { '/': pageHtml(markup) });
      await page.evaluate(() => {
        window.heard = [];
        for (const type of ['game-score', 'game-over', 'game-level', 'game-moment']) {
          document.addEventListener(type, ({ detail }) => window.heard.push([type, detail]));
        }
      });
      await page.$eval(tag, play, ACTIONS[tag]);
      const heard = await page.evaluate(() => window.heard);
      assert.ok(heard.some(([type]) => type === 'game-over'));
      for (const [type, detail] of heard) checks.push(`(${JSON.stringify(detail)}) satisfies ${detailOf(tag, type)};`);
      await page.close();
    }

    const sources = readdirSync(join(ROOT, 'src'), { recursive: true }).filter((file) => file.endsWith('.ts'));
    for (const file of sources) {
      const tag = TAGS.find((each) => file.includes(each)) ?? TAGS[0];
      for (const [, kind] of read(ROOT, 'src', file).matchAll(/\bmoment\('([\w-]+)'/g)) {
        checks.push(`'${kind}' satisfies Extract<${detailOf(tag, 'game-moment')}, { game: '${tag}' }>['kind'];`);
      }
    }
    assert.ok(checks.some((check) => check.startsWith("'death'")));
    assert.equal(errorsIn([IMPORT, ...checks].join('\n')), '');
  });
});
