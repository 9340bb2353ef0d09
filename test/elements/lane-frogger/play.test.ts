import { expect } from '@open-wc/testing';
import { executeServerCommand } from '@web/test-runner-commands';
import { LitElement } from 'lit';
import { generateFrogger } from '../../../src/games/lane-frogger/engine/index.js';
import { FroggerController } from '../../../src/games/lane-frogger/index.js';
import {
  buttonNamed,
  centreOf,
  click,
  find,
  isFirefox,
  mount,
  part,
  plugGamepads,
  pretendTouch,
} from '../../support/browser.js';
import { press, swipe, textOf, touch, until } from '../../support/browser.js';
import { CLEAR, go, lane, MEADOW, moments, playing, waiting } from './support.js';

const landed = async (el) => (await until(() => !el.state.frog.hop), [el.state.frog.x, el.state.frog.row]);

describe('hopping', () => {
  it('takes arrows, WASD and hjkl', async () => {
    const { el } = await playing('', MEADOW);
    const path = [];
    for (const name of 'ArrowUp ArrowLeft ArrowDown ArrowRight w a s d k h j l'.split(' ')) {
      await press(name);
      path.push(await landed(el));
    }
    expect(path).to.eql(
      Array(3)
        .fill([
          [5, 1],
          [4, 1],
          [4, 0],
          [5, 0],
        ])
        .flat(),
    );
  });

  it('takes a click as a hop forward', async () => {
    const { el } = await playing('', MEADOW);
    await click(part(el, 'board'));
    expect(await landed(el)).to.eql([5, 1]);
  });

  it('takes a swipe and a tap, and then shows arrow buttons', async () => {
    const { el } = await playing('', MEADOW);
    // The tap comes first: Chromium makes no click of one that follows a quick swipe.
    await touch(centreOf(part(el, 'board')));
    expect(await landed(el)).to.eql([5, 1]);
    await swipe(part(el, 'board'), -80, 0);
    expect(await landed(el)).to.eql([4, 1]);
    // Firefox's driver makes no click of a touch.
    if (isFirefox)
      part(el, 'board').dispatchEvent(
        new PointerEvent('click', { pointerType: 'touch', composed: true, bubbles: true }),
      );
    await until(() => part(el, 'pad'));
    await click(buttonNamed(el, 'Hop right'));
    expect(await landed(el)).to.eql([5, 1]);
  });

  it('takes an arrow button as it goes down, or from the keyboard', async () => {
    const { el } = await playing('', MEADOW);
    pretendTouch(el);
    await until(() => part(el, 'pad'));
    buttonNamed(el, 'Hop left').dispatchEvent(new PointerEvent('pointerdown'));
    expect(await landed(el)).to.eql([4, 0]);
    buttonNamed(el, 'Hop forward').focus();
    await press('Enter');
    expect(await landed(el)).to.eql([4, 1]);
  });

  it('takes a gamepad', async () => {
    const { el } = await playing('', MEADOW);
    const pads = plugGamepads();
    await pads.push(15);
    await pads.push(0);
    await until(() => el.state.frog.row === 1).finally(pads.unplug);
    expect(await landed(el)).to.eql([6, 1]);
  });
});

describe('a level', () => {
  it('is cleared by its certificate, with a score that Node verifies, and the next begins by itself', async () => {
    const { certificate } = generateFrogger({ seed: 5 });
    const { el, log } = await waiting();
    await el.start();
    for (const action of certificate) expect(el.act(action)).to.eql({ ok: true });
    expect(el.state).to.include({ status: 'level-complete', deaths: 0 });
    expect(moments(log, 'bay').map(({ filled }) => filled)).to.eql([1, 2, 3, 4, 5]);
    await until(() => el.state.course.options.level === 2);
    const levels = log.of('game-level').map(({ level, phase, success }) => [level, phase, success]);
    expect(levels).to.eql([
      [1, 'start', null],
      [1, 'end', true],
      [2, 'start', null],
    ]);
    expect(log.of('game-level')[0].name).to.equal('classic');
    const { score } = el;
    expect(log.of('game-score').reduce((sum, { delta }) => sum + delta, 0)).to.equal(score);
    el.quit();
    const verdict = await executeServerCommand('verify', [
      log.of('game-over')[0].replay,
      { game: 'lane-frogger', seed: 5 },
    ]);
    expect(verdict).to.include({ ok: true, score, assisted: false });
  });

  it('that is the last wins, with stars and a breakdown', async () => {
    const { el, log } = await playing(`rules='{"levels":1}'`, MEADOW);
    go(el, ...CLEAR);
    await el.updateComplete;
    expect(log.of('game-over')[0]).to.deep.include({
      outcome: 'won',
      reason: 'cleared',
      rating: { stars: 3, grade: 'S' },
    });
    await until(() => part(el, 'stats-button'));
    part(el, 'stats-button').click();
    await until(() => part(el, 'breakdown'));
    expect(textOf(part(el, 'breakdown'))).to.match(/Hops ?\+140 ?Bays ?\+100.*Levels cleared ?\+1,000/);
  });
});

