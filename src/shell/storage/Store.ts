import { messageOf } from '../../core/InputError.js';
import { isObject, isWhole, type Fields } from '../../core/json.js';
import { FORMAT } from '../../core/replay.js';
import { freshId } from '../start/seeds.js';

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

  /** Whether all that has been written will outlive the page. */
  get lasts(): boolean {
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

  /** A record that fails `isSound` is set aside. One from a newer release is left where that release expects it. */
  read<T>(name: string, isSound: (record: Fields) => boolean): T | undefined {
    const text = this.#memory.get(name) ?? this.#use((storage, prefix) => storage.getItem(prefix + name));
    if (text == null) return undefined;
    const record = parse(text);
    if (record.format === FORMAT && isSound(record)) return record as T;
    if (isWhole(record.format, FORMAT + 1, Infinity))
      this.#onFault(`"${name}" is from a newer release and was left as it is`);
    else this.setAside(name);
    return undefined;
  }

  write(name: string, record: object | string): void {
    const text = typeof record === 'string' ? record : JSON.stringify({ ...record, format: FORMAT });
    this.#memory.set(name, text);
    this.#use((storage, prefix) => {
      const old = storage.getItem(prefix + name);
      // What this release cannot read is never overwritten. A large save is not worth parsing to learn that it can.
      if (old !== null && !old.startsWith(`{"format":${FORMAT},`) && parse(old).format !== FORMAT) return;
      storage.setItem(prefix + name, text);
      this.#memory.delete(name);
    });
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

function parse(text: string): Fields {
  try {
    const record: unknown = JSON.parse(text);
    return isObject(record) ? record : {};
  } catch {
    return {};
  }
}
