import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { PressGuard } from '../../../src/shell/input/PressGuard.js';
import { pressShellKey } from '../../../src/shell/input/shellKeys.js';
import { Screens } from '../../../src/shell/screens/Screens.js';

describe('Screens', () => {
  it('goes back one screen at a time, and resumes only after the last', () => {
    const screens = new Screens();
    screens.open('statistics', true);
    screens.open('help');
    assert.deepEqual(
      [screens.close(), screens.current, screens.close(), screens.current],
      [false, 'statistics', true, undefined],
    );
  });

  it('does not undo a pause that somebody asked for', () => {
    const screens = new Screens();
    screens.open('help', true);
    screens.stayPaused();
    assert.equal(screens.close(), false);
  });

  it('withdraws a question before it closes its screen', () => {
    const screens = new Screens();
    screens.open('settings');
    screens.ask('reset');
    screens.close();
    assert.deepEqual([screens.current, screens.question], ['settings', undefined]);
  });

  it('returns from replays to the screen that the first was opened from', () => {
    const screens = new Screens();
    screens.open('tally');
    screens.hideForReplay();
    screens.hideForReplay();
    assert.equal(screens.current, undefined);
    screens.showAfterReplay();
    assert.equal(screens.current, 'tally');
  });
});

describe("the shell's keys", () => {
  function commandOf(key, scene, repeat = false) {
    let given = 'none';
    const commands = new Proxy({}, { get: (_, name) => () => (given = name) });
    return pressShellKey({ key, repeat }, scene, commands) ? given : 'page';
  }

  for (const [key, scene, command] of [
    ['q', { status: 'waiting' }, 'page'],
    ['q', { status: 'paused' }, 'quit'],
    ['q', { status: 'paused', screen: 'help' }, 'back'],
    [' ', { status: 'started' }, 'none'],
    ['Enter', { status: 'game-over' }, 'primary'],
    ['ArrowLeft', { status: 'replaying', replay: { position: 0, duration: 9 } }, 'seek'],
    ['ArrowDown', { status: 'paused' }, 'none'],
    ['ArrowDown', { status: 'paused', screen: 'help' }, 'page'],
  ]) {
    it(`give "${key}" on ${JSON.stringify(scene)} to ${command}`, () => assert.equal(commandOf(key, scene), command));
  }

  it('ignore the repeats of a held key', () => assert.equal(commandOf(' ', { status: 'game-over' }, true), 'none'));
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
