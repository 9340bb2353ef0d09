// Safari's engine: each game comes through the loader, and is started, finished and shared.
import assert from 'node:assert/strict';
import { after, it } from 'node:test';
import { GAMES } from '../../scripts/games.mjs';
import { verifyReplay } from '../../src/verify.js';
import { installClock } from '../support/fakeClock.mjs';
import { LOADER } from '../support/firstPlay.js';
import { pageHtml, ROOT, serve, until } from '../support/pages.mjs';
import { finishRun, QUICK_DAILY } from '../support/playable.js';
import { launchWebKit } from './driver.js';

const CONTROL = '\uE009';
const ARROWS = ['\uE013', '\uE012', '\uE015', '\uE014'];

const PRELUDE = `<script>
  // tsx names the functions that tests hand to a page.
  window.__name = (value) => value;
  (${installClock})();
  window.finishRun = ${finishRun};
  window.heard = [];
  for (const type of ['game-over', 'game-moment', 'game-error'])
    document.addEventListener(type, ({ detail }) => heard.push({ type, ...detail }));
  addEventListener('error', ({ message }) => heard.push({ type: 'game-error', message }));
  addEventListener('unhandledrejection', ({ reason }) => heard.push({ type: 'game-error', message: String(reason) }));
</script>`;

const pageOf = (tag) =>
  pageHtml(`${PRELUDE}${LOADER}<textarea></textarea>
    <${tag} id="game" ${QUICK_DAILY[tag]} share-url="here" style="height:520px"></${tag}>`);

const server = await serve(ROOT, Object.fromEntries(GAMES.map((tag) => [`/${tag}.html`, pageOf(tag)])));
const page = await launchWebKit();
after(() => page.close().finally(server.close));

const get = (name) => page.evaluate((name) => window.game[name], name);
const heard = (type) => page.evaluate((type) => window.heard.filter((event) => event.type === type), type);

/** A deliberate click on a part, once it is there and at rest. */
async function click(name) {
  const pointOf = (name) => {
    const part = window.game.shadowRoot?.querySelector(`[part~="${name}"]`);
    // A screen is rearranged, or kept from sight, until the features that it asks for have come.
    if (!part || part.closest('.starting') || window.game.controller.shell.code.pending) return null;
    for (const entrance of part.closest('.card')?.getAnimations() ?? []) entrance.finish();
    window.testClock.skip(1000);
    part.scrollIntoView({ block: 'nearest' });
    const { x, y, width, height } = part.getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  };
  let point;
  await until(async () => (point = await page.evaluate(pointOf, name)));
  await page.click(point);
}

async function clipboardText() {
  await page.evaluate(() => document.querySelector('textarea').focus());
  await page.press(CONTROL, 'v');
  const pasted = () => page.evaluate(() => document.querySelector('textarea').value);
  await until(pasted);
  return pasted();
}

for (const tag of GAMES) {
  it(`${tag} starts by a click, takes keys, ends as it does in Node, and shares a link that opens`, async () => {
    await page.goto(`${server.url}/${tag}.html`);
    await click('start-button');
    await until(async () => (await get('status')) === 'started');
    for (const key of ARROWS) await page.press(key);
    await until(async () => (await get('replay')).actions.some((entry) => typeof entry !== 'number'));

    await page.evaluate(() => window.finishRun(window.game));
    const { replay, outcome, score } = (await heard('game-over')).at(-1);
    const verdict = verifyReplay(replay);
    assert.notEqual(outcome, 'abandoned');
    assert.deepEqual([verdict.ok, verdict.outcome, verdict.score], [true, outcome, score]);

    await click('share-button');
    const shared = async () => (await heard('game-moment')).find(({ kind }) => kind === 'share');
    await until(shared);
    assert.equal((await shared()).method, 'clipboard');
    const link = (await clipboardText()).split('\n').at(-1);
    assert.ok(link.startsWith(`${server.url}/${tag}.html#`), link);
    assert.deepEqual(await heard('game-error'), []);

    await page.goto('about:blank');
    await page.goto(link);
    await until(async () => (await heard('game-moment')).some(({ kind }) => kind === 'challenge-open'));
    assert.deepEqual(await heard('game-error'), []);
  });
}
