// New runs that go on from the current run's board.
import { Run } from '../../core/Run.js';
import { withGenerator } from '../../core/versions.js';
import type { GameShell } from '../../shell/model.js';
import { sudokuRules } from './engine/rules.js';
import type { SudokuAction, SudokuOptions, SudokuTypes } from './engine/types.js';

function playOn(shell: GameShell<SudokuTypes>, changes: Partial<SudokuOptions>, actions: SudokuAction[]): void {
  const old = shell.run!;
  const rules = withGenerator(sudokuRules, old.rules.generator);
  const run = Run.on(rules, rules.validate({ ...old.definition, ...changes }), sudokuRules);
  for (const action of actions) run.dispatch(action);
  if (old.summary().assisted) run.markAssisted();
  shell.launcher.playOn(run);
}

/** Goes on with a puzzle that was lost. */
export function finishPuzzle(shell: GameShell<SudokuTypes>): void {
  const { grid, notes } = shell.run!.sim;
  playOn(shell, {}, [{ kind: 'position', grid, notes, finishing: true }]);
}

/** The keys are part of a definition, so other keys mean another run. Its clock and hints stand where they stood. */
export function switchToPlainKeys(shell: GameShell<SudokuTypes>): void {
  const { grid, notes, hints, finishing, elapsedMs } = shell.run!.sim;
  playOn(shell, { keys: 'plain' }, [
    { kind: 'position', grid, notes, hints: finishing ? 0 : hints, finishing },
    { kind: 'advance', ms: elapsedMs },
  ]);
}
