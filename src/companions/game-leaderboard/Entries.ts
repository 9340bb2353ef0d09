import { isObject } from '../../core/json.js';
import type { Replay } from '../../core/types.js';
import type { RecordKind } from '../../shell/kernel/store/records.js';
import type { Store } from '../../shell/kernel/store/Store.js';
import type { Ticket } from './api.js';

/** A player's go at one day's board. It is stored, so that a reload loses neither the ticket nor an unsent score. */
export interface Entry {
  ticket: string;
  date: string;
  /** The run that was played with this seed is the ticket's. */
  seed: unknown;
  finished: boolean;
  /** A finished run that the service has yet to answer for. */
  unsent?: Replay;
}

const ENTRY: RecordKind<Entry> = {
  format: 1,
  isValid: ({ ticket, date, unsent = {} }) =>
    typeof ticket === 'string' && typeof date === 'string' && isObject(unsent),
};

/** Yesterday's ticket may still be good, and none before it. */
const KEPT_ENTRIES = 2;

const ALL_ENTRIES = 'entry:';

/** One board's entries. */
export class Entries {
  readonly #store: Store;
  readonly #group: string;

  constructor(store: Store, board: string) {
    this.#store = store;
    this.#group = `${ALL_ENTRIES}${board}:`;
  }

  static removeAll(store: Store): void {
    for (const { name } of store.readAll(ENTRY, ALL_ENTRIES)) store.remove(name);
  }

  /** The newest first. */
  get all(): Entry[] {
    const entries = this.#store.readAll(ENTRY, this.#group).map(({ record }) => record);
    return entries.sort((a, b) => b.date.localeCompare(a.date));
  }

  withSeed(seed: unknown): Entry | undefined {
    return this.all.find((entry) => entry.seed === seed);
  }

  open({ ticket, date, options, finished }: Ticket): void {
    const known = this.all.find((entry) => entry.ticket === ticket);
    this.save({ ...known, ticket, date, seed: options.seed, finished });
    for (const old of this.all.slice(KEPT_ENTRIES)) this.remove(old);
  }

  save(entry: Entry): void {
    this.#store.write(ENTRY, this.#group + entry.date, entry);
  }

  remove({ date }: Entry): void {
    this.#store.remove(this.#group + date);
  }
}
