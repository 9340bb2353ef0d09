import { expect } from '@open-wc/testing';
import '../../../src/companions/football-competition/index.js';
import '../../../src/games/football-sim/index.js';
import '../../../src/languages/de.js';
import {
  brokenWords,
  click,
  find,
  findAll,
  hesitate,
  mount,
  part,
  press,
  textOf,
  until,
} from '../../support/browser.js';

afterEach(() => localStorage.clear());

const attribute = (value) => `'${JSON.stringify(value)}'`;
const played = (home, away, ours, theirs) => ({ home, away, score: { home: ours, away: theirs } });
const TEAMS = `teams=${attribute(['Harbour', 'Valley', 'Old Mill', 'Moor'])}`;

async function open(attributes, around = '') {
  const {
    el: game,
    page,
    log,
  } = await mount(
    `<div style="width:360px" ${around}>
      <football-competition for="m" minutes="1" seed="1" ${attributes}></football-competition>
      <football-sim id="m"></football-sim>
    </div>`,
  );
  const cup = page.querySelector('football-competition');
  const events = [];
  for (const type of ['competition-round', 'competition-end'])
    page.addEventListener(type, ({ detail }) => events.push({ type, ...detail }));
  await cup.updateComplete;
  return { game, cup, events, log };
}

const idle = (cup) => until(() => !cup.isUpdatePending && !part(cup, 'progress'));

describe('<football-competition>', () => {
  it('takes a club through a cup by keyboard, and tells of each round and the end', async () => {
    const { cup, events } = await open(`format="cup" ${TEAMS}`);
    cup.focus();
    await press('Tab', 'Enter', 'Tab', 'Tab', 'Enter');
    expect(textOf(part(cup, 'next'))).to.contain('Harbour(your club)');
    await press('Tab', 'Tab', 'Tab', 'Tab', 'Enter');
    await until(() => events.length);
    await idle(cup);
    const isThrough = cup.state.bracket.some(({ winner }) => winner === 'Harbour');
    if (!isThrough) await press('Tab');
    await press('Enter');
    await until(() => part(cup, 'finish'));
    expect(events.map(({ type, round, champion, club }) => [type, round ?? champion, club])).to.eql([
      ['competition-round', 1, 'Harbour'],
      ['competition-round', 2, 'Harbour'],
      ['competition-end', cup.state.champion, 'Harbour'],
    ]);
    expect(textOf(part(cup, 'finish'))).to.contain(cup.state.champion);
    await expect(cup).to.be.accessible();
  });

  it('says that a club is out, and draws each tie between those that lead to it', async () => {
    const fixtures = [played('Harbour', 'Valley', 0, 2), { home: 'Old Mill', away: 'Moor', score: null }];
    const { cup } = await open(`format="cup" ${TEAMS} fixtures=${attribute(fixtures)}`);
    await click(part(cup, 'clubs-button'));
    await click(part(cup, 'club'));
    expect(textOf(part(cup, 'next'))).to.contain('You are out: Valley beat you (Semi-final).');
    const [first, second, final] = findAll(cup, '[part=tie]').map((tie) => tie.getBoundingClientRect());
    expect(final.top).to.equal((first.top + second.top) / 2);
    expect(final.left).to.be.above(first.right);
  });

  it('plays a fixture in the game, leads back from its result, and opens it again with a word on the wait', async () => {
    const { cup, game } = await open(`format="league" ${TEAMS}`);
    await click(part(cup, 'clubs-button'));
    await click(part(cup, 'club'));
    await click(part(cup, 'watch-button'));
    await until(() => game.status === 'started' && document.activeElement === game);
    game.act({ kind: 'advance', ms: 600_000 });
    await until(() => part(game, 'competition-button') && cup.state.round === 2);
    await hesitate();
    await click(part(game, 'competition-button'));
    expect([game.status, document.activeElement === cup]).to.eql(['waiting', true]);
    await click(find(cup, '#matches'));
    await click(part(cup, 'previous-button'));
    await click(part(cup, 'fixture'));
    part(cup, 'replay-button').click();
    await cup.updateComplete;
    expect(textOf(part(cup, 'sheet'))).to.contain('Getting the match ready');
    await until(() => game.status === 'replaying');
  });

  it('has every tab on one line at 360 px, in German and the light theme, and moves among them by arrows', async () => {
    const { cup } = await open(`format="groups" theme="light" ${TEAMS}`, 'lang="de"');
    const tabs = findAll(cup, '[role=tab]');
    expect(new Set(tabs.map((tab) => tab.offsetTop)).size).to.equal(1);
    tabs[0].focus();
    for (const tab of tabs) {
      await idle(cup);
      expect([tab.ariaSelected, cup.shadowRoot.activeElement === tab]).to.eql(['true', true]);
      if (tab.id !== 'bracket') expect(brokenWords(cup), tab.id).to.eql([]);
      expect(textOf(part(cup, 'unrated'))).to.contain('gleich stark');
      if (['table', 'bracket', 'odds'].includes(tab.id)) await expect(cup).to.be.accessible();
      await press('ArrowRight');
    }
  });

  it('names bad input, and has the stored competition again once that is mended', async () => {
    const { cup, log } = await open(`format="league" ${TEAMS}`);
    await click(part(cup, 'follow-button'));
    await click(part(cup, 'round-button'));
    await until(() => cup.state.round === 2);
    const [before, stored] = [cup.state, JSON.stringify(localStorage)];
    cup.fixtures = [played('Harbour', 'Vally', 1, 0)];
    await cup.updateComplete;
    const message = 'fixtures: match 1: "Vally" is not one of the teams; did you mean "Valley"?';
    expect([textOf(part(cup, 'error')), log.of('game-error').map((error) => error.message)]).to.eql([
      message,
      [message],
    ]);
    cup.fixtures = null;
    await cup.updateComplete;
    expect([cup.state, JSON.stringify(localStorage)]).to.eql([before, stored]);
  });
});
