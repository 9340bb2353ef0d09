// What a first move does not need, as one part of the rules: aids, colours, the `:` line and stored boards.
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
export { completionsOf, playPaste, recall, runLine, typeText } from './keys/commandLine.js';
export { colorSelection, colorsIn, keptOnNotes, light, playPaint, uncolor } from './painting.js';
export { costOf } from './cost.js';
export { playPosition, ruledOutBy } from './position.js';
export { readStored } from './storedGrids.js';
