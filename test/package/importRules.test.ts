// Each rule of .dependency-cruiser.mjs, against a tree that breaks it.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { dirname, join, posix } from 'node:path';
import { it } from 'node:test';
import config from '../../.dependency-cruiser.mjs';
import { ROOT } from '../support/pages.mjs';
import { scratch, write } from './support.js';

/** A rule, then a file of src/ and what it imports. */
const BREAKS = [
  ['no-cycles', 'core/hen', 'core/egg'],
  ['no-cycles', 'core/egg', 'core/hen'],
  ['core-imports-only-itself', 'core/a', 'scoring/leaf'],
  ['scoring-imports-only-core', 'scoring/a', 'shell/leaf'],
  ['engines-know-no-browser', 'games/one/engine/a', 'games/one/view/leaf'],
  ['shell-imports-down', 'shell/a', 'games/one/leaf'],
  ['companions-import-no-game', 'companions/one/a', 'games/one/leaf'],
  ['the-competition-imports-only-footballs-data', 'companions/football-competition/a', 'games/one/leaf'],
  ['games-import-no-other-game', 'games/two/a', 'games/one/leaf'],
  ['games-use-the-shell-through-its-index', 'games/two/b', 'shell/leaf'],
  ['kernel-imports-no-feature-or-view', 'shell/kernel/a', 'shell/features/leaf'],
  ['kernel-parts-import-earlier-ones', 'shell/kernel/store/a', 'shell/kernel/session/leaf'],
  ['features-import-no-other-feature', 'shell/features/two/a', 'shell/features/one/leaf'],
  ['only-the-list-names-a-feature', 'shell/view/a', 'shell/features/one/leaf'],
  ['features-load-on-demand', 'shell/features/index', 'shell/features/one/leaf'],
];

it('each rule on imports refuses what breaks it, even for a type, and nothing else does', () => {
  const folder = scratch();
  const importOf = (from, to) => `import type { Thing } from './${posix.relative(dirname(from), to)}.js';`;
  write(folder, Object.fromEntries(BREAKS.map(([, , to]) => [`src/${to}.ts`, 'export type Thing = 1;'])));
  write(folder, Object.fromEntries(BREAKS.map(([, from, to]) => [`src/${from}.ts`, importOf(from, to)])));
  const options = ['--config', join(ROOT, '.dependency-cruiser.mjs'), '--output-type', 'json'];
  const cruise = join(ROOT, 'node_modules/dependency-cruiser/bin/dependency-cruise.mjs');
  const { stdout } = spawnSync(process.execPath, [cruise, 'src', ...options], { cwd: folder });
  const broken = JSON.parse(stdout).summary.violations.map(({ rule }) => rule.name);
  assert.deepEqual(broken.sort(), [...new Set(config.forbidden.map(({ name }) => name))].sort());
});
