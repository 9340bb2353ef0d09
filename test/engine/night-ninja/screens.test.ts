// The chapters as a player meets them, on a page without a browser.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { chapters, generateLevel, solveLevel } from '../../../src/games/night-ninja/engine/index.js';
import { houndWays } from '../../../src/games/night-ninja/later/layers.js';
import { NinjaController } from '../../../src/games/night-ninja/NinjaController.js';
import { openBrowser } from '../../support/fakePage.js';
import { level, turns } from './support.js';

const open = (browser, inputs = {}) => browser.open((host) => new NinjaController(host, inputs));

async function started(t, inputs) {
  const page = await open(openBrowser(t), inputs);
  await page.game.start();
  await page.settle();
  return page;
}

async function act(page, actions) {
  for (const action of actions) assert.ok(page.game.act(action).ok);
  await page.settle();
}

/** What a screen reader is told from now on. */
function listen({ shell }) {
  const said = [];
  shell.page.announce = (text) => said.push(text);
  shell.report.narrate = (text) => said.push(text);
  return said;
}

const progressKey = ({ storage }) => Object.keys(storage).find((key) => key.endsWith('progress:campaign'));

describe('the chapters on a page', () => {
  it('lead from an ending through the next story into its first level', async (t) => {
    const page = await started(t, { level: 12 });
    await act(page, solveLevel(chapters[0].levels[11]));
    assert.equal(page.screen.buttons.find(({ isMain }) => isMain).text, 'Next chapter');
    await page.press('next-button');
    assert.match(page.screen.text, /The Mirror Shrine.*Lord Turnip got away/s);
    await page.press('skip-button');
    assert.deepEqual([page.game.definition.chapter, page.game.state.name], [2, 'Tall Grass']);
  });

  it('are open to a player who finished the first under an earlier release', async (t) => {
    const browser = openBrowser(t);
    const newcomer = await open(browser);
    await newcomer.press('start-button');
    await newcomer.press('skip-button');
    newcomer.game.quit();
    const levels = { 12: { stars: 1, assistedStars: 0, losses: 0 } };
    browser.storage.setItem(progressKey(browser), JSON.stringify({ levels, format: 1 }));
    const page = await open(browser);
    assert.equal(page.button('start-button').text, 'Play level 2-1');
    await page.press('levels-button');
    assert.match(page.screen.text, /Tall Grass/);
    assert.deepEqual(page.shell.play.menu.campaign.openChapters, [1, 2]);
  });

  it('each end in their own words', async (t) => {
    const page = await started(t, { chapter: 3, level: 12 });
    await act(page, solveLevel(chapters[2].levels[11]));
    assert.match(page.screen.text, /The spring bell rings!.*The hound follows/s);
    assert.equal(page.button('next-button'), undefined);
  });

  it('keep the best carrot of each level', async (t) => {
    const page = await started(t, { chapter: 2 });
    const [first] = chapters[1].levels;
    const grades = [];
    for (const before of ['_', '', '_']) {
      await act(page, [...turns(before), ...solveLevel(first, { carrot: true })]);
      grades.push(page.shell.play.menu.campaign.progressIn(2).of(1).carrot);
      await page.game.start();
    }
    assert.deepEqual(grades, [1, 2, 2]);
    assert.ok(page.of('game-level').some(({ chapter, carrot }) => chapter === 2 && carrot));
  });
});

describe('a campaign that is left by the menu', () => {
  it('shows what it came to, with Share, and is the last result after a reload, without being ranked', async (t) => {
    const browser = openBrowser(t);
    const page = await open(browser, { chapter: 2 });
    await page.game.start();
    await act(page, solveLevel(chapters[1].levels[0]));
    await page.press('quit-button');
    assert.match(page.screen.text, /Back before dawn.*440/s);
    assert.ok(page.button('share-button'));
    assert.deepEqual(page.game.results, []);
    const reloaded = await open(browser, { chapter: 2 });
    await reloaded.press('last-result-button');
    assert.match(reloaded.screen.text, /440/);
    assert.ok(reloaded.button('share-button'));
  });

  it('has nothing to show if no level was cleared', async (t) => {
    const page = await started(t, { chapter: 2 });
    await act(page, turns('L'));
    await page.key('q');
    assert.deepEqual([page.button('share-button'), page.button('last-result-button')], [undefined, undefined]);
  });
});

describe('throwing', () => {
  it('takes t and a direction, says who would hear each throw, and is called off by Escape', async (t) => {
    const page = await started(t, { chapter: 2, level: 8 });
    const said = listen(page);
    await act(page, turns('RR'));
    assert.match(said.at(-1), /^You pick up a pebble\..*Pebbles: 1\.$/);
    await page.key('t');
    assert.match(said.at(-1), /Left: dark next turn\. Heard by: Tomato sentry\./);
    await page.key('Escape');
    assert.deepEqual([page.game.status, page.shell.play.turns.aiming], ['started', false]);
    await page.key('t');
    await page.key('ArrowLeft');
    assert.deepEqual(page.game.state.noise, { row: 5, col: 1, turns: 3 });
  });

  it('takes a trigger and a direction on a gamepad', async (t) => {
    const page = await started(t, { chapter: 2, level: 8 });
    for (const button of ['right', 'right', 'rt', 'left']) page.shell.play.onPad(button);
    assert.deepEqual([page.game.state.moves, page.game.state.noise.col], [3, 1]);
  });
});

describe('a screen reader', () => {
  it('hears of the hound’s sight, its bark and its bite, and of a plank’s fall', async (t) => {
    const page = await started(t, { chapter: 3, level: 7 });
    const said = listen(page);
    await act(page, turns('RRUU'));
    assert.match(said[0], /Right: in the hound’s sight/);
    assert.match(said[1], /^The hound has seen you!.*Up: Rotten plank.*Wait: the hound catches you/);
    assert.match(said[3], /^The plank falls\..*Down: Hole, blocked/);
  });
});

describe('the hound’s arrows', () => {
  it('point where it may step after a safe move, and nowhere while it sits or is cut off', async (t) => {
    const page = await started(t, { chapter: 3, level: 7 });
    const ways = [];
    for (const turn of turns('RRUUR')) {
      await act(page, [turn]);
      ways.push(
        houndWays(page.shell.sim.world, page.shell.sim.trail.spot)
          .map((way) => 'URDL'[way])
          .join(''),
      );
    }
    assert.deepEqual(ways, ['', 'U', '', 'L', '']);
  });
});

describe('a custom level that is too large to search to its end', () => {
  it('says that it has no hint, which is no aid', async (t) => {
    const page = await started(t, { levels: [level('ESV### ##.... XXXXXX XXXXXX XXXXXX XXXXXX')] });
    const said = listen(page);
    await act(page, turns('R'));
    const { lookahead } = page.shell.play.turns;
    while (!lookahead.hasGivenUp && lookahead.advice === undefined) await page.settle();
    await page.key('i');
    assert.deepEqual([said.at(-1), page.game.state.assisted], ['This level is too large for hints.', false]);
  });
});

describe('an endless run without a seed', () => {
  it('starts on a night of its own seed, prepared or not, and on another the next time', async (t) => {
    const page = await open(openBrowser(t), { mode: 'endless', rising: true, mechanic: 'slide' });
    const seeds = [];
    for (let i = 0; i < 2; i++) {
      await page.press('start-button');
      const { seed, levels } = page.game.definition;
      assert.deepEqual(levels, [generateLevel({ seed, rising: true, mechanic: 'slide' })]);
      seeds.push(seed);
      page.game.quit();
      await page.settle();
    }
    assert.notEqual(seeds[0], seeds[1]);
  });
});
