import type { Fields } from '../../core/json.js';
import { fetchRulesFor, readEnvelope, readRecording, type Recording } from '../../core/replay.js';
import type { GameTypes, Rules } from '../../core/types.js';
import { refuseAsNotLoaded } from '../late/late.js';
import { waitFor, type Task } from '../time/Slicer.js';

/** Fetches the rules of the version that an envelope names, if the script has left them out. */
export function* fetchRules<G extends GameTypes>(rules: Rules<G>, envelope: Fields, field: string): Task<void> {
  const fetching = fetchRulesFor(rules, envelope)?.catch((error: unknown) =>
    refuseAsNotLoaded(field, 'the older rules that it needs', error),
  );
  if (fetching) yield* waitFor(fetching);
}

/** Reads a save or a replay, first fetching its rules. */
export function* fetchRecording<G extends GameTypes>(
  rules: Rules<G>,
  input: unknown,
  field: string,
): Task<Recording<G>> {
  const envelope = readEnvelope(input, field);
  yield* fetchRules(rules, envelope, field);
  return readRecording(rules, envelope, field);
}
