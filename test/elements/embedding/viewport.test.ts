import { expect } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import {
  buttonNamed,
  centreOf,
  click,
  isFirefox,
  find,
  frames,
  hesitate,
  mount,
  part,
  play,
  plugGamepads,
  press,
  setScreen,
  touch,
  type,
  until,
  untilSteady,
} from '../../support/browser.js';
import { expectArrowsToMove, forEachGame, markupOf, movesOf } from './support.js';

const boxOf = (node) => node.getBoundingClientRect();
const isInView = (el) => boxOf(el).top > -1 && boxOf(el).bottom < innerHeight + 1;
const SPACER = '<div style="height:1000px"></div>';

before(() => (document.body.style.margin = 0));
afterEach(async () => {
  if (document.fullscreenElement) await document.exitFullscreen();
  delete navigator.getGamepads;
  delete navigator.keyboard;
  localStorage.clear();
  scrollTo(0, 0);
  await setScreen();
});

/** Scrolls until the game's foot is below the fold. */
async function cutOff(el) {
  // A busy Firefox can undo a scroll that closely follows another.
  for (let tries = 0; tries < 4 && (!tries || isInView(el)); tries++) {
    scrollTo(0, scrollY + boxOf(el).bottom - innerHeight - 40);
    await untilSteady(() => scrollY);
  }
  await hesitate();
  expect(isInView(el)).to.equal(false);
}

/** Unlike `click`, it does not scroll. */
const clickInPlace = (node) => sendMouse({ type: 'click', position: centreOf(node) });

async function expectInViewAtStart(el, begin) {
  await cutOff(el);
  let inView;
  el.addEventListener('game-status', ({ detail }) => detail.status === 'started' && (inView = isInView(el)));
  await begin();
  await until(() => inView !== undefined, 'the start');
  expect(inView).to.equal(true);
}

/** The ninja tells its story before a first game, unless the host has chosen a level. */
const onLongPage = (tag, attributes = 'storage="off"') =>
  SPACER + markupOf(tag, `${attributes} ${tag === 'night-ninja' ? 'level="2"' : ''}`) + SPACER;

forEachGame('partly off screen', (tag) => {
  for (const [width, height, how, pressButton] of [
    [1366, 657, 'click', clickInPlace],
    [360, 640, 'tap', (node) => touch(centreOf(node))],
  ]) {
    it(`comes into view on a ${how} on Play and on Resume at ${width}×${height}`, async () => {
      await setScreen(width, height);
      const { el } = await mount(onLongPage(tag));
      await expectInViewAtStart(el, () => pressButton(part(el, 'start-button')));
      el.pause();
      await expectInViewAtStart(el, () => pressButton(buttonNamed(el, 'Resume')));
    });
  }

  it('comes into view when a key or a gamepad starts, resumes or closes the help', async () => {
    const { el } = await mount(onLongPage(tag));
    el.focus();
    await expectInViewAtStart(el, () => press('Enter'));
    await press('p');
    await expectInViewAtStart(el, () => press('p'));
    await press('?');
    await expectInViewAtStart(el, () => press('Escape'));
    if (tag === 'vim-sudoku') return;
    el.pause();
    await expectInViewAtStart(el, () => plugGamepads().push(9));
  });

  it('comes into view on Continue', async () => {
    const first = await play(onLongPage(tag, ''));
    await expectArrowsToMove(first.el);
    first.page.remove();
    const { el } = await mount(onLongPage(tag, ''));
    await expectInViewAtStart(el, () => clickInPlace(part(el, 'continue-button')));
  });

  it('never scrolls for start(), resume() or autostart, but does for the first input after autostart', async () => {
    const { el } = await mount(onLongPage(tag));
    await cutOff(el);
    const top = scrollY;
    el.autostart = true;
    await until(() => el.status === 'started');
    await frames();
    expect(scrollY).to.equal(top);
    await clickInPlace(part(el, 'board'));
    expect(isInView(el)).to.equal(true);

    el.pause();
    await cutOff(el);
    await el.start();
    el.pause();
    el.resume();
    await frames();
    expect([el.status, scrollY]).to.eql(['started', top]);
  });
});

