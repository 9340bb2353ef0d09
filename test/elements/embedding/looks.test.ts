import { expect, fixture as container } from '@open-wc/testing';
import { emulateMedia } from '@web/test-runner-commands';
import '../../../src/languages/de.js';
import {
  brokenWords,
  click,
  find,
  findAll,
  frames,
  isFirefox,
  mount,
  part,
  play,
  press,
  setScreen,
  until,
  pretendTouch,
} from '../../support/browser.js';
import { expectArrowsToMove, fixture, forEachGame, manifest, markupOf, settleAnimations } from './support.js';

const boxOf = (node) => node.getBoundingClientRect();
const shown = (nodes) => nodes.filter((node) => boxOf(node).width > 0);

function expectInside(node, outer, what) {
  const [a, b] = [boxOf(node), boxOf(outer)];
  expect(Math.min(a.left - b.left, a.top - b.top, b.right - a.right, b.bottom - a.bottom), what).to.be.at.least(-1);
}

/** Visits the start screen, help, play, pause, a result and a replay. */
async function eachScreen(el, tag, visit) {
  const replay = await fixture(tag, 'replay');
  el.focus();
  for (const go of [
    () => {},
    () => press('?'),
    () => el.start(),
    () => el.pause(),
    () => el.load(replay),
    () => el.watch(replay),
  ]) {
    await go();
    if (el.status === 'replaying') el.pause();
    await settleAnimations(el);
    await visit();
  }
}

