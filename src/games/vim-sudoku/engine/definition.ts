import { refuse, show } from '../../../core/InputError.js';
import type { Job } from '../../../core/job.js';
import { isObject } from '../../../core/json.js';
import { decimal, difficulty, integer, keyword, readOptions, type Parsed } from '../../../core/options.js';
import { engineSeed } from '../../../core/random.js';
import { puzzleFor, type Seeding } from './generators.js';
import { need, type Parts } from './parts.js';
import { NO_BLANK, positionText } from './positionText.js';
import { MAX_BLANKS } from './puzzle/generate.js';
import { FIRST_FAMILIES, GRADES, TECHNIQUE_FAMILIES } from './techniques/names.js';
import { KEY_SETS, type SudokuDefinition, type SudokuOptions } from './types.js';
import { VERSIONS, type Version } from './versions.js';

const DEFAULT_TIME_LIMIT_SECONDS = 600;
const MAX_TIME_LIMIT_SECONDS = 24 * 60 * 60;

/** The difficulty whose multiplier and price of a hint each grade has. */
const SCORED_AS = { easy: 'easy', medium: 'medium', hard: 'hard', diabolical: 'hard' } as const;

const FIRST_INPUTS = {
  seed: engineSeed,
  difficulty,
  timeLimit: decimal(0, MAX_TIME_LIMIT_SECONDS, 'a number of seconds'),
  removedCells: integer(1, MAX_BLANKS),
  // Reading it takes code that may have to be fetched, so that is left to `options`.
  puzzle: (raw: unknown) => (typeof raw === 'string' ? raw : refuse('puzzle', `${show(raw)} is not text`)),
  technique: keyword(FIRST_FAMILIES),
};
const SECOND_INPUTS = { ...FIRST_INPUTS, grade: keyword(GRADES), keys: keyword(KEY_SETS) };
const INPUTS = { ...SECOND_INPUTS, technique: keyword(TECHNIQUE_FAMILIES) };
const INPUTS_BY_VERSION = { 1: FIRST_INPUTS, 2: SECOND_INPUTS, 3: INPUTS };
type Given = Parsed<typeof INPUTS>;

/** Of the four ways to choose a puzzle, the first that is set. */
function puzzleSource({ puzzle, grade, technique, removedCells }: Given): Partial<SudokuOptions> {
  if (puzzle) return { puzzle };
  if (grade) return { grade, difficulty: SCORED_AS[grade] };
  if (technique) return { technique };
  return removedCells ? { removedCells } : {};
}

/** How one version of the rules reads options, and makes and checks definitions. */
export function definitionsOf(version: Version, parts: Parts) {
  const { gradeAndKeys, positionsAndFamilies, sparesSolvers } = VERSIONS[version];
  const inputs = INPUTS_BY_VERSION[version];
  const mark = version > 1 ? { rules: version } : {};

  function withDefaults(given: Given): SudokuOptions {
    if (given.seed == null && !given.puzzle) refuse('seed', 'is missing; give a whole number or text, or a puzzle');
    const source = puzzleSource(given);
    return {
      seed: given.seed ?? 0,
      difficulty: given.difficulty ?? 'easy',
      timeLimit: given.timeLimit ?? (source.grade ? 0 : DEFAULT_TIME_LIMIT_SECONDS),
      ...source,
      ...(gradeAndKeys && { keys: given.keys ?? 'vim' }),
    };
  }

  /** The same options with `puzzle` in its one short form, and scored by its grade unless they say otherwise. */
  function withPuzzleRead(given: Given): Given {
    if (!given.puzzle) return given;
    const { puzzle, position } = need(parts, 'reader').readSudoku(given.puzzle);
    if (!puzzle.includes('.')) refuse('puzzle', NO_BLANK);
    const ownDifficulty = () => (sparesSolvers ? SCORED_AS[need(parts, 'basics').gradeOf(puzzle)] : undefined);
    const text = positionText(puzzle, positionsAndFamilies ? position : undefined);
    return { ...given, puzzle: text, difficulty: given.difficulty ?? ownDifficulty() };
  }

  function optionsOf(definition: Given & Pick<SudokuDefinition, 'puzzle' | 'generated' | 'position'>): SudokuOptions {
    const { generated, puzzle, position } = definition;
    return withDefaults({ ...definition, puzzle: generated ? undefined : positionText(puzzle, position) });
  }

  return {
    inputs,
    options: (input: unknown): SudokuOptions => withDefaults(withPuzzleRead(readOptions(inputs, input))),
    optionsOf,

    *generateWith(options: SudokuOptions, seeding: Seeding): Job<SudokuDefinition> {
      const { puzzle } = options;
      const grids = puzzle ? need(parts, 'reader').pastedGrids(puzzle) : yield* puzzleFor(options, seeding, parts);
      return { ...options, ...grids, generated: !puzzle, ...mark };
    },

    validate(definition: unknown): SudokuDefinition {
      const { grids, rest } = need(parts, 'tools').readStored(definition, positionsAndFamilies);
      const given = readOptions(inputs, { ...rest, rules: undefined });
      return { ...optionsOf({ ...given, puzzle: grids.puzzle, generated: grids.generated }), ...grids, ...mark };
    },
  };
}

/**
 * Rules 1 wrote `generated` into every definition, and no `rules`. One without either was made by hand, and one with a
 * later option has been edited, so they get the latest rules.
 */
export function versionsOf(definition: unknown): { rules?: number; generator?: number } {
  if (!isObject(definition)) return {};
  const { rules, generated, grade, keys } = definition;
  if (rules !== undefined) return { rules: rules as number };
  return generated === undefined || grade || keys ? {} : { rules: 1, generator: 1 };
}
