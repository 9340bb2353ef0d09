// Loaded for a mode, a host's own board or rules, a recording, combos, practice and the demo.
export { froggerRules } from './engine/rules.js';
export { ghostText, rivalOnBoard } from './ghost.js';
export { Practice } from './Practice.js';
export { comboStat } from './view/comboStat.js';
export { Demo } from './view/Demo.js';
