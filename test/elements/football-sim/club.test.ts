import { expect } from '@open-wc/testing';
import { matchOdds, simulateMatch } from '../../../src/games/football-sim/engine/index.js';
import { footballRules } from '../../../src/games/football-sim/engine/rules.js';
import { encodeLink } from '../../../src/shell/features/challenges/linkCode.js';
import { linkContentOf } from '../../../src/shell/features/challenges/linkContent.js';
import { verifyReplay } from '../../../src/verify.js';
import {
  click,
  find,
  findAll,
  frames,
  part,
  play,
  pretendTouch,
  setScreen,
  textOf,
  until,
} from '../../support/browser.js';
import { advance, hold, mountMatch, playMatch } from './support.js';

const TEAMS = {
  home: { name: 'Rovers', formation: '4-2-3-1', players: ['<i>Ana</i>', { name: 'Bo', number: 23 }] },
  away: { name: 'United' },
};
const teams = `teams='${JSON.stringify(TEAMS)}'`;
const inCard = (el, name) => find(el, `.card [part~=${name}]`);

/** After a match, the screens are behind Details. */
async function open(el, screen) {
  if (part(el, 'result-screen')) {
    await until(() => inCard(el, 'stats-button'));
    await click(inCard(el, 'stats-button'));
  }
  await until(() => inCard(el, `${screen}-button`));
  await click(inCard(el, `${screen}-button`));
  await until(() => part(el, `${screen}-screen`));
}

async function finish(el) {
  el.act({ kind: 'advance', ms: 2e7 });
  await until(() => part(el, 'result-screen'));
}

