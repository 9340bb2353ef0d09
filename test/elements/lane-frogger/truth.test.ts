import { expect } from '@open-wc/testing';
import { find, frames, part, setScreen, textOf, until } from '../../support/browser.js';
import { go, HOME, lane, MEADOW, playing, SAFE, waiting } from './support.js';

const WOOD_IN_RED = 'style="--arcade-wood:red;--arcade-paint-yellow:red;--arcade-water:blue"';

/** The colour that is drawn `x` cells along the middle of a row. */
function colorAt(el, x, row) {
  const canvas = find(el, 'canvas');
  const { rows, field } = el.state.course;
  // The timer's bar takes 0.35 of a row under the board.
  const cell = Math.min(canvas.width / field.width, canvas.height / (rows.length + 0.35));
  const left = canvas.width / 2 + (x - field.width / 2) * cell;
  const top = canvas.height / 2 + (rows.length / 2 - 0.175 - row - 0.5) * cell;
  const [red, green, blue] = canvas.getContext('2d').getImageData(left, top, 1, 1).data;
  if (blue > Math.max(red, green) + 60) return 'water';
  return red > Math.max(green, blue) + 60 ? 'wood' : 'other';
}

describe('what <lane-frogger> draws', () => {
  afterEach(() => setScreen());

  it('has water wherever the frog would drown beside a log, and wood wherever it would not', async () => {
    const river = { kind: 'river', lane: lane('log', 4, { count: 1 }) };
    const { el } = await playing(WOOD_IN_RED, { width: 10, rows: [SAFE, river, SAFE, { kind: 'home', bays: [5] }] });
    await frames();
    const { field, radius } = el.state.course;
    const [{ x, length }] = field.lanes[0].items;
    const ends = [
      [x + radius, 1],
      [x + length - radius, -1],
    ].filter(([end]) => end > 0.5 && end < 9.5);
    expect(ends).not.to.eql([]);
    for (const [end, inwards] of ends) {
      expect([-0.08, 0.08].map((by) => colorAt(el, end + by * inwards, 1))).to.eql(['water', 'wood']);
    }
  });

  it('carries a drowning frog along with the current, so that no log slides under it', async () => {
    const river = { kind: 'river', lane: lane('log', 1, { count: 1, direction: 'right', speed: 4, gap: 40 }) };
    const { el } = await playing(WOOD_IN_RED, { width: 10, rows: [SAFE, river, SAFE, { kind: 'home', bays: [5] }] });
    go(el, 'up', 150);
    el.pause();
    await frames();
    const { frog, course, respawn, lastCause } = el.state;
    const drift = (course.field.lanes[0].speed * (course.respawnMs - respawn)) / 1000;
    expect([lastCause, drift > 0.5, colorAt(el, frog.x + drift, 1)]).to.eql(['water', true, 'other']);
  });

  it('has a bay as wide as the rules let the frog land', async () => {
    const { el } = await playing(WOOD_IN_RED, MEADOW);
    await frames();
    const { bayTolerance } = el.state.course.options.rules;
    const inAndOut = [bayTolerance - 0.04, bayTolerance + 0.04];
    for (const side of [-1, 1]) {
      expect(inAndOut.map((by) => colorAt(el, 7 + side * by, 6))).to.eql(['water', 'other']);
    }
  });

  it('has an empty timer beside "Out of time", and a full one for the next frog', async () => {
    const { el } = await playing('seconds="10"', MEADOW);
    go(el, Math.ceil(el.state.remaining));
    await el.updateComplete;
    expect([textOf(part(el, 'notice')), textOf(part(el, 'stat-time'))]).to.eql(['Out of time', 'Time0']);
    go(el, 1000);
    await el.updateComplete;
    expect(textOf(part(el, 'stat-time'))).to.equal('Time10');
  });

  it('says that the game is over, and why', async () => {
    const { el } = await playing('lives="1"', MEADOW);
    go(el, 'left', ...HOME);
    await el.updateComplete;
    expect(part(el, 'title').textContent).to.equal('Game over.\nMissed the bay');
  });

  for (const attributes of ['', 'combo', 'combo lang="vi"']) {
    it(`has the level in the HUD of a 360 px page with margins ${attributes}`, async () => {
      await setScreen(360, 640);
      const { el } = await playing(`${attributes} style="width:328px"`, MEADOW);
      const { width, right } = part(el, 'stat-level').getBoundingClientRect();
      expect([width > 0, right <= find(el, '.stats').getBoundingClientRect().right]).to.eql([true, true]);
    });
  }
});

describe('a built-in board that cannot be won', () => {
  for (const [attributes, field, message] of [
    [`seconds="10" rules='{"timer":"life"}'`, 'seconds', /^seconds: 10 is too few .*rules\.timer "life"/],
    [
      `level="99" rules='{"levelSpeedUp":0.5,"levelCycle":99,"hopSeconds":0.4}'`,
      'rules',
      /^rules: with these, no route/,
    ],
  ]) {
    it(`is blamed on ${field}, which the host did set`, async () => {
      const { log } = await waiting(attributes);
      await until(() => log.of('game-error').length, 'the refusal');
      expect(log.of('game-error')[0].field).to.equal(field);
      expect(log.of('game-error')[0].message).to.match(message);
    });
  }
});
