// A visitor's competition as it is stored. The page has its teams and fixtures, so they are not.
import { isAdvance, type Entry } from '../../../core/entries.js';
import { canonical, isObject, isWhole, sameJson, type Fields } from '../../../core/json.js';
import { hashText, type Seed } from '../../../core/random.js';
import type { Replay } from '../../../core/types.js';
import type { CompetitionRecord } from '../../../games/football-sim/competitionRecord.js';
import type { Progress } from '../../../games/football-sim/engine/competition/Seasons.js';
import type { MatchOptions } from '../../../games/football-sim/engine/types.js';
import type { PackedActions } from './packing.js';

/** Logs are kept while the whole fits in this many characters, which leaves the game room for its own records. */
const ROOM = 70_000;
/** Of each figure in a rank. */
const RANK_DIGITS = 14;

/** How the visitor takes part in a match. With none of them, they watch. */
export type Choices = Pick<MatchOptions, 'control' | 'manage' | 'minutes' | 'difficulty'>;

/** What the visitor did in a match, which with its options is a replay. */
export interface Log extends Pick<Replay, 'rules' | 'result'> {
  /** The match's. */
  id: number;
  choices: Choices;
  actions: readonly Entry[];
}

export type KeptLog = Omit<Log, 'actions'> & PackedActions;

export interface Live extends Log {
  /** The id of its run in the game. */
  run: string;
}

export interface Saved {
  seed: Seed;
  progress: Progress;
  /** `null` to follow them all. Unset until the visitor has chosen. */
  club?: string | null;
  /** The match that has kicked off, and can only be gone on with. */
  live?: Live;
  /** Of this season's matches that the visitor played or managed, the oldest first. */
  logs: KeptLog[];
  savedAt: number;
}

const isLog = (log: unknown): log is Fields =>
  isObject(log) && isWhole(log.id, 0, Infinity) && isObject(log.choices) && isObject(log.result);

const isKept = (log: unknown): boolean => isLog(log) && Array.isArray(log.inputs) && typeof log.steps === 'string';

/** Its `progress` is checked by the engine. */
export function isSaved(data: unknown): data is Saved {
  if (!isObject(data)) return false;
  const { seed, progress, live, logs, savedAt } = data;
  const hasLogs =
    Array.isArray(logs) && logs.every(isKept) && (live === undefined || (isLog(live) && Array.isArray(live.actions)));
  return hasLogs && isObject(progress) && Number.isFinite(savedAt) && ['number', 'string'].includes(typeof seed);
}

const timeIn = (actions: readonly Entry[] = []): number => actions.filter(isAdvance).reduce((sum, ms) => sum + ms, 0);

/** Whether a log has all of an earlier one, to the millisecond. */
export function goesOnFrom(later: readonly Entry[], earlier: readonly Entry[]): boolean {
  return earlier.every((entry, i) => {
    const own = later[i];
    return i === earlier.length - 1 && isAdvance(entry) && isAdvance(own) ? own >= entry : sameJson(own, entry);
  });
}

/** A match played by hand takes many times the room of a managed one, so the oldest of those go first. */
function withinRoom(saved: Saved): Saved {
  const logs = [...saved.logs];
  let size = JSON.stringify(saved).length;
  while (size > ROOM && logs.length) {
    const oldestByHand = logs.findIndex(({ choices }) => choices.control);
    size -= JSON.stringify(logs.splice(Math.max(0, oldestByHand), 1)[0]).length;
  }
  return { ...saved, logs };
}

export function recordOf(saved: Saved): CompetitionRecord {
  const data = withinRoom(saved);
  const { progress, live, savedAt } = data;
  const results = progress.results.split(' ').filter(Boolean).length;
  const checksum = hashText(canonical(data));
  const figures = [progress.honours.length, results, live ? 1 + timeIn(live.actions) : 0, savedAt, checksum];
  return { rank: figures.map((figure) => `${figure}`.padStart(RANK_DIGITS, '0')).join(' '), checksum, data };
}
