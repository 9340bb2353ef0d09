import { isObject, isWhole } from '../../core/json.js';
import { fingerprint, type RecordKind, type Store } from '../../shell/index.js';
import { parToMake, type Sim } from './engine/sim.js';
import type { NinjaLevel } from './engine/types.js';

/** Game-overs on a level that open the next. */
const LOSSES_TO_SKIP = 3;

/** A level's best stars without and with help, and its game-overs. */
export interface LevelRecord {
  stars: number;
  assistedStars: number;
  losses: number;
  /** The best grade of its carrot, once that has been taken. */
  carrot?: number;
}

const TAKEN = 1;
const TAKEN_AT_PAR = 2;

/** 0 for a level that was cleared without its carrot. */
export function carrotGradeOf(sim: Sim): number {
  if (!sim.world.hasCarrot(sim.trail.spot)) return 0;
  return sim.trail.moves <= parToMake(sim) ? TAKEN_AT_PAR : TAKEN;
}

const BLANK: LevelRecord = { stars: 0, assistedStars: 0, losses: 0 };

const MAX_STARS = 3;

const isLevelRecord = (level: unknown): boolean =>
  isObject(level) &&
  isWhole(level.stars, 0, MAX_STARS) &&
  isWhole(level.assistedStars, 0, MAX_STARS) &&
  isWhole(level.losses, 0, Infinity) &&
  isWhole(level.carrot ?? 0, 0, TAKEN_AT_PAR);

interface Stored {
  /** By a level's number in a chapter, or by the layout of one of the host's. */
  levels: Record<string, LevelRecord>;
}

function merge(a: Stored, b: Stored): Stored {
  const bestOf = (key: string) => {
    const most = (figure: keyof LevelRecord) => Math.max(a.levels[key]?.[figure] ?? 0, b.levels[key]?.[figure] ?? 0);
    const carrot = most('carrot') ? { carrot: most('carrot') } : {};
    return [key, { stars: most('stars'), assistedStars: most('assistedStars'), losses: most('losses'), ...carrot }];
  };
  return { ...a, levels: Object.fromEntries(Object.keys({ ...a.levels, ...b.levels }).map(bestOf)) };
}

export const PROGRESS: RecordKind<Stored> = {
  format: 1,
  isValid: ({ levels }) => isObject(levels) && Object.values(levels).every(isLevelRecord),
  merge,
};

function nameOf(levels: number | NinjaLevel[]): string {
  if (Array.isArray(levels)) return 'own-levels';
  return levels === 1 ? 'campaign' : `chapter-${levels}`;
}

/** How the levels of a host's list are known in storage. */
interface OwnList {
  /** A level keeps its stars when the host renames it, moves it or edits another. Copies of one are counted apart. */
  keys: string[];
  /** The record in which release 0.2 kept them by number. */
  listName: string;
}

const ownLists = new WeakMap<NinjaLevel[], OwnList>();

function ownListOf(levels: NinjaLevel[]): OwnList {
  if (!ownLists.has(levels)) {
    const layouts = levels.map(({ map, guards }) => fingerprint([map, guards]));
    const copiesBefore = (layout: string, i: number) => layouts.slice(0, i).filter((other) => other === layout).length;
    const keys = layouts.map((layout, i) => `${layout}:${copiesBefore(layout, i)}`);
    ownLists.set(levels, { keys, listName: `progress:${fingerprint(levels)}` });
  }
  return ownLists.get(levels)!;
}

/** What a player has done on one list of levels. Make one for each use: it reads afresh, so another tab's work is kept. */
export class Progress {
  readonly #store: Store;
  readonly #name: string;
  readonly #own?: OwnList;
  #levels: Stored['levels'];

  /** `levels` is a chapter's number, or a host's own list. */
  constructor(store: Store, levels: number | NinjaLevel[]) {
    this.#store = store;
    this.#name = `progress:${nameOf(levels)}`;
    this.#levels = store.read(PROGRESS, this.#name)?.levels ?? {};
    if (!Array.isArray(levels)) return;
    this.#own = ownListOf(levels);
    const byNumber = Object.entries(store.read(PROGRESS, this.#own.listName)?.levels ?? {});
    if (!byNumber.length) return;
    const byKey = Object.fromEntries(byNumber.map(([level, record]) => [this.#keyOf(Number(level)), record]));
    this.#levels = merge({ levels: this.#levels }, { levels: byKey }).levels;
  }

  get isBlank(): boolean {
    return !Object.keys(this.#levels).some((key) => this.#isListed(key));
  }

  of(level: number): LevelRecord {
    return this.#levels[this.#keyOf(level)] ?? BLANK;
  }

  starsOf(level: number): number {
    const { stars, assistedStars } = this.of(level);
    return Math.max(stars, assistedStars);
  }

  isOpen(level: number): boolean {
    return (
      level === 1 || this.starsOf(level) + this.starsOf(level - 1) > 0 || this.of(level - 1).losses >= LOSSES_TO_SKIP
    );
  }

  /** Raises one of a level's figures; it never lowers one. */
  raise(level: number, figure: keyof LevelRecord, value: number): void {
    const record = this.of(level);
    const raised = { ...record, [figure]: Math.max(record[figure] ?? 0, value) };
    this.#levels = { ...this.#levels, [this.#keyOf(level)]: raised };
    this.#store.write(PROGRESS, this.#name, { levels: this.#levels });
  }

  /** The levels of other lists keep theirs. */
  reset(): void {
    const others = Object.entries(this.#levels).filter(([key]) => !this.#isListed(key));
    if (this.#own) this.#store.remove(this.#own.listName);
    if (others.length) this.#store.write(PROGRESS, this.#name, { levels: Object.fromEntries(others) });
    else this.#store.remove(this.#name);
  }

  #keyOf(level: number): string {
    return this.#own?.keys[level - 1] ?? `${level}`;
  }

  #isListed(key: string): boolean {
    return this.#own?.keys.includes(key) ?? true;
  }
}
