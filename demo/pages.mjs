// The site's pages and their words. `script` names one in site/pages.
import { readFileSync } from 'node:fs';
import { DAILY_SNIPPET, dailyHub } from './dailyHub.mjs';

const GAMES = JSON.parse(readFileSync(new URL('site/games.json', import.meta.url), 'utf8'));

const TOOLS = [
  ['match-day.html', 'Match day', 'Paste two squads from a spreadsheet, and get line-ups, odds and the match.'],
  ['season.html', 'Season', 'Paste a league’s fixtures, get its table and title odds, and play the rest yourself.'],
  ['sudoku-sheets.html', 'Sudoku sheets', 'Graded puzzles and their solutions, laid out for the printer.'],
  ['frogger-editor.html', 'Board editor', 'Lay out the frog’s roads and rivers, and watch the planner cross them.'],
  ['ninja-editor.html', 'Level editor', 'Paint a map, post the guards, and see the shortest way past them.'],
];

/** What a visitor should try first. */
const HIGHLIGHTS = [
  ['daily.html', 'Today’s games', 'Four dailies in one hub, with a streak, weekly tables and private leagues.'],
  [
    'season.html#format=cup&amp;fixtures=',
    'Win a cup',
    'Pick one of sixteen clubs, and play or manage your way to the final.',
  ],
  ['night-ninja.html', 'The ninja’s map', 'Three chapters and 36 levels, with mirrors, pebbles and a hound.'],
  [
    'lane-frogger.html#mode=tour',
    'The frog’s tour',
    'Twenty boards from the town to a winter night, with three stars each.',
  ],
  ['vim-sudoku.html#keys=plain', 'Sudoku lessons', 'Press Learn for 34 techniques, each with positions to try.'],
];

const PROMISES = [
  ['Proven winnable', 'A solver checks each sudoku, frogger course and ninja level before anybody plays it.'],
  ['Scores you can check', 'Every run ends with a replay, which your server can play again without a browser.'],
  ['A good guest', 'A game loads as it comes into view, steals no keys, and pauses when the visitor looks away.'],
  ['Yours to dress', 'Dark and light, five languages, and a CSS property for each colour.'],
];

const showcase = ([tag, { name, pitch }]) => `<article class="show ${tag}">
  <${tag} storage="off" inert></${tag}>
  <h2><a href="${tag}.html">${name}</a></h2>
  <p>${pitch}</p>
  <p class="cue"><code>&lt;${tag}&gt;</code><b aria-hidden="true">Play →</b></p>
</article>`;

const tiles = (list, look = '') => `<div class="tools ${look}">
    ${list.map(([file, name, text]) => `<a class="panel" href="${file}"><h2>${name}</h2><p>${text}</p></a>`).join('')}
  </div>`;

const home = (reels) => `<div class="showcase">${Object.entries(GAMES).map(showcase).join('')}</div>
  <p class="aside">These are the real elements, playing themselves. <button id="motion">Pause them</button></p>
  ${tiles(HIGHLIGHTS, 'highlights')}
  <div class="pitch">
    <dl>${PROMISES.map(([name, text]) => `<div><dt>${name}</dt><dd>${text}</dd></div>`).join('')}</dl>
    <embed-snippet></embed-snippet>
  </div>
  ${tiles(TOOLS)}
  <script type="application/json" id="reels">${JSON.stringify(reels).replaceAll('<', '\\u003c')}</script>`;

const dailySnippet = `<embed-snippet
  code="${DAILY_SNIPPET.replaceAll('"', '&quot;')}"
  note="Copy \`dist/cdn\` to your site. The boards need the leaderboard server; the rest needs none."
></embed-snippet>`;

/** `api` is the address of the leaderboard service, if there is one. */
export const pages = (reels, api) => [
  {
    file: 'index.html',
    title: 'Four games, one tag each',
    lead: 'Custom elements for any page. Add one script, or use them in React, Vue or Angular.',
    script: 'home',
    body: home(reels),
  },
  ...Object.entries(GAMES).map(([tag, { name, pitch }]) => ({
    file: `${tag}.html`,
    title: name,
    lead: pitch,
    script: 'playground',
    body: `<div class="stage"><${tag}></${tag}></div><game-playground data-game="${tag}"></game-playground>`,
  })),
  {
    file: 'daily.html',
    title: 'Daily challenge',
    lead: 'The same four games for everybody. Share your run for a friend to beat.',
    script: 'daily',
    publishes: !!api,
    body: `${dailyHub(api)}${dailySnippet}`,
  },
  {
    file: 'match-day.html',
    title: 'Match day',
    lead: 'Paste two squads from a spreadsheet. The line-ups, the odds and the match follow.',
    script: 'match',
    body: '<match-day></match-day>',
  },
  {
    file: 'season.html',
    title: 'Season',
    lead: 'Paste fixtures and squads. See the table and the odds, and play on from there.',
    script: 'season',
    body: '<season-desk></season-desk>',
  },
  {
    file: 'sudoku-sheets.html',
    title: 'Sudoku sheets',
    lead: 'Graded puzzles to print, each with exactly one solution.',
    script: 'sheets',
    body: '<sudoku-sheets></sudoku-sheets>',
  },
  {
    file: 'frogger-editor.html',
    title: 'Frogger board editor',
    lead: 'Change a row, and the planner looks for a way to fill every bay without losing a frog.',
    script: 'frogger',
    body: '<frogger-editor></frogger-editor>',
  },
  {
    file: 'ninja-editor.html',
    title: 'Ninja level editor',
    lead: 'Paint a map and post the guards. The solver finds the shortest way past them as you go.',
    script: 'ninja',
    body: '<ninja-editor></ninja-editor>',
  },
];
