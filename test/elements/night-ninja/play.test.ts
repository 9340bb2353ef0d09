import { expect } from '@open-wc/testing';
import { LitElement } from 'lit';
import { campaign, createNinja, generateLevel, solveLevel } from '../../../src/games/night-ninja/engine/index.js';
import { NinjaController } from '../../../src/games/night-ninja/index.js';
import { verifyReplay } from '../../../src/verify.js';
import {
  centreOf,
  click,
  hesitate,
  find,
  findAll,
  frames,
  mount,
  part,
  play,
  plugGamepads,
  press,
  swipe,
  textOf,
  touch,
  until,
} from '../../support/browser.js';
import { briefing, clear, DEAD_END, guard, level, moments, ninja, said, SENTRY, turns } from './support.js';

const FIELD = level('..... ..S.. ....E');
const at = (el) => `${el.state.player.row},${el.state.player.col}`;
const start = (levels, attributes = '') => play(ninja(`storage="off" ${attributes}`, levels));

describe('playing night-ninja', () => {
  it('names the guard who stops a step, until the next turn, and says nothing of a wall', async () => {
    const { el } = await start([level('S.. ..E', guard('static', 0, 1, { facing: 'right' }))]);
    const shownAfter = async (key) => (await press(key), await el.updateComplete, briefing(el));
    const usual = briefing(el);
    expect(await shownAfter('ArrowRight')).to.match(/In the way: Tomato sentry\.$/);
    expect([await shownAfter('ArrowUp'), await shownAfter('ArrowRight').then(() => shownAfter(' '))]).to.eql([
      usual,
      usual,
    ]);
  });

  it('moves by arrows, WASD and hjkl, and waits by Space', async () => {
    const { el } = await start([FIELD]);
    for (const keys of [['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'], [...'wasd'], [...'khjl']]) {
      const seen = [];
      for (const key of keys) seen.push((await press(key), at(el)));
      expect(seen).to.eql(['0,2', '0,1', '1,1', '1,2']);
    }
    await press(' ');
    expect([at(el), el.state.moves]).to.eql(['1,2', 13]);
  });

  it('has visible buttons for wait, undo, redo, restart and hint', async () => {
    const { el } = await start([FIELD]);
    const moves = [];
    for (const tool of ['wait', 'wait', 'undo', 'redo', 'restart', 'hint']) {
      await click(part(el, `${tool}-button`));
      moves.push(el.state.moves);
    }
    expect([moves, el.state.assisted]).to.eql([[1, 2, 1, 2, 0, 0], true]);
  });

  it('follows swipes, steps towards a tap, and waits on a tap on the rabbit', async () => {
    const { el } = await start([FIELD]);
    await swipe(part(el, 'board'), -80, 0);
    expect(at(el)).to.equal('1,1');
    await frames();
    await Promise.all(
      find(el, '.rabbit')
        .getAnimations()
        .map(({ finished }) => finished),
    );
    const [x, y] = centreOf(find(el, '.rabbit'));
    await touch([x, y + 20]);
    expect([at(el), el.state.moves]).to.eql(['1,1', 2]);
    await touch([x, y - 90]);
    expect(at(el)).to.equal('0,1');
  });

  it('takes a gamepad', async () => {
    const { el } = await start([SENTRY, SENTRY]);
    const pad = plugGamepads();
    try {
      for (const button of [13, 0, 0, 1, 15, 15, 15, 0]) await pad.push(button);
      expect([el.state.level, el.score]).to.eql([2, 330]);
    } finally {
      pad.unplug();
    }
  });

  it('marks the next turn’s light, and judges a neighbour by the step that leads there', async () => {
    const { el } = await start([level('S1.. ...E', guard('static', 0, 3, { facing: 'left', range: 2, lever: 1 }))]);
    const marked = () =>
      findAll(el, '.board .threat').map(({ style }) =>
        style.transform
          .match(/\d+/g)
          .map((px) => (px - 16) / 32)
          .reverse()
          .join(),
      );
    expect(el.state.nextLight).to.have.length(2);
    expect(marked()).to.eql(['0,2']);
    await press('l');
    expect(marked()).to.eql([]);
  });

  it('names and highlights the captor; Space steps back and r restarts', async () => {
    const { el, log } = await start([SENTRY]);
    await press('l', 'j');
    expect(briefing(el)).to.include('Tomato sentry caught you!');
    expect(findAll(el, '.accused')).to.have.length(1);
    expect(moments(log, 'capture')[0]).to.include({ level: 1, guard: 'static', index: 0, lives: 2 });
    await press(' ');
    expect([at(el), el.state.status, find(el, '.accused')]).to.eql(['0,1', 'playing', null]);
    await press('j', 'r');
    expect([at(el), el.state.lives]).to.eql(['0,0', 1]);
  });

  it('shows a hint, reports it once, and marks the run as assisted', async () => {
    const { el, log } = await start([SENTRY]);
    await press('i', 'i');
    expect([briefing(el), said(el)].map((text) => text.includes('Hint: Right'))).to.eql([true, true]);
    expect(find(el, '.board .hint')).to.exist;
    await clear(el);
    expect([moments(log, 'hint').length, log.of('game-over')[0].assisted]).to.eql([1, true]);
  });

  it('says when no win is left, and offers undo', async () => {
    const { el, log } = await start([DEAD_END]);
    await press('l');
    await until(() => briefing(el).includes('no way out'));
    await press(' ');
    expect(briefing(el)).to.include('no way out');
    await press('u');
    expect([moments(log, 'stuck').length, el.state.assisted]).to.eql([1, false]);
    await click(find(el, '.urged'));
    expect(briefing(el)).not.to.include('no way out');
  });

  it('tells a screen reader the four neighbours and their next-turn light, and the map on m', async () => {
    const { el } = await start([SENTRY]);
    await press('l');
    expect(said(el)).to.equal(
      'You: row 1, column 2. Up: blocked. Right: dark next turn. Down: lit next turn. Left: dark next turn. Wait: dark next turn.',
    );
    await press('m');
    expect(said(el)).to.include('Gate: row 1, column 4. Tomato sentry: row 2, column 4.');
  });

  it('reports each level with its mode, moves and stars', async () => {
    const { el, log } = await start([SENTRY, SENTRY], 'lives="1"');
    await press(' ', 'l', 'l', 'l', ' ', 'j');
    expect(
      log
        .of('game-level')
        .map(({ level, phase, success, mode, moves, stars }) => [level, phase, success, mode, moves, stars]),
    ).to.eql([
      [1, 'start', null, 'campaign', 0, 0],
      [1, 'end', true, 'campaign', 4, 2],
      [2, 'start', null, 'campaign', 0, 0],
      [2, 'end', false, 'campaign', 1, 0],
    ]);
    expect(log.of('game-score')[0]).to.include({ score: 230, reason: 'level' });
    expect([el.status, log.of('game-over')[0].reason]).to.eql(['game-over', 'caught']);
    await hesitate();
    await press(' ');
    expect([el.status, el.state.level]).to.eql(['started', 2]);
  });

  it('shows a solution through watch, and stores no progress for it', async () => {
    const { el } = await mount(ninja('storage="off"'));
    const game = createNinja();
    solveLevel(campaign[0]).forEach((action) => game.dispatch(action));
    await el.watch(game.replay());
    await until(() => el.state.status === 'level-complete');
    el.quit();
    await el.updateComplete;
    expect(textOf(part(el, 'start-button'))).to.equal('Play');
  });

  it('runs in somebody else’s Lit host', async () => {
    customElements.define(
      'ninja-host',
      class extends LitElement {
        controller = new NinjaController(this, { levels: [SENTRY], storage: 'off' });
      },
    );
    const { el } = await mount('<ninja-host></ninja-host>');
    await el.controller.start();
    turns('RRR').forEach((action) => el.controller.act(action));
    expect(el.controller.status).to.equal('game-won');
  });
});

