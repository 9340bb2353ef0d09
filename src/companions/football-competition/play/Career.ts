import { sameJson } from '../../../core/json.js';
import type { Seed } from '../../../core/random.js';
import { COMPETITION, COMPETITIONS } from '../../../games/football-sim/competitionRecord.js';
import type { Season } from '../../../games/football-sim/engine/competition/Season.js';
import { Seasons } from '../../../games/football-sim/engine/competition/Seasons.js';
import type { Setup } from '../../../games/football-sim/engine/competition/setup.js';
import type { CompetitionState } from '../../../games/football-sim/engine/competition/types.js';
import type { MatchResult } from '../../../games/football-sim/engine/types.js';
import { Emitter } from '../../../shell/kernel/Emitter.js';
import { freshId, freshNumber } from '../../../shell/kernel/options/seeds.js';
import type { Store } from '../../../shell/kernel/store/Store.js';
import { packActions } from './packing.js';
import { goesOnFrom, isSaved, recordOf, type Live, type Saved } from './saved.js';

/** What a page asks for. `key` names its inputs, and without a `seed` each visitor gets a draw of their own. */
export interface Terms {
  key: string;
  setup: Setup;
  seed?: Seed;
}

/** A stored competition under the same terms, as an import may bring. */
export interface Other {
  name: string;
  saved: Saved;
}

interface CareerEvents {
  change: [];
  /** This tab has completed a round. */
  round: [round: number];
}

/** One visitor's way through a competition. Each change starts from what is stored, so two tabs take turns at one. */
export class Career extends Emitter<CareerEvents> {
  readonly #store: Store;
  readonly #terms: Terms;
  #name = '';
  #saved!: Saved;
  #seasons!: Seasons;
  /** Of the record that it was last read from or written to. */
  #checksum?: number;

  constructor(store: Store, terms: Terms) {
    super();
    this.#store = store;
    this.#terms = terms;
    this.#begin();
    this.refresh();
  }

  get key(): string {
    return this.#terms.key;
  }

  get saved(): Readonly<Saved> {
    return this.#saved;
  }

  get season(): Season {
    return this.#seasons.current;
  }

  get state(): CompetitionState {
    return this.#seasons.state;
  }

  /** Differs from one season to the next, and after a new start. */
  get edition(): string {
    return `${this.#name} ${this.season.number}`;
  }

  get isBegun(): boolean {
    return this.#checksum !== undefined;
  }

  /** A club is for a whole season. */
  get mayChooseClub(): boolean {
    const { club, live, progress } = this.#saved;
    return !live && (!club || !progress.results);
  }

  /** The one that was played last comes first. */
  get others(): Other[] {
    return this.#store
      .readAll(COMPETITION, this.#group)
      .flatMap(({ name, record: { data } }) => (name !== this.#name && isSaved(data) ? { name, saved: data } : []))
      .sort((a, b) => b.saved.savedAt - a.saved.savedAt);
  }

  get #group(): string {
    return `${COMPETITIONS}competition:${this.#terms.key}:`;
  }

  /** Takes in what another tab, or an import, has stored. */
  refresh(): void {
    const record = this.#store.read(COMPETITION, this.#name);
    if (record?.checksum === this.#checksum && record) return;
    if (record && this.#adopt(this.#name)) return;
    if (this.others.some(({ name }) => this.#adopt(name))) return;
    if (this.isBegun) this.#begin();
  }

  choose(club: string | null): void {
    this.refresh();
    if (this.mayChooseClub) this.#write({ club });
  }

  /** Whether a log is that of the match in progress, and lacks nothing that has happened in it. */
  isLive(run: string, actions: Live['actions']): boolean {
    this.refresh();
    const { live } = this.#saved;
    return live?.run === run && goesOnFrom(actions, live.actions);
  }

  /** Stores a match at its kick-off, or further on. Returns whether it still counts. */
  keep(live: Live): boolean {
    const counts =
      this.isLive(live.run, live.actions) || (!this.#saved.live && !live.actions.length && this.isDue(live.id));
    if (counts) this.#write({ live });
    return counts;
  }

  /** Whether it is a match of the visitor's club. */
  isOwn(id: number): boolean {
    const { home, away } = this.state.matches[id];
    return !!this.#saved.club && [home, away].includes(this.#saved.club);
  }

  isDue(id: number): boolean {
    return this.season.due.some((slot) => slot.id === id);
  }

  /** Takes in a result, unless another tab has been quicker. That of the match in progress must come with its log. */
  record(id: number, result: MatchResult, rules: number, played?: Live): boolean {
    const { edition } = this;
    this.refresh();
    const { live, logs } = this.#saved;
    const isOurs = played ? this.isLive(played.run, played.actions) : live?.id !== id;
    if (!isOurs || edition !== this.edition || !this.isDue(id)) return false;
    const round = this.state.round!;
    const byPerson = !!played && !!(played.choices.control ?? played.choices.manage);
    const log = byPerson
      ? [{ id, rules, choices: played.choices, result: played.result, ...packActions(played.actions) }]
      : [];
    this.#seasons.record(id, result, rules, byPerson);
    this.#write({ live: played ? undefined : live, logs: [...logs, ...log] });
    if (this.state.round !== round) this.emit('round', round);
    return true;
  }

  nextSeason(): void {
    this.refresh();
    if (!this.state.champion) return;
    this.#seasons.next();
    this.#write({ logs: [] });
  }

  /** Forgets this competition, and draws another. */
  startAgain(): void {
    this.#store.remove(this.#name);
    this.#begin();
    // Stored at once, or any other that is kept would take its place.
    if (this.others.length) this.#write({});
  }

  switchTo(name: string): void {
    if (this.#adopt(name)) this.#write({});
  }

  #begin(): void {
    const { setup, seed = freshNumber() } = this.#terms;
    this.#name = this.#group + freshId();
    this.#seasons = new Seasons({ ...setup, seed });
    this.#saved = { seed, progress: this.#seasons.progress, logs: [], savedAt: 0 };
    this.#checksum = undefined;
    this.emit('change');
  }

  /** A record that cannot be read is set aside. */
  #adopt(name: string): boolean {
    const record = this.#store.read(COMPETITION, name);
    if (!record) return false;
    const seasons = this.#seasonsIn(record.data);
    if (!seasons) {
      this.#store.setAside(name);
      return false;
    }
    this.#name = name;
    this.#seasons = seasons;
    this.#saved = record.data as Saved;
    this.#checksum = record.checksum;
    this.emit('change');
    return true;
  }

  #seasonsIn(data: object): Seasons | undefined {
    const { setup } = this.#terms;
    if (!isSaved(data) || (data.club && !setup.names.includes(data.club))) return undefined;
    const { seed, progress, live } = data;
    try {
      const isSame = seed === this.#saved.seed && sameJson(progress, this.#saved.progress);
      const seasons = isSame ? this.#seasons : new Seasons({ ...setup, seed }, progress);
      return !live || seasons.current.due.some(({ id }) => id === live.id) ? seasons : undefined;
    } catch {
      return undefined;
    }
  }

  #write(changes: Partial<Saved>): void {
    const savedAt = Math.max(Date.now(), this.#saved.savedAt + 1);
    const record = recordOf({ ...this.#saved, ...changes, progress: this.#seasons.progress, savedAt });
    this.#saved = record.data as Saved;
    this.#checksum = record.checksum;
    this.#store.write(COMPETITION, this.#name, record);
    this.emit('change');
  }
}
