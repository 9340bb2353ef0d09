// node --import tsx scripts/record/sudokuExercises.ts [seeds]
// Searches generated puzzles for the positions of sudoku's lessons, and writes them. It takes a few minutes.
import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { finish } from '../../src/core/job.js';
import { Random } from '../../src/core/random.js';
import { exerciseText } from '../../src/games/vim-sudoku/engine/learn/Exercise.js';
import { fitsLesson, LESSONS, type Lesson } from '../../src/games/vim-sudoku/engine/learn/lessons.js';
import { Dig } from '../../src/games/vim-sudoku/engine/puzzle/generate.js';
import { candidatesOf } from '../../src/games/vim-sudoku/engine/puzzle/grid.js';
import { bestStep, FULL_LADDER } from '../../src/games/vim-sudoku/engine/techniques/advanced/fullLadder.js';
import { exhaust } from '../../src/games/vim-sudoku/engine/techniques/generate.js';
import { applyStep, type Step } from '../../src/games/vim-sudoku/engine/techniques/step.js';

const FILE = 'src/games/vim-sudoku/engine/learn/exercises.ts';
const SEEDS = Number(process.argv[2] ?? 30_000);
/** Later seeds are searched only for the rare basic patterns, since chains are slow to find and common. */
const SEEDS_WITH_CHAINS = 2000;
const RARE_LADDER = FULL_LADDER.filter(([least]) => least <= 5.4);
const SINGLES = FULL_LADDER.filter(([, family]) => family === 'singles');
/** An example, and three to practise on. */
const POSITIONS = 4;

interface Find {
  seed: number;
  text: string;
  /** Less is better. */
  burden: number;
}

const finds = new Map<Lesson, Find[]>(LESSONS.map((lesson) => [lesson, []]));

/** The best position needs nothing but singles after its step, has a small pattern, and is not nearly full. */
function burdenOf(step: Step, candidates: number[]): number {
  const needsMore = exhaust(applyStep(candidates, step), SINGLES).some(Boolean);
  const blanks = candidates.filter(Boolean).length;
  return (needsMore ? 100 : 0) + (step.chains?.flat().length ?? step.cells.length) + Math.abs(blanks - 34) / 4;
}

function search(seed: number): void {
  const dig = new Dig(new Random(seed));
  dig.dig(81);
  const ladder = seed < SEEDS_WITH_CHAINS ? FULL_LADDER : RARE_LADDER;
  const grid = [...dig.puzzle];
  let candidates = candidatesOf(dig.puzzle);
  if (ladder === RARE_LADDER && !exhaust(candidates, SINGLES).some(Boolean)) return;
  while (candidates.some(Boolean)) {
    const [step] = finish(bestStep(candidates, ladder)) ?? [];
    if (!step) return;
    const lesson = LESSONS.find((one) => fitsLesson(one, step));
    // The first lessons show no candidates, so the digits on the board must be all that their steps rest on.
    const isFair = () => seed < SEEDS_WITH_CHAINS && `${candidates}` === `${candidatesOf(grid.join(''))}`;
    if (lesson && (!lesson.endsWith('single') || isFair())) {
      const text = exerciseText(grid.join(''), candidates, step.rating);
      finds.get(lesson)!.push({ seed, text, burden: burdenOf(step, candidates) });
    }
    candidates = applyStep(candidates, step);
    if (step.place) grid[step.place.cell] = `${step.place.digit}`;
  }
}

function best(found: Find[]): string[] {
  const sorted = found.toSorted((a, b) => a.burden - b.burden);
  const onePerPuzzle = sorted.slice(0, 200).filter((one, i) => sorted.findIndex(({ seed }) => seed === one.seed) === i);
  return onePerPuzzle.slice(0, POSITIONS).map(({ text }) => text);
}

for (let seed = 0; seed < SEEDS; seed++) search(seed);
const table = Object.fromEntries(LESSONS.map((lesson) => [lesson, best(finds.get(lesson)!)]));
/** Prettier breaks a line at a `+`, and never inside a string. */
const literalOf = (text: string) => JSON.stringify(text).replace(/.{100,110} (?=.{30})/g, '$&" + "');
const rows = LESSONS.map((lesson) => `${lesson}: [${table[lesson].map(literalOf).join()}]`);
const source = `// Written by scripts/record/sudokuExercises.ts. In each position, the lesson's step is the easiest there is.
import type { Lesson } from './lessons.js';

/** For each lesson an example and then the positions to practise on, as \`exerciseText\` writes them. */
export const EXERCISES: Record<Lesson, string[]> = {${rows.join()}};`;
writeFileSync(FILE, await format(source, { ...(await resolveConfig(FILE)), filepath: FILE }));
console.table(LESSONS.map((lesson) => ({ lesson, found: finds.get(lesson)!.length, kept: table[lesson].length })));
