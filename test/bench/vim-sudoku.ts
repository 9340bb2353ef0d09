// node --import tsx test/bench/vim-sudoku.ts [puzzle files…]
// A file has one puzzle a line. Lines of `hash puzzle rating` are graded; any other file is solved against the peer.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { SudokuCreator, SudokuSolver } from '@algorithm.ts/sudoku';
import { finish } from '../../src/core/job.js';
import { range } from '../../src/core/math.js';
import { digPuzzle } from '../../src/games/vim-sudoku/engine/puzzle/generate.js';
import { candidatesOf } from '../../src/games/vim-sudoku/engine/puzzle/grid.js';
import { parseSudoku } from '../../src/games/vim-sudoku/engine/puzzle/parse.js';
import { solveSudoku } from '../../src/games/vim-sudoku/engine/puzzle/solver.js';
import { sudokuRules } from '../../src/games/vim-sudoku/engine/rules.js';
import { bestStep } from '../../src/games/vim-sudoku/engine/techniques/advanced/fullLadder.js';
import { gradeSudoku } from '../../src/games/vim-sudoku/engine/techniques/advanced/grade.js';
import { gradedPuzzle } from '../../src/games/vim-sudoku/engine/techniques/bands.js';
import { bandOf, basicGrade } from '../../src/games/vim-sudoku/engine/techniques/index.js';
import { GRADES, isFirstFamily, TECHNIQUE_FAMILIES } from '../../src/games/vim-sudoku/engine/techniques/names.js';
import { applyStep } from '../../src/games/vim-sudoku/engine/techniques/step.js';
import { cpuMs, figure, percentile, printTable, rates } from './measure.js';

const SEEDS = 200;
/** For the families whose puzzles take longest. */
const FEWER_SEEDS = 60;
const NEAR_TENTHS = 5;
const GRADED_TARGET_MS = { median: 100, worst: 2000 };

function readFile(path) {
  const lines = readFileSync(path, 'utf8')
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line && !line.startsWith('#'));
  // A rating may be a range, such as 1.5-2.3, which lies in one band.
  const puzzles = lines.map((line) => ({ grid: parseSudoku(line), rating: parseFloat(line.split(/\s+/)[2]) }));
  return { name: basename(path), puzzles, rated: puzzles.every(({ rating }) => rating >= 0) };
}

/** Puzzles on which the basic techniques run out. */
function hardPuzzles(count) {
  const puzzles = [];
  for (let seed = 0; puzzles.length < count; seed++) {
    const { puzzle } = finish(digPuzzle(seed, 57));
    if (!basicGrade(puzzle).solved) puzzles.push({ grid: puzzle });
  }
  return { name: `${count} generated hard puzzles`, puzzles };
}

const versus = (task, target, [ours, peer]) => ({
  task,
  'ours a second': ours,
  'peer a second': peer,
  ratio: `${figure(ours / peer)}×`,
  target: `${target}×, ${ours / peer >= target ? 'met' : 'MISSED'}`,
});

function generating() {
  const creator = new SudokuCreator({ childMatrixWidth: 3 });
  const contenders = [(seed) => finish(digPuzzle(seed, 50)), () => creator.createSudoku(0.61)];
  return versus('generate, 50 blanks', 30, rates(contenders));
}

function solving({ name, puzzles }) {
  const solver = new SudokuSolver({ childMatrixWidth: 3 });
  const grids = puzzles.map(({ grid }) => grid);
  // The peer is handed its own format ready made; our time includes reading and writing the text.
  const boards = grids.map((grid) => [...grid].map((cell) => (cell === '.' ? -1 : cell - 1)));
  const answer = Array(81);
  boards.forEach((board, i) => {
    solver.solve(board, answer);
    if (answer.map((digit) => digit + 1).join('') !== solveSudoku(grids[i]))
      throw new Error(`Solvers differ: ${grids[i]}`);
  });
  const passes = rates([
    () => grids.forEach(solveSudoku),
    () => boards.forEach((board) => solver.solve(board, answer)),
  ]);
  return versus(
    `solve ${name}`,
    5,
    passes.map((rate) => rate * grids.length),
  );
}

