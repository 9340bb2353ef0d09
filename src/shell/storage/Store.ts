import { messageOf } from '../../core/InputError.js';
import { isWhole } from '../../core/json.js';
import { freshId } from '../start/seeds.js';
import { parseRecord, upgrade, type RecordKind } from './records.js';

/** Every record that we write starts like this, so a large one need not be parsed to learn its format. */
const LEADING_FORMAT = /^\{"format":(\d+),/;

const formatOf = (text: string): unknown => Number(LEADING_FORMAT.exec(text)?.[1] ?? parseRecord(text).format);

/**
 * Named JSON records in `localStorage`, each with a `format` number. Whatever cannot be written there is kept in
 * memory, so that a game with storage off, blocked or full still has its results until the page closes.
 */
export class Store {
  readonly #memory = new Map<string, string>();
  readonly #prefix: string | null;
  readonly #onFault: (problem: string) => void;

  /** A `null` prefix never touches `localStorage`. */
  constructor(prefix: string | null, onFault: (problem: string) => void) {
    this.#prefix = prefix;
    this.#onFault = onFault;
  }

  /** Whether the host has turned storage off. */
  get isOff(): boolean {
    return this.#prefix === null;
  }

  /** Whether all that has been written will outlive the page. */
  get isPersistent(): boolean {
    return !this.#memory.size;
  }

  #use<T>(work: (storage: Storage, prefix: string) => T): T | undefined {
    try {
      return this.#prefix === null ? undefined : work(localStorage, this.#prefix);
    } catch (error) {
      this.#onFault(`is blocked or full, so nothing is kept after this page (${messageOf(error)})`);
      return undefined;
    }
  }

  /** The names of the records that start with `group`. */
  names(group: string): string[] {
    const stored = this.#use((storage, prefix) =>
      Object.keys(storage).flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : [])),
    );
    return [...new Set([...(stored ?? []), ...this.#memory.keys()])].filter((name) => name.startsWith(group));
  }

  /** A record as it is stored. */
  text(name: string): string | undefined {
    return this.#memory.get(name) ?? this.#use((storage, prefix) => storage.getItem(prefix + name)) ?? undefined;
  }

  /** An older record is migrated, and an invalid one set aside. One from a newer release is left where it is. */
  read<Shape>(kind: RecordKind<Shape>, name: string): Shape | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    const reading = upgrade(kind, parseRecord(text));
    if ('record' in reading) return reading.record;
    if (reading.fault === 'newer') this.#onFault(`"${name}" is from a newer release and was left as it is`);
    else this.setAside(name);
    return undefined;
  }

  /** Takes a record, or its JSON text. Returns whether it will outlive the page. */
  write<Shape extends object>(kind: RecordKind<Shape>, name: string, record: Shape | string): boolean {
    const { format } = kind;
    const text = typeof record === 'string' ? record : JSON.stringify(Object.assign({ format }, record, { format }));
    this.#memory.set(name, text);
    this.#use((storage, prefix) => {
      const old = storage.getItem(prefix + name);
      // What this release cannot read is never overwritten.
      if (old !== null && !isWhole(formatOf(old), 1, format)) return;
      storage.setItem(prefix + name, text);
      this.#memory.delete(name);
    });
    return !this.#memory.has(name);
  }

  remove(name: string): void {
    this.#memory.delete(name);
    this.#use((storage, prefix) => storage.removeItem(prefix + name));
  }

  setAside(name: string): void {
    this.#onFault(`"${name}" cannot be read and was set aside`);
    this.#memory.delete(name);
    this.#use((storage, prefix) => {
      storage.setItem(`${prefix}unreadable:${name}:${freshId()}`, storage.getItem(prefix + name) ?? '');
      storage.removeItem(prefix + name);
    });
  }
}