forEachGame('in fullscreen', (tag) => {
  const fillsViewport = (el) => boxOf(part(el, 'frame')).width === innerWidth;

  /** Opens something for Escape to leave, and returns whether it is still open. */
  async function enterMode(el) {
    await type(tag === 'vim-sudoku' ? 'wi' : '?');
    const isOpen = () => el.state.mode === 'edit' || !!el.controller.shell.screen;
    expect(isOpen()).to.equal(true);
    return isOpen;
  }

  async function enterFullscreen(prepare) {
    const { el } = await play(markupOf(tag, 'storage="off" auto-pause="off" style="width:600px"'));
    prepare(el);
    await click(part(el, 'fullscreen-button'));
    await until(() => fillsViewport(el), 'fullscreen');
    await untilSteady(() => `${innerWidth} ${innerHeight} ${!!document.fullscreenElement}`);
    return el;
  }

  const setKeyboard = (value) => Object.defineProperty(navigator, 'keyboard', { value, configurable: true });

  it('that fills the viewport leaves its mode on one Escape, and fullscreen on the next', async () => {
    const el = await enterFullscreen((game) => (game.requestFullscreen = undefined));
    const isOpen = await enterMode(el);
    await press('Escape');
    expect([isOpen(), fillsViewport(el)]).to.eql([false, true]);
    await press('Escape');
    expect(fillsViewport(el)).to.equal(false);
  });

  it('asks the browser for Escape, and gives it back after leaving its mode and then fullscreen', async function () {
    // Firefox has no Keyboard Lock.
    const { keyboard } = navigator;
    if (isFirefox) this.skip();
    const calls = [];
    const spy = (name) => (keys) => {
      calls.push(`${name} ${keys ?? ''}`.trim());
      return keyboard[name](keys);
    };
    const el = await enterFullscreen(() => setKeyboard({ lock: spy('lock'), unlock: spy('unlock') }));
    const isOpen = await enterMode(el);
    await press('Escape');
    expect([isOpen(), document.fullscreenElement === el, calls]).to.eql([false, true, ['lock Escape']]);
    await press('Escape');
    await until(() => calls.includes('unlock') && !fillsViewport(el), 'the way out');
  });

  it('leaves its mode and stays large where the browser keeps Escape to itself', async () => {
    const el = await enterFullscreen(() => setKeyboard(undefined));
    expect(document.fullscreenElement === el).to.equal(true);
    const isOpen = await enterMode(el);
    // All that a page sees of that Escape. A driver's keys never reach the browser's own shortcuts.
    await document.exitFullscreen();
    await until(() => !isOpen() && fillsViewport(el), 'the mode to be left');
    await press('Escape');
    expect(fillsViewport(el)).to.equal(false);
  });

  it('goes back to its place at once when the browser leaves fullscreen with no mode to leave', async () => {
    const el = await enterFullscreen(() => setKeyboard(undefined));
    await document.exitFullscreen();
    await untilSteady(() => boxOf(part(el, 'frame')).width);
    expect(boxOf(part(el, 'frame')).width).to.equal(600);
  });
});

forEachGame('in a box that scales or shrinks', (tag) => {
  const scaled = (scale) =>
    `<div style="width:360px;transform-origin:0 0;transform:scale(${scale})">${markupOf(tag, 'storage="off" style="height:480px"')}</div>`;

  it('is sharp under a transform, also one that comes while it is paused', async () => {
    const { el, page } = await play(scaled(2));
    el.pause();
    const canvas = find(el, '.canvas canvas');
    // The other games are drawn by the browser, which scales them itself.
    if (!canvas) return expect(find(el, 'canvas')).to.equal(null);
    for (const scale of [2, 3, 1]) {
      page.firstChild.style.transform = `scale(${scale})`;
      await frames(3);
      expect(canvas.width).to.equal(360 * scale);
    }
  });

  it('takes a tap where it looks under a transform', async () => {
    const tapped = [];
    await setScreen(800, 1000);
    for (const scale of [1, 2]) {
      const { el, page } = await play(scaled(scale));
      await frames();
      const { x, y, width, height } = boxOf(part(el, 'board'));
      const point = (across) => [Math.round(x + width * across), Math.round(y + height * 0.84)];
      // Football has no use for a tap, so it gets a drag.
      await (tag === 'football-sim' ? touch(point(0.5), point(0.7)) : touch(point(0.8)));
      await until(() => movesOf(el).length, 'the tap');
      tapped.push(movesOf(el)[0]);
      page.remove();
    }
    expect(tapped[1]).to.eql(tapped[0]);
  });

  it('has a natural width in a bare dialog, and gives way on a phone', async () => {
    const { el, page } = await mount(`<dialog>${markupOf(tag)}</dialog>`);
    page.firstChild.showModal();
    // A scroll bar may take some of it.
    expect(boxOf(el).width).to.be.within(620, 640);
    await setScreen(400, 640);
    expect(page.firstChild.scrollWidth).to.equal(page.firstChild.clientWidth);
    page.firstChild.close();
    const inRow = await mount(`<div style="display:flex"><div>${markupOf(tag)}</div></div>`);
    expect(boxOf(inRow.el).width).to.equal(boxOf(inRow.page).width);
  });
});
