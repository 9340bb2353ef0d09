import { expect } from '@open-wc/testing';
import { planFroggerHome } from '../../../src/games/lane-frogger/engine/index.js';
import { verifyReplay } from '../../../src/verify.js';
import {
  buttonNamed,
  find,
  findAll,
  frames,
  mount,
  part,
  play,
  setScreen,
  textOf,
  until,
} from '../../support/browser.js';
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

describe('the modes', () => {
  it('are all offered unless the host sets one, and start() plays the arcade game', async () => {
    const { el } = await mount(game('storage="off"'));
    expect(findAll(el, '[part~=mode] button').map(textOf)).to.eql(['Arcade', 'Tour', 'Endless']);
    await el.start();
    expect(el.definition.options).not.to.have.property('mode');
    el.quit();
    await el.updateComplete;
    buttonNamed(el, 'Endless').click();
    expect(await startBy(el, 'start-button')).to.include({ mode: 'endless', lives: 1 });
    el.quit();
    el.mode = 'tour';
    await until(() => part(el, 'tour-board'));
    expect(part(el, 'mode')).to.equal(null);
  });
});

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

  it('plays the same board again, though the next is open', async () => {
    const { el } = await play(game('mode="tour" storage="off"'));
    onward(el, 5);
    expect(await startBy(el, 'start-button')).to.include({ level: 1 });
  });

  it('gives one star with help, and nothing for a race', async () => {
    const { el, log } = await play(game('mode="tour" practice storage="off"'));
    onward(el, 5);
    expect(log.of('game-over')[0].rating.stars).to.equal(1);

    const racer = await mount(game('storage="off"'));
    await racer.el.race(el.replay);
    onward(racer.el, 5);
    expect(racer.el.status).to.equal('game-won');
    expect((await openMap(racer.el))[1].disabled).to.equal(true);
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

  it('saves and loads far up the road, and tells of each new place', async () => {
    const { el, log } = await play(game(`${ROAD} storage="off"`));
    onward(el, 5);
    expect(moments(log, 'place')).to.have.length(1);
    el.pause();
    const other = await mount(game('storage="off"'));
    expect(await other.el.load(el.save())).to.equal(true);
    expect(other.el.state).to.eql(el.state);
  });

  it('names the twist of a daily on the start screen, and gives it three frogs', async () => {
    const { el } = await mount(game('mode="endless" seed="daily" storage="off"'));
    await until(() => part(el, 'twist'));
    const said = textOf(part(el, 'twist')).toLowerCase();
    await el.start();
    expect(said).to.include(el.definition.endless.twist.replace('-', ' ')).and.include('3 frogs');
    expect(el.state.lives).to.equal(3);
  });
});

describe('at 360 px', () => {
  it('the notice of a death is over the far bank by the time that the next frog starts', async () => {
    await setScreen(360, 640);
    const { el } = await playing('', { ...MEADOW, rows: [...MEADOW.rows.slice(0, -1), { kind: 'home', bays: [1] }] });
    go(el, ...Array(6).fill('up'), 1000);
    await el.updateComplete;
    const [notice, board] = [part(el, 'notice'), find(el, 'canvas')].map((node) => node.getBoundingClientRect());
    expect(el.state.deaths).to.equal(1);
    expect(notice.bottom).to.be.below(board.top + board.height / 7);
    await setScreen();
  });
});
