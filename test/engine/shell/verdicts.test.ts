// What a run counts as and how its result is worded, in the cases where the places that show them could differ.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { solveLevel } from '../../../src/games/night-ninja/engine/index.js';
import { openBrowser } from '../../support/fakePage.js';
import { froggerRun, ninjaRun } from '../../support/usualRuns.js';
import { gameOf, PLAYERS, reachGate, runOut, solve } from './players.js';

async function start(t, tag, inputs) {
  const browser = openBrowser(t);
  const open = (address) => browser.open(gameOf(tag, inputs), address);
  const tab = await open();
  await tab.game.start();
  return { browser, tab, open };
}

async function lastResult(open) {
  const tab = await open();
  await tab.press('last-result-button');
  return tab;
}

async function share(tab, browser) {
  await tab.settle();
  await tab.press('share-button');
  while (!browser.clipboard) await tab.settle();
  return browser.clipboard.split('\n');
}

const until = async (tab, part) => {
  while (!tab.screen.parts[part]) await tab.settle();
  return tab.screen.parts[part];
};

describe('a football result', () => {
  it('keeps its shoot-out the right way round after a reload and in its link, which is one to watch', async (t) => {
    const { browser, tab, open } = await start(t, 'football-sim', {
      knockout: true,
      minutes: 1,
      seed: 4,
      shareUrl: 'here',
    });
    for (let seed = 5; runOut(tab), !tab.game.state.shootOut; seed++) {
      tab.game.configure({ seed });
      await tab.game.start();
    }
    const { score, shootOut } = tab.game.state;
    const scoreline = `${score.home}–${score.away} (${shootOut.home}–${shootOut.away})`;
    const [line, link] = await share(tab, browser);
    const seed = tab.game.replay.options.seed;
    const reopen = async (address) => {
      const other = await open(address);
      other.game.configure({ seed });
      await other.settle();
      return other;
    };
    const guest = await reopen(link);
    while (!guest.button('challenge-button')) await guest.settle();
    const shown = [line, (await lastResult(reopen)).screen.parts['last-result-screen'], guest.screen.parts.challenge];
    assert.deepEqual(
      shown.map((text) => text.includes(scoreline)),
      [true, true, true],
    );
    assert.equal(guest.button('challenge-button').text, 'Watch');
    await guest.press('challenge-button');
    assert.equal(guest.game.status, 'replaying');
  });

  it('has the home goals first when the player was away', async (t) => {
    const { tab, open } = await start(t, 'football-sim', {
      control: 'away',
      preset: 'classic',
      difficulty: 'hard',
      minutes: 3,
      seed: 1,
    });
    runOut(tab);
    const { home, away } = tab.game.state.score;
    assert.notEqual(home, away);
    const text = (await lastResult(open)).screen.parts['last-result-screen'];
    assert.deepEqual(new Set(text.match(/\d+–\d+/g)), new Set([`${home}–${away}`]));
  });
});

