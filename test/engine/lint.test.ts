import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { ESLint } from 'eslint';

const eslint = new ESLint();

/** What the project's own configuration says of cycles, if this were the text of `job.ts`, which `types.ts` imports. */
async function cyclesWith(text) {
  const [{ messages }] = await eslint.lintText(text, { filePath: 'src/core/job.ts' });
  return messages.filter(({ ruleId }) => ruleId === 'local/no-cycles').map(({ message }) => message);
}

describe('the linter', () => {
  for (const text of [
    "import type { Rules } from './types.js';",
    "import { type Rules } from './types.js';",
    "export type * from './types.js';",
    "export type Mine = import('./types.js').Outcome;",
  ]) {
    it(`refuses the cycle of types in ${text}`, async () => {
      assert.match((await cyclesWith(text)).join(), /job\.ts → types\.ts → job\.ts/);
    });
  }

  it('refuses a cycle through several files', async () => {
    assert.match((await cyclesWith("import './versions.js';")).join(), /job\.ts → versions\.ts → types\.ts → job\.ts/);
  });

  it('allows an import that does not lead back', async () => {
    assert.deepEqual(await cyclesWith("import './math.js';"), []);
  });
});
