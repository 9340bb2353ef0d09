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

/** The name of a tag's class, and of its file. */
export const classOf = (tag) => tag.replace(/(^|-)(\w)/g, (all, dash, letter) => letter.toUpperCase());

/** Every language that has a file of its own, which is all but English. */
export const LANGUAGES = readdirSync(new URL('../src/languages/', import.meta.url))
  .filter((name) => name.endsWith('.ts') && name !== 'en.ts')
  .map((name) => name.replace('.ts', ''));
