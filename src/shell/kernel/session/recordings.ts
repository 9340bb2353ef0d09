// Fetched when a save or a replay is first opened.
import { readEnvelope, readRecording, type Recording } from '../../../core/replay.js';
import type { GameTypes, Rules } from '../../../core/types.js';
import { fetchRules } from '../page/Code.js';
import type { Task } from '../Slicer.js';

export { runFrom } from '../../../core/timeline.js';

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
