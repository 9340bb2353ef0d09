import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { markupOf } from '../support/playable.js';
import { openProfile } from './profile.js';
import { TAGS } from './support.js';

const SUDOKU = '<vim-sudoku seed="7"></vim-sudoku>';
const movesIn = ({ actions }) => actions.filter((entry) => typeof entry !== 'number' && entry !== true);
const movesOf = async (tab) => movesIn(await tab.get('replay'));
const runOf = async (tab) => (await tab.events('game-status')).at(-1).run;

describe('two tabs', () => {
  it('continue from the newest save, even if it was made after the start screen was drawn', async (t) => {
    const profile = await openProfile(t);
    const a = await (await profile.open(SUDOKU)).play();
    await a.enterDigits(2);
    const b = await profile.open(SUDOKU);
    await a.settle();
    await a.game((game) => (game.focus(), game.resume()));
    await a.enterDigits(6);
    await a.close();
    await b.play('continue-button');
    assert.equal(await b.digitsEntered(), 8);
  });

  it('never let an idle copy pass for the newest, and say that the run has moved on', async (t) => {
    const profile = await openProfile(t);
    const a = await (await profile.open(SUDOKU)).play();
    await a.enterDigits(2);
    await a.keys('p');
    assert.equal(await a.has('other-tab'), false);
    const b = await (await profile.open(SUDOKU)).play('continue-button');
    await b.enterDigits(6);
    await b.close();
    assert.match(await a.text('other-tab'), /moved on in another tab/);
    await a.reload();
    await a.play('continue-button');
    assert.equal(await a.digitsEntered(), 8);
  });

  for (const tag of TAGS) {
    it(`resume <${tag}> from where the other got to`, async (t) => {
      const profile = await openProfile(t);
      const a = await (await profile.open(markupOf(tag, ''))).play();
      await a.game((game) => game.pause());
      const b = await (await profile.open(markupOf(tag, ''))).play('continue-button');
      await b.keys('ArrowRight', 'ArrowDown');
      await b.game((game) => game.pause());
      const moves = await movesOf(b);
      await b.close();
      await a.part('other-tab');
      await a.game((game) => game.focus());
      await a.keys('p');
      await a.untilStatus('started');
      assert.ok(moves.length > 0);
      assert.deepEqual((await movesOf(a)).slice(0, moves.length), moves);
    });
  }

  it('each get their own game back, and list the others to go on with or discard', async (t) => {
    const profile = await openProfile(t);
    const page = profile.addressOf('<vim-sudoku></vim-sudoku>');
    const a = await (await profile.open(page)).play();
    await a.enterDigits(2);
    const b = await (await profile.open(page)).play();
    await b.enterDigits(3);
    const runs = [await runOf(a), await runOf(b)];

    await a.reload();
    await a.play('continue-button');
    assert.deepEqual([await runOf(a), await a.digitsEntered()], [runs[0], 2]);

    await a.reload();
    await a.click('saved-button');
    const names = ['Easy · 2 of 25 filled', 'Easy · 3 of 25 filled'];
    const rows = await a.texts('[part~=saved-run] b');
    assert.deepEqual(rows.toSorted(), names);
    await a.click('discard-button');
    await a.click('confirm-button');
    assert.deepEqual(await a.texts('[part~=saved-run] b'), [rows[1]]);
    await a.play('continue-button');
    assert.equal(await runOf(a), runs[names.indexOf(rows[1])]);
  });

  it('keep both copies of a run that went different ways', async (t) => {
    const profile = await openProfile(t);
    const a = await (await profile.open(SUDOKU)).play();
    const b = await (await profile.open(SUDOKU)).play('continue-button');
    await b.enterDigits(1);
    await a.settle();
    await a.game((game) => (game.focus(), game.resume()));
    await a.keys('l');
    await a.enterDigits(2);
    await a.reload();
    await a.click('saved-button');
    assert.equal((await a.texts('[part~=saved-run]')).length, 2);
  });
});

describe('runs that were only looked at', () => {
  for (const tag of TAGS) {
    it(`leave nothing stored and send no analytics in <${tag}>, until the first input`, async (t) => {
      const profile = await openProfile(t);
      const tab = await profile.open(`<${tag} autostart seed="3"></${tag}>`);
      await tab.untilStatus('started');
      await tab.page.evaluate(() => dispatchEvent(new Event('pagehide')));
      const seen = () =>
        tab.page.evaluate(() => [Object.keys(localStorage).filter((key) => /:run:/.test(key)).length, window.sent]);
      assert.deepEqual(await tab.page.evaluate(() => [localStorage.length, window.sent]), [0, []]);
      await tab.game((game) => game.focus());
      await tab.keys('ArrowRight');
      assert.deepEqual(await seen(), [1, ['level_start']]);
    });
  }

  it('evict nothing, and neither do a dozen other played ones', async (t) => {
    const profile = await openProfile(t);
    const tab = await (await profile.open(SUDOKU)).play();
    await tab.enterDigits(2);
    for (let day = 10; day < 22; day++) {
      await tab.visit(`<vim-sudoku autostart seed="2026-01-${day}"></vim-sudoku>`);
      await tab.untilStatus('started');
      await tab.game((game) => game.act({ kind: 'key', key: 'l' }));
    }
    await tab.visit(SUDOKU);
    await tab.play('continue-button');
    assert.equal(await tab.digitsEntered(), 2);
  });
});

