import { refuse, show } from '../../../core/InputError.js';
import type { Job } from '../../../core/job.js';
import { isObject } from '../../../core/json.js';
import { decimal, difficulty, integer, keyword, readOptions, type Parsed } from '../../../core/options.js';
import { engineSeed } from '../../../core/random.js';
import { puzzleFor, type Seeding } from './generators.js';
import { MAX_BLANKS } from './puzzle/generate.js';
import { CELLS, PEERS } from './puzzle/grid.js';
import { parseSudoku } from './puzzle/parse.js';
import { countSolutions, solveSudoku } from './puzzle/solver.js';
import { GRADES, TECHNIQUE_FAMILIES } from './techniques/index.js';
import { KEY_SETS, type SudokuDefinition, type SudokuOptions } from './types.js';
import { VERSIONS, type Version } from './versions.js';

const DEFAULT_TIME_LIMIT_SECONDS = 600;
const MAX_TIME_LIMIT_SECONDS = 24 * 60 * 60;

/** The difficulty whose multiplier and price of a hint each grade has. */
const SCORED_AS = { easy: 'easy', medium: 'medium', hard: 'hard', diabolical: 'hard' } as const;

const requireBlank = (grid: string) =>
  grid.includes('.') ? grid : refuse('puzzle', 'has no blank; leave at least one');

const FIRST_INPUTS = {
  seed: engineSeed,
  difficulty,
  timeLimit: decimal(0, MAX_TIME_LIMIT_SECONDS, 'a number of seconds'),
  removedCells: integer(1, MAX_BLANKS),
  puzzle: (raw: unknown) => requireBlank(parseSudoku(raw as string)),
  technique: keyword(TECHNIQUE_FAMILIES),
};
const INPUTS = { ...FIRST_INPUTS, grade: keyword(GRADES), keys: keyword(KEY_SETS) };
type Given = Parsed<typeof INPUTS>;

/** Of the four ways to choose a puzzle, the first that is set. */
function puzzleSource({ puzzle, grade, technique, removedCells }: Given): Partial<SudokuOptions> {
  if (puzzle) return { puzzle };
  if (grade) return { grade, difficulty: SCORED_AS[grade] };
  if (technique) return { technique };
  return removedCells ? { removedCells } : {};
}

const readGrid = (raw: unknown, field: string) =>
  typeof raw === 'string' && /^[\d.]{81}$/.test(raw)
    ? raw.replaceAll('0', '.')
    : refuse(field, `${show(raw)} is not a grid; use 81 characters, 1 to 9 with . for a blank`);

function readGrids(rawPuzzle: unknown, rawSolution: unknown): { puzzle: string; solution: string } {
  const puzzle = requireBlank(readGrid(rawPuzzle, 'puzzle'));
  const solution = readGrid(rawSolution, 'solution');
  const solves = (cell: number) =>
    solution[cell] !== '.' &&
    (puzzle[cell] === '.' || puzzle[cell] === solution[cell]) &&
    PEERS[cell].every((peer) => solution[peer] !== solution[cell]);
  if (!CELLS.every(solves)) refuse('solution', 'does not solve the puzzle');
  if (countSolutions(puzzle, 2) > 1) refuse('puzzle', 'has more than one solution');
  return { puzzle, solution };
}

/** How one version of the rules reads options, and makes and checks definitions. */
export function definitionsOf(version: Version) {
  const { gradeAndKeys } = VERSIONS[version];
  const inputs = gradeAndKeys ? INPUTS : FIRST_INPUTS;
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

  const optionsOf = (definition: Given & { generated: boolean }): SudokuOptions =>
    withDefaults(definition.generated ? { ...definition, puzzle: undefined } : definition);

  return {
    inputs,
    options: (input: unknown): SudokuOptions => withDefaults(readOptions(inputs, input)),
    optionsOf,

    *generateWith(options: SudokuOptions, seeding: Seeding): Job<SudokuDefinition> {
      const { puzzle } = options;
      const grids = puzzle ? { puzzle, solution: solveSudoku(puzzle)! } : yield* puzzleFor(options, seeding);
      return { ...options, ...grids, generated: !puzzle, ...mark };
    },

    validate(definition: unknown): SudokuDefinition {
      if (!isObject(definition)) return refuse('definition', `${show(definition)} is not an object`);
      const { puzzle, solution, generated: rawGenerated, ...rest } = definition;
      const grids = readGrids(puzzle, solution);
      const generated = rawGenerated === true;
      const given = readOptions(inputs, { ...rest, rules: undefined });
      return { ...optionsOf({ ...given, puzzle: grids.puzzle, generated }), ...grids, generated, ...mark };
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
