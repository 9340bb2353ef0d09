import type { Fields } from '../../core/json.js';
import { Emitter } from '../../shell/kernel/Emitter.js';
import { KEY_PREFIX } from '../../shell/kernel/store/Namespace.js';
import type { RecordKind } from '../../shell/kernel/store/records.js';
import { readPieces } from '../../shell/kernel/store/ResultStore.js';
import { lastSavedFirst, readSaves } from '../../shell/kernel/store/savedRuns.js';
import { Store } from '../../shell/kernel/store/Store.js';
import { textOf, type Traits } from './reading.js';

export const OFF = 'off';

/** Says that the game of this name has played in the namespace that its twins might have had. */
const HEIR: RecordKind<object> = { format: 1, isValid: () => true };

export interface Tenant {
  readonly element: Element;
  readonly traits: Traits;
}

/** The two namespaces that a game may have. */
interface Claim extends Tenant {
  /** That of a lone game. Of several that would have it, one does. */
  lone: string;
  /** Where it stores otherwise. */
  apart: string;
  /** It would be `apart` outside a hub too. */
  hasId: boolean;
}

const isOff = (name: string | undefined) => name?.toLowerCase() === OFF;

/**
 * Gives each game of a hub a record of its own. What was stored while a game stood alone stays with that game, wherever
 * it stands among its twins, and also if it has been given an id since.
 */
export class Namespaces extends Emitter<{ fault: [problem: string] }> {
  readonly #tenants: () => readonly Tenant[];
  readonly #hubName: () => string;
  readonly #stores = new Map<string, Store>();
  /** A game that has left the hub keeps its entry, so that its last save goes where the others did. */
  readonly #settled = new WeakMap<Element, Claim & { name: string }>();
  #settledFor = new Map<Element, string>();

  constructor(tenants: () => readonly Tenant[], hubName: () => string) {
    super();
    this.#tenants = tenants;
    this.#hubName = hubName;
  }

  /** `own` is the game's `storage`. Nothing is read from storage while that, or the hub's, is off. */
  nameOf(element: Element, own: string | undefined): string | undefined {
    if (isOff(own) || isOff(this.#hubName())) return OFF;
    const asked = `${this.#hubName()} ${own}`;
    if (this.#settledFor.get(element) !== asked) this.#settle(element.localName);
    this.#settledFor.set(element, asked);
    return this.#settled.get(element)?.name;
  }

  /** The games, or their inputs, may have changed. */
  forget(): void {
    this.#settledFor = new Map();
  }

  storeOf(name: string, tag: string): Store {
    const prefix = `${KEY_PREFIX}${name}:${tag}:`;
    if (!this.#stores.has(prefix)) {
      const store = new Store(() => (name === OFF ? null : prefix));
      store.on('fault', (problem) => this.emit('fault', problem));
      this.#stores.set(prefix, store);
    }
    return this.#stores.get(prefix)!;
  }

  /** A game has stored something under `name`. The runs that show whose a namespace is are not kept for ever. */
  confirm(element: Element, name: string | undefined): void {
    const claim = this.#settled.get(element);
    if (claim && claim.lone === name && !this.#isHeir(claim)) this.#heirs.write(HEIR, heirName(claim), {});
  }

  get #heirs(): Store {
    return this.storeOf('game-hub', 'game-hub');
  }

  #isHeir(claim: Claim): boolean {
    return !!this.#heirs.read(HEIR, heirName(claim));
  }

  #settle(tag: string): void {
    const claims: Claim[] = [];
    for (const { element, traits } of this.#tenants().filter(({ element }) => element.localName === tag)) {
      const given = textOf(element, 'storage');
      const own = isOff(given) ? '' : given;
      const lone = own || this.#hubName() || tag;
      const hasId = !own && !!element.id;
      const plain = hasId ? `${lone}#${element.id}` : `${lone}@${Object.values(traits).join('-')}`;
      let apart = plain;
      for (let nth = 2; claims.some((other) => other.apart === apart); nth++) apart = `${plain}-${nth}`;
      claims.push({ element, traits, lone, apart, hasId });
    }
    for (const lone of new Set(claims.map((claim) => claim.lone))) {
      const twins = claims.filter((claim) => claim.lone === lone);
      const heir = twins.find((claim) => this.#isHeir(claim)) ?? this.#likeliest(twins, lone, tag);
      for (const claim of twins)
        this.#settled.set(claim.element, { ...claim, name: claim === heir ? lone : claim.apart });
    }
  }

  /** The game that has the options of the last daily that was played there, or else the first without an id. */
  #likeliest(twins: Claim[], lone: string, tag: string): Claim | undefined {
    const runsIn = (store: Store) => ['replay:', 'run:', 'quit:'].flatMap((group) => readSaves(store, group));
    const isUnused = (store: Store) => !readPieces(store).length && !runsIn(store).length;
    const free = twins.filter(({ apart }) => isUnused(this.storeOf(apart, tag)));
    const runs = runsIn(this.storeOf(lone, tag)).sort(lastSavedFirst);
    const options = runs.find(({ record }) => record.run.daily)?.record.options as Fields | undefined;
    const fitting = free
      .filter(({ traits }) => options && Object.entries(traits).every(([name, value]) => options[name] === value))
      .sort((a, b) => Object.keys(b.traits).length - Object.keys(a.traits).length);
    const hasNoId = ({ hasId }: Claim) => !hasId;
    return fitting.find(hasNoId) ?? fitting[0] ?? free.find(hasNoId);
  }
}

const heirName = ({ element, apart }: Claim): string => `heir:${element.localName}:${apart}`;