describe('a run that was quit', () => {
  const QUITS = [
    ['<lane-frogger></lane-frogger>', ['ArrowLeft', 'q']],
    ['<football-sim></football-sim>', ['q']],
    ['<night-ninja></night-ninja>', ['ArrowRight', 'q']],
    ['<vim-sudoku></vim-sudoku>', ['l', 'q']],
    ['<vim-sudoku></vim-sudoku>', ['l', ':', 'w', 'Enter', ':', 'q', 'Enter']],
  ];
  for (const [markup, keys] of QUITS) {
    it(`by ${keys.join(' ')} in ${markup} is offered back after a reload`, async (t) => {
      const tab = await (await (await openProfile(t)).open(markup)).play();
      await tab.keys(...keys);
      const [{ outcome, replay }] = await tab.events('game-over');
      assert.deepEqual(
        [outcome, await tab.get('status'), await tab.has('take-back-button')],
        ['abandoned', 'waiting', true],
      );
      await tab.reload();
      await tab.play('take-back-button');
      assert.deepEqual(await tab.get('definition'), replay.definition);
      assert.deepEqual(await movesOf(tab), movesIn(replay));
      await tab.reload();
      assert.deepEqual([await tab.has('continue-button'), await tab.has('take-back-button')], [true, false]);
    });
  }
});

describe('a daily', () => {
  it('that is begun before midnight goes on after it, and counts for its own day', async (t) => {
    const profile = await openProfile(t);
    profile.setTime('2026-11-30T23:55');
    const tab = await (await profile.open('<vim-sudoku seed="daily"></vim-sudoku>')).play();
    await tab.enterDigits(2);
    profile.setTime('2026-12-01T00:05');
    await tab.reload();
    assert.deepEqual(await tab.texts('button.primary'), ['Continue (Nov 30)']);
    await tab.play('continue-button');
    await tab.enterDigits(81);
    const [{ seed, daily, late, outcome, attempt }] = await tab.get('results');
    assert.deepEqual([seed, daily, late, outcome, attempt], ['2026-11-30', true, undefined, 'won', 1]);
    assert.equal(await tab.text('streak'), 'Daily streak: 1 day');
  });

  it('without an end counts as it stood when its tab was closed, until it is played on', async (t) => {
    const profile = await openProfile(t);
    const markup = '<night-ninja seed="daily" mode="endless" difficulty="easy"></night-ninja>';
    profile.setTime('2026-11-30T12:00');
    const first = await (await profile.open(markup)).play();
    await first.clearNinjaLevel();
    const score = await first.get('score');
    assert.deepEqual(await first.get('results'), []);
    await first.close();

    profile.setTime('2026-12-01T12:00');
    const tab = await profile.open(markup);
    const summaries = async () =>
      (await tab.get('results')).map((one) => [one.seed, one.score, one.attempt, one.unfinished]);
    assert.deepEqual(await summaries(), [['2026-11-30', score, 1, true]]);
    assert.equal(await tab.text('streak'), 'Daily streak: 1 day');
    assert.deepEqual(await tab.texts('button.primary'), ['Play']);
    await tab.play('continue-button');
    await tab.keys('q');
    await tab.click('confirm-button');
    assert.deepEqual(await summaries(), [['2026-11-30', score, 1, undefined]]);
  });
});

describe('the main button', () => {
  it('is the next level, and not a run that the player has since replaced', async (t) => {
    const tab = await (await openProfile(t)).open('<night-ninja></night-ninja>');
    await tab.page.evaluate(() => {
      const levels = Object.fromEntries(
        [1, 2, 3, 4].map((level) => [level, { stars: 3, assistedStars: 0, losses: 0 }]),
      );
      localStorage['arcade-elements:night-ninja:night-ninja:progress:campaign'] = JSON.stringify({ format: 1, levels });
    });
    const playLevel = async (level) => {
      await tab.reload();
      await tab.click('levels-button');
      await tab.game(
        (game, level) => game.shadowRoot.querySelectorAll('[part~=level-button]')[level - 1].focus(),
        level,
      );
      await tab.keys('Enter');
      await tab.untilStatus('started');
    };
    await playLevel(4);
    await tab.keys('ArrowDown', 'ArrowRight');
    await playLevel(5);
    await tab.clearNinjaLevel();
    await tab.click('quit-button');
    await tab.reload();
    assert.deepEqual(await tab.texts('button.primary'), ['Play level 6']);
    await tab.click('saved-button');
    assert.match((await tab.texts('[part~=saved-run]')).join(), /Level 4/);
  });
});

describe('two games without ids on one page', () => {
  const PAIR = '<vim-sudoku autostart style="height:320px"></vim-sudoku>'.repeat(2);
  const started = (page) =>
    page.waitForFunction(() =>
      [...document.querySelectorAll('vim-sudoku')].every(({ status }) => status === 'started'),
    );
  const puzzles = (page) => page.$$eval('vim-sudoku', (games) => games.map(({ definition }) => definition.puzzle));
  const move = (page, ...which) =>
    page.$$eval('vim-sudoku', (games, which) => which.forEach((i) => games[i].act({ kind: 'key', key: 'l' })), which);

  it('each continue their own run, in this tab and in a new one', async (t) => {
    const profile = await openProfile(t);
    const tab = await profile.open(PAIR);
    await started(tab.page);
    await move(tab.page, 0, 1);
    const before = await puzzles(tab.page);
    await tab.reload();
    await started(tab.page);
    assert.deepEqual(await puzzles(tab.page), before);
    await tab.close();
    const { page } = await profile.open(PAIR);
    await started(page);
    assert.deepEqual(await puzzles(page), before);
  });

  it('leave the only played run to the one that played it', async (t) => {
    const tab = await (await openProfile(t)).open(PAIR);
    await started(tab.page);
    await move(tab.page, 1);
    const [, second] = await puzzles(tab.page);
    await tab.reload();
    await started(tab.page);
    assert.deepEqual(
      (await puzzles(tab.page)).map((puzzle) => puzzle === second),
      [false, true],
    );
  });
});
