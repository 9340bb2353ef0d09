import { refuse } from '../../../core/InputError.js';
import type { Job } from '../../../core/job.js';
import { copyJson, isObject, isWhole, sameJson, type Fields } from '../../../core/json.js';
import { difficulty, flag, integer, keyword, readOptions, structured } from '../../../core/options.js';
import { engineSeed } from '../../../core/random.js';
import { campaign } from './campaign.js';
import { CHAPTER_COUNT, CHAPTER_MECHANICS, chapterOf, LEVELS_IN_CHAPTER } from './chapterTable.js';
import { parOf } from './par.js';
import { MAX_POSITIONS } from './solver.js';
import { CARROT } from './tiles.js';
import type { NightOptions, NinjaDefinition, NinjaLevel, NinjaOptions, NinjaTuning } from './types.js';

/** Where levels come from, and how those from outside are read. It is handed to the rules, so that a page can fetch each part when it is first needed. */
export interface Library {
  levelsOf(chapter: number): NinjaLevel[];
  generated(options: NightOptions, number: number): Job<NinjaLevel>;
  readLevel(raw: unknown): NinjaLevel;
  readLevels(raw: unknown, field: string): NinjaLevel[];
}

const TUNING: NinjaTuning = { parPoints: 10, starPoints: 100, twoStars: 150, comboSteps: [2, 4, 7, 10] };

export const inputs = {
  seed: engineSeed,
  mode: keyword(['campaign', 'endless']),
  difficulty,
  chapter: integer(1, CHAPTER_COUNT),
  rising: flag,
  mechanic: keyword(CHAPTER_MECHANICS.flat()),
  level: integer(1, 9999),
  nights: integer(1, 9999),
  lives: integer(1, 99),
  practice: flag,
  /** Only made a list here. `options` checks each level. */
  levels: (raw: unknown, field: string): unknown[] => [structured(raw, field)].flat(),
};

function withDefaults(input: unknown, library: Library): NinjaOptions {
  const { levels, ...given } = readOptions(inputs, input);
  const defaults = { seed: 0, mode: 'campaign', difficulty: 'medium', level: 1, lives: 3, practice: false } as const;
  return { ...defaults, ...given, ...(levels && { levels: library.readLevels(levels, 'levels') }) };
}

/** A copy of the campaign is the campaign, and not a host's own list. */
export function customLevelsOf(levels: NinjaLevel[] | undefined, endless: boolean): NinjaLevel[] | undefined {
  const isCampaign = !endless && levels?.length === campaign.length && sameJson(levels, campaign);
  return isCampaign ? undefined : levels;
}

/** Leaves out the options that change nothing, so that each run has one spelling. */
function withPlace({ chapter, rising, mechanic, ...rest }: NinjaOptions): NinjaOptions {
  const endless = rest.mode === 'endless';
  const needed = endless && mechanic ? chapterOf(mechanic) : 1;
  const place = chapter ?? needed;
  if (place < needed) refuse('mechanic', `"${mechanic}" comes in chapter ${needed}, not in chapter ${place}`);
  return {
    ...rest,
    ...(place > 1 && { chapter: place }),
    ...(endless && rising && { rising }),
    ...(endless && mechanic && { mechanic }),
  };
}

export function options(input: unknown, library: Library): NinjaOptions {
  const given = withPlace(withDefaults(input, library));
  const endless = given.mode === 'endless';
  if (!given.chapter && !customLevelsOf(given.levels, endless)) delete given.levels;
  if (!endless) delete given.nights;
  if (given.levels || !endless) integer(1, given.levels?.length ?? LEVELS_IN_CHAPTER)(given.level, 'level');
  // Difficulty shapes generated levels alone, so it must not split the campaign's results.
  return endless ? given : { ...given, difficulty: 'medium' };
}

function* firstLevels(options: NinjaOptions, library: Library): Job<NinjaLevel[]> {
  const { mode, levels, chapter = 1, level } = options;
  if (levels) return levels;
  if (mode === 'endless') return [yield* library.generated(options, level)];
  return copyJson(library.levelsOf(chapter));
}

export function* generate(options: NinjaOptions, library: Library): Job<NinjaDefinition> {
  const { mode, levels: own, ...rest } = options;
  const endless = mode === 'endless';
  const levels = yield* firstLevels(options, library);
  const pars: number[] = [];
  const carrotPars: (number | null)[] = [];
  for (const [i, level] of levels.entries()) {
    pars.push(yield* parOf(level, i + 1));
    carrotPars.push(level.map.join().includes(CARROT) ? yield* parOf(level, i + 1, true) : null);
    yield pars.length / levels.length;
  }
  return {
    ...rest,
    endless,
    custom: Boolean(own),
    levels,
    pars,
    ...(carrotPars.some(Boolean) && { carrotPars }),
    tuning: TUNING,
  };
}

export const optionsOf = ({
  endless,
  custom,
  levels,
  pars,
  carrotPars,
  tuning,
  ...rest
}: NinjaDefinition): NinjaOptions => ({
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

export function validate(input: unknown, library: Library): NinjaDefinition {
  const { endless, custom, pars, carrotPars, tuning, ...given }: Fields = isObject(input) ? input : {};
  const { mode, levels = refuse('levels', 'is missing'), ...rest } = withDefaults(given, library);
  const definition = {
    ...rest,
    endless: Boolean(endless),
    custom: Boolean(custom),
    levels,
    pars,
    ...(carrotPars !== undefined && { carrotPars }),
    tuning,
  } as NinjaDefinition;
  const { parPoints, starPoints, twoStars, comboSteps } = definition.tuning ?? {};
  if (!levels[listIndexOf(definition, rest.level)]) refuse('level', 'is not among the levels');
  if (!isWholeList(pars, levels.length)) refuse('pars', 'is not a whole number for each level');
  const isCarrotList =
    Array.isArray(carrotPars) &&
    isWholeList(
      carrotPars.map((par) => par ?? 1),
      levels.length,
    );
  if (carrotPars !== undefined && !isCarrotList) refuse('carrotPars', 'is not a whole number or null for each level');
  const isValidTuning =
    [parPoints, starPoints, twoStars].every(isPar) && isWholeList(comboSteps, TUNING.comboSteps.length);
  if (!isValidTuning) refuse('tuning', 'is not whole numbers');
  return definition;
}
