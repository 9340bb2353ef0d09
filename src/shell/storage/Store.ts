import { messageOf } from '../../core/InputError.js';
import { isWhole } from '../../core/json.js';
import { freshId } from '../start/seeds.js';
import { parseRecord, upgrade, type RecordKind } from './records.js';

/** Every record that we write starts like this, so a large one need not be parsed to learn its format. */
const LEADING_FORMAT = /^\{"format":(\d+),/;

const formatOf = (text: string): number => Number(LEADING_FORMAT.exec(text)?.[1] ?? parseRecord(text).format);

/** What `readAll` has found, until the next write or the end of this microtask. One render asks many times. */
const listings = new Map<string, Stored<unknown>[]>();

export interface Stored<Shape> {
  name: string;
  record: Shape;
  /** In characters, with its key. */
  size: number;
}

export interface StoreListener {
  onFault(problem: string): void;
  /** The player's data has something new in it. */
  onNews?(): void;
}

/**
 * Named JSON records in `localStorage`, each with a `format` number. Whatever cannot be written there is kept in
 * memory, so that a game with storage off, blocked or full still has its results until the page closes.
 */
export class Store {
  /** What every key starts with. With `null`, `localStorage` is never touched. */
  readonly prefix: string | null;
  readonly #id = freshId();
  readonly #listener: StoreListener;
  readonly #memory = new Map<string, string>();
  readonly #parsed = new Map<string, { text: string; record: unknown }>();

  constructor(prefix: string | null, listener: StoreListener) {
    this.prefix = prefix;
    this.#listener = listener;
  }

  /** Whether all that has been written will outlive the page. */
  get isPersistent(): boolean {
    return !this.#memory.size;
  }

  /** An older record is migrated, an invalid one set aside, and a newer one left alone. Never change what it returns. */
  read<Shape>(kind: RecordKind<Shape>, name: string): Shape | undefined {
    const text = this.#text(name);
    if (text === undefined) return undefined;
    const known = this.#parsed.get(name);
    if (known?.text === text) return known.record as Shape;
    const reading = upgrade(kind, parseRecord(text));
    if ('record' in reading) {
      this.#parsed.set(name, { text, record: reading.record });
      return reading.record;
    }
    if (reading.fault === 'newer') this.#listener.onFault(`"${name}" is from a newer release and was left as it is`);
    else this.setAside(name);
    return undefined;
  }

  /** Every record whose name starts with `group`. */
  readAll<Shape>(kind: RecordKind<Shape>, group: string): Stored<Shape>[] {
    const key = `${this.#id} ${group}`;
    const listing = listings.get(key) ?? this.#list(kind, group);
    if (!listings.size) queueMicrotask(() => listings.clear());
    listings.set(key, listing);
    return [...listing] as Stored<Shape>[];
  }

  #list<Shape>(kind: RecordKind<Shape>, group: string): Stored<Shape>[] {
    return this.#names(group).flatMap((name) => {
      const record = this.read(kind, name);
      if (!record) return [];
      const size = `${this.prefix}${name}`.length + this.#parsed.get(name)!.text.length;
      return { name, record, size };
    });
  }

  /** Takes a record, or its JSON text. Returns whether it will outlive the page. */
  write<Shape extends object>(kind: RecordKind<Shape>, name: string, record: Shape | string): boolean {
    const lasts = this.#put(name, typeof record === 'string' ? record : textOf(kind, record), kind.format);
    this.#listener.onNews?.();
    return lasts;
  }

  /** Puts one record in the place of others that hold the same data. They go only if it can be stored. */
  replace<Shape extends object>(names: string[], kind: RecordKind<Shape>, name: string, record: Shape): boolean {
    const old = names.map((oldName) => [oldName, this.#text(oldName)] as const);
    const text = textOf(kind, record);
    const hadRoom = this.#putQuietly(name, text);
    for (const oldName of names) this.remove(oldName);
    // When storage is full, the room for the new record is that of the old ones.
    if (hadRoom || this.#putQuietly(name, text)) return true;
    for (const [oldName, oldText] of old) if (oldText) this.#put(oldName, oldText, Infinity);
    return false;
  }

  remove(name: string): void {
    listings.clear();
    this.#memory.delete(name);
    this.#parsed.delete(name);
    this.#use((storage, prefix) => storage.removeItem(prefix + name));
  }

  setAside(name: string): void {
    listings.clear();
    this.#listener.onFault(`"${name}" cannot be read and was set aside`);
    this.#memory.delete(name);
    this.#use((storage, prefix) => {
      storage.setItem(`${prefix}unreadable:${name}:${freshId()}`, storage.getItem(prefix + name) ?? '');
      storage.removeItem(prefix + name);
    });
  }

  #use<T>(work: (storage: Storage, prefix: string) => T): T | undefined {
    try {
      return this.prefix === null ? undefined : work(localStorage, this.prefix);
    } catch (error) {
      this.#listener.onFault(`is blocked or full, so nothing is kept after this page (${messageOf(error)})`);
      return undefined;
    }
  }

  #names(group: string): string[] {
    const stored = this.#use((storage, prefix) =>
      Object.keys(storage).flatMap((key) => (key.startsWith(prefix + group) ? key.slice(prefix.length) : [])),
    );
    const inMemory = [...this.#memory.keys()].filter((name) => name.startsWith(group));
    return [...new Set([...(stored ?? []), ...inMemory])];
  }

  #text(name: string): string | undefined {
    return this.#memory.get(name) ?? this.#use((storage, prefix) => storage.getItem(prefix + name)) ?? undefined;
  }

  #put(name: string, text: string, newestFormat: number): boolean {
    listings.clear();
    this.#memory.set(name, text);
    this.#use((storage, prefix) => {
      const old = storage.getItem(prefix + name);
      // What this release cannot read is never overwritten.
      if (old !== null && !isWhole(formatOf(old), 1, newestFormat)) return;
      storage.setItem(prefix + name, text);
      this.#memory.delete(name);
    });
    return !this.#memory.has(name);
  }

  /** Tries a write whose failure loses nothing, and so is no fault to report. */
  #putQuietly(name: string, text: string): boolean {
    listings.clear();
    try {
      if (this.prefix !== null) localStorage.setItem(this.prefix + name, text);
      return this.prefix !== null;
    } catch {
      return false;
    }
  }
}

/** The format stands first, and is this release's whatever the record said. */
const textOf = ({ format }: { format: number }, record: object): string =>
  JSON.stringify(Object.assign({ format }, record, { format }));
