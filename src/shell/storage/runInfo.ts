import { canonical, isObject, isWhole, sameJson, type Fields } from '../../core/json.js';
import { hashText, type Seed } from '../../core/random.js';
import type { GameTypes, Rules } from '../../core/types.js';

/** What the shell knows of a run beyond its replay. A save keeps it as `run`. */
export interface RunInfo {
  id: string;
  /** As resolved at the start. */
  seed: Seed;
  daily: boolean;
  attempt: number;
  /** Names the table that the result is ranked in. */
  table: string;
  /** Names the inputs that the host had set, which may be fewer than the options that the player chose. */
  host: string;
}

export function isRunInfo(info: unknown): info is RunInfo {
  if (!isObject(info)) return false;
  const { id, seed, table, host, attempt } = info;
  return (
    [id, table, host, typeof seed === 'number' ? '' : seed].every(
      (text) => typeof text === 'string' && text.length <= 200,
    ) && isWhole(attempt, 1, Infinity)
  );
}

export function fingerprint(value: unknown): string {
  const text = canonical(value);
  return `${hashText(text).toString(36)}-${hashText(`#${text}`).toString(36)}`;
}

/** Only options that differ from their defaults count, so that a release with more options keeps the same tables. */
export function tableOf<G extends GameTypes>(rules: Rules<G>, options: G['options'], seedCounts: boolean): string {
  const defaults: Fields = rules.options({ seed: 0 });
  return fingerprint(
    Object.fromEntries(
      Object.entries(options).filter(([name, value]) =>
        name === 'seed' ? seedCounts : !sameJson(value, defaults[name]),
      ),
    ),
  );
}
