// All that the first chapter can be played without: the others with their art, words and sounds, the map and the guide.
import { pass } from '../engine/chapters/pass.js';
import { shrine } from '../engine/chapters/shrine.js';
import type { NinjaLevel } from '../engine/types.js';

export { laterEn as english } from '../locales/laterEn.js';
export { guide } from './guide.js';
export * from './layers.js';
export { carrotBadge, levelSelect } from './map.js';
export * from './narration.js';
export { PLACE_DETAILS } from './places.js';
export { CASTS, ENDINGS, PANORAMAS, PRIZES } from './scenes.js';
export { laterStyles as styles } from './styles.js';
export { SOUNDS } from './sounds.js';

export const LEVELS: Record<number, NinjaLevel[]> = { 2: shrine, 3: pass };
