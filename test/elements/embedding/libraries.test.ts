import { expect } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import hotkeys from 'hotkeys-js';
import Reveal from 'reveal.js';
import Swiper from 'swiper';
import {
  centreOf,
  click,
  find,
  frames,
  hesitate,
  mount,
  part,
  play,
  press,
  swipe,
  type,
  until,
} from '../../support/browser.js';
import { expectArrowsToMove, forEachGame, markupOf, movesOf } from './support.js';

const cleanUps = [];
afterEach(() => cleanUps.splice(0).forEach((cleanUp) => cleanUp()));

async function addStyles(path) {
  const style = document.createElement('style');
  style.textContent = await (await fetch(`/node_modules/${path}`)).text();
  document.head.append(style);
  cleanUps.push(() => style.remove());
}

/** A game on the middle slide of three. */
async function inDeck(markup) {
  await addStyles('reveal.js/dist/reveal.css');
  const slides = ['Before', markup, 'After'].map((content) => `<section>${content}</section>`).join('');
  const { el, page } = await mount(
    `<div class="reveal" style="height:560px"><div class="slides">${slides}</div></div>`,
  );
  const deck = new Reveal(page.firstChild, { embedded: true, transition: 'none', scrollActivationWidth: null });
  await deck.initialize();
  cleanUps.push(() => deck.destroy());
  deck.slide(1);
  await frames(3);
  el.focus();
  return { el, slide: () => deck.getIndices().h };
}

async function inCarousel(markup) {
  await addStyles('swiper/swiper.css');
  const slides = ['Before', markup, 'After'].map((content) => `<div class="swiper-slide">${content}</div>`).join('');
  const { el, page } = await mount(
    `<div class="swiper" style="width:400px"><div class="swiper-wrapper">${slides}</div></div>`,
  );
  const swiper = new Swiper(page.firstChild, { initialSlide: 1, speed: 0, longSwipesRatio: 0.1 });
  cleanUps.push(() => swiper.destroy());
  await frames(3);
  return { el, swiper };
}

async function dragWithMouse(node, dx) {
  const [x, y] = centreOf(node);
  await sendMouse({ type: 'move', position: [x, y] });
  await sendMouse({ type: 'down' });
  for (const way of [0.25, 0.5, 0.75, 1]) await sendMouse({ type: 'move', position: [x + dx * way, y] });
  await sendMouse({ type: 'up' });
}

function bindShortcuts(keys) {
  const heard = [];
  hotkeys(keys, { keyup: true }, (event) => void heard.push(`${event.type} ${event.key}`));
  cleanUps.push(() => hotkeys.unbind());
  return heard;
}

forEachGame('in reveal.js', (tag) => {
  it('keeps its keys and swipes from turning the slide, and leaves the others to the deck', async () => {
    const { el, slide } = await inDeck(markupOf(tag));
    await el.start();
    for (const key of ['l', 'ArrowRight', 'Space', 'ArrowLeft']) {
      await press(key);
      expect(slide(), key).to.equal(1);
    }
    await swipe(part(el, 'board'), -120, 0);
    expect([slide(), el.status]).to.eql([1, 'started']);
    await press('PageDown');
    expect(slide()).to.equal(2);
  });

  it('has its buttons pressed by Space, and its help scrolled by Page Down', async () => {
    const { el, slide } = await inDeck(markupOf(tag));
    part(el, 'help-button').focus();
    await press('Space');
    await until(() => part(el, 'help-screen'));
    await press('PageDown');
    expect(slide()).to.equal(1);
  });
});

forEachGame('under hotkeys-js', (tag) => {
  it('hides both ends of a key that it takes, and neither end of one that it does not', async () => {
    const heard = bindShortcuts('up,down,left,right,p,f2');
    const { el } = await play(markupOf(tag));
    await expectArrowsToMove(el);
    await press('p', 'F2');
    expect([el.status, heard]).to.eql(['paused', ['keydown F2', 'keyup F2']]);
  });

  it('still shows every key to a page that listens in the capture phase', async () => {
    const { page } = await play(markupOf(tag));
    const heard = [];
    page.addEventListener('keydown', ({ key }) => heard.push(key), { capture: true });
    await press('ArrowUp', 'p');
    expect(heard).to.eql(['ArrowUp', 'p']);
  });
});

describe("<vim-sudoku> on a page where / goes to the site's search", () => {
  async function withSearch() {
    const { el, page } = await mount(`<input>${markupOf('vim-sudoku')}`);
    hotkeys('/', () => page.firstChild.focus());
    cleanUps.push(() => hotkeys.unbind());
    return el;
  }

  it('keeps the focus, and plays on', async () => {
    const el = await withSearch();
    await click(part(el, 'start-button'));
    await until(() => el.status === 'started');
    await press('/');
    expect([el.status, document.activeElement === el]).to.eql(['started', true]);
  });

  it('keeps what is typed into its own field', async () => {
    const el = await withSearch();
    await click(part(el, 'paste-button'));
    await click(find(el, 'textarea'));
    await type('1/2');
    expect(find(el, 'textarea').value).to.equal('1/2');
  });
});

forEachGame('in Swiper', (tag) => {
  for (const [pointer, drag] of [
    ['finger', (node, dx) => swipe(node, dx, 0)],
    ['mouse', dragWithMouse],
  ]) {
    it(`is steered by a ${pointer} in play, and otherwise leaves the drag to the carousel`, async () => {
      const { el, swiper } = await inCarousel(markupOf(tag));
      el.focus();
      await el.start();
      await frames();
      for (const dx of [120, -120]) {
        await drag(part(el, 'board'), dx);
        expect([swiper.activeIndex, swiper.translate]).to.eql([1, -400]);
      }
      await until(() => movesOf(el).length, 'a drag to steer');
      el.pause();
      await hesitate();
      await drag(part(el, 'title'), -120);
      await until(() => swiper.activeIndex === 2, 'the carousel to move');
    });
  }
});

describe('a match that is only watched', () => {
  it('leaves a drag to the carousel and to the page', async () => {
    const { el, swiper } = await inCarousel('<football-sim control="none" storage="off"></football-sim>');
    await el.start();
    await frames();
    expect(getComputedStyle(part(el, 'board')).touchAction).not.to.equal('none');
    await swipe(part(el, 'board'), -120, 0);
    await until(() => swiper.activeIndex === 2, 'the carousel to move');
  });
});