function timing(puzzle, jobFor, seeds = SEEDS) {
  const slices = [];
  const times = range(seeds).map((seed) =>
    cpuMs(() => {
      for (let job = jobFor(seed), done = false; !done;) {
        const start = performance.now();
        done = job.next().done;
        slices.push(performance.now() - start);
      }
    }),
  );
  const [median, p95, worst] = [0.5, 0.95, 1].map((part) => percentile(times, part));
  return { puzzle, median, '95%': p95, worst, '99% of slices': percentile(slices, 0.99) };
}

function timingGrade(grade) {
  const times = timing(grade, (seed) => gradedPuzzle(seed, grade));
  const { median, worst } = GRADED_TARGET_MS;
  return {
    ...times,
    target: `${median} and ${worst}, ${times.median < median && times.worst < worst ? 'met' : 'MISSED'}`,
  };
}

function grading(puzzles) {
  const graded = puzzles.map(({ grid, rating }) => ({ rating, band: bandOf(rating), grade: gradeSudoku(grid) }));
  return [...GRADES, 'all'].flatMap((name) => {
    const some = graded.filter(({ band }) => name === 'all' || band === name);
    const share = (test) => `${figure((100 * some.filter(test).length) / some.length)}%`;
    const solved = share(({ grade }) => grade.solved);
    const own = share(({ band, grade }) => bandOf(grade.rating) === band);
    // The ratings were fitted on each file's odd lines, counting from 1.
    const heldOut = some.filter((_, i) => i % 2);
    const near = heldOut.filter(({ rating, grade }) => Math.round(10 * Math.abs(grade.rating - rating)) <= NEAR_TENTHS);
    const within = name === 'diabolical' ? `${near.length} of ${heldOut.length}` : '';
    return some.length
      ? [{ band: name, puzzles: some.length, solved, 'in own band': own, 'held out, within 0.5': within }]
      : [];
  });
}

/** Explains each puzzle to its end, checks every step against the solution, and times the steps rated 5 or more. */
function explaining({ name, puzzles }) {
  const times = [];
  const slices = [];
  let solved = 0;
  for (const { grid } of puzzles) {
    const solution = solveSudoku(grid);
    let left = candidatesOf(grid);
    while (left.some(Boolean)) {
      let step;
      const ms = cpuMs(() => {
        for (let job = bestStep(left), next; !next?.done; step = next.value?.[0])
          slices.push(cpuMs(() => (next = job.next())));
      });
      if (!step || step.rating >= 5) times.push(ms);
      if (!step) break;
      const isTrue = ({ cell, digit }) => +solution[cell] === digit;
      if (step.remove.some(isTrue) || (step.place && !isTrue(step.place))) throw new Error(`False step: ${grid}`);
      left = applyStep(left, step);
    }
    if (!left.some(Boolean)) solved++;
  }
  const [median, worst] = times.length ? [0.5, 1].map((part) => percentile(times, part)) : ['', ''];
  return {
    file: name,
    solved: `${solved} of ${puzzles.length}`,
    'hard steps': times.length,
    median,
    worst,
    '99.9% of slices': percentile(slices, 0.999),
  };
}

const files = process.argv.slice(2).map(readFile);
const unrated = files.filter((file) => !file.rated);
const rated = files.filter((file) => file.rated).flatMap((file) => file.puzzles);

printTable('Sudoku, against @algorithm.ts/sudoku', [
  generating(),
  ...(unrated.length ? unrated : [hardPuzzles(100)]).map(solving),
]);
printTable(`Sudoku generation over ${SEEDS} or ${FEWER_SEEDS} seeds, in ms`, [
  timing('60 blanks', (seed) => digPuzzle(seed, 60)),
  ...TECHNIQUE_FAMILIES.map((family) =>
    timing(
      family,
      (seed) => sudokuRules.generate(sudokuRules.options({ seed, technique: family })),
      isFirstFamily(family) ? SEEDS : FEWER_SEEDS,
    ),
  ),
]);
printTable(`Graded sudokus over ${SEEDS} seeds, in ms`, GRADES.map(timingGrade));
if (rated.length) printTable('Sudoku grading', grading(rated));
printTable('Sudoku explanations, in ms', (files.length ? files : [hardPuzzles(100)]).map(explaining));
