import { expect } from '@open-wc/testing';
import {
  centreOf,
  click,
  find,
  findAll,
  hesitate,
  part,
  press,
  setScreen,
  touch,
  until,
} from '../../support/browser.js';
import { mountMatch, playMatch } from './support.js';

const homeNumbers = ({ state }) => state.players.filter(({ team }) => team === 'home').map(({ number }) => number);

function isWithin(node, box) {
  const [inner, outer] = [node, box].map((each) => each.getBoundingClientRect());
  return (
    inner.top >= outer.top && inner.bottom <= outer.bottom && inner.left >= outer.left && inner.right <= outer.right
  );
}

async function openSheet(attributes = '') {
  const { el } = await playMatch(`seed="7" clubs manage="home" ${attributes}`);
  await until(() => part(el, 'team-sheet'));
  await Promise.all(el.shadowRoot.getAnimations().map(({ finished }) => finished));
  await hesitate();
  return el;
}

describe('managing in <football-sim>', () => {
  afterEach(() => setScreen());

  it('picks the team by touch on a phone, with every player and the way on in sight', async () => {
    await setScreen(360, 640);
    const el = await openSheet('theme="light"');
    const buttons = findAll(el, '.player, .bench button');
    expect(
      [...buttons, part(el, 'play-on-button')].every((each) => isWithin(each, part(el, 'manager-screen'))),
    ).to.equal(true);
    for (const index of [1, 11]) await touch(centreOf(buttons[index]));
    await until(() => findAll(el, '.misplaced').length === 1);
    await expect(el).to.be.accessible();
    await click(part(el, 'play-on-button'));
    expect(homeNumbers(el)[1]).to.equal(12);
  });

  it('has Manage on the pitch of a phone that is held sideways', async () => {
    await setScreen(640, 360);
    const { el } = await playMatch('seed="7" control="home"');
    await touch(centreOf(part(el, 'board')));
    await until(() => find(el, '.pad'));
    await hesitate();
    expect(part(el, 'commentary').offsetHeight).to.equal(0);
    await touch(centreOf(part(el, 'manage-button')));
    await until(() => part(el, 'manager-screen'));
  });

  it('picks the team and the tactics by keyboard', async () => {
    const el = await openSheet();
    findAll(el, '.player')[1].focus();
    await press('Enter', 'Tab', 'Space');
    el.shadowRoot.querySelector('[name=pressing]').focus();
    await press('Home', 'ArrowRight');
    await expect(el).to.be.accessible();
    part(el, 'play-on-button').focus();
    await press('Enter');
    expect([homeNumbers(el).slice(0, 3), el.state.benches.home.tactics.pressing]).to.eql([[1, 3, 2], 0.05]);
  });

  it('shows sixteen crests to choose from', async () => {
    const { el } = await mountMatch('clubs scenario="random"');
    await until(() => part(el, 'clubs-button') && part(el, 'story'));
    await expect(el).to.be.accessible();
    await click(part(el, 'clubs-button'));
    expect(findAll(el, '[part=club] [part=crest]')).to.have.length(16);
    await expect(el).to.be.accessible();
  });

  it('shows both players all their keys at the kick-off', async () => {
    await setScreen(1280, 800);
    const { el } = await playMatch('control="both"');
    const keys = findAll(el, '[part=bar] kbd');
    expect(keys).to.have.length(10);
    expect(keys.every((key) => isWithin(key, part(el, 'bar')))).to.equal(true);
  });

  it('stays on the screen when a phone is turned in mid-match', async () => {
    await setScreen(360, 640);
    const { el } = await playMatch('control="home"');
    el.style.marginBlock = '56px 600px';
    await setScreen(640, 360);
    await until(() => el.getBoundingClientRect().bottom <= innerHeight + 1);
    expect(el.getBoundingClientRect().top).to.be.at.least(-1);
  });
});
