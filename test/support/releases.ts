// The folders of test/fixtures/ that pin a release. A folder may leave out what an earlier one already pins.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const FIXTURES = fileURLToPath(new URL('../fixtures', import.meta.url));

/** Each release that has this file or folder, with its path. */
export function releasesWith(name) {
  const found = readdirSync(FIXTURES)
    .filter((folder) => folder.startsWith('release-'))
    .map((release) => [release, join(FIXTURES, release, name)])
    .filter(([, path]) => existsSync(path));
  if (!found.length) throw new Error(`No release has ${name}`);
  return found;
}
