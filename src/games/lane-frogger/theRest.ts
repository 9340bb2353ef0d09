// What a first move on the classic board does without. Loaded once play is under way, or at once for any other board or level.
export { drawDeath } from './view/deaths.js';
export { lookOf } from './view/allLooks.js';
export { drawArrow, drawRival } from './view/guides.js';
export { jaws } from './view/jaws.js';
export { figuresOf, moreControls, pointsTable, tipsOf } from './view/notes.js';
export { drawPopups } from './view/popups.js';
export * as sounds from './view/sounds.js';
