import type { Fields } from '../../core/json.js';
import { fetchRulesFor, readEnvelope, readRecording, type Recording } from '../../core/replay.js';
import type { GameTypes, Rules } from '../../core/types.js';
import { waitFor, type Task } from '../time/Slicer.js';

/** Fetches the rules of the version that an envelope names, if the script has left them out. */
export function* fetchRules<G extends GameTypes>(rules: Rules<G>, envelope: Fields): Task<void> {
  const fetching = fetchRulesFor(rules, envelope);
  if (fetching) yield* waitFor(fetching);
}

/** Reads a save or a replay, first fetching its rules. */
export function* fetchRecording<G extends GameTypes>(
  rules: Rules<G>,
  input: unknown,
  field: string,
): Task<Recording<G>> {
  const envelope = readEnvelope(input, field);
  yield* fetchRules(rules, envelope);
  return readRecording(rules, envelope, field);
}
