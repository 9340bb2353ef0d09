import { en as clubs } from '../clubs/en.js';
import { en as broadcast } from '../broadcast/en.js';
import { en as manager } from '../manager/en.js';
import { en as scenarios } from '../scenarios/en.js';
import { en as main } from './en.js';
import { en as screens } from './screensEn.js';

/** Every text, with those that the game fetches only when it needs them. */
export const en = { ...main, ...broadcast, ...screens, ...clubs, ...manager, ...scenarios };
