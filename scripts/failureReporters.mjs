// For each test runner, a reporter that lists the failures for scripts/secondTry.mjs.
import { appendFileSync } from 'node:fs';

function logFailure(file, name, message) {
  const log = process.env.FAILURES_FILE;
  if (log) appendFileSync(log, `${JSON.stringify({ file, name, message })}\n`);
}

/** For `node --test`. */
export default async function* nodeReporter(events) {
  for await (const { type, data } of events) {
    if (type !== 'test:fail' || data.todo || data.details.error.failureType === 'subtestsFailed') continue;
    logFailure(data.file, data.name, data.details.error.message);
  }
  yield '';
}

const testsIn = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsIn)] : []);

export const webTestRunnerReporter = () => ({
  reportTestFileResults({ sessionsForTestFile: [session], testFile }) {
    for (const { message } of session.errors) logFailure(testFile, 'the file or a hook', message);
    for (const { name, error } of testsIn(session.testResults)) if (error) logFailure(testFile, name, error.message);
  },
});
