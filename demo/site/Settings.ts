import { isRecord, tryJson } from './json.js';
import { readStored, writeStored } from './stored.js';

type Values = Record<string, string>;

/** Longer settings are only stored: browsers refuse an address of a few megabytes. */
const LONGEST_ADDRESS = 100_000;

/** These are the visitor's own, and stay out of every address, so that nobody who opens a link takes them on. */
const PERSONAL = ['player'];

const isPersonal = ([name]: [string, unknown]) => PERSONAL.includes(name);

const inAddress = () => new URLSearchParams(location.hash.slice(1));

const isEmpty = (values: Values) => !Object.keys(values).length;

const areSame = (a: Values, b: Values) => Object.keys({ ...a, ...b }).every((name) => a[name] === b[name]);

/**
 * A page's settings. They are in the address, to be shared, and in storage, for a visit to the bare address.
 * They use the fragment because servers refuse a query as long as two squads.
 */
export class Settings {
  /** Whether the browser has kept the latest change, in the address or in storage. */
  kept = true;
  #values: Values = {};

  /** `onChange` is not called for the first values. */
  constructor(
    private readonly page: string,
    private readonly accepts: (name: string, value: string) => boolean,
    private readonly onChange: () => void,
  ) {
    this.#open();
    addEventListener('hashchange', () => {
      this.#open();
      onChange();
    });
  }

  get values(): Readonly<Values> {
    return this.#values;
  }

  /** Whether there are others to go back to: those that a reset, a link or another tab has replaced. */
  get canRestore(): boolean {
    return !!this.#earlier();
  }

  /** `undefined` unsets it. */
  set(name: string, value: string | undefined): void {
    const { [name]: old, ...others } = this.#values;
    if (value !== old) this.#write(value === undefined ? others : { ...this.#values, [name]: value });
  }

  /** Replaces them all, so that `restore` brings the present ones back. */
  replace(values: Values): void {
    const before = this.#values;
    const isOwn = areSame(before, this.#read('settings'));
    this.#write(values);
    if (isOwn && !areSame(before, values)) this.#setAside(before);
  }

  /** Makes those of a link the visitor's own, so that the bare address comes back to them. */
  keep(): void {
    if (!areSame(this.#values, this.#read('settings'))) this.#write(this.#values);
  }

  restore(): void {
    this.replace(this.#earlier() ?? this.#values);
  }

  #earlier(): Values | undefined {
    const candidates = [this.#read('settings'), this.#read('earlier-settings')];
    return candidates.find((values) => !isEmpty(values) && !areSame(values, this.#values));
  }

  #accepted(entries: Iterable<[string, unknown]>): Values {
    const isAccepted = ([name, value]: [string, unknown]) => typeof value === 'string' && this.accepts(name, value);
    return Object.fromEntries([...entries].filter(isAccepted)) as Values;
  }

  #read(record: string): Values {
    const stored = tryJson(readStored(`${this.page}-${record}`) ?? '');
    return isRecord(stored) ? this.#accepted(Object.entries(stored)) : {};
  }

  #setAside(values: Values): void {
    if (!isEmpty(values)) writeStored(`${this.page}-earlier-settings`, JSON.stringify(values));
  }

  /** A game's challenge is a parameter named for its tag. The visitor's own settings could be at odds with it. */
  #open(): void {
    const stored = this.#read('settings');
    const linked = this.#accepted([...inAddress()].filter((entry) => !isPersonal(entry)));
    const isLink = !isEmpty(linked) || inAddress().has(this.page);
    this.#values = isLink ? { ...linked, ...Object.fromEntries(Object.entries(stored).filter(isPersonal)) } : stored;
    if (!isLink && !isEmpty(this.#values)) this.#writeAddress();
  }

  #write(values: Values): void {
    const stored = this.#read('settings');
    if (!areSame(stored, this.#values)) this.#setAside(stored);
    this.#values = values;
    const isStored = writeStored(`${this.page}-settings`, JSON.stringify(values));
    this.kept = this.#writeAddress() || isStored;
    this.onChange();
  }

  /** Keeps any challenge in the address. Returns whether they fit. */
  #writeAddress(): boolean {
    const shared = Object.entries(this.#values).filter((entry) => !isPersonal(entry));
    const challenge = [...inAddress()].filter(([name]) => name === this.page);
    const fragment = `${new URLSearchParams([...shared, ...challenge])}`;
    const fits = fragment.length <= LONGEST_ADDRESS;
    const address = new URL(location.href);
    address.hash = fits ? fragment : '';
    history.replaceState(history.state, '', address);
    return fits;
  }
}
