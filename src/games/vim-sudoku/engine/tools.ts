// What a first move with Vim's keys does not need, as one part of the rules: aids, colours, plain keys, the `:` line and stored boards.
export {
  applyExplanation,
  candidatesLeft,
  check,
  dismissExplanation,
  explain,
  fillNotes,
  hint,
  showStep,
} from './aids.js';
export { completionsOf, MAX_LINE, recall, runLine, typeText } from './keys/commandLine.js';
export { isPlainKey, pressPlain } from './keys/plain.js';
export { colorSelection, colorsIn, keptOnNotes, light, uncolor } from './painting.js';
export { playPosition, ruledOutBy } from './position.js';
export { readGrids, readPosition } from './storedGrids.js';
