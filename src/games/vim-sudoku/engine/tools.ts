// What play can come to after a first move, as one part of the rules: aids, colours, the `:` line and stored boards.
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
export { colorSelection, light, uncolor } from './painting.js';
export { playPosition, ruledOutBy } from './position.js';
export { readGrids, readPosition } from './storedGrids.js';
