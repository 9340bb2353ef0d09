import { expect } from '@open-wc/testing';
import { simulateMatch } from '../../../src/games/football-sim/engine/index.js';
import { buttonNamed, click, findAll, frames, part, press, textOf, until } from '../../support/browser.js';
import { advance, directorOf, fakeDisplay, findGoal, matchMs, mountMatch, playMatch } from './support.js';

const resultOf = ({ state: { score, winner, shootOut, stats, events } }) => ({
  score,
  winner,
  shootOut,
  stats,
  events,
});

describe('<football-sim> being watched', () => {
  let display;
  afterEach(() => display?.restore());

  async function onFakeDisplay(attributes) {
    const mounted = await mountMatch(attributes);
    await directorOf(mounted.el);
    display = fakeDisplay();
    await mounted.el.start();
    return mounted;
  }

  it('offers Watch and Play unless the host has set control', async () => {
    const { el } = await mountMatch();
    await click(buttonNamed(el, 'Watch'));
    expect(el.definition).to.include({ control: 'none', minutes: 90, preset: 'realistic' });
    el.quit();
    await el.updateComplete;
    await click(buttonNamed(el, 'Hard'));
    await click(buttonNamed(el, 'Play'));
    expect(el.definition).to.include({ control: 'home', minutes: 6, difficulty: 'hard' });
    el.quit();
    await el.updateComplete;
    await click(buttonNamed(el, 'Watch'));
    expect(el.definition).to.include({ control: 'none', difficulty: 'medium' });
    el.quit();
    for (const [control, labels] of [
      ['none', ['Watch']],
      ['away', ['Easy', 'Medium', 'Hard', 'Play']],
      ['both', ['Play']],
    ]) {
      el.control = control;
      await el.updateComplete;
      const offered = findAll(el, '.card button').map(textOf);
      expect(offered.filter((label) => label !== 'My statistics')).to.eql(['Line-ups', ...labels]);
    }
  });

  it('shows a match as highlights in about four minutes, with every shot slow and the same result', async () => {
    const { el } = await onFakeDisplay('seed="11"');
    const rates = [];
    el.addEventListener(
      'game-moment',
      ({ detail }) => detail.kind === 'shot' && rates.push(el.controller.shell.play.broadcast.director.rate),
    );
    const ms = display.run(() => el.status !== 'started');
    expect(ms / 60_000).to.be.within(2.5, 5.5);
    expect(rates.length).to.be.above(5);
    expect(Math.max(...rates)).to.be.below(2);
    expect(resultOf(el)).to.eql(simulateMatch({ seed: 11 }));
  });

  it('keeps the pace of life with playback="full", and changes speed at once', async () => {
    const { el } = await onFakeDisplay('seed="1" playback="full"');
    display.run((ms) => ms >= 20);
    for (const speed of [1, 0.25, 16]) {
      el.speed = speed;
      const before = matchMs(el);
      display.run((ms) => ms >= 400);
      expect(matchMs(el) - before).to.equal(400 * speed);
    }
  });

  it('bounds the match time in a late frame at the highest speed', async () => {
    const { el } = await onFakeDisplay('seed="1" speed="64"');
    let before = 0;
    display.run(() => {
      expect(matchMs(el) - before).to.be.at.most(15_000);
      return (before = matchMs(el)) > 600_000;
    }, 200);
  });

  it("lets the viewer change speed and playback, until the host's next word", async () => {
    const { el } = await playMatch('seed="1"');
    await click(part(el, 'speed-button'));
    await press('ArrowRight', 'ArrowRight', '-');
    await click(part(el, 'highlights-button'));
    expect([textOf(part(el, 'speed-button')), part(el, 'highlights-button').ariaPressed]).to.eql(['4×', 'false']);
    el.speed = '0.5';
    await el.updateComplete;
    expect(textOf(part(el, 'speed-button'))).to.equal('0.5×');
  });

  it('refuses a speed or a playback that it does not have', async () => {
    const { el, log } = await mountMatch('speed="100" playback="fast"');
    expect(log.of('game-error').map(({ field }) => field)).to.eql(['speed', 'playback']);
    expect(textOf(part(el, 'error'))).to.contain('0.25 to 64');
    expect(await el.start()).to.equal(false);
  });

  it('skips to the end in slices, and tells of every goal, shot, card and half on the way', async () => {
    const { seed } = findGoal();
    const expected = simulateMatch({ seed });
    const { el, log } = await playMatch(`seed="${seed}"`);
    part(el, 'skip-button').click();
    expect(el.status).to.equal('started');
    await until(() => el.status === 'game-over');
    expect(resultOf(el)).to.eql(expected);

    const told = expected.events.filter(({ kind }) => /^(shot|goal|card|half-time|full-time)$/.test(kind));
    expect(log.of('game-moment').map(({ type, game, run, seed, ...event }) => event)).to.eql(told);
    expect(log.of('game-over')).to.have.length(1);
    expect(log.at(-1)).to.deep.include({ outcome: 'finished', score: expected.score.home, goals: expected.score });
    expect(el.results).to.eql([]);
    await el.updateComplete;
    for (const { kind, player } of told) if (kind === 'goal') expect(textOf(part(el, 'scorers'))).to.contain(player);
  });

  it('fires game-score for each goal at either end, even when one step holds them all', async () => {
    const { el, log } = await playMatch('seed="1" preset="classic" minutes="20"');
    await advance(el, 1e7);
    const goals = { home: 0, away: 0 };
    const expected = el.state.events
      .filter(({ kind }) => kind === 'goal')
      .map(({ team }) => (goals[team]++, [goals.home, +(team === 'home'), 'goal', { ...goals }]));
    expect(Math.min(goals.home, goals.away)).to.be.above(0);
    expect(log.of('game-score').map(({ score, delta, reason, goals }) => [score, delta, reason, goals])).to.eql(
      expected,
    );
  });

  for (const [speed, options] of [
    [1, { preset: 'realistic' }],
    [64, { preset: 'realistic' }],
    [1, { preset: 'classic' }],
  ]) {
    it(`celebrates a goal, and then holds the match for a slow replay (${options.preset}, ${speed}×)`, async () => {
      const goal = findGoal(options);
      const { el, log } = await onFakeDisplay(`seed="${goal.seed}" speed="${speed}" preset="${options.preset}"`);
      const { replay } = el.controller.shell.play.broadcast.director;
      await advance(el, Math.max(0, goal.ms - 8000));
      display.run(() => el.state.phase === 'goal');
      await el.updateComplete;
      const { player } = el.state.events.at(-1);
      expect(textOf(part(el, 'celebration'))).to.equal(`Goal!${player}`);
      expect(textOf(part(el, 'commentary'))).to.contain(player);
      expect(el.shadowRoot.querySelector('[role=status]').textContent).to.contain(player);

      display.run(() => replay.sim);
      await el.updateComplete;
      const [held, copy, from, events] = [matchMs(el), replay.sim, replay.sim.ms, log.length];
      expect([!!part(el, 'goal-replay'), copy.phase === 'goal']).to.eql([true, false]);
      const ms = display.run(() => !replay.sim || matchMs(el) !== held);
      expect((copy.ms - from) / ms).to.be.closeTo(0.5, 0.02);
      expect([copy.events, log.length]).to.eql([el.state.events, events]);
      display.run(() => el.state.phase === 'play');
    });
  }

  it("lets Space skip a goal's replay, and otherwise pause", async () => {
    const goal = findGoal();
    const { el } = await playMatch(`seed="${goal.seed}"`);
    await advance(el, goal.ms + 2000 - matchMs(el));
    await until(() => part(el, 'goal-replay'));
    await expect(el).to.be.accessible();
    await press('Space');
    await frames();
    expect([el.status, !!part(el, 'goal-replay')]).to.eql(['started', false]);
    await press('Space');
    expect(el.status).to.equal('paused');
  });

  it('goes on without focus', async () => {
    const { el } = await playMatch();
    el.blur();
    await frames(4);
    expect(el.status).to.equal('started');
  });
});
