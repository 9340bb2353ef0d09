// New runs that go on from another run's board. Their clocks stand where that one's stood.
import { Run } from '../../core/Run.js';
import { withGenerator } from '../../core/versions.js';
import { continuationOf, planOn, type Opening, type Shell, type Task } from '../../shell/index.js';
import { LOADS, parts, sudokuRules } from './elementRules.js';
import type { SudokuAction, SudokuOptions, SudokuTypes } from './engine/types.js';

function runFrom(old: Run<SudokuTypes>, changes: Partial<SudokuOptions>, position: SudokuAction): Run<SudokuTypes> {
  const rules = withGenerator(sudokuRules, old.rules.generator);
  const run = Run.on(rules, rules.validate({ ...old.definition, ...changes }), sudokuRules);
  run.dispatch(position);
  run.dispatch({ kind: 'advance', ms: old.sim.elapsedMs });
  if (old.summary().assisted) run.markAssisted();
  return run;
}

/** Goes on with a puzzle that was lost, as one more try at it. `save` is that run with what it is known by. */
export function finishPuzzle({ launcher }: Shell<SudokuTypes>, save: unknown): void {
  function* open(): Task<Opening<SudokuTypes> | undefined> {
    const { run: old, info } = yield* launcher.readSave(save);
    if (!(yield* launcher.mayContinue(info, 'player'))) return undefined;
    const { grid, notes } = old.sim;
    const run = runFrom(old, {}, { kind: 'position', grid, notes, finishing: true });
    const again = {
      attempt: info.attempt + 1,
      board: info.board && 'spent',
      rival: undefined,
      race: undefined,
    } as const;
    return { run, info: { ...continuationOf(info), ...again }, cause: 'start', countsAsAttempt: true };
  }
  void launcher.open(open());
}

/** The keys are part of a definition, so other keys mean another run, which counts as the first did. */
export async function switchToPlainKeys({ session, launcher, runs, game, code }: Shell<SudokuTypes>): Promise<void> {
  const { run: old, info } = session.played!;
  function* open(): Task<Opening<SudokuTypes>> {
    if (!parts.plain) yield* code.need(LOADS.plain);
    const { grid, notes, hints, finishing } = old.sim;
    const position = { kind: 'position', grid, notes, hints: finishing ? 0 : hints, finishing } as const;
    const run = runFrom(old, { keys: 'plain' }, position);
    const isSeeded = planOn(game, old.options).info.table === info.table;
    const { table } = planOn(game, run.options, isSeeded).info;
    return { run, info: { ...continuationOf(info), table }, cause: 'start' };
  }
  if (!(await launcher.open(open()))) return;
  // The old run lives on in the new one, so there is nothing to go back to.
  for (const saved of runs.saved) if (saved.record.run.id === info.id) runs.discard(saved);
}
