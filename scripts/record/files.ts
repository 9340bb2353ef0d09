import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const [release] = process.argv.slice(2);
if (!/^release-\d+$/.test(release ?? '')) throw new Error('Name the release to record, such as release-2');

const folder = fileURLToPath(new URL(`../../test/fixtures/${release}/`, import.meta.url));

/** Adds a fixture of the release that the command line names. Throws rather than overwrite one. */
export function addFixture(name: string, text: string): void {
  const file = join(folder, name);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, `${text}\n`, { flag: 'wx' });
}
