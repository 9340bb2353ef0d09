import { expect } from '@open-wc/testing';
import {
  centreOf,
  click,
  frames,
  hesitate,
  isFirefox,
  mount,
  part,
  play,
  press,
  setScreen,
  swipe,
  textOf,
  touch,
  type,
  until,
  untilSteady,
} from '../../support/browser.js';
import { expectArrowsToMove, fakeKey, forEachGame, markupOf, movesOf } from './support.js';

const TALL = '<div style="height:3000px"></div>';

forEachGame('and the keys of its page', (tag) => {
  afterEach(() => scrollTo(0, 0));

  it("sees nothing that is typed into the page's own fields, even one in its slot", async () => {
    const { el, page } = await play(`<input>${markupOf(tag, 'storage="off" auto-pause="off"')}`);
    await click(page.firstChild);
    await type('hjkl q');
    expect([page.firstChild.value, el.status, movesOf(el)]).to.eql(['hjkl q', 'started', []]);

    el.quit();
    el.innerHTML = '<input slot="start">';
    await el.updateComplete;
    await hesitate();
    await untilSteady(() => centreOf(el.firstChild).join());
    await click(el.firstChild);
    await type('p ?');
    expect([el.firstChild.value, el.status]).to.eql(['p ?', 'waiting']);

    el.innerHTML = '<span slot="start" tabindex="0" role="checkbox">I agree</span>';
    el.firstChild.focus();
    await type(' ?');
    expect([el.status, el.controller.shell.screen]).to.eql(['waiting', undefined]);
  });

  it('reacts only when it is the one with focus, and stores apart from a twin with another id', async () => {
    localStorage.clear();
    const twin = (id) => markupOf(tag, `id="${id}" auto-pause="off" style="height:280px"`);
    const { el, page } = await play(twin('a') + twin('b'));
    await page.lastChild.start();
    await expectArrowsToMove(el);
    expect(movesOf(page.lastChild)).to.eql([]);
    const runs = Object.keys(localStorage).filter((key) => key.includes(':run:'));
    expect(runs.map((key) => key.split(':')[1]).sort()).to.eql([`${tag}#a`, `${tag}#b`]);
  });

  it('keeps arrows and Space from scrolling the page, and leaves other keys and shortcuts to the browser', async () => {
    const { el } = await play(markupOf(tag) + TALL);
    scrollTo(0, 0);
    await press('ArrowDown', 'Space', 'ArrowDown');
    await frames(6);
    expect(scrollY).to.equal(0);
    const others = [
      { key: 'F5' },
      { key: 'PageDown' },
      { key: 'l', code: 'KeyL', ctrlKey: true },
      { key: 'ArrowLeft', altKey: true },
      { key: 'w', code: 'KeyW', metaKey: true },
    ];
    expect(others.filter((init) => fakeKey(el, init))).to.eql([]);
  });

  it('lets Tab and Shift+Tab take focus out, in any mode', async () => {
    const { el, page } = await play(`<button></button>${markupOf(tag)}<button></button>`);
    for (const [key, target] of [
      ['Tab', page.lastChild],
      ['Shift+Tab', page.firstChild],
    ]) {
      el.focus();
      el.resume();
      await press(':');
      for (let i = 0; i < 40 && document.activeElement === el; i++) await press(key);
      expect(document.activeElement === target, key).to.equal(true);
    }
  });

  it('keeps a dialog open on an Escape that leaves something, and lets the next one close it', async () => {
    const { el, page } = await mount(`<dialog>${markupOf(tag)}</dialog>`);
    page.firstChild.showModal();
    el.focus();
    await el.start();
    await press('?', 'Escape');
    expect([page.firstChild.open, el.status]).to.eql([true, 'started']);
    await press('Escape');
    await until(() => !page.firstChild.open);
  });

  for (const [layout, init] of [
    ['Caps Lock', { key: 'P', code: 'KeyP', modifierCapsLock: true }],
    ['a Cyrillic layout', { key: 'з', code: 'KeyP' }],
    ['an IME', { key: 'Process', code: 'KeyP', isComposing: true }],
  ]) {
    it(`takes commands with ${layout}`, async () => {
      const { el } = await play(markupOf(tag));
      fakeKey(el, init);
      expect(el.status).to.equal('paused');
    });
  }

  it('plays by arrows alone, and says in its help how to keep Vimium off', async () => {
    const { el } = await play(markupOf(tag));
    await expectArrowsToMove(el);
    await press('?');
    expect(textOf(part(el, 'help-screen'))).to.match(/Vimium.*exclude this site/);
  });

  it('lets a swipe scroll the page until it is played, and then steers by it', async () => {
    await setScreen(360, 640);
    const { el } = await mount(markupOf(tag) + TALL);
    const board = () => part(el, 'board');
    expect(getComputedStyle(board()).touchAction).not.to.equal('none');
    // Firefox's pretend fingers reach the page's listeners but never its scrolling.
    if (!isFirefox) {
      const scrolled = new Promise((resolve) => addEventListener('scrollend', resolve, { once: true }));
      await swipe(el, 0, -120);
      await scrolled;
      expect(scrollY).to.be.above(0);
      scrollTo(0, 0);
      await untilSteady(() => scrollY);
    }
    el.focus();
    await el.start();
    await hesitate();
    await frames();
    for (const [dx, dy] of [
      [0, -80],
      [80, 0],
      [0, 80],
    ])
      await swipe(board(), dx, dy);
    await until(() => movesOf(el).length, 'a swipe to steer');
    expect(scrollY).to.equal(0);
    await setScreen();
  });

  it('takes the tap that follows a flick', async () => {
    await setScreen(360, 640);
    const { el } = await play(markupOf(tag));
    const moves = [];
    el.addEventListener('touchmove', (event) => moves.push(event));
    await swipe(part(el, 'board'), 140, 0);
    await touch(centreOf(part(el, 'pause-button')));
    await until(() => el.status === 'paused');
    // A fling depends on timing, but none can follow a move that was prevented.
    if (!isFirefox) expect(moves.at(-1).defaultPrevented).to.equal(true);
    await setScreen();
  });
});

