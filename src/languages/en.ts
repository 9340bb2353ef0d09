// Written by `npm run generate` from the elements' descriptions. To change it, edit scripts/lists/.
import { en as shared } from '../shell/kernel/texts/en.js';
import { en as football } from '../games/football-sim/locales/allEnglish.js';
import { en as frogger } from '../games/lane-frogger/locales/allEn.js';
import { en as ninja } from '../games/night-ninja/locales/allEn.js';
import { en as sudoku } from '../games/vim-sudoku/locales/all.en.js';
import { en as competition } from '../companions/football-competition/locales/en.js';
import { en as archive } from '../companions/game-archive/locales/en.js';
import { en as hub } from '../companions/game-hub/locales/en.js';
import { en as leaderboard } from '../companions/game-leaderboard/locales/en.js';

/** Each tag's English texts by key, which `messages` can replace. A game's include those that all games share. */
export const texts = {
  'football-sim': { ...shared, ...football },
  'lane-frogger': { ...shared, ...frogger },
  'night-ninja': { ...shared, ...ninja },
  'vim-sudoku': { ...shared, ...sudoku },
  'football-competition': competition,
  'game-archive': archive,
  'game-hub': hub,
  'game-leaderboard': leaderboard,
};

/** The keys of one tag's texts. Later releases may add keys. */
export type TextKey<Tag extends keyof typeof texts> = keyof (typeof texts)[Tag];

/** Texts for `messages`: any of a tag's keys, with or without the ending of a plural form. */
export type TextsFor<Tag extends keyof typeof texts> = {
  [Key in `${TextKey<Tag> & string}${'' | `_${Intl.LDMLPluralRule}`}`]?: string;
};
