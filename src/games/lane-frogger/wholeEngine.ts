// Loaded for a mode, a host's own board or rules, a recording, practice and the demo.
export { hintFor, HINTS } from './engine/hint.js';
export { froggerRules } from './engine/rules.js';
export { Demo } from './view/Demo.js';
