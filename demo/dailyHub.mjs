// The daily page's hub, as the page has it and as its snippet shows it.
import { readFileSync } from 'node:fs';
import { ZONE } from './boards.mjs';

const CHALLENGES = JSON.parse(readFileSync(new URL('site/challenges.json', import.meta.url), 'utf8'));
const FIRST_DAY = '2026-12-01';

function attribute([name, value]) {
  if (!value) return name;
  return value.includes('"') ? `${name}='${value}'` : `${name}="${value}"`;
}

/** Every choice but a sudoku's keys is fixed, so that two people's results compare. */
function game(tag, api, zone) {
  const { board, attributes } = CHALLENGES[tag];
  const own = { id: `daily-${tag}`, seed: zone ? `daily@${zone}` : 'daily', 'share-url': 'here' };
  const [first, second] = [own, attributes].map((set) => Object.entries(set).map(attribute).join(' '));
  const lines = [
    `<${tag} ${first}`,
    `  ${second}></${tag}>`,
    ...(api ? [`<game-leaderboard src="${api}" board="${board}"></game-leaderboard>`] : []),
    `<game-archive from="${FIRST_DAY}"></game-archive>`,
  ];
  return lines.map((line) => `  ${line}\n`).join('');
}

/** `api` is the address of the leaderboard service, if there is one, and `zone` that of its boards. */
export function dailyHub(api, zone = ZONE) {
  const games = Object.keys(CHALLENGES).map((tag) => game(tag, api, api && zone));
  return `<game-hub share-url="here">\n${games.join('\n')}</game-hub>\n`;
}

export const DAILY_SNIPPET = `<link rel="stylesheet" href="dist/cdn/placeholders.css" />
<script type="module" src="dist/cdn/loader.js"></script>
<!-- The boards need the leaderboard server at /api. Without it, leave them out. -->
${dailyHub('/api', 'UTC')}`;
