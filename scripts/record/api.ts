// Records the published types and the manifest's names: `tsx scripts/record/api.ts release-N`, after a build.
import { compile, entryFiles, entryNames, manifestNames } from '../../test/support/api/published.js';
import { reportOf } from '../../test/support/api/report.js';
import { addFixture } from './files.js';

const files = entryFiles();
const { entries, types } = reportOf(compile(Object.values(files)), files);
const lines = (record) =>
  Object.entries(record)
    .map(([key, value]) => `${JSON.stringify(key)}:${JSON.stringify(value)}`)
    .join(',\n');

addFixture('types.json', `{"entries":{\n${lines(entries)}\n},"types":{\n${lines(types)}\n}}`);
addFixture('names.txt', [...entryNames().map((entry) => `exports ${entry}`), ...manifestNames()].join('\n'));
