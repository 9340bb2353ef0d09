// Random days in a player's life, beside a model that knows only what was begun and what was finished.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Random } from '../../../src/core/random.js';
import { openBrowser } from '../../support/fakePage.js';
import { gameOf, PLAYERS } from './players.js';

const DAY_MS = 86_400_000;
const STEPS = 60;
/** `ACCOUNT_SEEDS=200` looks further. */
const SEEDS = Number(process.env.ACCOUNT_SEEDS ?? 2);
const KIND_WORDS = { first: /First try/, repeat: /Repeat try/, past: /Past day/ };

const dayBefore = (date, days = 1) => new Date(Date.parse(date) - days * DAY_MS).toISOString().slice(0, 10);
const isPlaying = ({ game }) => game.status === 'started' || game.status === 'paused';
const movesOf = ({ actions }) => actions.filter((entry) => typeof entry !== 'number' && entry !== true).length;
const isStaked = ({ assisted, board }, isFirst) => board === 'ranked' || (isFirst && !assisted);

class Life {
  /** Each try by the id that it began under: `{ day, kind, isFirst, assisted, moves, state }`. */
  tries = new Map();
  finished = [];
  tabs = [];
  ticketed = new Set();

  constructor(browser, tag, seed) {
    this.browser = browser;
    this.tag = tag;
    this.player = PLAYERS[tag];
    this.random = new Random(seed);
    this.hasBoard = seed % 2 === 0;
  }

  get tab() {
    return this.tabs[0];
  }

  get current() {
    const { info } = this.tab.shell.session.played;
    return this.tries.get(info.continues ?? info.id);
  }

  /** Whether the run on show has a ranking or its day's clean first try to lose. */
  get hasStake() {
    const { day, isFirst } = this.current;
    return isStaked(this.tab.game.standing, isFirst && !this.finished.some((one) => one.day === day));
  }

  async open(address) {
    const tab = await this.browser.open(
      gameOf(this.tag, { ...this.player.inputs, seed: 'daily', shareUrl: 'here' }),
      address,
    );
    const board = ({ seed, late }) => (late || this.ticketed.has(seed) ? 'spent' : 'ticket');
    const pass = ({ info }) => {
      const answer = { board: board(info) };
      this.ticketed.add(info.seed);
      return answer;
    };
    if (this.hasBoard) tab.shell.launcher.addGate({ board, pass });
    return tab;
  }

  /** Answers any question at random. Returns the answer, or nothing if none was asked. */
  async answer() {
    if (!this.tab.shell.screens.question) return undefined;
    assert.match(this.tab.screen.parts['question-screen'], /leaderboard|streak|first try|result/);
    const yes = this.random.pick([true, true, false]);
    await this.tab.press(yes ? 'confirm-button' : 'cancel-button');
    return yes;
  }

  /** Follows a press that begins a new try, unless the player thinks better of it. */
  async begin(press) {
    const { game, shell } = this.tab;
    const { open: day, today } = game.calendar;
    const earlier = [...this.tries.values()].filter((other) => other.day === day);
    const costs =
      earlier.some((other) => other.state !== 'ended' && other.isStaked) &&
      !this.finished.some((one) => one.day === day);
    const foretold = shell.launcher.standing;
    await press();
    const answer = await this.answer();
    if (costs) assert.notEqual(answer, undefined, 'A first try was given up unasked');
    if (answer === false) return;
    const kind = (day < today && 'past') || (earlier.length ? 'repeat' : 'first');
    assert.deepEqual([game.status, game.standing.kind, game.standing], ['started', kind, foretold]);
    this.tries.set(shell.session.played.info.id, {
      day,
      kind,
      isFirst: !earlier.length,
      assisted: false,
      moves: 0,
      state: 'open',
      isStaked: isStaked(game.standing, !earlier.length),
    });
  }

  async start() {
    const button = this.tab.button('start-button');
    if (!button) return;
    const { kind, board } = this.tab.shell.launcher.standing;
    if (kind !== 'past')
      assert.equal(/unranked/.test(button.text), kind === 'repeat' && board !== 'ranked', button.text);
    await this.begin(() => this.tab.press('start-button'));
  }