describe('moments', () => {
  it("show a death in the player's language, or in the board's words as plain text", async () => {
    const board = { ...MEADOW, rows: MEADOW.rows.with(1, { kind: 'road', lane: lane('truck', 7) }) };
    const { el } = await playing('lang="vi"', board);
    go(el, 'up');
    await el.updateComplete;
    expect(textOf(part(el, 'notice'))).to.equal('Bị xe tải đâm');
    el.board = { ...board, messages: { vehicle: '<b>Ouch</b>' } };
    await el.start();
    go(el, 'up');
    await el.updateComplete;
    expect(textOf(part(el, 'notice'))).to.equal('<b>Ouch</b>');
    expect(textOf(find(el, '[role=status]'))).to.equal('<b>Ouch</b>');
  });
});

describe('inputs', () => {
  it('all reach the definition', async () => {
    const turtles = 'turtle-surface="4" turtle-underwater="2"';
    const { el } = await playing(
      `preset="Curb-Hopper" difficulty="hard" level="3" lives="5" seconds="0" ${turtles} combo practice`,
    );
    const { board, rules, ...options } = el.definition.options;
    expect([board.name, rules.hopCarry]).to.eql(['curb-hopper', true]);
    const flags = { combo: true, practice: true };
    expect(options).to.eql({
      seed: 5,
      difficulty: 'hard',
      level: 3,
      lives: 5,
      seconds: 0,
      turtleSurface: 4,
      turtleUnderwater: 2,
      ...flags,
    });
    expect(part(el, 'stat-time')).to.equal(null);
  });

  it('are refused by name', async () => {
    const { el, log } = await waiting(`turtle-surface="1" seconds="5" mode="race" rules='{"drfit":1}' board="{"`);
    const fields = () => log.of('game-error').map(({ field }) => field);
    expect(fields()).to.have.members(['turtle-surface', 'seconds', 'mode', 'board']);
    // What is inside a board or rules is checked by code that is fetched, once the other inputs are sound.
    for (const name of fields()) el.removeAttribute(name);
    await until(() => fields().includes('rules'));
  });

  it('refuse a board that cannot be won before anybody presses Play, and recover', async () => {
    const flood = { kind: 'river', lane: lane('log', 1, { count: 0 }) };
    const { el, log } = await waiting('seconds="10"', { ...MEADOW, rows: MEADOW.rows.with(2, flood) });
    await until(() => part(el, 'error'));
    expect(log.of('game-error').map(({ field, message }) => [field, /row 2/.test(message)])).to.eql([['board', true]]);
    expect(await el.start()).to.equal(false);
    el.board = MEADOW;
    expect(await el.start()).to.equal(true);
  });
});

it('the HUD shows the multiplier of a combo, and its window draining', async () => {
  const { el } = await playing('combo', MEADOW);
  const left = () => parseFloat(part(el, 'combo-window').style.scale);
  go(el, 'up', 'up', 'up');
  await el.updateComplete;
  expect([textOf(find(el, '[part~=stat-combo] b')), left()]).to.eql(['×2', 1]);
  go(el, 1500);
  await el.updateComplete;
  expect(left()).to.be.closeTo(0.5, 0.01);
  go(el, 1600);
  await el.updateComplete;
  expect([textOf(find(el, '[part~=stat-combo] b')), left()]).to.eql(['×1', 0]);
});

it("the controller plays in somebody else's Lit element", async () => {
  class Pond extends LitElement {
    controller = new FroggerController(this, { seed: 1, board: MEADOW, storage: 'off' });
  }
  customElements.define('my-pond', Pond);
  const { el, log } = await mount('<my-pond></my-pond>');
  await el.controller.start();
  el.controller.hop('up');
  await until(() => log.of('game-score').length);
  expect(el.controller.score).to.equal(10);
});
