import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { it } from 'node:test';

const SHELL = new URL('../../../src/shell/', import.meta.url);

/** What the shell has now, rounded up; the aim is 8,000. Lower it by having fewer parts, never by writing more densely. */
const MOST_LINES = 11_200;

it(`the shell has at most ${MOST_LINES} lines`, () => {
  const files = readdirSync(SHELL, { recursive: true }).filter((name) => name.endsWith('.ts'));
  const lines = files.reduce((sum, name) => sum + readFileSync(new URL(name, SHELL), 'utf8').split('\n').length - 1, 0);
  assert.ok(lines <= MOST_LINES, `It has ${lines}`);
});