describe('an endless run', () => {
  const options = { seed: 9, difficulty: 'hard' };
  const endless = () => start(undefined, 'mode="endless" seed="9" difficulty="hard"');

  it('goes on to the seed’s next level, even if asked before it is ready', async () => {
    const { el } = await endless();
    el.controller.shell.play.turns.lookahead.hostDisconnected();
    solveLevel(el.definition.levels[0]).forEach((action) => el.act(action));
    el.controller.shell.play.turns.command('go');
    expect(el.state.level).to.equal(1);
    await until(() => el.state.level === 2);
    expect(el.state.map).to.eql(generateLevel({ ...options, level: 2 }).map);
    expect(verifyReplay(el.replay, { game: 'night-ninja', mode: 'endless', ...options }).ok).to.equal(true);
  });

  it('generates the next level while this one is played', async () => {
    const { el } = await endless();
    await until(() => el.controller.shell.play.turns.lookahead.levelAfter(el.controller.shell.sim));
    await clear(el);
    await click(part(el, 'next-button'));
    expect(briefing(el)).to.include('Night 2');
  });

  it('is ranked when it is quit, which a campaign run is not', async () => {
    const { el } = await endless();
    await clear(el);
    const { score } = el;
    await press('q');
    expect(el.results.map((result) => [result.outcome, result.score, result.rating.stars])).to.eql([
      ['abandoned', score, 3],
    ]);
    expect(textOf(part(el, 'tally-screen')))
      .to.include(score.toLocaleString('en'))
      .and.include('First try');
    await click(part(el, 'watch-button'));
    expect(el.replay.result.score).to.equal(score);
    await press('Escape');
    expect(part(el, 'tally-screen')).to.exist;
    el.mode = 'campaign';
    await el.start();
    el.quit();
    expect(el.results).to.have.length(1);
  });

  it('takes the date for a daily seed', async () => {
    const { el, log } = await start(undefined, 'mode="endless" seed="daily"');
    expect(el.state.map).to.eql(generateLevel({ seed: log.of('game-status')[0].seed }).map);
  });
});
