// The options that need no board to be checked, and the defaults of the arcade game.
import { refuse, show } from '../../../core/InputError.js';
import { copyJson } from '../../../core/json.js';
import { decimal, difficulty, flag, integer, keyword } from '../../../core/options.js';
import { engineSeed } from '../../../core/random.js';
import type { FroggerPreset, FroggerRules, FroggerRulesInput } from './boardTypes.js';
import { CLASSIC } from './classic.js';
import { MAX_LEVEL } from './limits.js';
import type { FroggerOptions, FroggerSettings } from './types.js';

const SECONDS = 'a number of seconds';
export const DEFAULT_SECONDS = 60;

/** The seed that the tour's boards were tuned on, and that the element plays them with unless it is given another. */
export const TOUR_SEED = 'tour';

export const DEFAULT_RULES: FroggerRules = {
  support: 'footprint',
  drift: 0,
  bayTolerance: 0.35,
  vehicleInset: 0,
  radius: 0.23,
  hopSeconds: 0.18,
  bufferHops: false,
  hopCarry: false,
  timer: 'attempt',
  homeSpeedUp: 0,
  levelSpeedUp: 0.065,
  levelCycle: 5,
  levels: 99,
  hazards: true,
  extraLife: 20_000,
  score: { hop: 10, forwardOnly: false, bay: 50, second: 10, fly: 200, lady: 200, clear: 1000 },
};

export const mergeRules = (under: FroggerRulesInput, over: FroggerRulesInput = {}): FroggerRules => ({
  ...DEFAULT_RULES,
  ...under,
  ...over,
  score: { ...DEFAULT_RULES.score, ...under.score, ...over.score },
});

export const PLAIN_INPUTS = {
  seed: engineSeed,
  mode: keyword(['arcade', 'tour', 'endless']),
  twist: keyword(['none', 'fog', 'rush-hour', 'flood', 'daily']),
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
  combo: flag,
  practice: flag,
};

/** Fills in parsed options. The preset is expanded to a board and rules, so retuning it breaks no save. */
export function arcadeSettings(options: Partial<FroggerOptions>, base: FroggerPreset = CLASSIC): FroggerSettings {
  const { preset, seed, board, rules, mode, twist, ...given } = options;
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
    board: board ?? copyJson(base.board),
    rules: mergeRules(base.rules, rules),
  };
  integer(1, settings.rules.levels)(settings.level, 'level');
  return settings;
}
