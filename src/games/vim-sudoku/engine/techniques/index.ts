// The basic techniques and the logged form of a step, as one part of the rules.
export { bandOf, gradeOf } from './bands.js';
export { techniquePuzzle } from './generate.js';
export { basicGrade } from './grade.js';
export { easyStep, nextStep } from './ladder.js';
export { packStep, readStep } from './loggedStep.js';
