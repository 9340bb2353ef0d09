import { readdirSync } from 'node:fs';

/** Every language that has a file of its own, which is all but English. */
export const LANGUAGES = readdirSync(new URL('../src/languages/', import.meta.url))
  .filter((name) => name.endsWith('.ts') && name !== 'en.ts')
  .map((name) => name.replace('.ts', ''));