  async race() {
    const [best] = this.tab.shell.offers.finished.filter(
      ({ record }) => record.run.seed === this.tab.game.calendar.open,
    );
    if (!best || this.tab.game.status !== 'waiting' || !this.tab.button('race-button')) return;
    await this.begin(() => this.tab.press('race-button'));
  }

  async move() {
    if (this.tab.game.status !== 'started') return;
    await this.player.move(this.tab);
    if (isPlaying(this.tab)) this.current.moves = Math.max(this.current.moves, movesOf(this.tab.game.replay));
    else await this.noteEnd();
  }

  async aid() {
    const { game } = this.tab;
    if (game.status !== 'started' || !this.player.aid || game.standing.assisted) return;
    const costs = this.hasStake;
    await this.player.aid(this.tab, this.browser);
    const answer = await this.answer();
    this.player.afterAid?.(this.tab);
    assert.equal(answer !== undefined, costs, 'An aid is asked about when, and only when, it costs');
    assert.equal(game.standing.assisted, answer !== false);
    if (answer !== false) this.current.isStaked = false;
  }

  async quit() {
    if (!isPlaying(this.tab)) return this.tab.key('q');
    const run = this.current;
    const costs = this.hasStake && run.kind !== 'past';
    // In sudoku, the key that quits is itself a move.
    const hasMoves =
      movesOf(this.tab.game.replay) > 0 || (this.tag === 'vim-sudoku' && this.tab.game.status === 'started');
    await this.tab.key('q');
    if (this.tag === 'football-sim' && this.tab.game.status === 'paused' && !this.tab.shell.screen)
      await this.tab.key('q');
    const answer = await this.answer();
    assert.equal(answer !== undefined, hasMoves && costs);
    if (answer === false) return undefined;
    run.state = 'quit';
    if (this.tab.shell.screen === 'tally')
      assert.match(this.tab.screen.parts.comparison, /You (won|lost) the race|tie/);
    return this.tab.key('Escape');
  }

  async goBack() {
    const part = ['take-back-button', 'continue-button'].find((name) => this.tab.button(name));
    if (part) await this.tab.press(part);
    else if (this.tab.game.status === 'paused') this.tab.shell.commands.resume();
    await this.tab.settle();
    if (!part) return;
    const run = this.current;
    const wasFinishedSince = this.finished.some((one) => one.day === run.day);
    assert.equal(this.tab.game.standing.kind, run.kind === 'first' && wasFinishedSince ? 'repeat' : run.kind);
    if (run.state !== 'ended') run.state = 'open';
  }

  async finish() {
    if (this.tab.game.status !== 'started') return;
    this.random.pick(this.player.endings)(this.tab);
    await this.noteEnd();
  }

  /** The event, the stored result, the screen, the shared text, the link, the statistics and a reloaded page all agree. */
  async noteEnd() {
    const { tab, browser } = this;
    await tab.settle();
    const run = this.current;
    const over = tab.of('game-over').at(-1);
    const { standing, outcome, score } = over;
    run.state = 'ended';
    const { parts } = tab.screen;
    const { headline, shared, title } = tab.shell.words(tab.game.results[0]);
    assert.deepEqual([tab.game.results[0].run, tab.game.standing, over.message], [over.run, standing, title]);
    if (this.finished.some((one) => one.day === run.day)) assert.notEqual(standing.kind, 'first');
    assert.match(
      parts.standing,
      standing.board === 'ranked' ? /Counts for the leaderboard/ : KIND_WORDS[standing.kind],
    );
    assert.equal(/with help/.test(parts.standing), standing.assisted);
    assert.ok(parts['result-screen'].includes(headline));
    assert.equal(tab.screen.buttons.filter(({ isMain }) => isMain).length, 1);
    this.finished.push({ run: over.run, day: run.day, isLate: run.kind === 'past', outcome, score });

    await tab.press('share-button');
    while (!tab.of('game-moment').some(({ kind, run: id }) => kind === 'share' && id === over.run)) await tab.settle();
    const [line, link] = browser.clipboard.split('\n');
    assert.ok(line.includes(shared) && line.includes(run.day), line);
    assert.deepEqual(
      [/with help/.test(line), /Repeat try/.test(line)],
      [standing.assisted, standing.kind === 'repeat'],
    );

    const other = await this.open(link);
    while (!other.of('game-moment').some(({ kind }) => kind.startsWith('challenge-'))) await other.settle();
    assert.equal(other.of('game-moment')[0].rivalScore, score);
    if (this.tag !== 'lane-frogger') assert.equal(other.button('challenge-button').text, `Beat ${headline}`);
    other.shell.screens.open('last-result');
    await other.settle();
    assert.deepEqual([other.screen.parts.standing, other.screen.parts.comparison], [parts.standing, parts.comparison]);
    assert.ok([headline, title].every((text) => other.screen.parts['last-result-screen'].includes(text)));
    other.close();
  }

