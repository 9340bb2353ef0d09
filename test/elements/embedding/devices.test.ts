import { expect } from '@open-wc/testing';
import { find, frames, moveKey, play, plugGamepads, until } from '../../support/browser.js';
import { forEachGame, markupOf, movesOf } from './support.js';

const PEDALS = { mapping: '', axes: [-1, -1, -1] };
const D_PAD = [12, 15, 13, 14];

afterEach(() => delete navigator.getGamepads);

forEachGame('and the devices around it', (tag) => {
  it('holds nothing after a key is let go under Cmd', async () => {
    const { el } = await play(markupOf(tag));
    // As on macOS, the key's own `keyup` never comes.
    const swallow = (event) => event.code === 'KeyD' && event.stopPropagation();
    window.addEventListener('keyup', swallow, true);
    await moveKey('down', 'd');
    await frames(3);
    await moveKey('down', 'Meta');
    await moveKey('up', 'd');
    await moveKey('up', 'Meta');
    window.removeEventListener('keyup', swallow, true);
    await frames(3);
    const moves = movesOf(el);
    await frames(20);
    expect(movesOf(el)).to.eql(moves);
    if (tag !== 'football-sim') return;
    const { x, y } = el.controller.shell.sim.sides[0].pad;
    expect([moves.length, x, y]).to.eql([2, 0, 0]);
  });

  for (const [what, kind] of [
    ['pedals', PEDALS],
    ['a pad whose stick rests off centre', { axes: [0.9, 0] }],
  ]) {
    it(`is not steered by ${what}, nor paused when that is unplugged`, async () => {
      const { el } = await play(markupOf(tag));
      const { pads } = plugGamepads(1, kind);
      await frames(6);
      pads[0] = null;
      await frames(3);
      expect([movesOf(el), el.status]).to.eql([[], 'started']);
    });
  }

  it('is not steered by a pedal that is pressed and comes back', async () => {
    const { el } = await play(markupOf(tag));
    const { pads } = plugGamepads(1, PEDALS);
    await el.updateComplete;
    for (const travel of [0, 1, 0, -1]) {
      pads[0].axes = [travel, travel, -1];
      await frames(3);
    }
    expect(movesOf(el)).to.eql([]);
  });

  // Sudoku takes no gamepad.
  if (tag !== 'vim-sudoku') {
    it('pauses when the pad in use is unplugged', async () => {
      const { el } = await play(markupOf(tag));
      const { pads, push } = plugGamepads(2, PEDALS, { mapping: '' });
      for (const button of D_PAD) await push(button, 1);
      expect([movesOf(el).length > 0, el.status]).to.eql([true, 'started']);
      pads[1] = null;
      await until(() => el.status === 'paused', 'the pause');
    });
  }

  it('draws its board and all its cached art again when the browser has discarded them', async () => {
    const cached = [];
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (...args) {
      if (!cached.includes(this)) cached.push(this);
      return getContext.apply(this, args);
    };
    const { el } = await play(markupOf(tag));
    el.pause();
    await frames(3);
    HTMLCanvasElement.prototype.getContext = getContext;
    const canvas = find(el, '.canvas canvas');
    // Sudoku and the ninja are drawn without one.
    if (!canvas) return expect(cached).to.eql([]);
    const isPainted = () => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return data.filter((alpha, i) => i % 4 === 3 && alpha).length > (data.length / 4) * 0.99;
    };
    const discard = (one) => {
      one.dispatchEvent(new Event('contextlost'));
      one.getContext('2d').reset();
      one.dispatchEvent(new Event('contextrestored'));
    };
    expect(isPainted()).to.equal(true);
    // Each canvas is restored on its own, and the board may be the first.
    for (const one of [canvas, ...cached.filter((other) => other !== canvas)]) {
      discard(one);
      await el.updateComplete;
    }
    await frames();
    expect(isPainted()).to.equal(true);
    el.requestUpdate();
    await frames();
    expect(isPainted()).to.equal(true);
  });
});

describe('two people with a pad each', () => {
  const match = '<football-sim seed="1" control="both" storage="off"></football-sim>';
  const sticks = (el) => el.controller.shell.sim.sides.map(({ pad }) => pad.x);

  it('keep their sides when one pad is unplugged, and a new pad takes the empty side', async () => {
    const { el } = await play(match);
    const { pads, push } = plugGamepads(3);
    const spare = pads.pop();
    for (const pad of [0, 1]) await push(5, pad);
    pads[0] = null;
    await until(() => el.status === 'paused', 'the pause');
    el.resume();
    pads[1].axes = [1, 0];
    await frames(4);
    expect(sticks(el)).to.eql([0, 1]);
    pads.push(spare);
    await frames();
    spare.axes = [-1, 0];
    await frames(4);
    expect(sticks(el)).to.eql([-1, 1]);
  });

  it('lose no side to pedals that were plugged in first', async () => {
    const { el } = await play(match);
    const { pads } = plugGamepads(3, PEDALS);
    await frames();
    pads[1].axes = [-1, 0];
    pads[2].axes = [1, 0];
    await frames(4);
    expect(sticks(el)).to.eql([-1, 1]);
  });
});
