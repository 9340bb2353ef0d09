// The front page, on which each game plays itself.
import type { Replay } from 'arcade-elements';
import '../EmbedSnippet.js';
import type { EmbedSnippet } from '../EmbedSnippet.js';
import { setAttributes, TAGS, type Game, type GameTag } from '../games.js';
import { onThemeChange, prefersStill, siteTheme } from '../View.js';

const CHECK_MS = 2000;
const MATCH = {
  seed: '7',
  control: 'none',
  playback: 'full',
  speed: '2',
  clubs: '',
};

const reels: Partial<Record<GameTag, Replay>> = JSON.parse(document.getElementById('reels')!.textContent);
const games = TAGS.map((tag) => document.querySelector(tag)!);
/** The loader fetches each game as it comes into view. */
const loaded: Game[] = [];
const motion = document.getElementById('motion')!;
let still = prefersStill();

/** A match needs no replay to play itself. */
async function roll(game: Game): Promise<void> {
  const reel = reels[game.localName as GameTag];
  await (reel ? game.watch(reel) : game.start());
  if (still) game.pause();
}

/** The end of a replay fires no event, so the state has to tell. */
function isOver({ status, state }: Game): boolean {
  if (status !== 'replaying') return status !== 'started' && status !== 'paused';
  return !!state && 'status' in state && !['playing', 'started'].includes(state.status);
}

function showMotion(): void {
  motion.textContent = still ? 'Let them play' : 'Pause them';
}

function followTheme(): void {
  for (const game of games) game.setAttribute('theme', siteTheme());
}

setAttributes(document.querySelector('football-sim')!, MATCH);
followTheme();
onThemeChange(followTheme);
showMotion();
for (const game of games) {
  void customElements.whenDefined(game.localName).then(() => {
    loaded.push(game);
    return roll(game);
  });
}
setInterval(() => still || loaded.filter(isOver).forEach(roll), CHECK_MS);
motion.addEventListener('click', () => {
  still = !still;
  for (const game of loaded) game[still ? 'pause' : 'resume']();
  showMotion();
});

document.querySelector<EmbedSnippet>('embed-snippet')!.embed = {
  tag: 'lane-frogger',
  attributes: { seed: 'daily', difficulty: 'hard' },
};
