import { existsSync, readdirSync } from 'node:fs';

function tagsIn(name) {
  const folder = new URL(`../src/${name}/`, import.meta.url);
  return readdirSync(folder).filter((tag) => existsSync(new URL(`${tag}/index.ts`, folder)));
}

/** The tag of each game, which is its folder's name. */
export const GAMES = tagsIn('games');

/** The same for each element that stands beside a game. */
export const COMPANIONS = tagsIn('companions');

/** An element's folder, below src/ and dist/. */
export const folderOf = (tag) => `${GAMES.includes(tag) ? 'games' : 'companions'}/${tag}`;
