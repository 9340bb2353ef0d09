import { expect } from '@open-wc/testing';
import { html, LitElement } from 'lit';
import {
  buttonNamed,
  click,
  find,
  frames,
  mount,
  part,
  play,
  press,
  record,
  textOf,
  until,
} from '../../support/browser.js';
import { CoinController } from '../../support/coin-chase/index.js';

const today = (timeZone) => new Date().toLocaleDateString('sv', { timeZone });
const game = (attributes = '') => `<coin-chase storage="off" ${attributes}></coin-chase>`;

describe('inputs', () => {
  it('reads attributes and properties alike', async () => {
    const { el } = await mount(game('difficulty=" HARD " sound'));
    el.seconds = '3';
    expect([el.difficulty, el.seconds, el.sound, el.seed]).to.eql(['hard', 3, true, undefined]);
    el.sound = 'false';
    el.removeAttribute('difficulty');
    await el.start();
    expect([el.sound, el.definition.options.difficulty, el.definition.options.seconds]).to.eql([false, 'medium', 3]);
  });

  it('is unset when Vue unbinds a number', async () => {
    const { el } = await mount(game());
    el.seed = 0;
    el.removeAttribute('seed');
    expect(el.seed).to.equal(undefined);
  });

  it('draws a fresh seed for each run', async () => {
    const { el, log } = await play(game());
    await el.start();
    expect(log[0].seed).to.be.a('number').and.not.equal(log.at(-1).seed);
  });

  for (const zone of [undefined, 'Pacific/Kiritimati', 'Pacific/Pago_Pago']) {
    it(`resolves a daily seed to the date in ${zone ?? "the player's zone"}`, async () => {
      const { el, log } = await play(game(`seed="Daily${zone ? `@${zone}` : ''}"`));
      expect([log[0].seed, el.definition.options.seed]).to.eql([today(zone), today(zone)]);
    });
  }

  it('shows a bad input in place of the start button, once, and recovers when it is mended', async () => {
    const { el, log } = await mount(game('seconds="ten"'));
    const message = 'seconds: "ten" is not a number of seconds; use 0 to 600';
    expect(await el.start()).to.equal(false);
    await press('Space');
    expect([...log]).to.eql([
      { type: 'game-error', game: 'coin-chase', run: null, seed: null, field: 'seconds', message },
    ]);
    expect([textOf(part(el, 'error')), part(el, 'start-button')]).to.eql([message, null]);
    el.seconds = 10;
    await el.updateComplete;
    await click(part(el, 'start-button'));
    expect(el.status).to.equal('started');
  });

  for (const [attribute, field] of [
    ['seed="daily@Mars/Olympus"', 'seed'],
    ['auto-pause="never"', 'auto-pause'],
    ['theme="pink"', 'theme'],
    [`messages='{"play":3}'`, 'messages'],
  ]) {
    it(`refuses ${attribute}`, async () => {
      const { log } = await mount(game(attribute));
      expect(log.map((event) => event.field)).to.eql([field]);
    });
  }

  it('lets a run go on through new inputs, good or bad, and uses them at the next start', async () => {
    const { el, log } = await play(game());
    el.difficulty = 'brutal';
    await el.updateComplete;
    expect(await el.start()).to.equal(false);
    el.difficulty = 'easy';
    await el.updateComplete;
    expect([el.status, el.definition.options.difficulty, log.of('game-error').length, log.of('game-over')]).to.eql([
      'started',
      'medium',
      1,
      [],
    ]);
    await el.start();
    expect(el.definition.options.difficulty).to.equal('easy');
  });

  it('autostarts once its input is mended', async () => {
    const { el } = await mount(game('autostart seconds="-1"'));
    expect(el.status).to.equal('waiting');
    el.seconds = null;
    await until(() => el.status === 'started');
  });

  it('offers the difficulty unless the host has fixed it', async () => {
    const { el } = await mount(game());
    await click(buttonNamed(el, 'Hard'));
    await press('Space');
    expect(el.definition.options.difficulty).to.equal('hard');
    el.quit();
    el.difficulty = 'easy';
    await el.updateComplete;
    expect(part(el, 'difficulty')).to.equal(null);
  });
});

describe('looks and language', () => {
  const startLabel = (el) => textOf(part(el, 'start-button'));
  const pixel = (el) => [...find(el, 'canvas').getContext('2d').getImageData(5, 5, 1, 1).data.slice(0, 3)];

  it('follows the lang of the nearest ancestor, across a shadow root, as it changes', async () => {
    const { el, page } = await mount(`<p lang="vi-VN"></p>${game()}`);
    page.firstChild.attachShadow({ mode: 'open' }).append(el);
    await frames();
    expect(startLabel(el)).to.equal('Chơi');
    page.firstChild.lang = 'fr';
    await frames();
    expect([startLabel(el), part(el, 'frame').lang]).to.eql(['Play', 'en']);
  });

  it('falls back from region to language to English', async () => {
    const { el } = await mount(game('lang="pt-BR"'));
    el.messages = { pt_br: { play: 'Jogar!' }, PT: { play: 'Jogar', easy: 'Fácil' } };
    await el.updateComplete;
    expect([startLabel(el), textOf(part(el, 'difficulty'))]).to.eql(['Jogar!', 'Fácil Medium Hard']);
  });

  it('shows text from outside as text', async () => {
    const { el } = await mount(game());
    el.messages = '{"title":"<img src=x>"}';
    await el.updateComplete;
    expect([textOf(part(el, 'title')), find(el, 'img')]).to.eql(['<img src=x>', null]);
  });

  it("paints its canvas in the theme, and in an ancestor's colours as they change", async () => {
    const { el, page } = await mount(game());
    expect(pixel(el)).to.eql([0x10, 0x20, 0x30]);
    el.theme = 'light';
    await until(() => pixel(el)[0] === 0xd0);
    page.style.setProperty('--arcade-ground', 'rebeccapurple');
    await until(() => pixel(el).join() === '102,51,153');
  });

  it("shows the host's slotted content on the start and result screens", async () => {
    const { el, page } = await mount('<coin-chase storage="off"><b slot="start">a</b><i slot="end">b</i></coin-chase>');
    const shown = () => [...page.querySelectorAll('[slot]')].filter((node) => node.assignedSlot).map(textOf);
    expect(shown()).to.eql(['a']);
    await el.start();
    el.act({ kind: 'advance', ms: 30_000 });
    await el.updateComplete;
    expect(shown()).to.eql(['b']);
  });
});

describe("a controller in somebody else's Lit host", () => {
  class OwnHost extends LitElement {
    controller = new CoinController(this, { seed: 7, storage: 'off' });
    render() {
      return html`<button>${this.controller.status}</button>`;
    }
  }
  customElements.define('own-host', OwnHost);

  it('renders the host, hears its keys and fires its events', async () => {
    const { el } = await mount('<own-host></own-host>');
    const log = record(el);
    find(el, 'button').focus();
    await el.controller.start();
    await press('ArrowRight');
    await until(() => el.controller.state.x > 0);
    expect([textOf(el.shadowRoot), log[0].status]).to.eql(['started', 'started']);
  });

  it('can be added to a host that has already rendered', async () => {
    const { el } = await mount('<own-host></own-host>');
    const late = new CoinController(el, { storage: 'off' });
    await late.start();
    await until(() => late.state.ms > 0);
  });
});
