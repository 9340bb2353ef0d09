import { expect } from '@open-wc/testing';
import { emulateMedia } from '@web/test-runner-commands';
import { verifyReplay } from '../../../src/verify.js';
import { click, frames, isFirefox, part, press, textOf, until } from '../../support/browser.js';
import { fakeDisplay } from '../../support/fakeDisplay.js';
import { go, lane, MEADOW, moments, picture, playing, waiting } from './support.js';

const isAssisted = (el) => verifyReplay(el.replay).assisted;

describe('practice', () => {
  it('rewinds a death and redoes it, with time stopped until it is let go', async () => {
    const { el } = await playing('practice', { ...MEADOW, start: 4 });
    go(el, ...Array(6).fill('up'));
    await press('u');
    const rewound = el.state;
    expect([rewound.lives, rewound.frog.row]).to.eql([3, 5]);
    await frames(5);
    expect(el.state).to.eql(rewound);
    await click(part(el, 'redo-button'));
    expect(el.state).to.include({ lives: 2, lastCause: 'miss' });
    await click(part(el, 'undo-button'));
    await press(' ');
    await until(() => el.state.time > rewound.time);
    expect(isAssisted(el)).to.equal(true);
  });

  it('draws a hint as an arrow, with its reason', async () => {
    const { el, log } = await playing('practice', MEADOW);
    el.controller.undo();
    await frames();
    const before = picture(el);
    await press('i');
    await frames();
    expect(picture(el)).not.to.equal(before);
    expect(textOf(part(el, 'notice'))).to.equal('Hop forward: the way is clear.');
    expect(moments(log, 'hint').map(({ action }) => action)).to.eql([{ kind: 'hop', direction: 'up' }]);
  });

  it('sits out a wait that a hint advises, and then points the way', async () => {
    const dive = { surface: 1, warning: 0, submerged: 1.5, rising: 0, offset: 1 };
    const rows = MEADOW.rows.with(1, { kind: 'river', lane: lane('turtle', 10, { divers: 1, dive }) });
    const { el, log } = await playing('practice', { ...MEADOW, rows });
    el.controller.hint();
    await until(() => part(el, 'notice') && /forward/.test(textOf(part(el, 'notice'))));
    expect(moments(log, 'hint').map(({ reason }) => reason)).to.eql(['Wait for an opening.']);
    go(el, 'up');
    expect([el.state.frog.row, el.state.deaths]).to.eql([1, 0]);
  });

  it('is the only way to rewind or get a hint', async () => {
    const { el, log } = await playing('', MEADOW);
    go(el, 'up');
    await press('u', 'i');
    el.controller.undo();
    el.controller.hint();
    expect([el.state.frog.row, moments(log, 'hint'), part(el, 'practice'), isAssisted(el)]).to.eql([
      1,
      [],
      null,
      false,
    ]);
  });
});

describe('slow motion', () => {
  it('is on the start and pause screens, halves the pace and makes the run assisted', async () => {
    const { el } = await waiting('', MEADOW);
    await click(part(el, 'slow-button'));
    const display = fakeDisplay();
    try {
      await el.start();
      // The first frame has no time before it.
      display.run((ms) => ms > 1000);
      expect(el.replay.actions).to.eql([true, 500]);
    } finally {
      el.pause();
      display.restore();
    }
    el.resume();
    await press('p');
    expect(part(el, 'slow-button').getAttribute('aria-pressed')).to.equal('true');
    await press('p', 'm');
    expect([el.controller.slowMotion, isAssisted(el)]).to.eql([false, true]);
  });
});

describe('the demo', () => {
  const moves = async (el) => {
    await frames(4);
    const before = picture(el);
    await frames(8);
    return picture(el) !== before;
  };

  it('plays behind the start screen with no events, and leaves the real run fresh', async () => {
    const { el, log } = await waiting('demo', MEADOW);
    expect(await moves(el)).to.equal(true);
    const display = fakeDisplay();
    // The frame that is already asked for hands the next one to the fake display.
    await display.realFrame();
    display.run((ms) => ms >= 1500);
    display.restore();
    expect([[...log], el.status, el.state, el.score]).to.eql([[], 'waiting', null, 0]);
    await el.start();
    expect(el.state).to.deep.include({ time: 0, homes: [false, false] });
  });

  it('rests out of view, without the flag, and under reduced motion', async () => {
    const { el, page } = await waiting('demo');
    // An earlier test may have scrolled the page, and Firefox would then follow the game down it.
    scrollTo(0, 0);
    page.style.marginTop = '3000px';
    expect(await moves(el)).to.equal(false);
    page.style.marginTop = '';
    expect(await moves(el)).to.equal(true);
    el.demo = false;
    expect(await moves(el)).to.equal(false);
    // Firefox's driver cannot emulate a media feature.
    if (isFirefox) return;
    await emulateMedia({ reducedMotion: 'reduce' });
    el.demo = true;
    const moved = await moves(el);
    await emulateMedia({ reducedMotion: 'no-preference' });
    expect(moved).to.equal(false);
  });
});
