import { parts } from './elementRules.js';
import { need } from './engine/parts.js';
import type { SudokuGrade } from './engine/techniques/names.js';
import type { SudokuDefinition } from './engine/types.js';

/** Grading takes milliseconds, and every render asks. */
let lastGraded: { puzzle: string; grade: SudokuGrade } | undefined;

/** How hard a puzzle is called. Nobody has labelled one that was brought from outside, so the grader does. */
export function levelOf({ puzzle, generated, grade, difficulty }: SudokuDefinition): SudokuGrade {
  if (generated) return grade ?? difficulty;
  if (lastGraded?.puzzle !== puzzle) lastGraded = { puzzle, grade: need(parts, 'basics').gradeOf(puzzle) };
  return lastGraded.grade;
}
