// Which module may import which. docs/architecture.md explains the design that these rules hold.

/** The kernel's folders, in the order in which its parts are built. */
const KERNEL_LINE = ['page', 'texts', 'options', 'store', 'session', 'screens', 'input'];

const DOM_FREE = '^src/(core|scoring|(games/[^/]+|kit)/engine)/';
const COMPETITION = '^src/companions/football-competition/';
const A_FEATURE = '^src/shell/features/([^/]+)/';

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

const kernelLine = KERNEL_LINE.slice(0, -1).map((folder, index) =>
  forbid(
    'kernel-parts-import-earlier-ones',
    { path: `^src/shell/kernel/${folder}/` },
    { path: `^src/shell/kernel/(${KERNEL_LINE.slice(index + 1).join('|')})/` },
  ),
);

export default {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),

    forbid('core-imports-only-itself', { path: '^src/core/' }, { pathNot: '^src/core/' }),
    forbid('scoring-imports-only-core', { path: '^src/scoring/' }, { pathNot: '^src/(core|scoring)/' }),
    forbid(
      'engines-know-no-browser',
      { path: '^src/(games/[^/]+|kit)/engine/' },
      { path: '^src/|node_modules/@?lit', pathNot: DOM_FREE },
    ),
    forbid('shell-imports-down', { path: '^src/shell/' }, { path: '^src/', pathNot: '^src/(core|scoring|shell)/' }),
    forbid(
      'companions-import-no-game',
      { path: '^src/(companions|kit)/', pathNot: COMPETITION },
      { path: '^src/games/' },
    ),
    forbid(
      'the-competition-imports-only-footballs-data',
      { path: COMPETITION },
      { path: '^src/games/', pathNot: '^src/games/football-sim/(engine/|clubs/crest|competitionRecord)' },
    ),
    forbid(
      'games-import-no-other-game',
      { path: '^src/games/([^/]+)/' },
      { path: '^src/(games|companions)/', pathNot: '^src/games/$1/' },
    ),
    forbid(
      'games-use-the-shell-through-its-index',
      { path: '^src/(games|kit)/|^test/support/coin-chase/' },
      { path: '^src/shell/', pathNot: '^src/shell/index\\.ts$' },
    ),

    forbid(
      'kernel-imports-no-feature-or-view',
      { path: '^src/shell/kernel/' },
      { path: '^src/shell/', pathNot: '^src/shell/kernel/' },
    ),
    ...kernelLine,
    forbid(
      'features-import-no-other-feature',
      { path: A_FEATURE },
      { path: A_FEATURE, pathNot: '^src/shell/features/$1/' },
    ),
    forbid(
      'only-the-list-names-a-feature',
      { pathNot: '^src/shell/features/([^/]+/|index\\.ts$)' },
      { path: A_FEATURE },
    ),
    forbid('features-load-on-demand', { path: '^src/shell/features/index\\.ts$' }, { path: A_FEATURE, dynamic: false }),
  ],
  options: {
    // Imports of types count too.
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    skipAnalysisNotInRules: true,
  },
};
