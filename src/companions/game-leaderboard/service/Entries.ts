import { isObject, type Fields } from '../../../core/json.js';
import type { Replay } from '../../../core/types.js';
import type { RecordKind } from '../../../shell/kernel/store/records.js';
import type { Store } from '../../../shell/kernel/store/Store.js';
import { ENTRY_PREFIX } from '../../boardRecords.js';
import type { TryState } from './api.js';

/** A player's one try at one day's board. It is stored, so that a reload loses neither the ticket nor the score. */
export interface Entry {
  ticket: string;
  date: string;
  /** Whose it is, since players may share a browser. */
  holder?: string;
  /** The holder's token, unless it is a site's, which expires. */
  token?: string;
  options?: Fields;
  /** Release 0.2 kept this in the place of `options` and `run`. */
  seed?: number;
  /** The id of the run that it was used for, and when that began. */
  run?: string;
  startedAt?: number;
  /** The service has that run's row, in this `place` when it arrived. */
  finished: boolean;
  place?: number | null;
  /** A finished run that the service has yet to answer for, and its time from start to finish. */
  unsent?: Replay;
  elapsedMs?: number;
  forfeit?: 'due' | 'told';
  /** The code for which the service refused the run. */
  refusal?: string;
  deleted?: boolean;
}

const ENTRY: RecordKind<Entry> = {
  format: 1,
  isValid: ({ ticket, date, unsent = {}, options = {} }) =>
    typeof ticket === 'string' && typeof date === 'string' && isObject(unsent) && isObject(options),
};

/** A week and a day, besides any that are still to be sent. */
const KEPT_ENTRIES = 8;

export const isDue = ({ unsent, forfeit }: Entry): boolean => !!unsent || forfeit === 'due';

export function stateOf(entry: Entry): TryState {
  if (entry.deleted) return 'deleted';
  if (entry.finished || entry.unsent) return 'finished';
  if (entry.forfeit || entry.refusal) return 'forfeited';
  return entry.run ? 'started' : 'open';
}

/** One board's entries. */
export class Entries {
  readonly #store: Store;
  readonly #group: string;

  constructor(store: Store, board: string) {
    this.#store = store;
    this.#group = `${ENTRY_PREFIX}${board}:`;
  }

  /** Of a deleted player's entries on every board, all that stays is that those tries are used. */
  static erase(store: Store, holder: string | undefined): void {
    for (const { name, record } of store.readAll(ENTRY, ENTRY_PREFIX)) {
      if (record.holder && record.holder !== holder) continue;
      store.write(ENTRY, name, {
        ticket: '',
        date: record.date,
        holder: record.holder,
        finished: false,
        deleted: true,
      });
    }
  }

  /** The boards that have yet to be told of an earlier day's run. */
  static boardsOwedBefore(store: Store, date: string): Set<string> {
    const owed = store.readAll(ENTRY, ENTRY_PREFIX).filter(({ record }) => isDue(record) && record.date < date);
    return new Set(owed.map(({ name }) => name.split(':')[1]));
  }

  /** Everybody's, the newest first. */
  get all(): Entry[] {
    const entries = this.#store.readAll(ENTRY, this.#group).map(({ record }) => record);
    return entries.sort((a, b) => b.date.localeCompare(a.date));
  }

  on(date: string, holder: string | undefined): Entry | undefined {
    return this.all.find((entry) => entry.date === date && (entry.holder ?? holder) === holder);
  }

  ofRun(run: string): Entry | undefined {
    return this.all.find((entry) => entry.run === run);
  }

  /** Changes an entry as it is stored now, which another tab may have changed since it was read. */
  change(entry: Entry, fields: Partial<Entry> = {}): Entry {
    const latest = this.#store.read(ENTRY, this.#nameOf(entry)) ?? entry;
    if (latest.deleted) return latest;
    const changed = { ...latest, ...fields };
    this.#store.write(ENTRY, this.#nameOf(entry), changed);
    for (const old of this.all.slice(KEPT_ENTRIES)) if (!isDue(old)) this.#store.remove(this.#nameOf(old));
    return changed;
  }

  #nameOf({ date, holder }: Entry): string {
    return this.#group + (holder ? `${date}:${holder}` : date);
  }
}
