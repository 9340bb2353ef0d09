import { messageOf } from '../../../core/InputError.js';
import { isWhole } from '../../../core/json.js';
import { Emitter } from '../Emitter.js';
import { freshId } from '../options/seeds.js';
import { parseRecord, upgrade, type RecordKind } from './records.js';

/** Every record that we write starts like this, so a large one need not be parsed to learn its format. */
const LEADING_FORMAT = /^\{"format":(\d+),/;

const formatOf = (text: string): number => Number(LEADING_FORMAT.exec(text)?.[1] ?? parseRecord(text).format);

/** The format stands first, and is this release's whatever the record said. */
export const textOf = ({ format }: { format: number }, record: object): string =>
  JSON.stringify(Object.assign({ format }, record, { format }));

/** What `readAll` has found, until the next write or the end of this microtask. One render asks many times. */
const listings = new Map<string, Stored<unknown>[]>();

export interface Stored<Shape> {
  name: string;
  record: Shape;
  /** In characters, with its key. */
  size: number;
}

interface StoreEvents {
  fault: [problem: string];
  write: [];
  /** A record needs this many more characters than there is room for. It is tried again after the listeners. */
  full: [name: string, size: number];
}

/**
 * Named JSON records in `localStorage`, each with a `format` number. Whatever cannot be written there is kept in
 * memory, so that a game with storage off, blocked or full still has its results until the page closes.
 */
export class Store extends Emitter<StoreEvents> {
  readonly #id = freshId();
  readonly #prefixOf: () => string | null;
  readonly #memory = new Map<string, { kind: RecordKind<object>; text: string }>();
  readonly #parsed = new Map<string, { text: string; record: unknown }>();
  #prefix?: string | null;
  #isFull = false;

  /** `prefixOf` gives what every key starts with, which may change. With `null`, `localStorage` is never touched. */
  constructor(prefixOf: () => string | null) {
    super();
    this.#prefixOf = prefixOf;
  }

  get prefix(): string | null {
    return this.follow();
  }

  /** Whether all that has been written will outlive the page. */
  get isPersistent(): boolean {
    return !this.#memory.size;
  }

  /** Whether something is only in memory for lack of room. */
  get isFull(): boolean {
    return this.#isFull && !this.isPersistent;
  }

  /** Takes up the prefix of the moment. What was in memory while storage was off is merged with what is there. */
  follow(): string | null {
    const prefix = this.#prefixOf();
    if (prefix === this.#prefix) return prefix;
    const held = this.#prefix === null ? [...this.#memory] : [];
    this.#prefix = prefix;
    for (const cache of [this.#memory, this.#parsed, listings]) cache.clear();
    for (const [name, { kind, text }] of held) this.write(kind, name, this.merged(kind, name, parseRecord(text)));
    return prefix;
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
    if (reading.fault === 'newer') this.emit('fault', `"${name}" is from a newer release and was left as it is`);
    else this.setAside(name);
    return undefined;
  }

  /** Every record whose name starts with `group`. */
  readAll<Shape>(kind: RecordKind<Shape>, group: string): Stored<Shape>[] {
    const key = `${this.#id} ${this.prefix}${group}`;
    const listing = listings.get(key) ?? this.#list(kind, group);
    if (!listings.size) queueMicrotask(() => listings.clear());
    listings.set(key, listing);
    return [...listing] as Stored<Shape>[];
  }

  /** A record from elsewhere, joined with the one of that name here. */
  merged<Shape>(kind: RecordKind<Shape>, name: string, record: Shape): Shape {
    const ours = this.read(kind, name);
    return ours && kind.merge ? kind.merge(ours, record) : record;
  }

  /** Takes a record, or its JSON text. Returns whether it will outlive the page. */
  write<Shape extends object>(kind: RecordKind<Shape>, name: string, record: Shape | string): boolean {
    const text = typeof record === 'string' ? record : textOf(kind, record);
    const isStored = this.#use((storage, prefix) => {
      const old = storage.getItem(prefix + name);
      // What this release cannot read is never overwritten.
      if (old !== null && !isWhole(formatOf(old), 1, kind.format)) return false;
      if (this.#tryToSet(name, text)) return true;
      this.emit('full', name, (prefix + name + text).length - (old?.length ?? 0));
      this.#isFull = true;
      storage.setItem(prefix + name, text);
      return true;
    });
    if (isStored) this.#memory.delete(name);
    else this.#memory.set(name, { kind, text });
    listings.clear();
    this.emit('write');
    return !!isStored;
  }

  /** With `prefix`, from a namespace that the store has left. */
  remove(name: string, prefix = this.prefix): void {
    listings.clear();
    this.#memory.delete(name);
    this.#parsed.delete(name);
    this.#use((storage, prefix) => storage.removeItem(prefix + name), prefix);
  }

  setAside(name: string): void {
    listings.clear();
    this.emit('fault', `"${name}" cannot be read and was set aside`);
    this.#memory.delete(name);
    this.#use((storage, prefix) => {
      storage.setItem(`${prefix}unreadable:${name}:${freshId()}`, storage.getItem(prefix + name) ?? '');
      storage.removeItem(prefix + name);
    });
  }

  #list<Shape>(kind: RecordKind<Shape>, group: string): Stored<Shape>[] {
    const stored = this.#use((storage, prefix) =>
      Object.keys(storage).flatMap((key) => (key.startsWith(prefix + group) ? key.slice(prefix.length) : [])),
    );
    const inMemory = [...this.#memory.keys()].filter((name) => name.startsWith(group));
    return [...new Set([...(stored ?? []), ...inMemory])].flatMap((name) => {
      const record = this.read(kind, name);
      return record ? { name, record, size: `${this.prefix}${name}`.length + this.#parsed.get(name)!.text.length } : [];
    });
  }

  #text(name: string): string | undefined {
    const stored = this.#use((storage, prefix) => storage.getItem(prefix + name));
    return this.#memory.get(name)?.text ?? stored ?? undefined;
  }

  #use<T>(work: (storage: Storage, prefix: string) => T, prefix = this.prefix): T | undefined {
    try {
      return prefix === null ? undefined : work(localStorage, prefix);
    } catch (error) {
      this.emit('fault', `is blocked or full, so nothing is kept after this page (${messageOf(error)})`);
      return undefined;
    }
  }

  /** A write whose failure is no fault to report yet. */
  #tryToSet(name: string, text: string): boolean {
    listings.clear();
    try {
      localStorage.setItem(`${this.prefix}${name}`, text);
      return true;
    } catch {
      return false;
    }
  }
}
