import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { PressGuard } from '../../../src/shell/kernel/input/PressGuard.js';
import { ORDER } from '../../../src/shell/kernel/screens/Screens.js';
import { openBrowser } from '../../support/fakePage.js';
import { coins, win } from './support.js';

async function playing(t) {
  const tab = await openBrowser(t).open(coins());
  await tab.game.start();
  return { tab, ...tab.shell };
}

describe('Screens', () => {
  it('keeps what is added to a screen in one order, whichever comes first', async (t) => {
    const { screens } = await playing(t);
    for (const [name, order] of [['last', ORDER.last], ['second'], ['first', ORDER.first], ['third']]) {
      screens.addTo('pause', () => name, undefined, order);
    }
    const lines = screens.additionsTo('pause').map((line) => line());
    assert.deepEqual(lines, ['first', 'second', 'third', 'last']);
  });

  it('goes back one screen at a time, and resumes only after the last', async (t) => {
    const { screens, session } = await playing(t);
    screens.open('stats');
    screens.open('help');
    const afterBack = () => (screens.back(), [screens.current, session.status]);
    assert.deepEqual(
      [afterBack(), afterBack()],
      [
        ['stats', 'paused'],
        [undefined, 'started'],
      ],
    );
  });

  it('does not undo a pause that the page asked for', async (t) => {
    const { tab, screens } = await playing(t);
    screens.open('help');
    tab.game.pause();
    screens.back();
    assert.equal(tab.game.status, 'paused');
  });

  it('takes any way out of a question for a no, and returns to the screen that asked', async (t) => {
    const { tab, screens } = await playing(t);
    const ask = () => screens.ask({ title: 'Sure?', text: 'It costs.', confirm: 'Yes' });
    screens.open('stats');
    const answers = [];
    for (const leave of [() => screens.back(), () => screens.confirm(), () => tab.game.quit()]) {
      const answer = ask();
      leave();
      answers.push([await answer, screens.current]);
    }
    assert.deepEqual(answers, [
      [false, 'stats'],
      [true, 'stats'],
      [false, undefined],
    ]);
  });

  it('returns from replays to the screen that the first was opened from', async (t) => {
    const { tab, screens } = await playing(t);
    screens.open('stats');
    await tab.game.watch(tab.game.replay);
    await tab.game.watch(tab.game.replay);
    assert.equal(screens.current, undefined);
    tab.game.stopWatching();
    assert.equal(screens.current, 'stats');
  });
});

describe("the shell's keys", () => {
  const SCENES = {
    'the start screen': ({ game }) => game.quit(),
    play() {},
    'a pause': ({ game }) => game.pause(),
    'the help': ({ shell }) => shell.screens.open('help'),
    'a result': win,
  };
  for (const [key, scene, taken, status, repeat = false] of [
    ['q', 'the start screen', false, 'waiting'],
    ['q', 'a pause', true, 'waiting'],
    ['q', 'the help', true, 'started'],
    [' ', 'play', true, 'started'],
    ['Enter', 'a result', true, 'started'],
    [' ', 'a result', true, 'game-won', true],
    ['ArrowDown', 'a pause', true, 'paused'],
    ['ArrowDown', 'the help', false, 'paused'],
  ]) {
    it(`${taken ? 'take' : 'leave'} ${repeat ? 'a repeat of ' : ''}"${key}" on ${scene}, which is then ${status}`, async (t) => {
      const { tab, keyboard } = await playing(t);
      await SCENES[scene](tab);
      assert.equal(keyboard.press({ key, code: key, repeat }), taken);
      await tab.settle();
      assert.equal(tab.game.status, status);
    });
  }

  it('seek in a replay with the arrows', async (t) => {
    const { tab } = await playing(t);
    await win(tab, 10_000);
    await tab.game.watch(tab.game.replay);
    await tab.key('ArrowRight');
    assert.ok(tab.game.state.ms > 400);
  });
});

describe('PressGuard', () => {
  function guarded(t, kind) {
    let now = 0;
    let scene = { id: kind, kind };
    t.mock.method(performance, 'now', () => now);
    const host = new EventTarget();
    const guard = new PressGuard(host, () => scene);
    guard.hostConnected(new AbortController().signal);
    let heard;
    for (const type of ['keydown', 'pointerdown', 'click']) host.addEventListener(type, () => (heard = true));
    const send = (type, fields) => {
      heard = false;
      host.dispatchEvent(Object.defineProperty(Object.assign(new Event(type), fields), 'timeStamp', { value: now }));
      return heard;
    };
    return {
      wait: (ms) => (now += ms),
      show(kind) {
        scene = { id: `${kind} ${now}`, kind };
        guard.hostUpdated();
      },
      key: (key) => send('keydown', { key }),
      down: (clientX = 0) => send('pointerdown', { clientX, clientY: 0 }),
      click: (detail = 1) => send('click', { detail }),
    };
  }

  it('ignores a click whose press began on another screen, however long it was held', (t) => {
    const { down, wait, show, click } = guarded(t, 'play');
    down();
    wait(5000);
    show('result');
    assert.deepEqual([click(), click(0)], [false, true]);
  });

  it('keeps hammering off a result for as long as it lasts, but lets other keys and devices by', (t) => {
    const { key, wait, show, down } = guarded(t, 'play');
    key('5');
    show('result');
    const hammered = Array.from({ length: 20 }, () => wait(250) && key(' '));
    assert.deepEqual([hammered.includes(true), key('Tab'), down()], [false, true, true]);
    wait(601);
    assert.equal(key(' '), true);
  });

  it('lets the first press by on a result that came long after the last', (t) => {
    const { key, wait, show } = guarded(t, 'play');
    key('ArrowUp');
    wait(2000);
    show('result');
    assert.equal(key(' '), true);
  });

  it('ignores the second half of a double press on a menu, but not a press elsewhere', (t) => {
    const { down, click, wait, show } = guarded(t, 'menu');
    down(100);
    click();
    show('menu');
    wait(150);
    assert.deepEqual([down(105), click(), down(200), click()], [false, false, true, true]);
  });

  it('takes taps that go on after the start for play, within a second', (t) => {
    const { down, wait, show } = guarded(t, 'menu');
    down();
    show('play');
    assert.deepEqual(
      Array.from({ length: 5 }, () => wait(300) && down()),
      [false, false, false, true, true],
    );
  });
});
