import { canonical, isObject, isWhole, sameJson, type Fields } from '../../core/json.js';
import { hashText, type Seed } from '../../core/random.js';
import type { GameTypes, Rules } from '../../core/types.js';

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
  /** Names the run that this one is racing. */
  rival?: string;
}

const MAX_NAME_LENGTH = 200;

export function isRunInfo(info: unknown): info is RunInfo {
  if (!isObject(info)) return false;
  const { id, seed, table, host, attempt } = info;
  const isName = (text: unknown) => typeof text === 'string' && text.length <= MAX_NAME_LENGTH;
  const isSeed = typeof seed === 'number' || isName(seed);
  return isSeed && [id, table, host].every(isName) && isWhole(attempt, 1, Infinity);
}

export function fingerprint(value: unknown): string {
  const text = canonical(value);
  return `${hashText(text).toString(36)}-${hashText(`#${text}`).toString(36)}`;
}

/** Only options that differ from their defaults count, so that a release with more options keeps the same tables. */
export function tableOf<G extends GameTypes>(rules: Rules<G>, options: G['options'], seedCounts: boolean): string {
  const ranked = (given: G['options']): Fields => rules.rankedOptions?.(given) ?? given;
  const defaults = ranked(rules.options({ seed: 0 }));
  const counts = ([name, value]: [string, unknown]) =>
    name === 'seed' ? seedCounts : !sameJson(value, defaults[name]);
  return fingerprint(Object.fromEntries(Object.entries(ranked(options)).filter(counts)));
}
