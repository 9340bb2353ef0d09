import { expect, fixture as container } from '@open-wc/testing';
import { find, frames, mount, part, play, press, record, skip, textOf, until } from '../../support/browser.js';
import { expectArrowsToMove, fixture, forEachGame, gameMs, markupOf, movesOf } from './support.js';

/** Takes over animation frames. `run(hz, ms)` then shows them at any rate, without waiting. */
function fakeDisplay() {
  const real = { requestAnimationFrame, cancelAnimationFrame };
  const waiting = new Map();
  let [id, now] = [0, performance.now()];
  window.requestAnimationFrame = (callback) => (waiting.set(++id, callback), id);
  window.cancelAnimationFrame = (handle) => waiting.delete(handle);
  return {
    waiting,
    run(hz, ms) {
      for (let frame = 0; frame < (hz * ms) / 1000; frame++) {
        now += 1000 / hz;
        for (const [handle, callback] of [...waiting]) if (waiting.delete(handle)) callback(now);
      }
    },
    restore: () => Object.assign(window, real),
  };
}

function setHidden(hidden) {
  if (hidden) Object.defineProperty(document, 'hidden', { value: true, configurable: true });
  else delete document.hidden;
  document.dispatchEvent(new Event('visibilitychange'));
}

forEachGame('in the life of a page', (tag) => {
  let display;
  afterEach(() => {
    display?.restore();
    setHidden(false);
  });

  it('can be created, configured and attached later, and runs nothing until then', async () => {
    const el = Object.assign(document.createElement(tag), { seed: 5, storage: 'off', autostart: true, theme: 'light' });
    const log = record(el);
    await skip(5000);
    expect([el.status, log.length, el.attributes.length]).to.eql(['waiting', 0, 0]);
    (await container('<div></div>')).append(el);
    await until(() => el.status === 'started');
    expect([log[0].seed, !!find(el, '.frame.light')]).to.eql([5, true]);
  });

  it('keeps its run, paused, when it is moved', async () => {
    const { el, log, page } = await play(`${markupOf(tag)}<p></p>`);
    await expectArrowsToMove(el);
    const moves = movesOf(el);
    page.lastChild.append(el);
    await frames();
    expect([el.status, log.of('game-status').at(-1).reason, log.of('game-over')]).to.eql(['paused', 'detached', []]);
    expect(movesOf(el).slice(0, moves.length)).to.eql(moves);
    el.focus();
    await press('p');
    await until(() => el.status === 'started');
  });

  it("keeps its run and its styles in an iframe's document", async () => {
    const { el, page } = await play(markupOf(tag));
    const iframe = Object.assign(document.createElement('iframe'), {
      width: 500,
      height: 500,
      srcdoc: '<!doctype html>',
    });
    await new Promise((resolve) => page.prepend(Object.assign(iframe, { onload: resolve })));
    iframe.contentDocument.body.append(el);
    await frames(3);
    expect(getComputedStyle(find(el, '.frame')).backgroundColor).to.equal('rgb(26, 27, 38)');
    const before = gameMs(el);
    el.resume();
    await until(() => gameMs(el) > before);
    el.remove();
  });

  it('schedules no frames while it waits, is paused or is detached', async () => {
    display = fakeDisplay();
    const el = await container(markupOf(tag));
    const comesToRest = () => until(() => (display.run(60, 100), !display.waiting.size), 'frames to stop');
    await el.updateComplete;
    await comesToRest();
    await el.start();
    el.pause();
    await el.updateComplete;
    await comesToRest();
    el.resume();
    el.remove();
    await el.updateComplete;
    expect(display.waiting.size).to.equal(0);
  });

  it('keeps the same speed at 30, 60 and 144 Hz', async () => {
    display = fakeDisplay();
    const el = await container(markupOf(tag));
    const passed = [];
    for (const hz of [30, 60, 144]) {
      await el.start();
      display.run(1000, 1);
      display.run(hz, 1000);
      passed.push(gameMs(el));
    }
    // A turn-based game is timed by the real clock alone, so frames move it by nothing at any rate.
    expect(Math.max(...passed) - Math.min(...passed)).to.be.at.most(2);
  });

  it('loses no time and plays none while its tab is hidden for ten minutes', async () => {
    display = fakeDisplay();
    const el = await container(markupOf(tag));
    const log = record(el);
    await el.start();
    display.run(60, 100);
    setHidden(true);
    const before = gameMs(el);
    expect(log.at(-1)).to.include({ status: 'paused', reason: 'hidden' });
    display.run(1 / 600, 600_000);
    setHidden(false);
    el.resume();
    display.run(60, 50);
    expect(gameMs(el) - before).to.be.below(500);
  });

  it('keeps counting after a translator has replaced its text nodes', async () => {
    const { el } = await mount(markupOf(tag));
    await el.watch(await fixture(tag, 'replay'));
    el.pause();
    await el.updateComplete;
    const figures = () => textOf(part(el, 'hud'));
    const seek = async (end) => {
      const bar = find(el, '.viewer input');
      bar.value = bar[end] || 0;
      bar.dispatchEvent(new Event('input'));
      await el.updateComplete;
      return figures();
    };
    const atEnd = await seek('max');
    expect(await seek('min')).not.to.equal(atEnd);

    const walker = document.createTreeWalker(el.shadowRoot, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) if (walker.currentNode.data.trim()) texts.push(walker.currentNode);
    for (const text of texts)
      text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
    expect(await seek('max')).to.equal(atEnd);
    const digits = [...part(el, 'hud').querySelectorAll('*')].filter(
      (node) => !node.children.length && /^[\d:]+$/.test(node.textContent),
    );
    expect(digits.filter((node) => node.translate)).to.eql([]);
  });

  it('opens the runs that were recorded with earlier releases', async () => {
    const { el } = await mount(markupOf(tag));
    const expected = JSON.parse(await fixture(tag, 'expected'));
    for (const kind of ['save', 'replay']) {
      expect(await el.load(await fixture(tag, kind))).to.equal(true);
      expect(el.state).to.eql(expected[kind]);
    }
  });
});
