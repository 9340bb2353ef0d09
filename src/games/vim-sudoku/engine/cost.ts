import { isExplain, loggedStepOf } from './actions.js';
import type { SudokuAction, SudokuDefinition } from './types.js';
import { featuresOf } from './versions.js';

/** In the verifier's steps, each at its worst: a search for chains; 999 undos or the longest `:` line; a block of notes. */
const SEARCH_COST = 2500;
const LONG_KEY_COST = 40;
const KEYSTROKE_COST = 2;
const LONG_KEYS = ['u', 'U', 'Ctrl-r', 'Enter'];

/** A logged step is read and checked, which takes a step for about this many of its characters. */
const STEP_CHARACTERS = 10;

export function costOf(action: SudokuAction, definition: SudokuDefinition): number {
  if (isExplain(action)) {
    if (!featuresOf(definition).logsSteps) return SEARCH_COST;
    return LONG_KEY_COST + Math.ceil(JSON.stringify(loggedStepOf(action) ?? null).length / STEP_CHARACTERS);
  }
  if (action.kind !== 'key' && action.kind !== 'command') return KEYSTROKE_COST;
  const name = action.kind === 'key' ? action.key : action.name;
  return LONG_KEYS.includes(name) ? LONG_KEY_COST : KEYSTROKE_COST;
}