forEachGame('under the styles of its page', (tag) => {
  before(() => (document.body.style.margin = 0));
  afterEach(() => setScreen());

  for (const [width, height] of [
    [280, 560],
    [360, 640],
    [640, 360],
    [900, 700],
  ]) {
    it(`has its final height at once, and fits its board and controls at ${width}×${height}`, async () => {
      await setScreen(width, height);
      const el = await container(markupOf(tag));
      const first = boxOf(el);
      expect([first.width, first.height <= height, first.height >= 280]).to.eql([width, true, true]);
      pretendTouch(el);
      await el.start();
      await settleAnimations(el);
      expect(boxOf(el).height).to.equal(first.height);
      for (const node of [part(el, 'board'), ...shown(findAll(el, 'button'))])
        expectInside(node, el, node.outerHTML.slice(0, 200));
      const small = shown(findAll(el, 'button')).filter(
        (node) => boxOf(node).height < 43.5 || boxOf(node).width < (width < 360 ? 38 : 43.5),
      );
      expect(small.map((node) => node.outerHTML.slice(0, 200))).to.eql([]);
    });
  }

  it('leaves room for its margins, and fills a box that the page gives it', async () => {
    await setScreen(900, 700);
    const spaced = await mount(markupOf(tag, 'storage="off" style="margin:0 24px"'));
    expect(boxOf(spaced.el).width).to.equal(boxOf(spaced.page).width - 48);
    const { el } = await mount(`<div style="display:flex;height:400px">${markupOf(tag)}</div>`);
    expect([boxOf(el).width > 800, boxOf(el).height]).to.eql([true, 400]);
  });

  it("honours the host's height and max-height", async () => {
    const tall = await mount(markupOf(tag, 'storage="off" style="height:1500px"'));
    expect(boxOf(tall.el).height).to.equal(1500);
    for (const style of ['height:330px', 'max-height:330px']) {
      const { el } = await play(markupOf(tag, `storage="off" style="${style}"`));
      expect([boxOf(el).height, boxOf(part(el, 'frame')).height]).to.eql([330, 330]);
      expectInside(part(el, 'board'), el);
      el.remove();
    }
  });

  it('has the right size and is sharp when shown late, resized, or at any pixel ratio', async () => {
    const { el, page } = await mount(`<div hidden>${markupOf(tag)}</div>`);
    await el.start();
    page.firstChild.hidden = false;
    for (const [width, ratio] of [
      [700, 1],
      [400, 2],
      [500, 3],
    ]) {
      await setScreen(width, 600, ratio);
      const canvas = find(el, '.canvas canvas');
      await until(() => !canvas || canvas.width === Math.round(boxOf(canvas).width * devicePixelRatio));
      expect([boxOf(el).width, devicePixelRatio, boxOf(part(el, 'board')).width > 250]).to.eql([width, ratio, true]);
    }
  });

  it('is not mirrored, shrunk or restyled by what it inherits', async () => {
    const { el, page } = await play(markupOf(tag));
    el.pause();
    await settleAnimations(el);
    const looks = () =>
      findAll(el, '.frame *').map((node) => {
        const { color, fontSize, fontStyle, textAlign, letterSpacing, textTransform } = getComputedStyle(node);
        // The last digits of a place inside a scaled picture differ from one layout to the next.
        const place = [boxOf(node).x, boxOf(node).y].map((px) => px.toFixed(1));
        return [place, color, fontSize, fontStyle, textAlign, letterSpacing, textTransform].join();
      });
    const before = looks();
    document.documentElement.style.fontSize = '62.5%';
    page.dir = 'rtl';
    page.style.cssText =
      'color:red;text-align:right;font:italic 3rem/4 serif;letter-spacing:9px;text-transform:uppercase;white-space:pre';
    const after = looks();
    document.documentElement.style.fontSize = '';
    expect(after).to.eql(before);
  });

  it('works as on iOS: no element fullscreen, no custom states, no zoom or selection from fast taps', async () => {
    const { attachInternals } = HTMLElement.prototype;
    HTMLElement.prototype.attachInternals = () => ({});
    const mounting = play(`<div style="width:300px;transform:scale(1)">${markupOf(tag)}</div>`);
    const { el } = await mounting.finally(() => (HTMLElement.prototype.attachInternals = attachInternals));
    el.requestFullscreen = undefined;
    await click(part(el, 'fullscreen-button'));
    await until(() => find(el, '.frame.filling'), 'the viewport to be filled');
    const { x, y, width, height } = boxOf(part(el, 'frame'));
    expect([x, y, width, height, el.status]).to.eql([0, 0, innerWidth, innerHeight, 'started']);
    const { touchAction, userSelect } = getComputedStyle(part(el, 'frame'));
    expect([touchAction, userSelect]).to.eql(['manipulation', 'none']);
    await press('Escape');
    expect(boxOf(part(el, 'frame')).width).to.equal(300);
    await expectArrowsToMove(el);
  });

  it('resumes suspended audio on a tap', async () => {
    const contexts = [];
    const Real = AudioContext;
    window.AudioContext = class extends Real {
      resumed = 0;
      constructor() {
        super();
        contexts.push(this);
      }
      get state() {
        return 'interrupted';
      }
      async resume() {
        this.resumed++;
      }
    };
    const { el } = await mount(markupOf(tag, 'storage="off" sound'));
    await click(part(el, 'title'));
    await click(part(el, 'title'));
    window.AudioContext = Real;
    expect([contexts.length, contexts[0].resumed >= 2]).to.eql([1, true]);
  });

  for (const [theme, lang] of [
    ['dark', 'en'],
    ['light', 'vi'],
  ]) {
    it(`has no axe violations, raw text keys or unlisted parts on any screen (${theme}, ${lang})`, async () => {
      const { el } = await mount(markupOf(tag, `storage="off" theme="${theme}" lang="${lang}"`));
      const listed = manifest.modules
        .find(({ declarations }) => declarations[0].tagName === tag)
        .declarations[0].cssParts.map(({ name }) => name);
      await eachScreen(el, tag, async () => {
        await expect(el).to.be.accessible();
        expect(part(el, 'frame').textContent).not.to.match(/[a-z]_[a-z]|\{\w+\}|undefined|NaN|\bfalse\b|\bnull\b/);
        expect(listed).to.include.members(findAll(el, '[part]').flatMap((node) => [...node.part]));
      });
    });
  }

  it('breaks no German word on a phone', async () => {
    await setScreen(360, 640);
    const { el } = await mount(markupOf(tag, 'storage="off" lang="de"'));
    el.parentNode.style.width = '360px';
    pretendTouch(el);
    await eachScreen(el, tag, () => expect(brokenWords(el)).to.eql([]));
  });

  // Firefox cannot emulate media.
  if (isFirefox) return;

  it('follows the colour scheme with theme="auto", and plays without animation under reduced motion', async () => {
    const { el } = await play(markupOf(tag, 'storage="off" theme="auto"'));
    for (const colorScheme of ['dark', 'light']) {
      await emulateMedia({ colorScheme, reducedMotion: 'reduce' });
      await until(() => getComputedStyle(part(el, 'frame')).colorScheme === colorScheme);
    }
    await expectArrowsToMove(el);
    el.pause();
    await frames(3);
    const animations = el.shadowRoot.getAnimations().filter((animation) => animation instanceof CSSAnimation);
    await emulateMedia({ colorScheme: 'light', reducedMotion: 'no-preference' });
    expect(animations).to.eql([]);
  });
});
