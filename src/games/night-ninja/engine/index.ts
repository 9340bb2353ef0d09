import { finish } from '../../../core/job.js';
import { copyJson, isObject, readJson, sameJson, type Fields } from '../../../core/json.js';
import { MAX_INPUT_MB, MAX_SAVE_MB } from '../../../core/limits.js';
import { flag, readInput, readOptions } from '../../../core/options.js';
import { createTimeline } from '../../../core/timeline.js';
import { inputs } from './definition.js';
import { turnOf } from './directions.js';
import { readLevel } from './level.js';
import { winOf } from './par.js';
import { generated } from './nights/generated.js';
import { measure, type LevelQuality } from './quality.js';
import { chapters as originals, ninjaRules } from './rules.js';
import type { NightOptions, NinjaChapter, NinjaDefinition, NinjaLevel, NinjaTimeline, NinjaTurn } from './types.js';

export { BlinkingGuard, Guard, Hound, PatrollingGuard, RotatingGuard, StaticGuard } from './Guard.js';
export { watchLevel, type LevelWatch } from './watch.js';
export type { LevelQuality };
export type * from './types.js';

const { options } = ninjaRules;

/** The three chapters, of twelve levels each. It is a copy, so changing it changes no game. */
export const chapters: NinjaChapter[] = copyJson(originals);

/** The levels of the first chapter. */
export const campaign: NinjaLevel[] = chapters[0].levels;

/** Returns a checked copy of a level, or of its JSON text. Throws naming the fault. It does not search for a win. */
export const validateLevel = (level: unknown): NinjaLevel => readLevel(readJson(level, 'level', MAX_INPUT_MB));

/**
 * A shortest win, or with `carrot` the shortest that takes the carrot; `null` if there is none. Throws if the level is
 * invalid or too large to search.
 */
export const solveLevel = (level: NinjaLevel, { carrot }: { carrot?: boolean } = {}): NinjaTurn[] | null =>
  finish(winOf(validateLevel(level), 0, { carrot }))?.moves.map(turnOf) ?? null;

/** Measures a level against the standard that the campaign and generated levels meet. */
export const levelQuality = (level: NinjaLevel): LevelQuality => finish(measure(validateLevel(level)));

export type EndlessOptions = Partial<NightOptions>;

/** A level of the endless run with these options: the first, unless `level` says which. */
export function generateLevel(given: EndlessOptions & { level?: number } = {}): NinjaLevel {
  const { seed, difficulty, chapter, rising, mechanic, level } = inputs;
  const table = { seed, difficulty, chapter, rising, mechanic, level };
  const chosen = options({ ...readOptions(table, given), mode: 'endless' });
  return finish(generated(chosen, chosen.level));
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
  const { endless, custom, pars, carrotPars, tuning, levels: listed, ...rest } = copy as Fields;
  const isEndless = isObject(endless) || readInput(flag, endless, 'endless');
  const mode = isEndless ? { mode: 'endless' } : {};
  const given = { ...mode, ...rest, ...(isObject(endless) ? endless : {}) };
  const { levels: own, ...chosen } = options({ ...given, levels: listed, level: 1 });
  const level = (rest.level as number | undefined) ?? 1;
  // Levels that the other options give anyway are not a host's own, so the replay verifies against those options.
  const usual = () =>
    chosen.mode === 'endless' ? [finish(generated(chosen, level))] : originals[(chosen.chapter ?? 1) - 1].levels;
  const isCustom = own !== undefined && (custom === true || !sameJson(own, usual()));
  const definition = finish(ninjaRules.generate(options({ ...chosen, level, levels: isCustom ? own : undefined })));
  return createTimeline(ninjaRules, { ...definition, tuning: tuning ?? definition.tuning });
}
