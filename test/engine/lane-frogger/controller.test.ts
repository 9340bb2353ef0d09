import assert from 'node:assert/strict';
import { once } from 'node:events';
import { describe, it } from 'node:test';
import { openBrowser } from '../../support/fakePage.js';
import { lane, SAFE } from './support.js';
import { CLEAR, go, HOME, MEADOW, moments, playing, showUntil } from './tab.js';

const onMeadow = (browser, inputs) => playing(browser, { seed: 5, board: MEADOW, ...inputs });
const key = ({ shell }, name, repeat = false) => shell.keyboard.press({ key: name, code: name, repeat });
const placeOf = ({ game }) => [game.state.frog.x, game.state.frog.row, game.state.frog.hop];

describe('hopping', () => {
  for (const bufferHops of [false, true]) {
    it(`keeps every hop made in mid-air with bufferHops ${bufferHops}, and leaves on the tick of landing`, async (t) => {
      const tab = await onMeadow(openBrowser(t), { rules: { bufferHops } });
      for (const name of ['ArrowUp', 'ArrowLeft', 'ArrowUp', 'ArrowLeft']) key(tab, name);
      go(tab, 4 * 180);
      assert.deepEqual(placeOf(tab), [3, 2, null]);
    });
  }

  it('gives a new frog neither a waiting hop nor a held key', async (t) => {
    const tab = await onMeadow(openBrowser(t));
    go(tab, ...HOME.slice(2));
    key(tab, 'ArrowUp');
    go(tab, 180);
    key(tab, 'ArrowUp', true);
    key(tab, 'ArrowLeft');
    go(tab, 180);
    key(tab, 'ArrowUp', true);
    assert.deepEqual(tab.game.state.homes, [true, false]);
    assert.deepEqual(placeOf(tab), [5, 0, null]);
  });
});

it('a level that cannot be won ends the game at the one before, and the host is told', async (t) => {
  const browser = openBrowser(t);
  const board = { ...MEADOW, hazards: [{ row: 1, from: 2, lane: lane('wall', 10) }] };
  const tab = await onMeadow(browser, { seconds: 10, board });
  const refused = once(tab, 'game-error');
  go(tab, ...CLEAR);
  browser.showFrames(2, 16);
  assert.match((await refused)[0].detail.message, /row 1 .* on level 2/);
  await showUntil(browser, tab, () => tab.game.status === 'game-won');
});

describe('moments', () => {
  it('tell of every death, even within one long advance, and the last says why the game is lost', async (t) => {
    const tab = await onMeadow(openBrowser(t), { seconds: 10 });
    go(tab, 60_000);
    const deaths = moments(tab, 'death').map(({ cause, lives }) => cause + lives);
    assert.deepEqual(deaths, ['timeout2', 'timeout1', 'timeout0']);
    const endings = tab.of('game-over').map(({ outcome, reason, message }) => [outcome, reason, message]);
    assert.deepEqual(endings, [['lost', 'out-of-lives', 'Game over. Out of time']]);
    await tab.settle();
  });

  it('tell of the insect, the escort and the extra life', async (t) => {
    const always = { period: 99, active: 99 };
    const rows = [SAFE, { kind: 'river', lane: lane('log', 10) }, { kind: 'home', bays: [5] }];
    const board = { width: 10, rows, fly: always, lady: { lane: 'river-1', ...always } };
    const tab = await onMeadow(openBrowser(t), { rules: { extraLife: 100 }, board });
    go(tab, 'up', 'up');
    assert.equal(moments(tab, 'escort').length, 1);
    const bonuses = moments(tab, 'bonus').map(({ bonus, points }) => bonus + points);
    assert.deepEqual(bonuses, ['fly200', 'lady200', 'extra-life0']);
  });
});

describe('practice', () => {
  it('opens a level again when its last hop is taken back', async (t) => {
    const tab = await onMeadow(openBrowser(t), { practice: true });
    go(tab, ...CLEAR, 500);
    tab.game.undo();
    const phases = tab.of('game-level').map(({ phase }) => phase);
    assert.deepEqual(phases, ['start', 'end', 'start']);
    const { reason, score } = tab.of('game-score').at(-1);
    assert.deepEqual([reason, score], ['undo', tab.game.score]);
    tab.game.redo();
    assert.deepEqual(tab.of('game-level')[3], tab.of('game-level')[1]);
  });

  it('does not count a level as won when its start is taken back', async (t) => {
    const tab = await onMeadow(openBrowser(t), { practice: true });
    go(tab, ...CLEAR);
    tab.game.act({ kind: 'next-level' });
    tab.game.undo();
    const { level, phase, success } = tab.of('game-level').at(-1);
    assert.deepEqual([level, phase, success], [2, 'end', false]);
  });
});
