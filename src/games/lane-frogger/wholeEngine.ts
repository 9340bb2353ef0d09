// Loaded for anything but a plain game on the classic board: other boards and rules, recordings, practice and the demo.
export { froggerRules } from './engine/rules.js';
export { ghostText, rivalOnBoard } from './ghost.js';
export { Practice } from './Practice.js';
export { comboStat } from './view/comboStat.js';
export { Demo } from './view/Demo.js';
