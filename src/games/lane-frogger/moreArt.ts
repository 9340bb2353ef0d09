// Loaded once play is under way, or at once for any board or level but the classic first.
export { lookOf } from './view/allLooks.js';
export { DEATH_SCENES as deathScenes } from './view/deaths.js';
export { drawArrow, drawRival } from './view/guides.js';
