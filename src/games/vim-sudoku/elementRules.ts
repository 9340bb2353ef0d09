import type { Fields } from '../../core/json.js';
import type { Rules } from '../../core/types.js';
import type { Parts } from './engine/parts.js';
import { rulesWith } from './engine/rulesWith.js';
import { MAX_SCORE } from './engine/score.js';
import { isFirstFamily } from './engine/techniques/names.js';
import type { SudokuTypes } from './engine/types.js';

interface ElementParts extends Parts {
  vim?: typeof import('./vimKeys.js');
  plain?: typeof import('./plainKeys.js');
  tools?: typeof import('./toolkit.js');
  /** Tells an explanation. */
  teacher?: typeof import('./explain/Teacher.js');
}

/** Those that have been fetched, for every element on the page. */
export const parts: ElementParts = {};

export const LOADS = {
  vim: async () => (parts.vim = await import('./vimKeys.js')),
  plain: async () => (parts.plain = await import('./plainKeys.js')),
  tools: async () => (parts.tools = await import('./toolkit.js')),
  reader: async () => (parts.reader = await import('./engine/puzzle/parse.js')),
  bands: async () => (parts.bands = await import('./engine/techniques/bands.js')),
  basics: async () => (parts.basics = await import('./engine/techniques/index.js')),
  teacher: async () => (parts.teacher = await import('./explain/Teacher.js')),
  advanced: async () => (parts.advanced = await import('./engine/techniques/advanced/index.js')),
};

/** The options are not yet checked, so a part may be asked for that turns out to be of no use. */
function partsFor(options: Fields, envelope?: Fields): (keyof Parts)[] {
  const { puzzle, grade, technique, keys } = options;
  const wanted = {
    vim: keys === 'vim' || envelope,
    plain: keys === 'plain' || envelope,
    tools: puzzle || envelope,
    reader: puzzle,
    bands: grade,
    // A recording may hold steps, or be under rules that search for them.
    basics: puzzle || technique || envelope,
    advanced: technique && !isFirstFamily(technique),
  };
  return (Object.keys(wanted) as (keyof Parts)[]).filter((name) => wanted[name]);
}

/** The rules as an element has them: with only what a first move needs, until more is asked for. */
export const sudokuRules: Rules<SudokuTypes> = {
  ...rulesWith(parts),
  // Plain keys show no points, so their wins go by time, those without help first.
  merit({ outcome, score, assisted, facts }) {
    const goesByTime = outcome === 'won' && facts?.keys === 'plain' && !facts.finishing;
    return goesByTime ? [MAX_SCORE, assisted ? -1 : 0] : [score, 0];
  },
  fetchCode(options, envelope) {
    const missing = partsFor(options, envelope).filter((name) => !parts[name]);
    return missing.length ? Promise.all(missing.map((name) => LOADS[name]())) : undefined;
  },
};
