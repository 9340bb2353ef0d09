import { expect } from '@open-wc/testing';
import { trackGames } from '../../../src/analytics.js';
import {
  click,
  find,
  findAll,
  hesitate,
  mount,
  part,
  play,
  press,
  pretendTouch,
  textOf,
  until,
} from '../../support/browser.js';
import { fixture, forEachGame, markupOf } from './support.js';

/** Words for on-screen tools that each game's help must have on a phone. */
const TOUCH_TOOLS = {
  'vim-sudoku': /Digit first: Pick a digit.*Check: Show wrong digits/,
  'lane-frogger': /arrows beside the board/,
  'night-ninja': /Tap the rabbit, or Wait/,
  'football-sim': /Drag to run.*Shoot/,
};

forEachGame('telling its page', (tag) => {
  it('has its new :state() inside a game-status listener, even one that captures', async () => {
    const { el, page } = await mount(markupOf(tag));
    const seen = [];
    const look = ({ detail }) => seen.push([detail.status, detail.previous].map((s) => el.matches(`:state(${s})`)));
    page.addEventListener('game-status', look, { capture: true });
    await el.start();
    el.pause();
    el.quit();
    expect(seen).to.eql(Array(3).fill([true, false]));
  });

  it('takes auto-pause="false" and "true", as Vue writes a bound boolean', async () => {
    const { el, log } = await mount(markupOf(tag, 'storage="off" auto-pause="false"'));
    expect(el.autoPause).to.equal('off');
    el.setAttribute('auto-pause', 'true');
    expect([el.autoPause, log.of('game-error')]).to.eql(['on', []]);
  });

  it("cuts analytics values to GA4's 100 characters, between characters", async () => {
    const sent = [];
    const stop = trackGames((_, params) => sent.push(params));
    const { el } = await play(`<${tag} seed="${'a'.repeat(99)}${'🐸'.repeat(20)}" storage="off"></${tag}>`);
    el.act({ kind: 'advance', ms: 1000 });
    await press('ArrowUp', 'ArrowRight');
    el.quit();
    stop();
    expect(sent.map(({ seed }) => seed)).to.eql(Array(3).fill('a'.repeat(99)));
  });
});

forEachGame('telling its player', (tag) => {
  it('explains the touch tools on a phone, and leaves Vimium out', async () => {
    const { el } = await play(markupOf(tag));
    pretendTouch(el);
    await press('?');
    expect(textOf(part(el, 'help-screen')))
      .to.match(TOUCH_TOOLS[tag])
      .and.not.match(/Vimium/);
  });

  it('leaves room above the HUD’s labels for the marks of ĐIỂM', async () => {
    const { el } = await play(markupOf(tag, 'storage="off" lang="vi"'));
    const clip = find(el, '.stats').getBoundingClientRect();
    expect(clip.height).to.equal(part(el, 'hud').getBoundingClientRect().height);
    for (const label of findAll(el, '.stat small').filter((node) => node.offsetWidth)) {
      expect(label.getBoundingClientRect().top - clip.top).to.be.at.least(4);
    }
  });

  it('cuts no figure of the HUD in half when a screen brings more tools', async () => {
    const { el } = await play(markupOf(tag, 'storage="off" combo'));
    el.pause();
    await el.updateComplete;
    for (let width = 280; width <= 360; width += 10) {
      el.style.width = `${width}px`;
      const clip = find(el, '.stats').getBoundingClientRect();
      const boxes = findAll(el, '.stats > *').map((figure) => figure.getBoundingClientRect());
      const cut = boxes.filter(({ top, right }) => top < clip.bottom && right > clip.right + 1);
      expect(cut, `${width} px`).to.have.length(0);
    }
  });

  it('says so when Share could not copy, and shows the text', async () => {
    const { el } = await mount(markupOf(tag));
    await el.load(await fixture(tag, 'replay'));
    await hesitate();
    navigator.clipboard.writeText = () => Promise.reject(new DOMException('Refused', 'NotAllowedError'));
    await click(part(el, 'share-button'));
    await until(() => find(el, 'output')).finally(() => delete navigator.clipboard.writeText);
    expect(textOf(find(el, '.card'))).to.contain('Could not copy.');
    expect(textOf(find(el, '[role=status]'))).to.contain('Could not copy.');
  });
});
