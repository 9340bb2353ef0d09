// The rules with every chapter and the generator at hand. The element has its own, which fetch them.
import { campaign } from './campaign.js';
import { pass } from './chapters/pass.js';
import { shrine } from './chapters/shrine.js';
import { createRules } from './createRules.js';
import { readLevel, readLevels } from './level.js';
import { generated } from './nights/generated.js';
import type { NinjaChapter } from './types.js';

export const chapters: NinjaChapter[] = [
  { name: 'The Carrot Castle', levels: campaign },
  { name: 'The Mirror Shrine', levels: shrine },
  { name: 'The Frozen Pass', levels: pass },
];

export const ninjaRules = createRules({
  levelsOf: (chapter) => chapters[chapter - 1].levels,
  generated,
  readLevel,
  readLevels,
});
