import { expect } from '@open-wc/testing';
import { DEATHS, MORE_DEATHS } from '../../../src/games/lane-frogger/engine/messages.js';
import { en } from '../../../src/games/lane-frogger/locales/en.js';
import { vi } from '../../../src/games/lane-frogger/locales/vi.js';
import { DEATH_SCENES } from '../../../src/games/lane-frogger/view/deaths.js';
import { PALETTE } from '../../../src/games/lane-frogger/view/palette.js';
import { Pen } from '../../../src/games/lane-frogger/view/pen.js';
import { find, findAll, frames, part, pretendTouch, setScreen, until } from '../../support/browser.js';
import { go, HOME, lane, MEADOW, picture, playing, SAFE, waiting } from './support.js';

const CAUSES = Object.keys({ ...DEATHS, ...MORE_DEATHS });

function hasPixel(el, rgb) {
  const canvas = find(el, 'canvas');
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return data.some((_, i) => i % 4 === 0 && rgb.every((value, j) => data[i + j] === value));
}

describe('the art', () => {
  it('has a scene and a message of its own for each cause of death', () => {
    const colors = Object.fromEntries(Object.entries(PALETTE).map(([name, [dark]]) => [name, dark]));
    const scenes = CAUSES.map((cause) => {
      const ctx = document.createElement('canvas').getContext('2d');
      ctx.translate(75, 75);
      const sprites = { cache: new Map(), density: 1, createCanvas: () => document.createElement('canvas') };
      DEATH_SCENES[cause](new Pen(ctx, colors, sprites), 0.3);
      return ctx.canvas.toDataURL();
    });
    const texts = [en, vi].map((locale) => CAUSES.map((cause) => locale[`death_${cause}`]).filter(Boolean));
    expect([scenes, ...texts].map((list) => new Set(list).size)).to.eql([12, 12, 12]);
  });

  it('draws each built-in kind in its own way, and something for an invented one', async () => {
    const kinds =
      'car taxi racer bulldozer truck bus bike log raft lily-pad turtle crocodile otter snake hedgehog yeti';
    const boardWith = (kind, count) => ({
      width: 8,
      rows: [SAFE, SAFE, { kind: 'home', bays: [4] }],
      hazards: [{ row: 1, lane: lane(kind, 2, { count }) }],
    });
    const { el } = await waiting('', boardWith('car', 0));
    const pictures = [picture(el)];
    for (const kind of kinds.split(' ')) {
      el.board = boardWith(kind, 1);
      await until(() => el.controller.shell.sim.course.field.lanes[0].items[0]?.kind === kind);
      await frames();
      pictures.push(picture(el));
    }
    expect(new Set(pictures).size).to.equal(17);
  });

  it('draws a long turtle as several', async () => {
    const rows = [SAFE, SAFE, { kind: 'home', bays: [4] }];
    const board = { width: 8, rows, hazards: [{ row: 1, lane: lane('turtle', 3) }] };
    const plain = picture((await waiting('', board)).el);
    const { el } = await waiting('', { ...board, kinds: { turtle: { parts: 3 } } });
    const pair = await waiting('', { ...board, kinds: { turtle: { parts: 2 } } });
    expect([picture(el) === plain, picture(pair.el) === plain]).to.eql([true, false]);
  });

  it("takes the page's colours as they change", async () => {
    const { el, page } = await playing();
    expect(hasPixel(el, [1, 2, 3])).to.equal(false);
    page.style.cssText = '--arcade-frog: rgb(1 2 3); --arcade-water: rgb(4 5 6)';
    await until(() => hasPixel(el, [1, 2, 3]) && hasPixel(el, [4, 5, 6]));
  });
});

it('a notice keeps clear of the frog that died, and of the next one', async () => {
  const { el } = await playing('', { ...MEADOW, start: 4 });
  const place = async () => (await el.updateComplete, part(el, 'notice').offsetTop / part(el, 'board').offsetHeight);
  go(el, ...HOME);
  const first = await place();
  go(el, 1100);
  expect(await place()).to.be.below(0.05);
  expect(first).to.be.within(0.5, 0.7);
});

describe('the layout', () => {
  after(() => setScreen());

  for (const [width, height] of [
    [280, 600],
    [360, 640],
    [640, 360],
    [900, 700],
  ]) {
    it(`fits the board, the HUD and every button at ${width} by ${height}`, async () => {
      await setScreen(width + 16, height);
      const { el } = await playing('practice combo');
      pretendTouch(el);
      await frames();
      const frame = el.getBoundingClientRect();
      expect(frame.height).to.be.at.most(height);
      const board = part(el, 'board').getBoundingClientRect();
      expect(Math.min(board.width, board.height)).to.be.at.least(270);
      const buttons = findAll(el, '.bar button').map((button) => button.getBoundingClientRect());
      expect(buttons).to.have.length(9);
      for (const box of buttons) {
        expect(Math.min(box.width, box.height)).to.be.at.least(44);
        expect(box.left >= frame.left && box.right <= frame.right && box.bottom <= frame.bottom).to.equal(true);
        expect(box.top >= board.bottom || box.left >= board.right).to.equal(true);
      }
      const stats = find(el, '.stats');
      expect(stats.scrollWidth).to.be.at.most(stats.clientWidth);
    });
  }
});

for (const theme of ['dark', 'light']) {
  it(`every screen is accessible in the ${theme} theme`, async () => {
    const { el } = await waiting(`theme="${theme}" practice combo lives="1" seconds="10"`, MEADOW);
    const screens = [
      () => {},
      () => el.controller.shell.screens.open('help'),
      async () => {
        await el.start();
        pretendTouch(el);
        el.controller.hint();
      },
      () => el.pause(),
      () => (el.resume(), go(el, 'up', 10_000)),
      async () => (await el.watch(el.replay), el.pause()),
    ];
    for (const show of screens) {
      await show();
      await el.updateComplete;
      await expect(el).to.be.accessible();
    }
    expect(el.status).to.equal('replaying');
  });
}
