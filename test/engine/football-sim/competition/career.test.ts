// A visitor's competition beside the whole game, on a stand-in page.
import assert from 'node:assert/strict';
import { setMaxListeners } from 'node:events';
import { test } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import { en } from '../../../../src/companions/football-competition/locales/en.js';
import { Career } from '../../../../src/companions/football-competition/play/Career.js';
import { addGameLines } from '../../../../src/companions/football-competition/play/gameLines.js';
import { Matchday } from '../../../../src/companions/football-competition/play/Matchday.js';
import { packActions, unpackActions } from '../../../../src/companions/football-competition/play/packing.js';
import { readTerms } from '../../../../src/companions/football-competition/terms.js';
import { range } from '../../../../src/core/math.js';
import { clubs, simulateMatch } from '../../../../src/games/football-sim/engine/index.js';
import { FootballController } from '../../../../src/games/football-sim/FootballController.js';
import { translator } from '../../../../src/shell/kernel/texts/text.js';
import { openBrowser, sizeOf } from '../../../support/fakePage.js';
import { invent } from './support.js';

setMaxListeners(50);

const CLUB = clubs[0].name;
const LEAGUE = { format: 'league', teams: clubs.slice(0, 4), minutes: 1, seed: 1 };
const WHOLE_MATCH = { kind: 'advance', ms: 3_600_000 };

function browse(t) {
  const tabs = [];
  t.after(async () => {
    for (const tab of tabs) await tab.settle();
  });
  const browser = openBrowser(t);
  const openGame = async () => tabs[tabs.push(await browser.open((host) => new FootballController(host))) - 1];
  async function visit(inputs = LEAGUE) {
    const tab = await openGame();
    const { signal } = new AbortController();
    const career = new Career(tab.shell.store, readTerms(inputs));
    const matchday = new Matchday(tab.shell, signal);
    matchday.on('error', assert.ifError);
    tab.shell.session.on('jump', () => matchday.live.recognise(career));
    addGameLines(tab.shell, { t: translator('en', [], [en]), matchday, career: () => career, show() {} }, signal);
    if (!career.isBegun) career.choose(CLUB);
    const own = () =>
      career.state.matches.find(({ round, home, away }) => round === career.state.round && [home, away].includes(CLUB));
    async function idle() {
      do await setImmediate();
      while (matchday.work);
      await tab.settle();
    }
    async function kickOff(way) {
      const { id, home } = own();
      matchday.kickOff(career, id, way, home === CLUB ? 'home' : 'away');
      await idle();
      return id;
    }
    const resume = () => (matchday.resume(career), idle());
    return { tab, game: tab.game, career, matchday, own, idle, kickOff, resume };
  }
  return { browser, visit, openGame };
}

function playSome(game, ms) {
  game.act({ kind: 'stick', x: 1, y: 0 });
  game.act({ kind: 'advance', ms });
  game.act({ kind: 'stick', x: 0, y: 1 });
}

for (const way of ['play', 'manage', 'watch']) {
  test(`a match to ${way} counts, the round is played out, and the match can be watched again`, async (t) => {
    const { game, career, matchday, kickOff, idle, tab } = await browse(t).visit();
    const id = await kickOff(way);
    playSome(game, 5000);
    game.act(WHOLE_MATCH);
    const { score, events } = game.state;
    await idle();
    const { matches, round } = career.state;
    assert.deepEqual(
      [matches[id].score, matches[id].source, round],
      [score, way === 'watch' ? 'computer' : 'person', 2],
    );
    assert.equal(tab.screen.parts['competition-line'], 'League · Round 1');
    matchday.watch(career, id);
    await idle();
    assert.deepEqual([game.status, tab.shell.session.replay.run.state.events], ['replaying', events]);
  });
}

test('the computer’s matches are the engine’s own, and a round that is cancelled goes on after a reload', async (t) => {
  const { visit } = browse(t);
  const first = await visit({ ...LEAGUE, minutes: 10 });
  const { id } = first.own();
  first.career.on('change', () => first.matchday.cancel());
  first.matchday.takeResult(first.career, id);
  await first.idle();
  first.tab.close();
  const { career, matchday, idle } = await visit({ ...LEAGUE, minutes: 10 });
  assert.deepEqual([career.state.round, career.season.due.length], [1, 1]);
  matchday.playRound(career);
  await idle();
  for (const { id, score } of career.state.matches.slice(0, 2))
    assert.deepEqual(simulateMatch(career.season.matchOptions(id)).score, score);
});

test('watching another match, or playing out the round, leaves the visitor’s own to them', async (t) => {
  const { game, career, matchday, own, idle } = await browse(t).visit();
  const { id } = own();
  matchday.kickOff(career, 1 - id, 'watch', 'home');
  await idle();
  game.act(WHOLE_MATCH);
  matchday.playRound(career);
  await idle();
  assert.deepEqual(
    career.season.due.map((slot) => slot.id),
    [id],
  );
});

