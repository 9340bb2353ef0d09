export { bandOf, gradedPuzzle, GRADES, type SudokuGrade } from './bands.js';
export { TECHNIQUE_FAMILIES, techniquePuzzle, type TechniqueFamily } from './generate.js';
export { gradeSudoku, type Grade } from './grade.js';
export { nextStep } from './ladder.js';
export { applyStep, type Candidate, type Step, type Technique } from './step.js';
