// The manager's screen, the choice of clubs, scenarios and clips, through the whole shell on a stand-in page.
import assert from 'node:assert/strict';
import { setMaxListeners } from 'node:events';
import { test } from 'node:test';
import { book } from '../../../src/games/football-sim/engine/realistic/cards.js';
import { injure } from '../../../src/games/football-sim/engine/realistic/running.js';
import { FootballController } from '../../../src/games/football-sim/FootballController.js';
import { verifyReplay } from '../../../src/verify.js';
import { openBrowser } from '../../support/fakePage.js';

setMaxListeners(50);

const football = (inputs) => (host) => new FootballController(host, inputs);
const MANAGED = { seed: 1, manage: 'home', minutes: 2, speed: 64, playback: 'full' };
const LATE = { minute: 89, score: { home: 3, away: 0 }, goal: 'hold' };

async function open(t, inputs) {
  const tabs = [];
  // Code that a game has asked for must arrive before its page goes.
  t.after(async () => {
    for (const each of tabs) await each.settle();
  });
  const browser = openBrowser(t);
  const openTab = async (more) => tabs[tabs.push(await browser.open(football(more))) - 1];
  const tab = await openTab(inputs);
  // The stand-in page draws only when it is read, and drawing is what fetches a screen.
  const look = async () => {
    assert.ok(tab.screen.text);
    await tab.settle();
  };
  await look();
  const pick = async (label) => {
    await look();
    const button = tab.screen.buttons.find(({ text }) => text?.includes(label));
    assert.ok(button, label);
    button.click();
    await tab.settle();
  };
  const run = async (frames) => {
    browser.showFrames(frames, 50);
    await look();
  };
  const finish = async () => {
    tab.game.act({ kind: 'advance', ms: 9e6 });
    await look();
  };
  return { browser, openTab, tab, game: tab.game, pick, run, finish };
}

const homeNumbers = ({ state }) => state.players.filter(({ team }) => team === 'home').map(({ number }) => number);

test('a managed match waits on the team sheet, whose choices count only once it is closed', async (t) => {
  const { browser, tab, game, pick, run } = await open(t, { seed: 1 });
  await tab.press('manage-button');
  await run(5);
  assert.deepEqual([game.status, game.state.clock, browser.frames.size], ['started', 0, 0]);
  for (const label of ['Birch', 'Aspen']) await pick(label);
  assert.match(tab.screen.text, /Out of position: Aspen\./);
  await pick('Undo');
  await pick('Tactics');
  assert.doesNotMatch(tab.screen.text, /Pick two players/);
  await pick('Players');
  for (const label of ['Rowan', 'Aspen', '4-4-2']) await pick(label);
  assert.ok(!homeNumbers(game).includes(12));
  await tab.press('play-on-button');
  const { formation, changesLeft, substitutes } = game.state.benches.home;
  assert.deepEqual([formation, changesLeft, substitutes[0], homeNumbers(game)[1]], ['4-4-2', 5, 10, 2]);
  await run(5);
  assert.ok(game.state.clock > 0);
});

test('it waits at half-time at any speed, also after a reload, and is stored as a played one is', async (t) => {
  const { openTab, tab, game, run } = await open(t, MANAGED);
  await tab.press('start-button');
  await tab.key('Escape');
  await run(400);
  assert.deepEqual([game.state.phase, !!tab.button('play-on-button')], ['half-time', true]);
  tab.close();
  const again = await openTab(MANAGED);
  await again.press('continue-button');
  assert.match(again.screen.text, /Half-time.*Substitutions left: 5/s);
  assert.ok(again.game.act({ kind: 'substitute', off: 9, on: 12 }).ok);
  assert.match(again.screen.text, /Substitutions left: 4/);
  await again.press('play-on-button');
  await again.key('e');
  while (again.game.status === 'started') await again.settle();
  const [{ replay, outcome }] = again.of('game-over');
  assert.equal(again.game.results[0].outcome, outcome);
  assert.equal(verifyReplay(replay, { game: 'football-sim', seed: 1, manage: 'home', minutes: 2 }).outcome, outcome);
});

test('an injury or a red card on his side asks the manager, and one on the other side does not', async (t) => {
  const { tab, game, pick, run } = await open(t, { ...MANAGED, minutes: 90, speed: 1 });
  await tab.press('start-button');
  await tab.key('m');
  const { sim } = tab.shell;
  injure(sim, sim.sides[1].squad[3]);
  await run(40);
  assert.equal(tab.button('play-on-button'), undefined);
  injure(sim, sim.sides[0].squad[3]);
  await run(3);
  assert.match(tab.screen.text, /Elm is injured/);
  await pick('Poplar');
  assert.match(tab.screen.text, /Poplar comes on at the next stoppage/);
  await tab.press('play-on-button');
  assert.deepEqual(game.state.benches.home.pending, [{ off: 4, on: 16 }]);
  book(sim, sim.sides[0].squad[5], 'red');
  await run(3);
  assert.match(tab.screen.text, /Larch is sent off/);
});

test('a person who plays has the same screen, and a program that plays is never kept waiting', async (t) => {
  const { tab, game, run } = await open(t, { seed: 1, control: 'home', minutes: 1, speed: 64 });
  await game.start();
  await run(1);
  await tab.key('m');
  assert.match(tab.screen.text, /Team sheet/);
  await tab.key('m');
  await run(600);
  assert.notEqual(game.status, 'started');
  await game.start();
  await tab.key('ArrowUp');
  await run(600);
  assert.deepEqual([game.state.phase, !!tab.button('play-on-button')], ['half-time', true]);
});

