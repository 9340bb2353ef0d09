import { refuse } from '../../../core/InputError.js';
import type { Job } from '../../../core/job.js';
import { isObject, isWhole, sameJson, type Fields } from '../../../core/json.js';
import { difficulty, flag, integer, keyword, readOptions } from '../../../core/options.js';
import { engineSeed } from '../../../core/random.js';
import { campaign } from './campaign.js';
import { generated } from './generator.js';
import { parOf, readLevels } from './level.js';
import { MAX_POSITIONS } from './solver.js';
import type { NinjaDefinition, NinjaLevel, NinjaOptions, NinjaTuning } from './types.js';

const TUNING: NinjaTuning = { parPoints: 10, starPoints: 100, twoStars: 150, comboSteps: [2, 4, 7, 10] };

export const inputs = {
  seed: engineSeed,
  mode: keyword(['campaign', 'endless']),
  difficulty,
  level: integer(1, 9999),
  nights: integer(1, 9999),
  lives: integer(1, 99),
  practice: flag,
  levels: readLevels,
};

const withDefaults = (input: unknown): NinjaOptions => ({
  seed: 0,
  mode: 'campaign',
  difficulty: 'medium',
  level: 1,
  lives: 3,
  practice: false,
  ...readOptions(inputs, input),
});

/** A copy of the campaign is the campaign, and not a host's own list. */
export function customLevelsOf(levels: NinjaLevel[] | undefined, endless: boolean): NinjaLevel[] | undefined {
  const isCampaign = !endless && levels?.length === campaign.length && sameJson(levels, campaign);
  return isCampaign ? undefined : levels;
}

export function options(input: unknown): NinjaOptions {
  const given = withDefaults(input);
  const endless = given.mode === 'endless';
  if (!customLevelsOf(given.levels, endless)) delete given.levels;
  if (!endless) delete given.nights;
  if (given.levels || !endless) integer(1, (given.levels ?? campaign).length)(given.level, 'level');
  // Difficulty shapes generated levels alone, so it must not split the campaign's results.
  return endless ? given : { ...given, difficulty: 'medium' };
}

function* firstLevels({ mode, levels, seed, difficulty, level }: NinjaOptions): Job<NinjaLevel[]> {
  if (levels) return levels;
  if (mode === 'endless') return [yield* generated(seed, difficulty, level)];
  return readLevels(campaign, 'levels');
}

export function* generate(options: NinjaOptions): Job<NinjaDefinition> {
  const { mode, levels: own, ...rest } = options;
  const endless = mode === 'endless';
  const levels = yield* firstLevels(options);
  const pars: number[] = [];
  for (const level of levels) {
    pars.push(yield* parOf(level, pars.length + 1));
    yield pars.length / levels.length;
  }
  return { ...rest, endless, custom: Boolean(own), levels, pars, tuning: TUNING };
}

export const optionsOf = ({ endless, custom, levels, pars, tuning, ...rest }: NinjaDefinition): NinjaOptions => ({
  ...rest,
  mode: endless ? 'endless' : 'campaign',
  ...(custom && { levels }),
});

/** Where a level stands in the definition's list. A generated run lists only the level that it starts on. */
export const listIndexOf = ({ endless, custom, level }: NinjaDefinition, number: number): number =>
  number - (endless && !custom ? level : 1);

export const isPar = (value: unknown): value is number => isWhole(value, 1, MAX_POSITIONS);

/** A list of whole numbers that are in the range of a par. */
const isWholeList = (list: unknown, length: number) =>
  Array.isArray(list) && list.length === length && list.every(isPar);

export function validate(input: unknown): NinjaDefinition {
  const { endless, custom, pars, tuning, ...given }: Fields = isObject(input) ? input : {};
  const { mode, levels = refuse('levels', 'is missing'), ...rest } = withDefaults(given);
  const definition = {
    ...rest,
    endless: Boolean(endless),
    custom: Boolean(custom),
    levels,
    pars,
    tuning,
  } as NinjaDefinition;
  const { parPoints, starPoints, twoStars, comboSteps } = definition.tuning ?? {};
  if (!levels[listIndexOf(definition, rest.level)]) refuse('level', 'is not among the levels');
  if (!isWholeList(pars, levels.length)) refuse('pars', 'is not a whole number for each level');
  const isValidTuning =
    [parPoints, starPoints, twoStars].every(isPar) && isWholeList(comboSteps, TUNING.comboSteps.length);
  if (!isValidTuning) refuse('tuning', 'is not whole numbers');
  return definition;
}
