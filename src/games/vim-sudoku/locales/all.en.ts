// Every English text. An element has only those of en.ts at first, and adds the others with the code that says them.
import { en as first } from './en.js';
import { guideEn } from './guide.en.js';
import { keysEn } from './keys.en.js';
import { lessonsEn } from './lessons.en.js';
import { pasteEn } from './paste.en.js';
import { plainEn } from './plain.en.js';
import { teachingEn } from './teaching.en.js';
import { techniquesEn } from './techniques.en.js';
import { toolsEn } from './tools.en.js';
import { vimEn } from './vim.en.js';

export const en = {
  ...first,
  ...guideEn,
  ...keysEn,
  ...pasteEn,
  ...plainEn,
  ...techniquesEn,
  ...teachingEn,
  ...lessonsEn,
  ...toolsEn,
  ...vimEn,
};
