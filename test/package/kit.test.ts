// demo/kit/, as an outside author has it: a package of its own, with the tarball installed.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { ageTickets, startCommand } from '../../server/test/support.js';
import { ROOT } from '../support/pages.mjs';
import { LAPTOP, openProfile, PHONE } from './profile.js';
import { bundle, copyOf, install, pack, read, run, tool, write } from './support.js';

const TAG = 'sinking-stones';
const ARROWS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' };
const SOURCES = ['rules.js', 'rules.test.js', 'game.js', 'looks.js', 'page.js', 'index.html', 'boards.json'];
const HOUR_MS = 3_600_000;

const project = copyOf(join(ROOT, 'demo/kit'));
await install(project, await pack());
await run(project, 'npm', 'run', 'build');
const { default: rules, leapsIn } = await import(pathToFileURL(join(project, 'rules.js')).href);

/** The leaps that cross every stone. */
function routeFrom(state) {
  if (rules.result(state).outcome === 'won') return [];
  for (const { way } of leapsIn(state)) {
    const rest = routeFrom(rules.step(state, { kind: 'leap', way }));
    if (rest) return [way, ...rest];
  }
}

async function open(t, markup, viewport) {
  const routes = { '/page.js': read(project, 'dist/page.js') };
  const profile = await openProfile(t, { routes, tag: TAG });
  const address = profile.addressOf(`<script type="module" src="/page.js"></script>${markup}`);
  return { profile, address, tab: await profile.open(address, viewport) };
}

async function cross(tab) {
  for (const way of routeFrom(await tab.get('state'))) {
    await tab.skip(100);
    await tab.game((game) => game.act({ kind: 'advance', ms: 300 }));
    await tab.keys(ARROWS[way]);
  }
  await tab.untilStatus('game-won');
}

