// Runs that come from outside: from a recording, or on a definition that a program hands in.
import { actionOf, costOf, slicesOf, type Entry } from './entries.js';
import { History } from './History.js';
import { refuse } from './InputError.js';
import { finish, SLICE_STEPS, type Job } from './job.js';
import { readJson } from './json.js';
import { MAX_SAVE_MB } from './limits.js';
import { checkResult, readEnvelope, readRecording, readRules, type Recording } from './replay.js';
import { refusalOf, Run } from './Run.js';
import type { GameTypes, Rules } from './types.js';
import { withGenerator } from './versions.js';

/** Plays a recording again, and checks that it comes to the result that it claims. */
export function* runFrom<G extends GameTypes>(
  recording: Recording<G>,
  inspect?: (sim: G['sim'], entry: Entry) => void,
): Job<Run<G>> {
  const { field, rules, definition, entries } = recording;
  const history = History.start(rules, definition);
  let work = 0;
  for (const [i, entry] of entries.entries()) {
    inspect?.(history.sim, entry);
    for (const slice of slicesOf(rules, definition, entry)) {
      const refusal = refusalOf(() => history.play(actionOf(rules, slice)));
      if (refusal) refuse(field, `action ${i + 1} is refused by the rules (${refusal})`, 'action-refused');
      work += costOf(rules, definition, slice);
      if (work < SLICE_STEPS) continue;
      work = 0;
      yield i / entries.length;
    }
  }
  const run = Run.after(history, recording.current, recording.aided);
  checkResult(recording, run.summary());
  return run;
}

/** The one implementation of `Timeline`. */
export type LoadableRun<G extends GameTypes> = { load(text: string): void; fork(): LoadableRun<G> } & Run<G>;

export function withLoad<G extends GameTypes>(run: Run<G>): LoadableRun<G> {
  const fork = run.fork.bind(run);
  const read = (text: string) => readRecording(run.current, readEnvelope(text, 'save'), 'save');
  const load = (text: string) => run.replaceWith(finish(runFrom(read(text))));
  return Object.assign(run, { load, fork: () => withLoad(fork()) });
}

/** A timeline on a definition from outside, which is copied and checked. It plays under the rules that made it. */
export function createTimeline<G extends GameTypes>(current: Rules<G>, definition: unknown): LoadableRun<G> {
  const copy = readJson(definition, 'definition', MAX_SAVE_MB);
  const versions = current.versionsOf?.(copy);
  const ownVersion = readRules(current, versions?.rules ?? current.version, 'definition');
  const rules = withGenerator(ownVersion, versions?.generator ?? ownVersion.generator);
  return withLoad(Run.on(rules, rules.validate(copy), current));
}