describe('a sudoku', () => {
  it('that is raced just after it was solved is a repeat, and is one game', async (t) => {
    const { tab } = await start(t, 'vim-sudoku', {});
    solve(tab);
    await tab.game.race(tab.game.replay);
    assert.equal(tab.game.standing.kind, 'repeat');
    solve(tab);
    assert.deepEqual([tab.game.results[0].attempt, tab.game.statistics.played, tab.game.statistics.won], [2, 1, 1]);
  });

  it('that hints have cost a star does not ask for more time than it took', async (t) => {
    const { tab } = await start(t, 'vim-sudoku', { removedCells: 4, keys: 'plain' });
    await PLAYERS['vim-sudoku'].aid(tab);
    tab.game.act({ kind: 'advance', ms: 2000 });
    solve(tab);
    assert.equal(await until(tab, 'next-star'), 'Fewer hints for the next star');
  });

  it('is the same puzzle under other keys', async (t) => {
    const { tab } = await start(t, 'vim-sudoku', { seed: 'daily', difficulty: 'easy', keys: 'vim' });
    solve(tab);
    tab.game.configure({ keys: 'plain' });
    await tab.game.start();
    assert.equal(tab.game.standing.kind, 'repeat');
  });

  it('can be finished after a reload on its loss, and is then one game with all of its time', async (t) => {
    const { tab: first, open } = await start(t, 'vim-sudoku', {});
    runOut(first);
    first.close();
    const tab = await open();
    await tab.press('finish-button');
    await tab.untilStatus('started');
    tab.game.act({ kind: 'advance', ms: 1000 });
    solve(tab);
    assert.ok(tab.game.results[0].durationMs > 600_000);
    assert.deepEqual([tab.game.statistics.played, tab.game.statistics.won], [1, 1]);
    tab.game.quit();
    await tab.press('stats-button');
    assert.doesNotMatch(tab.screen.text, /Fastest|\b0:01\b/);
    assert.match(tab.screen.text, /Easy · Repeat try · with help 10:01/);
    assert.equal((await open()).button('finish-button'), undefined);
  });

  it('has its best results by level, with a loss marked and below a solve that had help', async (t) => {
    const { tab } = await start(t, 'vim-sudoku', { difficulty: 'easy' });
    runOut(tab);
    for (const [difficulty, ms, hint] of [
      ['easy', 60_000],
      ['hard', 300_000],
      ['medium', 9000, true],
    ]) {
      tab.game.configure({ difficulty });
      await tab.game.start();
      if (hint) await PLAYERS['vim-sudoku'].aid(tab);
      tab.game.act({ kind: 'advance', ms });
      solve(tab);
    }
    tab.game.quit();
    await tab.press('stats-button');
    const { text } = tab.screen;
    assert.match(text, /Fastest[^·]*· Easy 1:00 .*Fastest[^·]*· Hard 5:00/);
    assert.match(text, /Medium · with help 0:09 [\d,]+ [^·]+· Easy 10:00 Not solved/);
  });

  it('that is quit by a stray key says so, and goes on as it stood', async (t) => {
    const { tab } = await start(t, 'vim-sudoku', { seed: 7, keys: 'vim' });
    await tab.key('q');
    assert.match(tab.screen.parts['notice-line'], /You left your game/);
    await tab.press('take-back-button');
    solve(tab);
    assert.deepEqual(tab.of('game-over').at(-1).standing, { kind: 'first', assisted: false, board: null });
  });

  for (const name of ['hint', 'explain', 'notes', 'check']) {
    it(`on a board is not helped by "${name}" without a question that names the cost`, async (t) => {
      const tab = await openBrowser(t).open(gameOf('vim-sudoku', {}));
      tab.shell.launcher.addGate({ pass: () => ({ board: 'ticket' }) });
      await tab.game.start();
      const cell = tab.game.state.grid.indexOf('.');
      tab.game.act({ kind: 'tap', row: Math.floor(cell / 9), col: cell % 9 });
      for (const [answer, board] of [
        ['cancel-button', 'ranked'],
        ['confirm-button', 'assisted'],
      ]) {
        tab.shell.commands.act({ kind: 'command', name });
        await tab.settle();
        assert.match(tab.screen.parts['question-screen'], /leaves the leaderboard/);
        await tab.press(answer);
        assert.deepEqual([tab.game.status, tab.game.standing.board], ['started', board]);
      }
    });
  }
});

describe('a past day', () => {
  for (const [tag, { inputs, aid }] of Object.entries(PLAYERS).filter(([, player]) => player.aid)) {
    it(`of ${tag} loses its clean first try only after a question, and its second try asks none`, async (t) => {
      const browser = openBrowser(t);
      const tab = await browser.open(gameOf(tag, { ...inputs, seed: 'daily' }));
      tab.game.openDay('2027-01-02');
      await tab.game.start();
      await aid(tab, browser);
      assert.match(tab.screen.parts['question-screen'], /will be marked “with help”/);
      await tab.press('cancel-button');
      assert.deepEqual(tab.game.standing, { kind: 'past', assisted: false, board: null });
      await tab.game.start();
      await aid(tab, browser);
      assert.deepEqual([tab.shell.screens.question, tab.game.standing.assisted], [undefined, true]);
    });
  }
});

