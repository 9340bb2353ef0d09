// What `npm run test:<name>` runs.

/** Firefox gets only what can differ between browsers: input, layout and determinism. */
const BY_BROWSER = /embedding.(keys|lifecycle|looks|viewport)|releases|vim-sudoku.keys|(frogger|sim|ninja).play\./;

export const SUITES = {
  engine: { folder: 'test/engine', runner: 'one-process' },
  elements: { folder: 'test/elements', runner: 'browser' },
  firefox: { folder: 'test/elements', runner: 'browser', only: BY_BROWSER, env: { TEST_BROWSER: 'firefox' } },
  server: { folder: 'server/test', runner: 'one-process' },
  package: { folder: 'test/package', runner: 'node' },
  site: { folder: 'test/site', runner: 'node' },
  webkit: { folder: 'test/webkit', runner: 'node' },
};