describe("the kit's demo", () => {
  it('passes its own test, and imports only documented entries', async () => {
    assert.match(await run(project, 'env', '-u', 'NODE_TEST_CONTEXT', 'npm', 'test'), /pass 1/);
    const imports = SOURCES.flatMap((name) => [...read(project, name).matchAll(/'(arcade-elements[^']*)'/g)]);
    assert.deepEqual([...new Set(imports.map(([, entry]) => entry))].sort(), [
      'arcade-elements/game-archive',
      'arcade-elements/kit',
      'arcade-elements/kit/engine',
    ]);
  });

  it('holds every piece of code that the tutorial shows', () => {
    const squeezed = (code) => code.replace(/\s+/g, ' ').trim();
    const all = squeezed(SOURCES.map((name) => read(project, name)).join('\n'));
    const blocks = [...read(ROOT, 'docs/making-a-game.md').matchAll(/^```(?:js|json|html)\n(.*?)^```/gms)];
    assert.ok(blocks.length > 5);
    for (const [, code] of blocks) assert.ok(all.includes(squeezed(code)), code);
  });

  it('is played by touch through a reload, shows in the archive, and has its link raced by keys', async (t) => {
    const sheet = '<script>navigator.share = async (data) => void (window.shared = data);</script>';
    const markup = `<${TAG} id="stones" seed="daily" size="4" share-url="here"></${TAG}>`;
    const { profile, tab } = await open(t, `${sheet}${markup}<game-archive for="stones"></game-archive>`, PHONE);
    profile.setTime('2027-01-04T12:00');
    await (await tab.reload()).play();
    const [way] = routeFrom(await tab.get('state'));
    await tab.skip();
    await tab.page.tap(`>>> button[aria-label^="${way}" i]`);
    await tab.page.waitForFunction((tag) => document.querySelector(tag).score === 2, {}, TAG);
    await (await tab.reload()).play('continue-button');
    assert.equal(await tab.get('score'), 2);
    await cross(tab);
    assert.match(await tab.text('result-screen'), /Dry feet! 11 of 11 stones .*Daily streak: 1 day/);
    await tab.page.waitForSelector('game-archive >>> [part~=day][aria-label*="olved"]');
    await tab.click('share-button');
    const { url, text } = await (await tab.page.waitForFunction(() => window.shared)).jsonValue();
    assert.equal(text, 'Sinking Stones 2027-01-04 · ★★★ · 11 of 11 stones');

    const friend = await (await openProfile(t, { tag: TAG })).open(url, LAPTOP);
    assert.equal(await friend.text('challenge-button'), 'Beat 11 of 11 stones');
    await friend.play('challenge-button');
    await friend.game((game) => game.act({ kind: 'advance', ms: 3_600_000 }));
    await cross(friend);
    assert.match(await friend.text('comparison'), /You lost the race/);
  });

  it('reports a bad option as any game does', async (t) => {
    const { tab } = await open(t, `<${TAG} size="9"></${TAG}>`);
    assert.equal(await tab.text('error'), 'size: "9" is out of range; use 4 to 7');
  });

  it('is ranked on a server that has its rules from the config, and a forged score is not', async (t) => {
    const config = JSON.parse(read(project, 'boards.json'));
    const server = await startCommand({ cwd: project, config });
    t.after(() => server.stop());
    assert.ok(server.url, server.error);
    const board = `<game-leaderboard for="stones" src="${server.url}" board="daily-stones"></game-leaderboard>`;
    const script = '<script src="/dist/cdn/game-leaderboard.js"></script>';
    const { tab } = await open(t, `${script}<${TAG} id="stones" player="Mai"></${TAG}>${board}`);
    await tab.page.waitForFunction((tag) => document.querySelector(tag).standing?.board === 'ranked', {}, TAG);
    await tab.play();
    await ageTickets(`file:${join(project, 'leaderboard.db')}`, HOUR_MS);
    await cross(tab);
    await tab.page.waitForSelector('game-leaderboard >>> tbody tr');
    assert.match((await tab.texts('tbody tr')).join(), /Mai.*18/);

    const { post } = await server.enter('daily-stones', 'Forger');
    const forged = { ...(await tab.get('replay')), actions: [500] };
    forged.definition.start.visited = 18;
    await ageTickets(`file:${join(project, 'leaderboard.db')}`, HOUR_MS);
    assert.equal((await post(forged)).code, 'wrong-options');
  });

  it('is refused by the server, with the cause, if its module is missing or is another game’s', async () => {
    const boards = { a: { game: TAG, module: 'gone.js' }, b: { game: 'other-game', module: 'rules.js' } };
    const { error } = await startCommand({ cwd: project, config: { boards } });
    assert.match(
      error,
      /boards.a: module: could not be imported.*boards.b: module: has the rules of "sinking-stones"/s,
    );
  });
});

describe('the kit', () => {
  it('brings no game with it, and its engine no Lit', async () => {
    const filesOf = async (entry) => (await bundle(project, `export * from 'arcade-elements/${entry}';`)).files.join();
    assert.doesNotMatch(await filesOf('kit'), /\/games\//);
    assert.doesNotMatch(await filesOf('kit/engine'), /\/games\/|\/shell\/|lit/);
  });

  it('infers the state and the actions of a game', async () => {
    const compilerOptions = { target: 'es2022', module: 'nodenext', strict: true, noEmit: true, types: [] };
    write(project, {
      'tsconfig.json': JSON.stringify({ compilerOptions, files: ['main.ts'] }),
      'main.ts': `import { defineGame, html } from 'arcade-elements/kit';
        import { createTimeline, integer, type Rules } from 'arcade-elements/kit/engine';
        const rules: Rules<{ sum: number }, { kind: 'add' }, { from: number }> = {
          game: 'count-up',
          options: { from: { parse: integer(0, 9), default: 1 } },
          start: (random, { from }) => ({ sum: from + random.below(3) }),
          step: ({ sum }) => ({ sum: sum + 1 }),
          result: ({ sum }) => ({ score: sum }),
        };
        createTimeline(rules, { from: 2 }).state.sum satisfies number;
        const Game = defineGame({
          rules,
          texts: { en: { title: 'Count', goal: 'Count up.' } },
          render: ({ state, act }) => html\`<button @click=\${() => act({ kind: 'add' })}>\${state.sum}</button>\`,
          // @ts-expect-error
          onKey: () => ({ kind: 'take' }),
        });
        new Game().state?.sum satisfies number | undefined;`,
    });
    await run(project, tool('tsc'));
  });
});
