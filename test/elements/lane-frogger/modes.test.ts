import { expect } from '@open-wc/testing';
import { planFroggerHome } from '../../../src/games/lane-frogger/engine/index.js';
import { verifyReplay } from '../../../src/verify.js';
import { find, findAll, frames, mount, part, play, setScreen, textOf, until } from '../../support/browser.js';
import { go, MEADOW, moments, picture, playing } from './support.js';

const game = (attributes) => `<lane-frogger auto-pause="off" ${attributes}></lane-frogger>`;
const ROAD = 'mode="endless" seed="1"';

/** Goes to so many more bays or verges, with no frame in between. */
function onward(el, count) {
  for (let i = 0; i < count; i++) for (const action of planFroggerHome(el)) el.act(action);
}

/** Presses a button that starts a run. Returns the run's options. */
async function startBy(el, name) {
  await until(() => part(el, name));
  part(el, name).click();
  await until(() => el.status === 'started');
  return el.definition.options;
}

async function openMap(el) {
  await until(() => part(el, 'map-button'));
  part(el, 'map-button').click();
  await until(() => part(el, 'map'));
  return findAll(el, '[part~=map-stop]');
}

/** The words that are written on a canvas during `work`, and in the frames after it. */
async function wordsDrawn(work) {
  const texts = [];
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = (text) => texts.push(text);
  try {
    await work();
    await frames(3);
  } finally {
    CanvasRenderingContext2D.prototype.fillText = fillText;
  }
  return [...new Set(texts)].filter((text) => /[a-z]/.test(text));
}

describe('the tour', () => {
  it('stores the stars, goes on to the next board, and shows both on the map of another element', async () => {
    const { el, log } = await play(game('mode="tour" storage="tour"'));
    onward(el, 5);
    await until(() => part(el, 'tour-stars'));
    expect(log.of('game-over')[0].rating.stars).to.equal(3);
    expect(find(el, '[data-main]')).to.equal(part(el, 'next-button'));
    expect(await startBy(el, 'next-button')).to.include({ level: 2, seed: 'tour' });
    el.quit();

    const other = await mount(game('mode="tour" storage="elsewhere"'));
    expect(await other.el.importData(await el.exportData())).to.equal(true);
    const stops = await openMap(other.el);
    expect(stops.map((stop) => stop.disabled)).to.eql([false, false, ...Array(18).fill(true)]);
    expect(stops[0].ariaLabel).to.match(/^1\. School Run, 3 of 3 stars, 0:\d\d$/);
    await expect(other.el).to.be.accessible();
  });

  it('has art of its own in each place', async () => {
    const { el } = await mount(game('storage="off"'));
    const pictures = new Set();
    for (const place of [undefined, 'town', 'railway', 'harbour', 'winter']) {
      el.board = { ...MEADOW, name: `${place}`, place };
      await until(() => el.controller.shell.sim?.course.options.board.name === `${place}`);
      await frames();
      pictures.add(picture(el));
    }
    expect(pictures.size).to.equal(5);
  });
});

describe('the endless road', () => {
  it('ends with the distance and its cause, verifies, and flags the best and the rival in a race', async () => {
    const { el, log } = await play(game(`${ROAD} storage="off"`));
    onward(el, 2);
    const { score } = el;
    go(el, 20_000);
    await until(() => part(el, 'result-screen'));
    expect(textOf(part(el, 'result-screen'))).to.include(`The storm caught up ${score} rows`);
    const [{ replay }] = log.of('game-over');
    expect(verifyReplay(replay, { game: 'lane-frogger', mode: 'endless', seed: 1 })).to.include({ ok: true, score });

    expect(await wordsDrawn(() => el.race(replay, 'Ana'))).to.eql([`Best ${score}`, `Ana ${score}`]);
    onward(el, 3);
    go(el, 20_000);
    await until(() => part(el, 'new-best'));
    expect(moments(log, 'challenge-end')[0].outcome).to.equal('won');
  });
});

describe('at 360 px', () => {
  before(() => setScreen(360, 640));
  after(() => setScreen());

  it('the notice of a death is over the far bank by the time that the next frog starts', async () => {
    const { el } = await playing('', { ...MEADOW, rows: [...MEADOW.rows.slice(0, -1), { kind: 'home', bays: [1] }] });
    go(el, ...Array(6).fill('up'), 1000);
    await el.updateComplete;
    const [notice, board] = [part(el, 'notice'), find(el, 'canvas')].map((node) => node.getBoundingClientRect());
    expect(el.state.deaths).to.equal(1);
    expect(notice.bottom).to.be.below(board.top + board.height / 7);
  });

  it('the notice of a death on an endless road is behind the next frog', async () => {
    const { el } = await play(game(`${ROAD} lives="2" storage="off"`));
    while (!el.state.deaths) go(el, 500);
    go(el, el.state.respawn);
    el.controller.shell.clock.wait(true);
    await el.updateComplete;
    const [notice, board] = [part(el, 'notice'), find(el, 'canvas')].map((node) => node.getBoundingClientRect());
    expect(el.state).to.include({ deaths: 1, respawn: 0 });
    expect(notice.top).to.be.above(board.top + board.height * 0.8);
  });
});
