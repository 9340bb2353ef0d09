import { HINTS } from '../engine/hint.js';
import { en as firstTexts } from './en.js';
import { modeTexts } from './modesEn.js';
import { noteTexts, plainKinds } from './notesEn.js';
import { practiceTexts } from './practiceEn.js';

/** Every text, with those that load late. */
export const en = { ...HINTS, ...firstTexts, ...modeTexts, ...noteTexts, ...plainKinds, ...practiceTexts };
