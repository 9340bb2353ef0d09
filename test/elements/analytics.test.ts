import { expect, fixture } from '@open-wc/testing';
import { trackGames } from '../../src/analytics.js';
import { solveLevel } from '../../src/games/night-ninja/engine/index.js';
import { frames, mount, play, press, until } from '../support/browser.js';
import { forEachGame, markupOf } from './embedding/support.js';

const stops = [];

/** Tracks from now on. `story()` is what was sent, with the reason of each end that the tracker made up. */
function track(root?, options?) {
  const sent = [];
  const stop = trackGames((event, params) => sent.push({ event, ...params }), root, options);
  stops.push(stop);
  const story = () =>
    sent.map(({ event, reason }) =>
      event === 'level_end' && /pagehide|removed|stopped|replaced/.test(reason) ? reason : event.replace(/\w+_/, ''),
    );
  return { sent, stop, story };
}

const hidePage = () => window.dispatchEvent(new PageTransitionEvent('pagehide', { persisted: true }));

async function saveOf(markup) {
  const { el } = await play(markup);
  el.act({ kind: 'advance', ms: 5000 });
  const save = el.save();
  el.remove();
  return save;
}

function solveSudoku(el) {
  const { puzzle, solution } = el.definition;
  for (const [cell, given] of [...puzzle].entries()) {
    if (given === '.') el.act({ kind: 'tap', row: Math.floor(cell / 9), col: cell % 9, digit: +solution[cell] });
  }
}

const clearNinjaLevel = (el) => solveLevel(el.definition.levels[el.state.level - 1]).forEach((turn) => el.act(turn));

afterEach(() => {
  for (const stop of stops.splice(0)) stop();
  localStorage.clear();
});

forEachGame('tracked', (tag) => {
  const markup = markupOf(tag, 'storage="off" player="Mai Anh"');

  it('has one start, one end and one score, with flat params and no name or replay', async () => {
    const { sent, story } = track();
    const { el, log } = await play(markup);
    expect(story()).to.eql(['start']);
    el.pause();
    el.resume();
    el.quit();
    expect(story()).to.eql(['start', 'end', 'score']);
    const [{ run, score }] = log.of('game-over');
    const name = log.of('game-level')[0]?.name ?? tag;
    for (const params of sent) {
      expect(params).to.include({ game: tag, level_name: name, run, seed: 1 });
      // GA4 takes 25 params, with names like these.
      expect(Object.keys(params).length).to.be.at.most(25);
      for (const [key, value] of Object.entries(params)) {
        expect(key).to.match(/^(?!replay)[a-z][a-z0-9_]{0,39}$/);
        expect(typeof value).to.be.oneOf(['string', 'number', 'boolean']);
      }
    }
    expect(JSON.stringify(sent)).not.to.include('Mai');
    expect(sent[1].success).to.equal(false);
    expect(sent[2]).to.include({ score, outcome: 'abandoned' });
  });

  it('ends the old run before a restart begins the new one', async () => {
    const { sent, story } = track();
    const { el } = await play(markup);
    await el.start();
    expect(story()).to.eql(['start', 'end', 'score', 'start']);
    expect(sent[3].run).not.to.equal(sent[0].run);
  });

  it('starts once for a loaded run', async () => {
    const save = await saveOf(markup);
    const { story } = track();
    const { el } = await mount(markup);
    expect(await el.load(save)).to.equal(true);
    el.resume();
    el.quit();
    expect(story()).to.eql(['start', 'end', 'score']);
  });

  it('stays in pairs when a run loads its own save', async () => {
    const { story } = track();
    const { el } = await play(markup);
    expect(await el.load(el.save())).to.equal(true);
    el.resume();
    el.quit();
    expect(story().join(' ')).to.match(/^(start end )+score$/);
  });

  it('starts again, as the same run, when another element continues it', async () => {
    const { sent, story } = track();
    const first = await play(markupOf(tag, ''));
    first.el.remove();
    const { el, log } = await mount(markupOf(tag, 'autostart'));
    await until(() => el.status === 'started');
    expect(log.of('game-status')[0].reason).to.equal('restore');
    el.quit();
    expect(story()).to.eql(['start', 'removed', 'start', 'end', 'score']);
    expect(sent[2].run).to.equal(sent[0].run);
  });

  it('sends nothing for a replay, with or without a run behind it', async () => {
    const save = await saveOf(markup);
    const { story } = track();
    const { el } = await mount(markup);
    const watch = async () => {
      expect(await el.watch(save)).to.equal(true);
      await frames(5);
      el.stopWatching();
    };
    await watch();
    expect(story()).to.eql([]);
    await el.start();
    await watch();
    el.resume();
    expect(story()).to.eql(['start']);
  });

  for (const paused of [false, true]) {
    it(`ends when it is removed while ${paused ? 'paused' : 'in play'}, and starts again when it is back`, async () => {
      const { sent, story } = track();
      const { el, page } = await play(markup);
      if (paused) el.pause();
      el.remove();
      await frames();
      expect(story()).to.eql(['start', 'removed']);
      expect(sent[1]).to.include({ success: false, level_name: sent[0].level_name });
      page.append(el);
      el.resume();
      el.quit();
      expect(story()).to.eql(['start', 'removed', 'start', 'end', 'score']);
    });
  }

  it('does not end when it is moved', async () => {
    const { story } = track();
    const { el, page } = await play(markup);
    page.appendChild(document.createElement('p')).append(el);
    await frames();
    el.resume();
    expect(story()).to.eql(['start']);
  });

  it('ends once on pagehide, and starts again only if play goes on', async () => {
    const { story } = track();
    const { el } = await play(markup);
    hidePage();
    el.pause();
    hidePage();
    expect(story()).to.eql(['start', 'pagehide']);
    el.resume();
    hidePage();
    el.quit();
    expect(story()).to.eql(['start', 'pagehide', 'start', 'pagehide', 'score']);
  });

  it('ends when tracking stops, after which nothing is sent', async () => {
    const { stop, story } = track();
    const { el } = await play(markup);
    stop();
    stop();
    await el.start();
    hidePage();
    el.remove();
    await frames();
    expect(story()).to.eql(['start', 'stopped']);
  });

  it('is told apart from its twin in a shadow root, and ends with that root', async () => {
    const { sent, story } = track();
    const host = await fixture('<div></div>');
    host.attachShadow({ mode: 'open' }).innerHTML = markup + markup;
    const [one, other] = host.shadowRoot.children;
    await one.start();
    await other.start();
    one.quit();
    host.remove();
    await frames();
    expect(story()).to.eql(['start', 'start', 'end', 'score', 'removed']);
    expect([sent[2].run, sent[4].run]).to.eql([sent[0].run, sent[1].run]);
  });
});

