import { finish } from '../../../core/job.js';
import { copyJson, isObject, readJson, sameJson, type Fields } from '../../../core/json.js';
import { MAX_INPUT_MB, MAX_SAVE_MB } from '../../../core/limits.js';
import { flag, readInput, readOptions, type Difficulty } from '../../../core/options.js';
import type { Seed } from '../../../core/random.js';
import { createTimeline } from '../../../core/Run.js';
import { campaign as levels } from './campaign.js';
import { generate, inputs, options } from './definition.js';
import { turnOf } from './directions.js';
import { generated } from './generator.js';
import { readLevel, winOf } from './level.js';
import { measure, type LevelQuality } from './quality.js';
import { ninjaRules } from './rules.js';
import type { NinjaDefinition, NinjaLevel, NinjaTimeline, NinjaTurn } from './types.js';

export { BlinkingGuard, Guard, PatrollingGuard, RotatingGuard, StaticGuard } from './Guard.js';
export type { LevelQuality };
export type * from './types.js';

/** The twelve levels. It is a copy, so changing it changes no game. */
export const campaign: NinjaLevel[] = copyJson(levels);

/** Returns a checked copy of a level, or of its JSON text. Throws naming the fault. It does not search for a win. */
export const validateLevel = (level: unknown): NinjaLevel => readLevel(readJson(level, 'level', MAX_INPUT_MB));

/** A shortest win, or `null` if there is none. Throws if the level is invalid or too large to search. */
export const solveLevel = (level: NinjaLevel): NinjaTurn[] | null =>
  finish(winOf(validateLevel(level)))?.moves.map(turnOf) ?? null;

/** Measures a level against the standard that the campaign and generated levels meet. */
export const levelQuality = (level: NinjaLevel): LevelQuality => finish(measure(validateLevel(level)));

export interface EndlessOptions {
  seed?: Seed;
  difficulty?: Difficulty;
}

/** A level of the endless run with this seed and difficulty: the first, unless `level` says which. */
export function generateLevel(given: EndlessOptions & { level?: number } = {}): NinjaLevel {
  const table = { seed: inputs.seed, difficulty: inputs.difficulty, level: inputs.level };
  const { seed, difficulty, level } = options({ ...readOptions(table, given), mode: 'endless' });
  return finish(generated(seed, difficulty, level));
}

export interface NinjaSetup extends Partial<Omit<NinjaDefinition, 'endless'>> {
  /** Generated levels follow the last of `levels`. */
  endless?: boolean | EndlessOptions;
}

/** A run on `levels`, each of which is first proved winnable. Another run's definition will do as the setup. */
export function createNinja(setup: NinjaSetup = {}): NinjaTimeline {
  const copy = readJson(setup, 'options', MAX_SAVE_MB);
  // Reading anything but an object as options throws the error that names it.
  if (!isObject(copy)) options(copy);
  const { endless, custom, pars, tuning, levels: listed, ...rest } = copy as Fields;
  const isEndless = isObject(endless) || readInput(flag, endless, 'endless');
  const mode = isEndless ? { mode: 'endless' } : {};
  const given = { ...mode, ...rest, ...(isObject(endless) ? endless : {}) };
  const { levels: own, ...chosen } = options({ ...given, levels: listed, level: 1 });
  const level = (rest.level as number | undefined) ?? 1;
  const { seed, difficulty } = chosen;
  // Levels that the other options give anyway are not a host's own, so the replay verifies against those options.
  const isGenerated = () => chosen.mode === 'endless' && sameJson(own, [generateLevel({ seed, difficulty, level })]);
  const isCustom = own !== undefined && (custom === true || !isGenerated());
  const definition = finish(generate(options({ ...chosen, level, levels: isCustom ? own : undefined })));
  return createTimeline(ninjaRules, { ...definition, tuning: tuning ?? definition.tuning });
}