const WAYS_OUT = {
  quitting: ({ game }) => game.quit(),
  reloading: () => {},
  'starting another match': ({ game }) => game.start(),
  'the game’s own reset': ({ game }) => game.resetGame(),
};

for (const [name, leave] of Object.entries(WAYS_OUT)) {
  test(`${name} leaves the match where it was`, async (t) => {
    const { visit } = browse(t);
    const first = await visit();
    await first.kickOff('play');
    playSome(first.game, 20_000);
    const { state } = first.game;
    await leave(first);
    first.tab.close();
    const second = await visit();
    await second.kickOff('manage');
    assert.deepEqual(second.game.state, state);
    assert.notEqual(second.game.definition.control, 'none');
  });
}

test('a match that is left is finished by the computer from there', async (t) => {
  const { game, career, matchday, kickOff, idle } = await browse(t).visit();
  const id = await kickOff('play');
  playSome(game, 20_000);
  const { actions } = game.replay;
  matchday.takeResult(career, id);
  await idle();
  assert.deepEqual([career.state.round, career.saved.live, game.status], [2, undefined, 'waiting']);
  assert.deepEqual(unpackActions(career.saved.logs[0]).slice(0, actions.length), actions);
});

test('a friendly and an older save of the match are marked, and do not count', async (t) => {
  const { game, career, kickOff, tab } = await browse(t).visit();
  await kickOff('play');
  const early = game.save();
  playSome(game, 20_000);
  game.quit();
  await game.load(early);
  game.resume();
  assert.equal(tab.screen.parts['competition-line'], en.friendly);
  game.act(WHOLE_MATCH);
  assert.deepEqual([game.state.phase, career.saved.progress.results], ['full-time', '']);
});

test('of two tabs in one match, the one that is behind gives way', async (t) => {
  const { visit } = browse(t);
  const one = await visit();
  await one.kickOff('play');
  const two = await visit();
  await two.resume();
  playSome(two.game, 30_000);
  two.game.pause();
  one.game.act({ kind: 'stick', x: -1, y: 0 });
  one.game.pause();
  assert.deepEqual([one.game.status, one.matchday.notice], ['waiting', 'overtaken']);
  await one.resume();
  assert.deepEqual(one.game.state, two.game.state);
});

test('two tabs that play one round store each match once, and one of them tells of it', async (t) => {
  const { visit } = browse(t);
  const tabs = [await visit(), await visit()];
  const rounds = [];
  for (const { career, matchday, own } of tabs) {
    career.on('round', (round) => rounds.push(round));
    matchday.takeResult(career, own().id);
  }
  for (const { idle } of tabs) await idle();
  assert.deepEqual([rounds, tabs[0].career.state], [[1], tabs[1].career.state]);
});

test('a game alone exports and imports it, an older export takes nothing back, and a damaged one is refused', async (t) => {
  const { visit, openGame, browser } = browse(t);
  const { career, matchday, idle, own } = await visit({ ...LEAGUE, seed: undefined });
  const { game } = await openGame();
  const early = game.exportData();
  matchday.takeResult(career, own().id);
  await idle();
  const late = game.exportData();
  for (const key of Object.keys(browser.storage)) browser.storage.removeItem(key);
  assert.deepEqual([await game.importData(late), await game.importData(early)], [true, true]);
  assert.equal(await game.importData(late.replace(CLUB, 'Nobody')), false);
  assert.deepEqual((await visit({ ...LEAGUE, seed: undefined })).career.state, career.state);
});

test('an import of another competition under the same inputs keeps both', async (t) => {
  const { game, career } = await browse(t).visit();
  const other = game.exportData();
  career.startAgain();
  career.choose(clubs[1].name);
  await game.importData(other);
  career.refresh();
  assert.deepEqual([career.saved.club, career.others.map(({ saved }) => saved.club)], [clubs[1].name, [CLUB]]);
});

test('a packed log comes back the same', () => {
  const inputs = range(200).flatMap((i) => [...(i % 3 ? [i * i * 7] : []), i % 10 ? `h${i % 90}` : ['s', 'h', i, 12]]);
  for (const actions of [[], [5], ['h44'], inputs, [...inputs, 7_200_000]])
    assert.deepEqual(unpackActions(packActions(actions)), actions);
});

test('a season played by hand stays under 100 kB, and keeps its latest matches', async (t) => {
  const { visit, browser } = browse(t);
  const { career, own } = await visit({ format: 'league', teams: clubs.slice(0, 8) });
  const actions = range(2500).flatMap((i) => [120, `h${i % 80}`]);
  let last;
  while (career.state.round) {
    last = { id: own().id, run: 'run', rules: 3, choices: { control: 'home' }, result: {}, actions };
    career.keep({ ...last, actions: [] });
    for (const { id } of career.season.due)
      career.record(id, invent(career.season.matchOptions(id), 2, 1), 3, id === last.id ? last : undefined);
    assert.ok(sizeOf(browser.storage) < 100_000);
  }
  const { logs } = career.saved;
  assert.equal(logs.at(-1).id, last.id);
  assert.ok(logs.length > 5 && logs.length < career.state.rounds, `${logs.length}`);
});
