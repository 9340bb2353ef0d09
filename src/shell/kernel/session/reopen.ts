// The endings of runs that were finished earlier, which only features show.
import type { GameTypes } from '../../../core/types.js';
import type { Rating } from '../../../scoring/index.js';
import type { FinishedRun, Replays } from '../store/Replays.js';
import type { GameResult } from '../store/results.js';
import type { Ending, Recorder } from './Recorder.js';

export function reopen<G extends GameTypes>(recorder: Recorder<G>, { record }: FinishedRun): Ending {
  const { ending, run: info, savedAt, place, assisted, about, ...replay } = record;
  const stored = recorder.results.ofRun(info.id).find(({ attempt }) => attempt === info.attempt);
  const result = stored ?? recorder.resultOf(info, ending, savedAt);
  return { result, counts: !!stored, rating: ending.rating, info, save: () => JSON.stringify(replay) };
}

/** The ending that goes with a result, whose replay may no longer be kept. */
export function reopenResult<G extends GameTypes>(recorder: Recorder<G>, replays: Replays, result: GameResult): Ending {
  const kept = replays.all.find(({ record: { run } }) => run.id === result.run && run.attempt === result.attempt);
  const rating = result.rating && ({ ...result.rating, next: null } as Rating);
  return kept ? reopen(recorder, kept) : { result, counts: true, rating };
}
