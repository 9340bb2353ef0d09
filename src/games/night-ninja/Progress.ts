import { isObject, isWhole, type Fields } from '../../core/json.js';
import { fingerprint } from '../../shell/storage/runInfo.js';
import type { Store } from '../../shell/storage/Store.js';
import type { NinjaLevel } from './engine/types.js';

/** Game-overs on a level that open the next. */
const MERCY = 3;

/** A level's best stars without and with help, and its game-overs. */
export interface LevelRecord {
  stars: number;
  assistedStars: number;
  losses: number;
}

const BLANK: LevelRecord = { stars: 0, assistedStars: 0, losses: 0 };

const isSound = ({ levels }: Fields): boolean =>
  isObject(levels) &&
  Object.values(levels).every(
    (level) =>
      isObject(level) &&
      isWhole(level.stars, 0, 3) &&
      isWhole(level.assistedStars, 0, 3) &&
      isWhole(level.losses, 0, Infinity),
  );

/** What a player has done on one list of levels. Make one for each use: it reads afresh, so another tab's work is kept. */
export class Progress {
  readonly #store: Store;
  readonly #name: string;
  readonly #levels: Record<number, LevelRecord>;

  /** Without `custom`, the campaign's. */
  constructor(store: Store, custom?: NinjaLevel[]) {
    this.#store = store;
    this.#name = `progress:${custom ? fingerprint(custom) : 'campaign'}`;
    this.#levels = store.read<{ levels: Record<number, LevelRecord> }>(this.#name, isSound)?.levels ?? {};
  }

  get isBlank(): boolean {
    return !Object.keys(this.#levels).length;
  }

  of(level: number): LevelRecord {
    return this.#levels[level] ?? BLANK;
  }

  starsOf(level: number): number {
    const { stars, assistedStars } = this.of(level);
    return Math.max(stars, assistedStars);
  }

  isOpen(level: number): boolean {
    return level === 1 || this.starsOf(level) + this.starsOf(level - 1) > 0 || this.of(level - 1).losses >= MERCY;
  }

  /** Raises one of a level's figures; it never lowers one. */
  raise(level: number, figure: keyof LevelRecord, value: number): void {
    const record = this.of(level);
    this.#levels[level] = { ...record, [figure]: Math.max(record[figure], value) };
    this.#store.write(this.#name, { levels: this.#levels });
  }

  reset(): void {
    this.#store.remove(this.#name);
  }
}
