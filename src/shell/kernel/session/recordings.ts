// Fetched when a save or a replay is first opened.
import { readEnvelope, readRecording, type Recording } from '../../../core/replay.js';
import { runFrom } from '../../../core/timeline.js';
import type { GameTypes, Rules } from '../../../core/types.js';
import type { GameBasics } from '../game.js';
import { planOn } from '../options/plan.js';
import { isRunInfo } from '../options/runInfo.js';
import { fetchRules } from '../page/Code.js';
import type { Task } from '../Slicer.js';
import type { ResultStore } from '../store/ResultStore.js';
import type { Opening } from './PlayedRun.js';

/** Inside a task: reads a save or a replay, first fetching its rules. */
export function* fetchRecording<G extends GameTypes>(
  rules: Rules<G>,
  input: unknown,
  field: string,
): Task<Recording<G>> {
  const envelope = readEnvelope(input, field);
  if (envelope.game === rules.game) yield* fetchRules(rules, envelope.options, envelope);
  return readRecording(rules, envelope, field);
}

/** Inside a task: plays a save again, and finds what it counts as now. */
export function* openSave<G extends GameTypes>(
  game: GameBasics<G>,
  results: ResultStore,
  save: unknown,
): Task<Opening<G>> {
  const recording = yield* fetchRecording(game.rules, save, 'save');
  const run = yield* runFrom(recording);
  const stored = recording.envelope.run;
  // An engine's own save knows nothing of the shell.
  const info = isRunInfo(stored) ? stored : planOn(game, run.options).info;
  const attempt = run.ended ? info.attempt : results.attemptOf(info);
  return { run, info: { ...info, attempt }, cause: 'load' };
}
