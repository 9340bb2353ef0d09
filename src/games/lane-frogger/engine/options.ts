import { refuse, show } from '../../../core/InputError.js';
import { sameJson } from '../../../core/json.js';
import { decimal, difficulty, flag, integer, keyword, readOptions, structured } from '../../../core/options.js';
import { engineSeed } from '../../../core/random.js';
import { readBoard } from './board.js';
import type { FroggerPreset } from './boardTypes.js';
import { MAX_LEVEL } from './limits.js';
import { PRESETS } from './presets.js';
import { readRules, resolveFroggerRules } from './ruleSet.js';
import type { FroggerSettings } from './types.js';

const SECONDS = 'a number of seconds';
export const DEFAULT_SECONDS = 60;

export const INPUTS = {
  seed: engineSeed,
  difficulty,
  level: integer(1, MAX_LEVEL),
  lives: integer(1, 9),
  seconds(raw: unknown, field: string): number {
    try {
      return /^\s*0\s*$/.test(`${raw}`) ? 0 : integer(10, 300)(raw, field);
    } catch {
      return refuse(field, `${show(raw)} is not a timer; use 10 to 300 whole seconds, or 0 for none`);
    }
  },
  turtleSurface: decimal(3, 12, SECONDS),
  turtleUnderwater: decimal(0.6, 2, SECONDS),
  preset: keyword(['classic', 'curb-hopper']),
  board: (raw: unknown, field: string) => readBoard(structured(raw, field), field),
  rules: (raw: unknown, field: string) => readRules(structured(raw, field), field),
  combo: flag,
  practice: flag,
};

/** A program that calls the engine has no attributes, so its errors name options as it spells them. */
const OPTIONS: typeof INPUTS = {
  ...INPUTS,
  turtleSurface: (raw) => INPUTS.turtleSurface(raw, 'turtleSurface'),
  turtleUnderwater: (raw) => INPUTS.turtleUnderwater(raw, 'turtleUnderwater'),
};

/** The preset whose board this is, unless it is the host's own. */
export const presetOf = ({ board }: FroggerSettings): FroggerPreset | undefined =>
  Object.values(PRESETS).find((preset) => sameJson(readBoard(preset.board, 'board'), board));

/** Parses options and fills in the rest. The preset is expanded to a board and rules, so retuning it breaks no save. */
export function settingsOf(input: unknown): FroggerSettings {
  const { preset = 'classic', seed, board, rules, ...given } = readOptions(OPTIONS, input);
  const settings: FroggerSettings = {
    seed: seed ?? refuse('seed', 'is missing; use a whole number or text'),
    difficulty: 'medium',
    level: 1,
    lives: 3,
    seconds: DEFAULT_SECONDS,
    turtleSurface: 5,
    turtleUnderwater: 1.1,
    combo: false,
    practice: false,
    ...given,
    board: board ?? readBoard(PRESETS[preset].board, 'board'),
    rules: resolveFroggerRules(rules, PRESETS[preset].rules),
  };
  integer(1, settings.rules.levels)(settings.level, 'level');
  return settings;
}