describe('keys on other layouts', () => {
  async function after(...inits) {
    const { el } = await play(markupOf('vim-sudoku'));
    for (const init of inits) fakeKey(el, typeof init === 'string' ? { key: init } : init);
    return `${el.state.cursor.row},${el.state.cursor.col}`;
  }

  for (const [what, cursor, ...inits] of [
    ['AZERTY digits, with Shift', '5,0', { key: '5', code: 'Digit5', shiftKey: true }, 'j'],
    ['$ by AltGr', '0,8', { key: '$', code: 'Digit4', modifierAltGraph: true }],
    ['$ by AltGr as Windows reports it', '0,8', { key: '$', code: 'Digit4', ctrlKey: true, altKey: true }],
    ['^ as a dead key', '0,0', '$', { key: 'Dead', code: 'BracketLeft' }],
    ['the numpad', '0,3', { key: '3', code: 'Numpad3' }, 'l'],
    ['G with Caps Lock and Shift', '8,0', { key: 'g', code: 'KeyG', shiftKey: true, modifierCapsLock: true }],
    ['$ on a Russian layout', '0,8', { key: ';', code: 'Digit4', shiftKey: true }],
    ['full-width digits', '2,0', { key: '２', code: 'Digit2' }, 'j'],
  ]) {
    it(`reads ${what}`, async () => expect(await after(...inits)).to.equal(cursor));
  }
});

forEachGame('on AZERTY', (tag) => {
  if (tag === 'vim-sudoku') return;
  it('takes WASD by position, even where A is labelled Q', async () => {
    const { el } = await play(markupOf(tag));
    for (const [key, code] of [
      ['z', 'KeyW'],
      ['q', 'KeyA'],
      ['s', 'KeyS'],
      ['d', 'KeyD'],
    ]) {
      el.dispatchEvent(new KeyboardEvent('keydown', { key, code }));
      await frames(3);
      el.dispatchEvent(new KeyboardEvent('keyup', { key, code }));
    }
    expect(el.status).to.equal('started');
    expect(movesOf(el)).not.to.eql([]);
  });
});