describe('trackGames', () => {
  const SUDOKU = markupOf('vim-sudoku');

  it('counts a win as a success, with its rating', async () => {
    const { sent } = track();
    const { el, log } = await play(SUDOKU);
    solveSudoku(el);
    const [{ score, rating, durationMs }] = log.of('game-over');
    expect(sent[1]).to.include({ event: 'level_end', success: true });
    expect(sent[2]).to.include({ score, duration_ms: durationMs, rating_stars: rating.stars, assisted: false });
  });

  it('pairs each level of a run, and starts none between them', async () => {
    const { sent, story } = track();
    const { el } = await play(markupOf('night-ninja'));
    clearNinjaLevel(el);
    el.pause();
    el.resume();
    hidePage();
    el.act({ kind: 'next-level' });
    el.quit();
    expect(story()).to.eql(['start', 'end', 'start', 'end', 'score']);
    expect(sent.map(({ level }) => level)).to.eql([1, 1, 2, 2, 2]);
    expect(sent[1]).to.include({ success: true, stars: 3, mode: 'campaign' });
    expect(sent[3]).to.include({ success: false, level_name: sent[2].level_name });
  });

  it('counts a watched match that reaches full time as a success, and names no footballer', async () => {
    const { sent } = track(document, { moments: true });
    const { el, log } = await play('<football-sim seed="1" preset="classic" minutes="3" storage="off"></football-sim>');
    while (el.status === 'started') el.act({ kind: 'advance', ms: 1000 });
    const [{ goals }] = log.of('game-over');
    expect(sent.at(-2)).to.include({ event: 'level_end', success: true, outcome: 'finished' });
    expect(sent.at(-1)).to.include({ goals_home: goals.home, goals_away: goals.away });
    expect(log.of('game-moment').some((moment) => 'player' in moment)).to.equal(true);
    expect(sent.some((params) => 'player' in params)).to.equal(false);
  });

  it('ends a run that is replaced by its own finished save', async () => {
    const { el } = await play(SUDOKU);
    const unfinished = el.save();
    solveSudoku(el);
    const finished = el.save();
    const { story } = track();
    await el.load(unfinished);
    el.resume();
    await el.load(finished);
    expect(story()).to.eql(['start', 'replaced']);
  });

  it('sends no end for a level that began before tracking did', async () => {
    const { el } = await play(markupOf('night-ninja'));
    const { story } = track();
    el.pause();
    el.resume();
    el.quit();
    expect(story()).to.eql(['score']);
  });

  it('forwards moments only when asked to', async () => {
    const [plain, chatty] = [track(), track(document, { moments: true })];
    await play(SUDOKU);
    await press('H');
    expect(plain.story()).to.eql(['start']);
    expect(chatty.sent[1]).to.include({ event: 'game_moment', kind: 'hint', hints: 1, level_name: 'vim-sudoku' });
  });

  it('hears its root alone, and ends a game that is moved out of it', async () => {
    const { el, page } = await mount(`<section>${SUDOKU}</section>${SUDOKU}`);
    const { story } = track(page.firstChild);
    await page.lastChild.start();
    await el.start();
    page.append(el);
    await frames();
    el.quit();
    expect(story()).to.eql(['start', 'removed']);
  });

  it('hears a game in a closed shadow root that it is given', async () => {
    const root = (await fixture('<div></div>')).attachShadow({ mode: 'closed' });
    root.innerHTML = SUDOKU;
    const { story } = track(root);
    await root.firstChild.start();
    root.replaceChildren();
    await frames();
    expect(story()).to.eql(['start', 'removed']);
  });

  it("is not misled by a listener that stops events, or by the page's own events", async () => {
    const { story } = track();
    const { el, page } = await play(SUDOKU);
    page.addEventListener('game-over', (event) => event.stopPropagation());
    page.dispatchEvent(new Event('game-over', { bubbles: true }));
    el.quit();
    expect(story()).to.eql(['start', 'end', 'score']);
  });
});
