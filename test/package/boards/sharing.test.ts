import assert from 'node:assert/strict';
import { it } from 'node:test';
import { decodeLink, encodeLink } from '../../../src/shell/features/challenges/linkCode.js';
import {
  finishRun,
  inGame,
  markupFor,
  onBoard,
  openService,
  playRun,
  press,
  pressInGame,
  pressToStart,
  untilGameIs,
  untilShown,
  untilThere,
  visit,
} from './support.js';

const SHARING = { game: 'share-url="here" player="Mai"' };
const textOf = async (page, name) => (await untilThere(page, inGame(name))).evaluate((part) => part.innerText);

/** Presses Share, and gives the code in the link, if there is one. */
async function share(page) {
  await page.evaluate(() => {
    globalThis.copied = new Promise((resolve) => (navigator.clipboard.writeText = async (text) => resolve(text)));
  });
  await pressInGame(page, 'share-button');
  return /#[\w-]+=(\S+)/.exec(await page.evaluate(() => globalThis.copied))?.[1];
}

async function follow(t, tag, service, code) {
  const page = await visit(t, markupFor(tag, service, { game: 'share-url="here"' }));
  await page.evaluate((hash) => (location.hash = hash), `${tag}=${code}`);
  await page.reload();
  return page;
}

for (const tag of ['vim-sudoku', 'football-sim']) {
  it(`a ranked run of ${tag} is shared without its seed or moves, and a friend who takes it up is ranked`, async (t) => {
    const service = await openService(t);
    const mai = await visit(t, markupFor(tag, service, SHARING));
    await playRun(mai, service, 1);
    await untilShown(mai, 'status', /You are number 1/);
    const code = await share(mai);
    const content = await decodeLink(code);
    assert.deepEqual(Object.keys(content).sort(), ['daily', 'name', 'result']);
    const { options } = await service.enter(tag, 'Other');
    assert.ok(!JSON.stringify(content).includes(options.seed));
    await mai.reload();
    assert.deepEqual(Object.keys(await decodeLink(await share(mai))).sort(), ['daily', 'name', 'result']);

    const friend = await follow(t, tag, service, code);
    await pressToStart(friend, 'challenge-button');
    await untilShown(friend, 'status', /This run is ranked/);
    assert.match(await textOf(friend, 'ghost'), /Mai.*Beat/s);
    await service.ageTickets();
    await finishRun(friend, 2);
    await untilShown(friend, 'status', /You are number [12]/);
    assert.match(await textOf(friend, 'comparison'), /Mai · unverified/);

    await press(friend, onBoard('race-button'));
    await untilGameIs(friend, 'started');
    await finishRun(friend, 3);
    assert.equal(await share(friend), undefined);
  });
}

it('a ranked link offers no race on another day, and makes none of an unranked game', async (t) => {
  const tag = 'vim-sudoku';
  const service = await openService(t);
  const mai = await visit(t, markupFor(tag, service, SHARING));
  await playRun(mai, service);
  const code = await share(mai);
  const content = await decodeLink(code);
  const earlier = await encodeLink({ ...content, daily: { ...content.daily, date: '2026-01-02' } });
  const late = await follow(t, tag, service, earlier);
  await untilShown(late, 'status', /Press Play/);
  assert.match(await textOf(late, 'challenge'), /^Mai’s result in the ranked game of Jan 2: [\d,]+ · unverified$/m);
  assert.equal(await late.$(inGame('challenge-button')), null);

  const offline = await follow(t, tag, service, code);
  await untilThere(offline, inGame('challenge-button'));
  await service.kill();
  await pressInGame(offline, 'challenge-button');
  await pressToStart(offline, 'confirm-button');
  await untilShown(offline, 'status', /this run is unranked/);
  assert.equal(await offline.$(inGame('ghost')), null);
});
