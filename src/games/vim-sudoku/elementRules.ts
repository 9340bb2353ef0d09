import type { Fields } from '../../core/json.js';
import type { Rules } from '../../core/types.js';
import type { Parts } from './engine/parts.js';
import { rulesWith } from './engine/rulesWith.js';
import { isFirstFamily } from './engine/techniques/names.js';
import type { SudokuTypes } from './engine/types.js';

/** Those that have been fetched, for every element on the page. */
export const parts: Parts & { tools?: typeof import('./toolkit.js') } = {};

export const LOADS = {
  tools: async () => (parts.tools = await import('./toolkit.js')),
  reader: async () => (parts.reader = await import('./engine/puzzle/parse.js')),
  basics: async () => (parts.basics = await import('./engine/techniques/index.js')),
  advanced: async () => (parts.advanced = await import('./engine/techniques/advanced/index.js')),
};

/** The options are not yet checked, so a part may be asked for that turns out to be of no use. */
function partsFor(options: Fields, envelope?: Fields): (keyof Parts)[] {
  const { puzzle, grade, technique, keys } = options;
  const wanted = {
    tools: puzzle || envelope || keys === 'plain',
    reader: puzzle,
    // A recording may hold steps, or be under rules that search for them.
    basics: puzzle || grade || technique || envelope,
    advanced: technique && !isFirstFamily(technique),
  };
  return (Object.keys(wanted) as (keyof Parts)[]).filter((name) => wanted[name]);
}

/** The rules as an element has them: with only what a first move needs, until more is asked for. */
export const sudokuRules: Rules<SudokuTypes> = {
  ...rulesWith(parts),
  fetchCode(options, envelope) {
    const missing = partsFor(options, envelope).filter((name) => !parts[name]);
    return missing.length ? Promise.all(missing.map((name) => LOADS[name]())) : undefined;
  },
};
