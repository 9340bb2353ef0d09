import { actionOf, type Entry } from '../../../core/entries.js';
import type { Job } from '../../../core/job.js';
import type { Fields } from '../../../core/json.js';
import { Playback } from '../../../core/Playback.js';
import type { Recording } from '../../../core/replay.js';
import type { Run } from '../../../core/Run.js';
import { runFrom } from '../../../core/timeline.js';
import type { GameTypes, Rules } from '../../../core/types.js';
import type { Game, Ghost } from '../../game.js';
import { fingerprint, type RivalResult, type RunInfo } from '../../kernel/options/runInfo.js';
import type { WatchOptions } from '../commands.js';

/** Names a daily whose seed is a server's secret. */
export interface RankedDaily {
  date: string;
  table: string;
}

/** What a rival played on, and under which rules. */
export interface Course<G extends GameTypes> extends Pick<Recording<G>, 'rules' | 'current' | 'definition'> {
  /** Inputs that give its options. */
  inputs: Fields;
}

/** Somebody to beat, or to watch. */
export interface Rival<G extends GameTypes> {
  /** The same each time that the same run is opened, so that a race that is continued finds its rival again. */
  id: string;
  /** Text from outside, and empty if none was given. */
  name: string;
  result: RivalResult;
  course: Course<G> | RankedDaily;
  /** These are missing where a link has the result alone, which is then only a claim. */
  ghost?: Ghost<G>;
  run?: Run<G>;
  /** The stretch that a link is there to show. */
  clip?: WatchOptions;
}

const MAX_NAME_LENGTH = 40;

export const isRankedDaily = (course: object): course is RankedDaily => 'date' in course;

/** Whether a run is that daily, played on its own day. */
export const isPlayOf = ({ date, table }: RankedDaily, info: RunInfo | undefined): boolean =>
  info?.seed === date && info.table === table && info.daily && !info.late;

/** Whether a run is a daily that was given a seed other than its date. Only the server may hand that out. */
export const hasSecretSeed = (info: RunInfo, seed: unknown): boolean => info.daily && seed !== info.seed;

/** A match that nobody played against an opponent is nothing to beat. */
export const isToWatch = ({ result, clip }: Pick<Rival<GameTypes>, 'result' | 'clip'>): boolean =>
  !!clip || result.outcome === 'finished';

export const isNextLevel = <G extends GameTypes>(rules: Rules<G>, entry: Entry): boolean =>
  actionOf(rules, entry).kind === 'next-level';

export const rivalName = (name: unknown): string =>
  typeof name === 'string' ? [...name.trim().slice(0, 2 * MAX_NAME_LENGTH)].slice(0, MAX_NAME_LENGTH).join('') : '';

export function rivalOf<G extends GameTypes>(rival: Omit<Rival<G>, 'id' | 'name'>, name: unknown): Rival<G> {
  const { course, result } = rival;
  const id = fingerprint([isRankedDaily(course) ? course : course.inputs, { ...result, facts: undefined }]);
  return { ...rival, id, name: rivalName(name) };
}

/** Plays a recording through, refusing one that does not come to the result that it claims, and makes its player a rival. */
export function* rivalFrom<G extends GameTypes>(
  game: Pick<Game<G>, 'judge'>,
  recording: Recording<G> & { inputs?: Fields },
  name: unknown,
): Job<Rival<G>> {
  const { rules, definition, inputs = rules.optionsOf(definition) } = recording;
  const levelEnds: G['sim'][] = [];
  const run = yield* runFrom(recording, (sim, entry) => {
    if (isNextLevel(rules, entry)) levelEnds.push(sim);
  });
  const playback = yield* Playback.of(rules, definition, run.log, 0);
  const at = (ms: number) => {
    playback.seek(ms);
    return playback.sim;
  };
  const summary = run.summary();
  const result = { ...summary, facts: game.judge?.(summary, run.sim, definition).facts };
  return rivalOf(
    { course: { ...recording, inputs }, result, run, ghost: { levelEnds: [...levelEnds, run.sim], at } },
    name,
  );
}
