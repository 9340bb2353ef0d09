// Vim's keys, as one part of the rules.
export { move } from './motions.js';
export { canInterrupt, enterMode, press } from './press.js';
