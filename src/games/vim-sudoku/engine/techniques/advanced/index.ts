// The advanced techniques, as one part of the rules.
export { bestStep } from './fullLadder.js';
export { laterPuzzle } from './generate.js';
