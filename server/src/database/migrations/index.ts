// A released migration is never edited: a change to the schema is a new entry.
import type { Migration } from 'kysely';
import type { Engine } from '../tables.js';
import { addReviewsAndLeagues } from './reviewsAndLeagues.js';
import { createFirstSchema } from './tables.js';

export const migrationsFor = (engine: Engine): Record<string, Migration> => ({
  '001-tables': { up: (database) => createFirstSchema(database, engine) },
  '002-reviews-and-leagues': { up: (database) => addReviewsAndLeagues(database, engine) },
});
