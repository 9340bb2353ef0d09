// Plays the built games in Chromium over three days, and records the whole of `localStorage` with what the player
// would expect to find in it: `tsx scripts/record/storage.mjs release-N`, after a build.
import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { solveFrogger } from '../../src/games/lane-frogger/engine/index.js';
import { campaign, chapters, solveLevel } from '../../src/games/night-ninja/engine/index.js';
import { Exercise } from '../../src/games/vim-sudoku/engine/learn/Exercise.js';
import { EXERCISES } from '../../src/games/vim-sudoku/engine/learn/exercises.js';
import { fakeDate } from '../../test/support/fakeDate.mjs';
import { launch, pageHtml, ROOT, serve } from '../../test/support/pages.mjs';
import { addFixture } from './files.js';

const DAYS = ['2026-12-20', '2026-12-21', '2026-12-22'];
const routes = { '/empty/': pageHtml('') };
const [browser, server] = await Promise.all([launch(), serve(ROOT, routes)]);
const page = await browser.newPage();
await page.setViewport({ width: 900, height: 700 });
// A screen ignores a press that comes at once.
const PAUSE_MS = 700;

async function visit(markup, day = DAYS.at(-1)) {
  routes['/'] = pageHtml(`<script>(${fakeDate})('${day}T12:00')</script>
    <script src="/dist/cdn/arcade-elements.js"></script>
    <script src="/dist/cdn/football-competition.js"></script><main>${markup}</main>`);
  await page.goto(server.url);
}

const onGame = (work, ...args) => page.$eval('main > *', work, ...args);
const act = (...actions) => onGame((el, list) => list.forEach((action) => el.act(action)), actions);
async function click(selector, element = 'main > *') {
  await setTimeout(PAUSE_MS);
  await page.locator(`${element} >>> ${selector}`).click();
}
const advance = (ms) => ({ kind: 'advance', ms });
const keys = (...names) => act(...names.map((key) => ({ kind: 'key', key })));

async function start() {
  await onGame((el) => el.focus());
  assert.ok(await onGame((el) => el.start()));
}

async function fillSudoku(msPerCell, count = 81) {
  const { puzzle, solution } = await onGame((el) => el.definition);
  const blanks = [...puzzle].flatMap((digit, cell) => (digit === '.' ? [cell] : []));
  const tap = (cell) => ({ kind: 'tap', row: Math.floor(cell / 9), col: cell % 9, digit: Number(solution[cell]) });
  await act(...blanks.slice(0, count).flatMap((cell) => [advance(msPerCell), tap(cell)]));
}

const hops = (count) =>
  act(...Array.from({ length: count }, () => [{ kind: 'hop', direction: 'up' }, advance(400)]).flat());

const games = [];

/** Leaves the page with a run in progress. */
async function leave(markup) {
  const left = await onGame((el) => {
    el.pause();
    const { id, attempt } = JSON.parse(el.save()).run;
    const { rules, generator } = el.replay;
    return {
      status: el.status,
      run: id,
      attempt,
      versions: { rules, generator },
      state: el.state,
      results: el.results,
    };
  });
  const { status, ...rest } = left;
  assert.equal(status, 'paused');
  games.push({ markup, ...rest });
}

for (const day of DAYS) {
  await visit('<vim-sudoku seed="daily"></vim-sudoku>', day);
  await start();
  await fillSudoku(2000);
}

const sudoku = '<vim-sudoku seed="7" player="An"></vim-sudoku>';
await visit(sudoku);
await click('[part~=sound-button]');
for (const opening of [[], [], ['H']]) {
  await start();
  await keys(...opening);
  await fillSudoku(3000);
}
await start();
await keys(...':set rnu', 'Enter');
await fillSudoku(1500, 9);
await leave(sudoku);

// Enough results for some to be bundled, and an export of them.
const regular = '<vim-sudoku id="regular" seed="9"></vim-sudoku>';
await visit(regular);
for (let i = 0; i < 30; i++) {
  await start();
  await fillSudoku(3000 - 10 * i);
}
await start();
await fillSudoku(1500, 4);
await leave(regular);
games.at(-1).exported = await onGame((el) => el.exportData());

