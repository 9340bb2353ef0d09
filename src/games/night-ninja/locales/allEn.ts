// Every English text, for translators and for the tables of languages. The game fetches the later ones when it needs them.
import { en as first } from './en.js';
import { laterEn } from './laterEn.js';
import { menusEn } from './menusEn.js';

export const en = { ...first, ...menusEn, ...laterEn };
