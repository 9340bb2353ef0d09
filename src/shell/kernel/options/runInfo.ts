import { canonical, isObject, isWhole, sameJson, type Fields } from '../../../core/json.js';
import { hashText, type Seed } from '../../../core/random.js';
import type { GameTypes, Rules, Summary } from '../../../core/types.js';

/** What the shell knows of a run beyond its replay. A save keeps it as `run`. */
export interface RunInfo {
  id: string;
  /** As resolved at the start. */
  seed: Seed;
  daily: boolean;
  /** A daily that was begun after its day. */
  late?: boolean;
  attempt: number;
  /** Names the table that the result is ranked in. */
  table: string;
  /** Names the inputs that the host had set, which may be fewer than the options that the player chose. */
  host: string;
  /** Names the host's inputs as they stood, even those that the player overruled. */
  origin?: string;
  /** Names the puzzle, course or match, which counts once however often it is played. Before 0.3, `table` did. */
  puzzle?: string;
  /** The id under which it was begun, if it has been quit and gone back to. */
  continues?: string;
  practice?: boolean;
  board?: BoardEntry;
  /** Names the run that this one is racing. */
  rival?: string;
  /** Whom it is racing, for a verdict that outlives their link. */
  race?: { name: string; result: RivalResult; verified: boolean };
}

/** What a leaderboard says of a run: it holds the day's ticket, another run has used that, or none could be had. */
export type BoardEntry = 'ticket' | 'spent' | 'no-ticket';

/** As much of a result as can be ranked and put into words. */
export type RivalResult = Summary & { facts?: Fields };

const MAX_NAME_LENGTH = 200;

export function isRunInfo(info: unknown): info is RunInfo {
  if (!isObject(info)) return false;
  const { id, seed, table, host, attempt, puzzle = '', continues = '', race } = info;
  const isName = (text: unknown) => typeof text === 'string' && text.length <= MAX_NAME_LENGTH;
  const isSeed = typeof seed === 'number' || isName(seed);
  const isRace = race === undefined || (isObject(race) && isName(race.name) && isSummary(race.result));
  return isSeed && isRace && [id, table, host, puzzle, continues].every(isName) && isWhole(attempt, 1, Infinity);
}

export const isSummary = (summary: unknown): boolean =>
  isObject(summary) && isObject(summary.stats) && [summary.score, summary.durationMs].every(Number.isFinite);

export const puzzleOf = ({ puzzle, table }: Pick<RunInfo, 'puzzle' | 'table'>): string => puzzle ?? table;

export function fingerprint(value: unknown): string {
  const text = canonical(value);
  return `${hashText(text).toString(36)}-${hashText(`#${text}`).toString(36)}`;
}

/** Only options that differ from their defaults count, so that a release with more options keeps the same tables. */
export function tableOf<G extends GameTypes>(
  rules: Rules<G>,
  options: G['options'],
  ignored: readonly string[],
): string {
  const ranked = (given: G['options']): Fields => rules.rankedOptions?.(given) ?? given;
  const defaults = ranked(rules.options({ seed: 0 }));
  const counts = ([name, value]: [string, unknown]) =>
    !ignored.includes(name) && (name === 'seed' || !sameJson(value, defaults[name]));
  return fingerprint(Object.fromEntries(Object.entries(ranked(options)).filter(counts)));
}
