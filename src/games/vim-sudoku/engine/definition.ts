import { refuse, show } from '../../../core/InputError.js';
import type { Job } from '../../../core/job.js';
import { isObject } from '../../../core/json.js';
import { decimal, difficulty, integer, keyword, readOptions, type Parsed } from '../../../core/options.js';
import { engineSeed, seedNumber } from '../../../core/random.js';
import { digPuzzle, MAX_BLANKS } from './puzzle/generate.js';
import { CELLS, PEERS } from './puzzle/grid.js';
import { parseSudoku } from './puzzle/parse.js';
import { countSolutions, solveSudoku } from './puzzle/solver.js';
import { TECHNIQUE_FAMILIES, techniquePuzzle } from './techniques/index.js';
import type { SudokuDefinition, SudokuOptions } from './types.js';

const BLANKS = { easy: 25, medium: 40, hard: 50 };
const DEFAULT_TIME_LIMIT_SECONDS = 600;
const MAX_TIME_LIMIT_SECONDS = 24 * 60 * 60;

const requireBlank = (grid: string) =>
  grid.includes('.') ? grid : refuse('puzzle', 'has no blank; leave at least one');

export const inputs = {
  seed: engineSeed,
  difficulty,
  timeLimit: decimal(0, MAX_TIME_LIMIT_SECONDS, 'a number of seconds'),
  removedCells: integer(1, MAX_BLANKS),
  puzzle: (raw: unknown) => requireBlank(parseSudoku(raw as string)),
  technique: keyword(TECHNIQUE_FAMILIES),
};

/** Of the three ways to choose a puzzle, the first that is set. */
function puzzleSource({ puzzle, technique, removedCells }: Parsed<typeof inputs>): Partial<SudokuOptions> {
  if (puzzle) return { puzzle };
  if (technique) return { technique };
  return removedCells ? { removedCells } : {};
}

function withDefaults(given: Parsed<typeof inputs>): SudokuOptions {
  if (given.seed == null && !given.puzzle) refuse('seed', 'is missing; give a whole number or text, or a puzzle');
  return {
    seed: given.seed ?? 0,
    difficulty: given.difficulty ?? 'easy',
    timeLimit: given.timeLimit ?? DEFAULT_TIME_LIMIT_SECONDS,
    ...puzzleSource(given),
  };
}

export const options = (input: unknown): SudokuOptions => withDefaults(readOptions(inputs, input));

export function* generate(options: SudokuOptions): Job<SudokuDefinition> {
  const { puzzle, technique, removedCells } = options;
  if (puzzle) return { ...options, puzzle, solution: solveSudoku(puzzle)!, generated: false };
  const seed = seedNumber(options.seed);
  const made = yield* technique
    ? techniquePuzzle(seed, technique)
    : digPuzzle(seed, removedCells ?? BLANKS[options.difficulty]);
  return { ...options, puzzle: made.puzzle, solution: made.solution, generated: true };
}

export const optionsOf = (definition: Parsed<typeof inputs> & { generated: boolean }): SudokuOptions =>
  withDefaults(definition.generated ? { ...definition, puzzle: undefined } : definition);

const readGrid = (raw: unknown, field: string) =>
  typeof raw === 'string' && /^[\d.]{81}$/.test(raw)
    ? raw.replaceAll('0', '.')
    : refuse(field, `${show(raw)} is not a grid; use 81 characters, 1 to 9 with . for a blank`);

export function validate(definition: unknown): SudokuDefinition {
  if (!isObject(definition)) return refuse('definition', `${show(definition)} is not an object`);
  const { puzzle: rawPuzzle, solution: rawSolution, generated: rawGenerated, ...rest } = definition;
  const puzzle = requireBlank(readGrid(rawPuzzle, 'puzzle'));
  const solution = readGrid(rawSolution, 'solution');
  const solves = (cell: number) =>
    solution[cell] !== '.' &&
    (puzzle[cell] === '.' || puzzle[cell] === solution[cell]) &&
    PEERS[cell].every((peer) => solution[peer] !== solution[cell]);
  if (!CELLS.every(solves)) refuse('solution', 'does not solve the puzzle');
  if (countSolutions(puzzle, 2) > 1) refuse('puzzle', 'has more than one solution');
  const generated = rawGenerated === true;
  return { ...optionsOf({ ...readOptions(inputs, rest), puzzle, generated }), puzzle, solution, generated };
}