const frogger = '<lane-frogger seed="7" player="Bình"></lane-frogger>';
await visit(frogger);
for (let i = 0; i < 2; i++) {
  await start();
  await hops(200);
}
await start();
await page.keyboard.press('m');
await hops(200);
await start();
await hops(2);
await leave(frogger);

const played = '<football-sim seed="7" control="home" minutes="2"></football-sim>';
await visit(played);
await start();
await act(advance(3_600_000));
await start();
await act({ kind: 'button', button: 'pass', down: true }, { kind: 'stick', x: 1, y: 0.5 }, advance(20_000));
await leave(played);

const watched = '<football-sim id="derby" seed="8"></football-sim>';
await visit(watched);
await start();
await act(advance(600_000));
await leave(watched);

const ninja = '<night-ninja></night-ninja>';
await visit(ninja);
await start();
const turns = (level) => solveLevel(campaign[level - 1]).flatMap((turn) => [advance(300), turn]);
await act(...turns(1), { kind: 'next-level' }, { kind: 'hint' }, ...turns(2), { kind: 'next-level' });
await onGame((el) => el.quit());
await click('[part~=start-button]');
await page.waitForFunction(() => document.querySelector('main > *').status === 'started');
await act(...turns(3).slice(0, 6));
await leave(ninja);

await visit('<night-ninja id="vi"></night-ninja>');
await click('[part~=settings-button]');
await click('::-p-text(Tiếng Việt)');

const road = '<lane-frogger id="road" mode="endless" seed="7"></lane-frogger>';
await visit(road);
await start();
await act({ kind: 'hop', direction: 'left' }, advance(400));
await leave(road);

const managed = '<football-sim id="managed" seed="9" clubs manage="home"></football-sim>';
await visit(managed);
await start();
await act({ kind: 'tactics', formation: '4-4-2', directness: 1 }, advance(300_000));
await leave(managed);

/** What a screen shows of the player's progress, as the labels of its elements. */
const progress = [];

async function note(markup, button, selector) {
  await visit(markup);
  await click(`[part~=${button}]`);
  await page.waitForSelector(`main > * >>> ${selector}`);
  const labels = await page.$$eval(`main > * >>> ${selector}`, (all) => all.slice(0, 3).map((one) => one.ariaLabel));
  progress.push({ markup, button, selector, labels });
}

const tour = '<lane-frogger id="tour" mode="tour"></lane-frogger>';
// Under autostart the clock waits for the first action, as the solver's timing needs.
await visit(tour.replace('mode=', 'autostart mode='));
await page.waitForFunction(() => document.querySelector('main > *').status === 'started');
await act(...solveFrogger(await onGame((el) => el.definition)));
assert.equal(await onGame((el) => el.status), 'game-won');
await note(tour, 'map-button', '[part~=map-stop]');

const shrine = '<night-ninja id="shrine" chapter="2"></night-ninja>';
await visit(shrine);
await start();
await act(...solveLevel(chapters[1].levels[0], { carrot: true }));
await onGame((el) => el.quit());
await note(shrine, 'levels-button', '[part~=level-button] [role=img]');

const lessons = '<vim-sudoku id="lessons"></vim-sudoku>';
await visit(lessons);
for (const button of ['[part~=learn-button]', '[part~=lesson-button]', '::-p-text(Try one)']) await click(button);
const { cell, digit } = new Exercise('hidden_single', EXERCISES.hidden_single[1]).steps[0].place;
await setTimeout(PAUSE_MS);
await (await page.$$('main > * >>> .lesson .cell'))[cell].click();
await page.keyboard.press(`${digit}`);
await note(lessons, 'learn-button', '.lessons .pips');

const league = `<football-sim id="league"></football-sim>
  <football-competition for="league" format="league" minutes="20" seed="3" teams='["Harbour","Valley","Mill","Moor"]'>
  </football-competition>`;
await visit(league);
for (const name of ['clubs-button', 'club', 'result-button']) await click(`[part~=${name}]`, 'football-competition');
await page.waitForFunction(() => document.querySelector('football-competition').state.round === 2);
const competition = { markup: league, state: await page.$eval('football-competition', (el) => el.state) };

await page.goto(`${server.url}/empty/`);
const storage = await page.evaluate(() => ({ ...localStorage }));
addFixture('storage.json', JSON.stringify({ today: DAYS.at(-1), games, progress, competition, storage }));
server.close();
await browser.close();
