import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { markupOf } from '../support/playable.js';
import { LAPTOP, openProfile, PHONE } from './profile.js';
import { TAGS } from './support.js';

const ninja = (levels, attributes = '') =>
  `<night-ninja ${attributes} levels='${JSON.stringify(levels)}'></night-ninja>`;
const CORRIDOR = { name: 'Corridor', map: ['.....', '.S.E.', '.....'], guards: [] };
const WATCHED = {
  name: 'Watched',
  map: ['.S..E', '.....', '.....'],
  guards: [{ type: 'static', row: 1, col: 0, facing: 'right' }],
};

/** A game in play, in which no time passes between presses but what the test skips. */
async function play(t, markup, viewport) {
  const tab = await (await openProfile(t)).open(markup, viewport);
  await tab.play();
  return tab.stopClock();
}

const statusesOf = async (tab) => (await tab.events('game-status')).map(({ status }) => status);

/** Moves the next screen's button under the finger, wherever that is. */
const coverWith = (tab, part) =>
  tab.page.addStyleTag({
    content: `::part(card) { animation: none; position: static } ::part(${part}) { position: absolute; inset: 0; z-index: 9 }`,
  });

describe('the input that ends a game', () => {
  it("does not press Play again with the tap that loses the ninja's last life", async (t) => {
    const tab = await play(t, ninja([WATCHED], 'lives="1"'), PHONE);
    await coverWith(tab, 'start-button');
    const [x, y] = await tab.pointOf('board');
    await tab.skip();
    await tab.pressAt([x - 70, y + 90]);
    await tab.skip(100);
    assert.deepEqual(await statusesOf(tab), ['started', 'game-over']);
  });

  it('does not press Menu with the tap that reaches the gate, or with the next', async (t) => {
    const tab = await play(t, ninja([CORRIDOR, CORRIDOR]), PHONE);
    await coverWith(tab, 'quit-button');
    const [x, y] = await tab.pointOf('board');
    await tab.skip();
    for (const down of [0, 0, 40]) await tab.pressAt([x + 140, y + down]);
    assert.deepEqual([await tab.has('cleared-screen'), await statusesOf(tab)], [true, ['started']]);
  });

  it('does not start frogger again with the next taps, until the player has paused', async (t) => {
    const tab = await play(t, '<lane-frogger seed="1" lives="1"></lane-frogger>', PHONE);
    await coverWith(tab, 'start-button');
    const [x, y] = await tab.pointOf('board');
    for (let after = 0, taps = 0; after < 4 && taps < 200; taps++) {
      await tab.pressAt([x + (taps % 2) * 60, y]);
      if ((await statusesOf(tab)).includes('game-over')) after++;
      await tab.game((game) => game.act({ kind: 'advance', ms: 120 }));
      await tab.skip(120);
    }
    assert.deepEqual(await statusesOf(tab), ['started', 'game-over']);
    await tab.skip();
    await tab.pressAt([x, y]);
    await tab.untilStatus('started');
  });

  it("does not sweep sudoku's result away with the Enter after the last digit", async (t) => {
    const tab = await play(t, '<vim-sudoku removed-cells="1"></vim-sudoku>');
    const { puzzle, solution } = await tab.get('definition');
    const cell = puzzle.indexOf('.');
    await tab.page.keyboard.type(`${Math.floor(cell / 9) + 1}G${(cell % 9) + 1}|i${solution[cell]}\n`);
    assert.deepEqual([await tab.has('result-screen'), await tab.get('status')], [true, 'game-won']);
    await tab.skip();
    await tab.keys('Enter');
    await tab.untilStatus('started');
  });
});

describe('a double press', () => {
  it("of Space between the ninja's levels does not also wait a turn in the next", async (t) => {
    const tab = await play(t, '<night-ninja level="3"></night-ninja>');
    await tab.clearNinjaLevel();
    await tab.skip();
    await tab.keys('Space', 'Space');
    const { level, lives, moves } = await tab.get('state');
    assert.deepEqual({ level, lives, moves }, { level: 4, lives: 3, moves: 0 });
    await tab.skip();
    await tab.keys('Space');
    assert.equal((await tab.get('state')).moves, 1);
  });

  for (const viewport of [LAPTOP, PHONE]) {
    it(`on Reset progress only asks, at ${viewport.width} px`, async (t) => {
      const tab = await play(t, '<night-ninja></night-ninja>', viewport);
      await tab.clearNinjaLevel();
      await tab.click('quit-button');
      await tab.text('tally-screen');
      await tab.keys('Escape');
      await tab.click('settings-button');
      const point = await tab.pointOf('reset-button');
      await tab.skip();
      await tab.pressAt(point);
      await tab.pressAt(point);
      assert.equal(await tab.has('question-screen'), true);
      assert.ok(await tab.page.evaluate(() => Object.keys(localStorage).some((key) => key.includes('progress'))));
    });
  }

  for (const tag of TAGS) {
    it(`on the start button of <${tag}> makes no move`, async (t) => {
      const tab = await (await openProfile(t)).open(markupOf(tag, tag === 'night-ninja' ? 'level="2"' : ''), PHONE);
      const point = await tab.pointOf('start-button');
      await tab.stopClock();
      await tab.pressAt(point);
      await tab.pressAt(point);
      await tab.untilStatus('started');
      assert.deepEqual(
        (await tab.get('replay')).actions.filter((entry) => typeof entry !== 'number'),
        [],
      );
    });
  }
});

describe('the last result', () => {
  const FINISH = {
    'vim-sudoku': [''],
    'lane-frogger': ['lives="1"'],
    'football-sim': ['minutes="1"'],
    'night-ninja': [`levels='${JSON.stringify([CORRIDOR])}'`, 'ArrowRight', 'ArrowRight'],
  };
  for (const [tag, [attributes, ...keys]] of Object.entries(FINISH)) {
    it(`of <${tag}> opens from the menu after a reload, with Replay and Share`, async (t) => {
      const tab = await (await openProfile(t)).open(markupOf(tag, attributes));
      assert.equal(await tab.has('last-result-button'), false);
      await tab.play();
      await tab.keys(...keys);
      await tab.game((game) => game.act({ kind: 'advance', ms: 3_600_000 }));
      const [{ replay }] = await tab.events('game-over');
      await tab.reload();
      await tab.click('last-result-button');
      assert.deepEqual([await tab.has('share-button'), await tab.has('stats-button')], [true, true]);
      await tab.click('watch-button');
      await tab.untilStatus('replaying');
      assert.deepEqual(await tab.get('replay'), replay);
      await tab.keys('Escape');
      assert.deepEqual([await tab.has('last-result-screen'), await tab.events('game-over')], [true, []]);
    });
  }
});
