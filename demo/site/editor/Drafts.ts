import { readStored, storedNames, writeStored } from '../stored.js';
import { Draft } from './Draft.js';

/** One editor's drafts, and which of them this tab has open. Each has a key of its own, so tabs never clash. */
export class Drafts {
  readonly #prefix: string;
  readonly #firstText: string;
  /** It also holds those that the browser would not store. */
  readonly #known = new Map<string, Draft>();
  #open!: Draft;

  constructor(tag: string, firstText: string) {
    this.#prefix = `${tag}-draft:`;
    this.#firstText = firstText;
    this.#adopt(`${tag}-draft`);
    this.refresh();
    this.choose(history.state?.draft);
  }

  get open(): Draft {
    return this.#open;
  }

  /** Oldest first, with a number after a name that is taken. */
  get list(): { key: string; label: string }[] {
    const drafts = [...this.#known.values()].sort((a, b) => (a.key < b.key ? -1 : 1));
    return drafts.map(({ key, name }, i) => {
      const namesakes = drafts.slice(0, i).filter((other) => other.name === name).length;
      return { key, label: namesakes ? `${name} (${namesakes + 1})` : name };
    });
  }

  /** Reads what other tabs have done. Returns whether they have changed the open draft. */
  refresh(): boolean {
    const before = this.#open?.text;
    const keys = storedNames(this.#prefix);
    for (const [key, draft] of this.#known) {
      if (keys.includes(key)) draft.catchUp();
      else if (draft.kept && draft !== this.#open) this.#known.delete(key);
    }
    for (const key of keys) {
      const draft = this.#known.get(key) ?? Draft.read(key);
      if (draft) this.#known.set(key, draft);
    }
    return this.#open?.text !== before;
  }

  /** Without a known key, it opens the draft that was edited last. */
  choose(key?: string): void {
    const [newest] = [...this.#known.values()].sort((a, b) => b.editedAt - a.editedAt);
    this.#open = this.#known.get(key ?? '') ?? newest ?? this.#add(this.#firstText);
    // A reload returns to this tab's draft, whatever other tabs have open.
    history.replaceState({ draft: this.#open.key }, '');
  }

  create(text: string): void {
    const draft = this.#add(text);
    draft.save();
    this.choose(draft.key);
  }

  deleteOpen(): void {
    writeStored(this.#open.key, null);
    this.#known.delete(this.#open.key);
    this.choose();
  }

  #add(text: string): Draft {
    const [random] = crypto.getRandomValues(new Uint32Array(1));
    const draft = new Draft(`${this.#prefix}${Date.now()}-${random}`, text);
    this.#known.set(draft.key, draft);
    return draft;
  }

  /** Release 1 kept one draft, as bare text. */
  #adopt(oldKey: string): void {
    const text = readStored(oldKey);
    if (text === null) return;
    const draft = this.#add(text);
    draft.save();
    if (draft.kept) writeStored(oldKey, null);
  }
}
