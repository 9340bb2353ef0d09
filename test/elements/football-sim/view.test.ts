import { expect } from '@open-wc/testing';
import { simulateMatch } from '../../../src/games/football-sim/engine/index.js';
import { en } from '../../../src/games/football-sim/locales/allEnglish.js';
import { vi } from '../../../src/games/football-sim/locales/vi.js';
import { Camera } from '../../../src/games/football-sim/view/Camera.js';
import { comment } from '../../../src/games/football-sim/broadcast/commentary.js';
import { translator } from '../../../src/shell/kernel/texts/text.js';
import { click, find, findAll, frames, part, press, setScreen, textOf, until } from '../../support/browser.js';
import { advance, playMatch } from './support.js';

/** The bounds and number of the canvas's pixels that are of one colour. */
function patchOf(el, [red, green, blue]) {
  const canvas = find(el, 'canvas');
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  const rows = [];
  for (let i = 0; i < data.length; i += 4) {
    const off = Math.abs(data[i] - red) + Math.abs(data[i + 1] - green) + Math.abs(data[i + 2] - blue);
    if (off < 30) rows.push(Math.floor(i / 4 / canvas.width));
  }
  return { pixels: rows.length, height: rows.at(-1) - rows[0] + 1 };
}

describe('how <football-sim> looks', () => {
  afterEach(() => setScreen());

  it("shows the teams' names as text, the score, and a clock that counts past the hour", async () => {
    const teams = { home: '<b>Rovers</b>', away: { name: 'A|B {team}' } };
    const { el } = await playMatch(`seed="1" playback="full" teams='${JSON.stringify(teams)}'`);
    while (el.state.clock < 3700) await advance(el, 60_000);
    el.pause();
    await el.updateComplete;
    const { score, clock } = el.state;
    expect(textOf(part(el, 'scoreboard'))).to.match(
      new RegExp(`^<b>Rovers</b> ${score.home}–${score.away} A\\|B \\{team\\} ${Math.floor(clock / 60)}:\\d\\d$`),
    );
    await press('?', 'Escape');
    await click(find(el, '.card [part~=statistics-button]'));
    expect(textOf(find(el, '.log')))
      .to.contain('A|B {team} kick off.')
      .and.to.contain('<b>Rovers</b> kick off.');
  });

  for (const [theme, lang] of [
    ['dark', 'en'],
    ['light', 'vi'],
  ]) {
    it(`has statistics and a shot map, and is accessible (${theme}, ${lang})`, async () => {
      const { el } = await playMatch(`seed="2" theme="${theme}" lang="${lang}"`);
      await advance(el, 2_400_000);
      await expect(el).to.be.accessible();
      await press('s');
      const { home, away } = el.state.stats;
      const figures = findAll(el, '[part=statistics] b').map(textOf);
      expect(figures.slice(0, 4)).to.eql(
        [home, away].map(({ possession }) => `${Math.round(possession)}%`).concat(`${home.shots}`, `${away.shots}`),
      );
      const twoDecimals = new Intl.NumberFormat(lang, { minimumFractionDigits: 2, maximumFractionDigits: 2 });
      expect(figures.slice(6, 8)).to.eql([twoDecimals.format(home.xg), twoDecimals.format(away.xg)]);
      expect(findAll(el, '[part=shot-map] rect').length)
        .to.equal(home.shots + away.shots + el.state.events.filter(({ how }) => how === 'own-goal').length)
        .and.to.be.above(0);
      await expect(el).to.be.accessible();
      await press('Escape');
      expect(el.status).to.equal('started');
      await advance(el, 1e7);
      await expect(el).to.be.accessible();
    });
  }

  it('has a sentence in both languages for everything that happens in a match', async () => {
    const { el } = await playMatch();
    const events = [1, 2, 3, 4, 5, 6].flatMap((seed) => simulateMatch({ seed }).events);
    const sim = { definition: el.definition, events };
    const [english, vietnamese] = [translator('en', [], [en]), translator('vi', [vi], [en])];
    events.forEach(({ outcome }, i) => {
      if (outcome === 'goal') return;
      const lines = [comment(english, sim, i), comment(vietnamese, sim, i)];
      expect(lines.join()).not.to.match(/say_|[{|]|null|undefined/);
      expect(lines[0]).not.to.equal(lines[1]);
    });
  });

  it('shows the whole pitch where it fits, and otherwise keeps the ball in the picture', async () => {
    const { pitch } = (await playMatch()).el.definition;
    const camera = new Camera();
    const places = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x: x * 52.5, y: y * 34 })));
    const seen = (width, height) =>
      places.filter(({ x, y }) => camera.project(x, y).every((pixel, i) => pixel > 0 && pixel < [width, height][i]));
    camera.aim(pitch, 900, 504, places[0], 6.6, 1);
    expect([seen(900, 504), camera.cropped]).to.eql([places, false]);
    for (const ball of places) {
      camera.aim(pitch, 280, 260, ball, 6.6, 1);
      expect([seen(280, 260).includes(ball), camera.cropped]).to.eql([true, true]);
    }
  });

  for (const preset of ['realistic', 'classic']) {
    it(`draws a player at least 12 px tall at the narrowest, in the page's colours (${preset})`, async () => {
      await setScreen(280, 560);
      const { el } = await playMatch(`seed="1" playback="full" preset="${preset}"`);
      el.pause();
      // Only the home keeper wears this colour: on his shirt and socks, so his head adds to the height found.
      el.style.setProperty('--arcade-keeper', '#00ffff');
      const { ball } = el.controller.shell.sim;
      const [keeper] = el.controller.shell.sim.players;
      Object.assign(keeper, {
        x: ball.x,
        px: ball.x,
        y: ball.y + el.definition.pitch.circle,
        py: ball.y + el.definition.pitch.circle,
      });
      await until(() => patchOf(el, [0, 255, 255]).pixels);
      expect(patchOf(el, [0, 255, 255]).height).to.be.at.least(12);
    });
  }

  it("dresses a team in its own colours, and names the ball's carrier", async () => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    const written = new Set();
    CanvasRenderingContext2D.prototype.fillText = (text) => written.add(text);
    const { el } = await playMatch(`control="home" teams='{"home":{"colors":"#ff00ff"}}'`);
    await frames();
    CanvasRenderingContext2D.prototype.fillText = fillText;
    expect([...written]).to.eql([el.state.players[el.state.carrier].name]);
    expect(patchOf(el, [255, 0, 255]).pixels).to.be.above(100);
  });
});
