// The benchmarks and recorders take too long to run here, and are not type-checked.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { build } from 'esbuild';
import { ROOT } from '../support/pages.mjs';

it('the benchmarks, recorders and calibration import only what exists', async () => {
  const { warnings } = await build({
    absWorkingDir: ROOT,
    entryPoints: ['test/bench/*.ts', 'scripts/record/*.ts', 'scripts/calibration/*.ts'],
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    outdir: 'unused',
    write: false,
    logLevel: 'silent',
  });
  assert.deepEqual(warnings, []);
});
