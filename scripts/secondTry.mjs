// Tests that drive a browser or a server by the real clock can miss a moment on a busy machine.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';

/** More failed files than this are no accident. */
const MOST_FILES_TO_RETRY = 3;

/** Runs Node once. Its reporter writes each failure to `FAILURES_FILE` as a line of JSON: `{ file, name, message }`. */
function runOnce(args) {
  const folder = mkdtempSync(join(tmpdir(), 'failures-'));
  const log = join(folder, 'failures');
  writeFileSync(log, '');
  const { status } = spawnSync(process.execPath, args, {
    stdio: 'inherit',
    env: { ...process.env, FAILURES_FILE: log },
  });
  const lines = readFileSync(log, 'utf8').split('\n').filter(Boolean);
  rmSync(folder, { recursive: true });
  return { passed: status === 0, failures: lines.map((line) => JSON.parse(line)) };
}

function print(heading, failures) {
  console.error(`\n${heading}`);
  for (const { file, name, message } of failures) console.error(`  ${relative('.', file)}: ${name}\n    ${message}`);
}

/**
 * Runs the files, and then once more those that failed. Either way the failures are printed last, where a long log
 * still shows them. `argsFor` gives Node's arguments for a list of files. Returns whether the tests passed.
 */
export function runWithSecondTry(argsFor, files) {
  const first = runOnce(argsFor(files));
  if (first.passed) return true;
  const failedFiles = [...new Set(first.failures.map(({ file }) => file))];
  const deservesRetry = failedFiles.length > 0 && failedFiles.length <= MOST_FILES_TO_RETRY;
  const last = deservesRetry ? runOnce(argsFor(failedFiles)) : first;
  if (last.passed) print('FLAKY: these passed only at their second try, and should be fixed.', first.failures);
  else print('FAILED:', last.failures);
  return last.passed;
}