describe("the ninja's daily", () => {
  it('frees no princess', async (t) => {
    const { tab } = await start(t, 'night-ninja', { seed: 'daily', mode: 'endless', nights: 1, difficulty: 'easy' });
    for (const action of solveLevel(tab.game.definition.levels[0])) tab.game.act(action);
    await tab.settle();
    assert.equal(tab.game.status, 'game-won');
    assert.doesNotMatch(tab.screen.text, /princess|friends/);
  });

  it('is not played when it is quit with no points, and is one game when it is quit with some and gone back to', async (t) => {
    const { levels } = PLAYERS['night-ninja'].inputs;
    const { tab } = await start(t, 'night-ninja', {
      seed: 'daily',
      mode: 'endless',
      nights: 2,
      levels: [...levels, ...levels],
    });
    tab.game.quit();
    assert.equal(tab.game.statistics.played, 0);
    await tab.press('take-back-button');
    reachGate(tab);
    await tab.key('q');
    await tab.press('confirm-button');
    assert.deepEqual([tab.shell.screen, tab.game.statistics.played], ['tally', 1]);
    await tab.press('take-back-button');
    tab.game.act({ kind: 'next-level' });
    reachGate(tab);
    assert.deepEqual(
      tab.game.results.map(({ outcome, attempt }) => [outcome, attempt]),
      [['won', 1]],
    );
  });
});

describe('a race', () => {
  const clear = ({ game }) =>
    solveLevel(game.definition.levels[game.state.level - 1]).forEach((action) => game.act(action));

  it('says when the rival is passed, keeps its verdict when it is left, and changes no progress', async (t) => {
    const { browser, tab, open } = await start(t, 'night-ninja', {});
    await tab.game.race(ninjaRun({ level: 6 }, 1).replay(), 'Ann');
    assert.match(await until(tab, 'ghost'), /Beat \d/);
    clear(tab);
    tab.game.act({ kind: 'next-level' });
    clear(tab);
    await tab.settle();
    assert.match(tab.screen.parts.ghost, /You are past Ann/);
    await tab.press('quit-button');
    assert.match(tab.screen.parts.comparison, /You won the race/);
    assert.match((await lastResult(open)).screen.parts.comparison, /You won the race/);
    assert.deepEqual(
      Object.keys(browser.storage).filter((key) => key.includes(':progress:')),
      [],
    );
  });

  it('in frogger goes to progress, and not to points from the kerb, with the rematch as the main button', async (t) => {
    const { tab } = await start(t, 'lane-frogger', {});
    await tab.game.race(froggerRun({ seed: 7 }, 1).replay(), 'Ann');
    for (let hop = 0; hop < 600 && tab.game.status === 'started'; hop++) {
      tab.game.act({ kind: 'hop', direction: hop % 2 ? 'left' : 'right' });
      tab.game.act({ kind: 'advance', ms: 200 });
    }
    runOut(tab);
    assert.match(await until(tab, 'comparison'), /You lost the race You 0 rows .* Ann 5 home/);
    assert.equal(tab.screen.buttons.find(({ isMain }) => isMain).text, 'Rematch');
  });

  it("from a link to another day's daily names that day", async (t) => {
    const { browser, tab, open } = await start(t, 'vim-sudoku', { seed: 'daily', shareUrl: 'here' });
    solve(tab);
    const [, link] = await share(tab, browser);
    browser.travel(86_400_000);
    const guest = await open(link);
    while (!guest.button('challenge-button')) await guest.settle();
    assert.match(guest.screen.text, /Jan 5, 2027.*Jan 4, 2027|Jan 4, 2027.*Jan 5, 2027/);
  });

  it('that is a tie says so', async (t) => {
    const { tab } = await start(t, 'vim-sudoku', {});
    runOut(tab);
    await tab.game.race(tab.game.replay);
    await tab.key('q');
    assert.match(await until(tab, 'comparison'), /tie/);
  });
});