describe('what a club sees in <football-sim>', () => {
  afterEach(async () => {
    await hold();
    await setScreen();
  });

  for (const theme of ['dark', 'light']) {
    it(`shows the line-ups before the kick-off (${theme})`, async () => {
      const { el } = await mountMatch(`theme="${theme}" ${teams}`);
      await until(() => part(el, 'lineups-button'));
      await open(el, 'lineups');
      const [home, away] = findAll(el, '.sheet').map(textOf);
      expect(home).to.match(/^Rovers 4-2-3-1 .* 1 <i>Ana<\/i> 23 Bo /);
      expect(away).to.match(/^United 4-3-3 .* 11 Wren Substitutes 12 Egret/);
      await expect(el).to.be.accessible();
    });
  }

  it('marks goals, cards and substitutions in the line-ups of a result', async () => {
    const { el } = await playMatch('seed="2"');
    await finish(el);
    await open(el, 'lineups');
    const count = (kind) => el.state.events.filter((event) => event.kind === kind).length;
    const marks = (selector) => findAll(el, `.sheet :is(${selector})`).length;
    expect([marks('.goal, .own_goal'), marks('.yellow, .red'), marks('.on'), marks('.off')]).to.eql(
      ['goal', 'card', 'substitution', 'substitution'].map(count),
    );
    expect(count('goal') * count('card') * count('substitution')).to.be.above(0);
  });

  it('offers no other match while a shared goal is being opened', async () => {
    const { replay } = await (await fetch('/test/fixtures/release-3/replays/football-watched.json')).json();
    const content = linkContentOf({ rules: footballRules }, replay, {});
    const clip = await encodeLink({ ...content, clip: { from: 4_000_000, to: 4_010_000 } });
    const { el } = await mountMatch();
    const visibleButtons = () => findAll(el, '.card button').filter((button) => button.checkVisibility()).length;
    const offered = new Set();
    el.addController({ hostUpdated: () => find(el, '.opening') && offered.add(visibleButtons()) });
    el.clip = clip;
    await until(() => offered.size);
    expect([...offered]).to.eql([0]);
  });

  it('has a pass map for each side, and a race of expected goals', async () => {
    const { el } = await playMatch('seed="2" minutes="45"');
    await finish(el);
    await open(el, 'statistics');
    const { stats, score } = el.state;
    expect(findAll(el, '[part=pass-map]').map((map) => map.querySelectorAll('circle').length)).to.eql([11, 11]);
    expect(findAll(el, '[part=pass-map] line').length).to.be.above(20);
    expect(find(el, '.race').getAttribute('aria-label')).to.contain(`Home ${stats.home.xg.toFixed(2)}`);
    expect(findAll(el, '.race circle')).to.have.length(score.home + score.away);
  });

  it('has every goal of a match from the first release on the shot map, even one without a shot', async () => {
    const { replay } = await (await fetch('/test/fixtures/release-1/replays/football-watched.json')).json();
    const { el } = await playMatch();
    const unplayed = { options: {}, actions: [], result: { outcome: 'abandoned', score: 0 } };
    await el.load(JSON.stringify({ ...replay, ...unplayed, definition: { ...replay.definition, seed: 70 } }));
    el.resume();
    await frames();
    await finish(el);
    await open(el, 'statistics');
    const { score, events } = el.state;
    expect(el.replay.rules).to.equal(1);
    expect(events.filter(({ outcome }) => outcome === 'goal').length).to.be.below(score.home + score.away);
    expect(findAll(el, '[part=shot-map] rect.goal')).to.have.length(score.home + score.away);
  });

  it('shares the teams and the score, and ends its clock at full time', async () => {
    const { el } = await playMatch(`seed="1" minutes="4" ${teams}`);
    while (el.state.clock < 121.5) await advance(el, 500);
    expect(textOf(part(el, 'stat-time'))).to.match(/^2:00 \+0:0\d$/);
    await finish(el);
    const { shell } = el.controller;
    expect(shell.words(shell.session.ending.result).shared).to.equal(
      `Rovers ${el.state.score.home}–${el.state.score.away} United`,
    );
    expect(textOf(part(el, 'stat-time'))).to.equal('Full time');
  });

  it('keeps a name with a full stop whole in the heading of a defeat', async () => {
    const sides = { home: { rating: 20 }, away: { name: 'St. Pauli', rating: 99 } };
    const { el } = await playMatch(
      `seed="1" control="home" difficulty="hard" minutes="20" teams='${JSON.stringify(sides)}'`,
    );
    await finish(el);
    expect(part(el, 'title').textContent).to.equal('You lose to St. Pauli');
  });

  it('lists the best results with their scores, the narrowest defeat first', async () => {
    const { el } = await play('<football-sim storage="off" control="home" minutes="3"></football-sim>');
    const scores = [];
    for (let i = 0; i < 3; i++) {
      await finish(el);
      scores.push(el.state.score);
      if (i < 2) await el.start();
    }
    await until(() => inCard(el, 'stats-button'));
    await click(inCard(el, 'stats-button'));
    await until(() => find(el, 'table[part=best]'));
    scores.sort((a, b) => b.home - b.away - (a.home - a.away) || b.home - a.home);
    expect(findAll(el, 'table[part=best] b').map(textOf)).to.eql(scores.map(({ home, away }) => `${home}–${away}`));
  });

  it('gives each touch button its own name in defence', async () => {
    const { el } = await playMatch('control="away" seed="1"');
    pretendTouch(el);
    await advance(el, 1500);
    expect(findAll(el, '[part~=pad-button]').map(textOf)).to.eql(['Sprint', 'Clear', 'Switch', 'Tackle']);
  });

  it('cuts long commentary with an ellipsis', async () => {
    await setScreen(360, 640);
    const { el } = await playMatch(
      `seed="1" playback="full" messages='{"say_kick_off":"${'On and on. '.repeat(30)}"}'`,
    );
    await advance(el, 1500);
    const line = find(el, '.bar p span');
    expect(line.scrollHeight).to.be.above(line.clientHeight);
    expect([line.clientHeight, getComputedStyle(line).webkitLineClamp]).to.eql([36, '2']);
  });

  it('lets a person play a shoot-out, and says who won it', async () => {
    const options = { minutes: 1, knockout: true, control: 'home', difficulty: 'easy' };
    let seed = 1;
    while (!simulateMatch({ seed, ...options }).shootOut) seed++;
    const { el, log } = await playMatch(
      `seed="${seed}" minutes="1" knockout control="home" difficulty="easy" speed="1"`,
    );
    while (!el.state.shootOut) el.act({ kind: 'advance', ms: 100 });
    await hold('ArrowUp', 'l');
    await until(() => /aim up or down/.test(part(el, 'shoot-out')?.textContent));
    await until(() => el.controller.shell.sim.sides[0].pad.charge > 0.3);
    await hold('ArrowUp');
    await until(() => el.state.events.at(-1).kind === 'shoot-out');
    expect(el.state.ball.y).to.be.below(34);
    await finish(el);
    const [{ winner, shootOut, outcome, message, replay }] = log.of('game-over');
    expect([winner, shootOut]).to.eql([el.state.winner, el.state.shootOut]);
    expect(outcome).to.equal(shootOut.home > shootOut.away ? 'won' : 'lost');
    expect(message).to.contain('on penalties');
    expect(textOf(part(el, 'stat-score'))).to.contain(`(${shootOut.home}–${shootOut.away})`);
    expect(verifyReplay(replay, { game: 'football-sim', seed, ...options }).ok).to.equal(true);
  });

  it('works out odds while the page goes on drawing', async () => {
    let done = false;
    const odds = matchOdds({}, 2).finally(() => (done = true));
    await frames(3);
    expect(done).to.equal(false);
    expect((await odds).matches).to.equal(2);
  });
});
