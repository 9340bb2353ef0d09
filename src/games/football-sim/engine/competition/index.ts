export { createCompetition, type Competition } from './create.js';
export { competitionOdds } from './odds.js';
export { parseClubs, parseFixtures } from './spreadsheets.js';
export { standings } from './standings.js';
export type * from './types.js';
