// The elements, as each describes itself in its folder's description.json. Every list of them comes from here.
import { existsSync, readdirSync, readFileSync } from 'node:fs';

const inSource = (path) => new URL(`../src/${path}`, import.meta.url);

const tagsIn = (folder) =>
  readdirSync(inSource(folder)).filter((tag) => existsSync(inSource(`${folder}/${tag}/description.json`)));

/** The tag of each game, which is its folder's name. */
export const GAMES = tagsIn('games');

/** The same for each element that stands beside a game. */
export const COMPANIONS = tagsIn('companions');

export const TAGS = [...GAMES, ...COMPANIONS];

/** An element's folder, below src/ and dist/. */
export const folderOf = (tag) => `${GAMES.includes(tag) ? 'games' : 'companions'}/${tag}`;

/** The name of a tag's class, and of its file. */
export const classOf = (tag) => tag.replace(/(^|-)(\w)/g, (all, dash, letter) => letter.toUpperCase());

/**
 * @typedef {object} Description
 * @property {string} name The short name in `sudokuRules` and `src/languages/de/sudoku.ts`.
 * @property {string} english The module whose `en` has every English text, those that load late included.
 * @property {string} vietnamese The same for `vi`.
 * @property {string} [game] For a companion that suits only one game, that game's tag.
 * @property {boolean} [levels] Whether it fires `game-level`. If not, analytics count a whole run as one level.
 * @property {boolean} [prints] Whether it can be played on paper, so that the loader fetches it ahead of printing.
 */

/** @returns {Description} */
export const descriptionOf = (tag) => JSON.parse(readFileSync(inSource(`${folderOf(tag)}/description.json`), 'utf8'));

/** Every language that has a file of its own: Vietnamese, and each folder of src/languages/. */
export const LANGUAGES = [...readdirSync(inSource('languages')).filter((name) => !name.includes('.')), 'vi'];

/** The games that can be played on paper. */
export const PRINTED = GAMES.filter((tag) => descriptionOf(tag).prints);
