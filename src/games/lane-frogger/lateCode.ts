// The game's rules as an element has them: those of the classic board at once, and the rest when it is asked for.
import { sameJson, type Fields } from '../../core/json.js';
import { structured } from '../../core/options.js';
import type { Rules } from '../../core/types.js';
import { CLASSIC } from './engine/classic.js';
import { presetRules } from './engine/presetRules.js';
import type { FroggerTypes } from './engine/types.js';

/** What has arrived so far. */
export const late: {
  /** The whole of the rules, combos, practice, ghosts and the demo. */
  engine?: typeof import('./wholeEngine.js');
  /** The pieces that the classic board's first level lacks, the scenes of deaths, rivals, hints, sounds and notes. */
  rest?: typeof import('./theRest.js');
  /** The art, sounds, screens and texts of places and modes. */
  modes?: typeof import('./modes/Modes.js');
} = {};

export const fetchEngine = () => import('./wholeEngine.js').then((module) => (late.engine = module));
export const fetchRest = () => import('./theRest.js').then((module) => (late.rest = module));
const fetchModes = () => import('./modes/Modes.js').then((module) => (late.modes = module));

/** Completed options spell out a board and rules, but whatever they need came before they were completed. */
const completed = new WeakSet<object>();

/** The options have not been checked, and whatever is wrong with them is for the whole rules to say. */
function fetchCode(options: Fields, envelope?: Fields): Promise<unknown> | undefined {
  if (completed.has(options)) return undefined;
  const { mode = 'arcade', preset = 'classic', level = 1, board, rules, seconds, combo, practice } = options;
  const needsModes = mode !== 'arcade' || (!!board && !sameJson(board, CLASSIC.board));
  const needsEngine =
    needsModes || preset !== 'classic' || !!(board || rules || seconds || combo || practice || envelope);
  const needsRest = needsEngine || level !== 1;
  const fetches = [
    needsModes && !late.modes && fetchModes(),
    needsEngine && !late.engine && fetchEngine(),
    needsRest && !late.rest && fetchRest(),
  ];
  return fetches.some(Boolean) ? Promise.all(fetches) : undefined;
}

const current = () => late.engine?.froggerRules ?? presetRules;

export const elementRules: Rules<FroggerTypes> = {
  ...presetRules,
  inputs: { ...presetRules.inputs, board: structured, rules: structured },
  fetchCode,
  options(input) {
    const options = current().options(input);
    completed.add(options);
    return options;
  },
  generate: (options) => current().generate(options),
  validate: (definition) => current().validate(definition),
  start: (definition) => current().start(definition),
  prepare: (state, action) => current().prepare(state, action),
  step: (state, action) => current().step(state, action),
  copy: (state) => current().copy?.(state) ?? state,
  summary: (state) => current().summary(state),
  pack: (action) => current().pack(action),
  unpack: (packed) => current().unpack(packed),
  cost: (action, definition) => current().cost(action, definition),
};