test('without a seed, the match is the one that the start screen shows, and the next is drawn anew', async (t) => {
  const { tab, game, finish } = await open(t, { clubs: true, scenario: 'random' });
  const { teams, scenario, seed } = tab.shell.sim.definition;
  assert.ok(tab.screen.parts.story.includes(`Minute ${scenario.minute}`));
  assert.ok(tab.button('start-button').isMain);
  await tab.press('start-button');
  assert.deepEqual([game.definition.teams, game.definition.scenario], [teams, scenario]);
  await game.resetGame();
  assert.deepEqual([game.definition.seed, game.definition.control], [seed, 'home']);
  await finish();
  await tab.press('start-button');
  assert.notEqual(game.definition.seed, seed);
});

const labelsOf = (tab, ...parts) => parts.map((part) => tab.button(`${part}-button`).text);

test("each way to start a daily's task says what it would count as, and the way back to a quit try comes first", async (t) => {
  const { tab, game, finish, run } = await open(t, { seed: 'daily', scenario: LATE });
  assert.deepEqual(labelsOf(tab, 'start', 'manage', 'watch'), ['Play', 'Manage', 'Watch']);
  await tab.press('start-button');
  assert.equal(game.definition.control, 'home');
  await tab.key('ArrowUp');
  await run(5);
  game.quit();
  await run(1);
  assert.ok(tab.button('take-back-button').isMain);
  assert.deepEqual(labelsOf(tab, 'start', 'manage', 'watch'), ['Try again, unranked', 'Manage', 'Watch']);
  await tab.press('manage-button');
  await finish();
  assert.deepEqual(labelsOf(tab, 'start'), ['Try again, unranked']);
  game.quit();
  await run(1);
  assert.match(tab.screen.text, /You did it! · Home – Away/);
  assert.deepEqual(labelsOf(tab, 'start', 'manage', 'watch'), ['Try again, unranked', 'Manage, unranked', 'Watch']);
});

test('watching a daily costs nothing and says nothing of a ranking, and playing it again does', async (t) => {
  const { tab, game, finish, run } = await open(t, { seed: 'daily', minutes: 1 });
  const labelsAfter = async (part) => {
    await tab.press(part);
    await finish();
    game.quit();
    await run(1);
    return labelsOf(tab, 'start', 'play');
  };
  assert.deepEqual(await labelsAfter('start-button'), ['Watch', 'Play']);
  assert.deepEqual(await labelsAfter('play-button'), ['Watch', 'Try again, unranked']);
});

test('a daily has the same clubs for everybody', async (t) => {
  const { tab } = await open(t, { seed: 'daily', clubs: true });
  assert.deepEqual([!!tab.button('lineups-button'), !!tab.button('clubs-button')], [true, false]);
});

test('the player picks other clubs for the sides that the page leaves open', async (t) => {
  const { tab, game, pick } = await open(t, { seed: 7, clubs: true });
  const { away } = tab.shell.sim.definition.teams;
  await tab.press('clubs-button');
  await pick('Puffin Isle');
  assert.match(tab.screen.text, /Stay compact.*look out for Isbister/s);
  tab.screen.buttons.findLast(({ text }) => text.includes(away.name)).click();
  await tab.settle();
  await pick('Done');
  await tab.press('start-button');
  assert.deepEqual([game.definition.teams.home.name, game.definition.teams.away.name], [away.name, 'Puffin Isle']);
});

test('after a reload, the start screen names the picked clubs of the match to continue', async (t) => {
  const { openTab, tab, game, pick, run } = await open(t, { seed: 7, clubs: true });
  await tab.press('clubs-button');
  await pick('Puffin Isle');
  await pick('Done');
  await tab.press('start-button');
  await run(10);
  game.pause();
  const again = await openTab({ seed: 7, clubs: true });
  assert.match(again.screen.text, /To continue: Puffin Isle v /);
});

test('a task that is met says so, and earns its stars', async (t) => {
  const { tab, finish } = await open(t, { seed: 1, manage: 'home', scenario: LATE });
  await tab.press('start-button');
  assert.match(tab.screen.parts.story, /Home lead 3–0.*Hold on to the lead/s);
  await finish();
  const [{ outcome, message, rating }] = tab.of('game-over');
  assert.deepEqual([outcome, message, rating.stars], ['won', 'You did it!', 3]);
});

test('a goal is watched from its build-up, and shared as markup that opens there', async (t) => {
  const { browser, openTab, tab, game, run, finish } = await open(t, { seed: 1, preset: 'classic', minutes: 2 });
  await game.start();
  await finish();
  const goal = game.state.events.find(({ kind, team }) => kind === 'goal' && team === 'home');
  await tab.press('watch-goal-button');
  assert.equal(tab.shell.sim.ms, Math.max(0, goal.ms - 12_000));
  await run(400);
  assert.deepEqual([tab.shell.session.replay.finished, tab.shell.sim.phase], [true, 'goal']);
  await tab.key('Escape');
  await tab.press('share-goal-button');
  while (!/Copied: .*′/.test(tab.screen.text)) await tab.settle();
  assert.equal(tab.button('share-button').text, 'Share');
  const [, clip] = /\n<football-sim clip="([^"]+)"><\/football-sim>$/.exec(browser.clipboard);
  const article = await openTab({ clip });
  while (article.game.status === 'waiting' && !article.of('game-error').length) await article.settle();
  assert.deepEqual([article.game.status, article.shell.sim.ms], ['replaying', Math.max(0, goal.ms - 12_000)]);
});
