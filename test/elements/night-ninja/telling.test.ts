import { expect } from '@open-wc/testing';
import { click, find, findAll, mount, part, play, setScreen, textOf, until } from '../../support/browser.js';
import { level, ninja, said } from './support.js';

describe('what <night-ninja> tells a newcomer', () => {
  afterEach(() => setScreen());

  it('is to reach the gate, or in the end the princess, and what par is', async () => {
    const { el } = await play(ninja('storage="off"'));
    const aim = `Reach the gate. Par (fewest moves): ${el.state.par}`;
    expect(textOf(part(el, 'aim'))).to.equal(aim);
    expect(said(el)).to.contain(aim);
    const last = await play(ninja('storage="off" level="12"'));
    expect(textOf(part(last.el, 'aim'))).to.match(/^Reach the princess\./);
  });

  it('has no crate in a level without one', async () => {
    const { el } = await play(ninja('storage="off"', [level('S... ...E')]));
    expect(part(el, 'board').getAttribute('aria-label')).to.match(/\. Gate: row 2, column 4\.$/);
    expect(`${said(el)} ${part(el, 'board').getAttribute('aria-label')}`).not.to.match(/Crate|row 0/);
  });

  it('has a briefing that is not cut short on a phone on its side', async () => {
    await setScreen(640, 360);
    const { el } = await play(ninja('storage="off"'));
    expect(part(el, 'briefing').scrollHeight).to.equal(part(el, 'briefing').clientHeight);
  });

  it('has Close clear of the levels on a phone', async () => {
    await setScreen(360, 640);
    const { el } = await mount(ninja('storage="off"'));
    await click(findAll(el, '.links button').find((button) => textOf(button) === 'Levels'));
    await until(() => part(el, 'level-button'));
    const [close, first] = [find(el, '.corner'), part(el, 'level-button')].map((node) => node.getBoundingClientRect());
    expect(close.bottom).to.be.at.most(first.top + 0.5);
  });

  it('has the start card clear of the scene at any width', async () => {
    await setScreen(900, 660);
    const { el } = await mount(ninja('storage="off"'));
    for (const animation of el.shadowRoot.getAnimations()) animation.cancel();
    for (let width = 600; width <= 800; width += 8) {
      el.style.width = `${width}px`;
      const [card, art] = [part(el, 'start-screen'), find(el, '.panorama > .art')].map((node) =>
        node.getBoundingClientRect(),
      );
      expect(card.right <= art.left + 1 || card.top >= art.bottom - 1, `${width} px`).to.equal(true);
    }
  });
});
