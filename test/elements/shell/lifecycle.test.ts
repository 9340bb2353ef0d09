import { expect } from '@open-wc/testing';
import { buttonNamed, click, find, frames, mount, part, play, press, textOf, until } from '../../support/browser.js';
import '../../support/coin-chase/index.js';
import { collectCoins } from '../../support/coin-chase/rules.js';

const GAME = '<coin-chase seed="7" storage="off"></coin-chase>';
const win = (el) => collectCoins((action) => el.act(action), el.definition.coins);
const statuses = (log) => log.of('game-status').map(({ status, reason }) => `${status}/${reason}`);

describe('a run', () => {
  it('has null outputs while waiting, and refuses actions', async () => {
    const { el, log } = await mount(GAME);
    expect([el.status, el.score, el.state, el.definition, el.replay, el.save()]).to.eql([
      'waiting',
      0,
      null,
      null,
      null,
      null,
    ]);
    expect(el.act({ kind: 'peek' })).to.eql({ ok: false, reason: 'not-running' });
    el.pause();
    el.resume();
    el.quit();
    expect([...log]).to.eql([]);
  });

  it('starts from its button and takes real keys', async () => {
    const { el, log } = await mount(GAME);
    await click(part(el, 'start-button'));
    await press('ArrowRight');
    await until(() => el.state.x > 0);
    expect(statuses(log)).to.eql(['started/player']);
    expect(el.matches(':state(started)')).to.equal(true);
  });

  it('does not take focus when a program starts it', async () => {
    const { el } = await mount(GAME);
    await el.start();
    await frames();
    expect(document.activeElement).to.equal(document.body);
  });

  it('ends with score, level, status and game-over, in that order, as plain JSON', async () => {
    const { el, log } = await play(GAME);
    win(el);
    expect(log.slice(-4).map(({ type }) => type)).to.eql(['game-score', 'game-level', 'game-status', 'game-over']);
    expect(log.at(-1)).to.deep.include({
      game: 'coin-chase',
      seed: 7,
      outcome: 'won',
      reason: 'rich',
      message: 'Rich!',
      score: 300,
      attempt: 1,
      assisted: false,
      stats: { left: 0 },
      replay: el.replay,
    });
    expect(JSON.parse(JSON.stringify([...log]))).to.eql([...log]);
    expect(new Set(log.map(({ run }) => run)).size).to.equal(1);
    expect(el.status).to.equal('game-won');
  });

  it('passes through waiting on a restart, abandoning the old run once', async () => {
    const { el, log } = await play(GAME);
    await el.start();
    expect(statuses(log)).to.eql(['started/api', 'waiting/api', 'started/api']);
    expect(log.of('game-over')).to.have.length(1);
    expect(log.of('game-over')[0]).to.include({ outcome: 'abandoned', reason: 'quit', run: log[0].run });
    expect(log.of('game-level').map(({ phase, success }) => [phase, success])).to.eql([
      ['start', null],
      ['end', false],
      ['start', null],
    ]);
    expect(log.at(-1).run).not.to.equal(log[0].run);
  });

  it('runs a call from a listener after the pending events', async () => {
    const { el, log } = await play(GAME);
    el.addEventListener('game-status', ({ detail }) => detail.status === 'game-won' && el.start());
    win(el);
    await until(() => el.status === 'started');
    const order = log.map(({ type, status }) => status ?? type).filter((name) => !/level|score|moment/.test(name));
    expect(order).to.eql(['started', 'game-won', 'game-over', 'started']);
  });

  it('tells a listener that acts what will become of its action', async () => {
    const { el } = await mount(GAME);
    const results = [];
    el.addEventListener('game-status', () => results.push(el.act({ kind: 'peek' }), el.act({ kind: 'fly' })));
    await el.start();
    expect(results).to.eql([{ ok: true }, { ok: false, reason: 'unknown-action' }]);
    expect(el.state.peeked).to.equal(true);
  });

  it('stands still while paused, and pauses, resumes and quits by key', async () => {
    const { el, log } = await play(GAME);
    await until(() => el.state.ms > 0);
    await press('p');
    const { ms } = el.state;
    await frames(5);
    expect(el.state.ms).to.equal(ms);
    await press('p', 'q');
    expect(statuses(log).slice(1)).to.eql(['paused/player', 'started/player', 'waiting/player']);
  });

  it('waits under its help, and goes on when that closes', async () => {
    const { el } = await play(GAME);
    await press('?');
    expect([el.status, !!part(el, 'help-screen')]).to.eql(['paused', true]);
    await press('Escape');
    expect([el.status, !!part(el, 'help-screen')]).to.eql(['started', false]);
  });

  it('is retried with one key', async () => {
    const { el } = await play(GAME);
    el.act({ kind: 'advance', ms: 30_000 });
    await el.updateComplete;
    expect(textOf(part(el, 'title'))).to.equal('Too slow.');
    await press('Space');
    expect(el.status).to.equal('started');
  });

  it('pauses when focus leaves, but not when a render removes the focused button', async () => {
    const { el, log, page } = await play(`${GAME}<input>`);
    await press('p');
    buttonNamed(el, 'Resume').focus();
    await press('Enter');
    await frames();
    expect([el.status, document.activeElement]).to.eql(['started', el]);
    await click(page.querySelector('input'));
    expect(statuses(log).at(-1)).to.equal('paused/blur');
  });

  it('ignores focus with auto-pause="off"', async () => {
    const { el, page } = await play('<coin-chase auto-pause="OFF" storage="off"></coin-chase><input>');
    await click(page.querySelector('input'));
    expect(el.status).to.equal('started');
  });

  it('pauses when it scrolls out of view', async () => {
    const { el, log } = await play(`${GAME}<div style="height:3000px"></div>`);
    scrollTo(0, 2000);
    await until(() => el.status === 'paused');
    scrollTo(0, 0);
    expect(statuses(log).at(-1)).to.equal('paused/hidden');
  });

  it('pauses when a busy browser tells of its coming into view and its leaving at once', async () => {
    const { IntersectionObserver } = window;
    const held = [];
    window.IntersectionObserver = function (tell) {
      return new IntersectionObserver((entries) => held.push(...entries) > 1 && tell(held.splice(0)));
    };
    try {
      const { el } = await play(`${GAME}<div style="height:3000px"></div>`);
      await until(() => held.length);
      scrollTo(0, 2000);
      await until(() => !held.length);
      expect(el.status).to.equal('paused');
    } finally {
      window.IntersectionObserver = IntersectionObserver;
      scrollTo(0, 0);
    }
  });

  it('autostarts once it is visible, with its clock waiting for the first input', async () => {
    const { el, log } = await mount('<coin-chase autostart storage="off" hidden></coin-chase>');
    expect(el.status).to.equal('waiting');
    el.hidden = false;
    await until(() => el.status === 'started');
    await frames(5);
    expect([el.state.ms, document.activeElement, statuses(log)]).to.eql([0, document.body, ['started/autostart']]);
    await click(find(el, '.canvas'));
    await until(() => el.state.ms > 0);
    el.quit();
    await frames(3);
    expect(el.status).to.equal('waiting');
  });
});