  async archive() {
    this.tab.game.openDay(dayBefore(this.tab.game.calendar.today, this.random.pick([0, 0, 1, 2])));
  }

  async reload() {
    this.tab.close();
    this.tabs[0] = await this.open();
  }

  async secondTab() {
    if (this.tab.game.status === 'started') this.tab.game.pause();
    if (this.tabs.length < 2) this.tabs.push(await this.open());
    this.tabs.reverse();
  }

  async midnight() {
    this.browser.travel(DAY_MS);
  }

  check() {
    const { game, shell, screen } = this.tab;
    const { today, days } = game.calendar;
    const daysOf = (list) => new Set(list.map(({ day }) => day));
    const [played, won] = [daysOf(this.finished), daysOf(this.finished.filter(({ outcome }) => outcome === 'won'))];
    const onTime = daysOf(this.finished.filter(({ isLate }) => !isLate));
    let streak = 0;
    while (onTime.has(dayBefore(today, streak + (onTime.has(today) ? 0 : 1)))) streak++;
    assert.deepEqual(
      { ...game.statistics, bestStreak: 0 },
      { played: played.size, won: won.size, streak, bestStreak: 0 },
    );
    for (const day of played) assert.equal(days[day], won.has(day) ? 'solved' : 'played');
    assert.deepEqual(
      game.results.map(({ run }) => run).reverse(),
      this.finished.map(({ run }) => run),
    );

    shell.autosave.flush();
    for (const [id, { state, moves }] of this.tries) {
      const copies = shell.runs.saved.filter(({ record: { run } }) => (run.continues ?? run.id) === id);
      if (state === 'open' && moves)
        assert.ok(
          copies.some(({ record }) => movesOf(record) >= moves),
          'A move was lost',
        );
    }
    if (game.status === 'started' && this.hasBoard)
      assert.equal(screen.parts.standing, game.standing.board === 'ranked' ? 'ranked' : 'unranked');
    assert.deepEqual(this.tab.of('game-error'), []);
  }
}

const DEEDS =
  'start start start move move aid quit goBack goBack finish finish race race archive reload secondTab midnight'.split(
    ' ',
  );

for (const tag of Object.keys(PLAYERS)) {
  describe(`the account of a run in ${tag}`, () => {
    for (let seed = 1; seed <= SEEDS; seed++) {
      it(`is the same everywhere, and loses nothing, in life ${seed}`, async (t) => {
        const life = new Life(openBrowser(t), tag, seed);
        life.tabs.push(await life.open());
        const deeds = [];
        while (deeds.length < STEPS) {
          deeds.push(life.random.pick(DEEDS));
          try {
            await life[deeds.at(-1)]();
            await life.browser.wake();
            life.check();
          } catch (error) {
            t.diagnostic(deeds.join(' '));
            throw error;
          }
        }
        assert.ok(life.tries.size > 1);
      });
    }
  });
}
