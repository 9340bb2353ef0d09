import { existsSync, readdirSync } from 'node:fs';

const folder = new URL('../src/games/', import.meta.url);

/** The tag of each game, which is its folder's name. */
export const GAMES = readdirSync(folder).filter((tag) => existsSync(new URL(`${tag}/index.ts`, folder)));
