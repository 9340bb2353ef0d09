// Every option, for every mode.
import { readOptions, structured } from '../../../core/options.js';
import { readBoard } from './board.js';
import { endlessSettings } from './endless/settings.js';
import { PRESETS } from './presets.js';
import { readRules } from './ruleSet.js';
import { arcadeSettings, PLAIN_INPUTS } from './settings.js';
import { tourSettings } from './tour/settings.js';
import type { FroggerSettings } from './types.js';

export const INPUTS = {
  ...PLAIN_INPUTS,
  board: (raw: unknown, field: string) => readBoard(structured(raw, field), field),
  rules: (raw: unknown, field: string) => readRules(structured(raw, field), field),
};

/** A program that calls the engine has no attributes, so its errors name options as it spells them. */
const OPTIONS: typeof INPUTS = {
  ...INPUTS,
  turtleSurface: (raw) => INPUTS.turtleSurface(raw, 'turtleSurface'),
  turtleUnderwater: (raw) => INPUTS.turtleUnderwater(raw, 'turtleUnderwater'),
};

/** Parses options and fills in the rest. */
export function settingsOf(input: unknown): FroggerSettings {
  const options = readOptions(OPTIONS, input);
  if (options.mode === 'tour') return tourSettings(options);
  return options.mode === 'endless'
    ? endlessSettings(options)
    : arcadeSettings(options, PRESETS[options.preset ?? 'classic']);
}

/** The options in a course with bays. One from the tour keeps its own board, so retuning the tour breaks no save. */
export function storedSettings(input: unknown): FroggerSettings {
  const options = readOptions(OPTIONS, input);
  return {
    ...arcadeSettings(options, PRESETS[options.preset ?? 'classic']),
    ...(options.mode === 'tour' && { mode: options.mode }),
  };
}
