// Records the documented types, the manifest's names and the keys of texts: `tsx scripts/record/api.ts release-N`, after a build.
import { texts } from '../../src/languages/en.js';
import { documentedPartOf, namesInManual } from '../../test/support/api/documented.js';
import { compile, entryFiles, entryNames, manifestNames } from '../../test/support/api/published.js';
import { reportOf } from '../../test/support/api/report.js';
import { addFixture } from './files.js';

const files = entryFiles();
const { entries, types } = documentedPartOf(reportOf(compile(Object.values(files)), files), namesInManual());
const lines = (record) =>
  Object.entries(record)
    .map(([key, value]) => `${JSON.stringify(key)}:${JSON.stringify(value)}`)
    .join(',\n');

addFixture('types.json', `{"entries":{\n${lines(entries)}\n},"types":{\n${lines(types)}\n}}`);
addFixture('names.txt', [...entryNames().map((entry) => `exports ${entry}`), ...manifestNames()].join('\n'));

const textKeys = Object.entries(texts).map(([tag, table]) => [tag, Object.keys(table).sort()]);
addFixture('textKeys.json', JSON.stringify(Object.fromEntries(textKeys)));
