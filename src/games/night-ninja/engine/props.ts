import { propsIdOf, withPropsId, type Spot } from './spot.js';

/** What changes on a level and is too much for a spot's own bits. */
export interface Props {
  /** The `Grid.bits` of the mirrors that are turned, the planks that have fallen and the things that were taken. */
  readonly changed: number;
  /** How many pebbles the rabbit holds. */
  readonly pebbles: number;
  /** The cell where a thrown pebble rattles, or 0, and for how many turns after this one. */
  readonly noise: number;
  readonly noiseTurns: number;
  /** The hound's cell, or 0. */
  readonly hound: number;
  readonly chasing: boolean;
}

export const NO_PROPS: Props = { changed: 0, pebbles: 0, noise: 0, noiseTurns: 0, hound: 0, chasing: false };

/** Within these limits, props make one exact number. */
export const MAX_CHANGEABLE = 24;
export const MAX_PEBBLES = 3;
export const NOISE_TURNS = 3;
const CELLS = 512;

function keyOf({ changed, pebbles, noise, noiseTurns, hound, chasing }: Props): number {
  let key = changed * (MAX_PEBBLES + 1) + pebbles;
  key = key * CELLS + noise;
  key = key * (NOISE_TURNS + 1) + noiseTurns;
  key = key * CELLS + hound;
  return key * 2 + Number(chasing);
}

/** Numbers the props of one level as they are met, so that a spot needs to hold only the number. */
export class PropsTable {
  readonly #list: Props[];
  readonly #ids: Map<number, number>;
  /** Most of the moves from one spot lead to the same props. */
  #lastKey = -1;
  #lastId = 0;

  constructor(first: Props) {
    this.#list = [first];
    this.#ids = new Map([[keyOf(first), 0]]);
  }

  get size(): number {
    return this.#list.length;
  }

  of(spot: Spot): Props {
    return this.#list[propsIdOf(spot)];
  }

  /** A spot that has no props yet, with these. */
  attach(spot: Spot, props: Props): Spot {
    const key = keyOf(props);
    if (key !== this.#lastKey) {
      this.#lastKey = key;
      this.#lastId = this.#ids.get(key) ?? this.#add(key, props);
    }
    return withPropsId(spot, this.#lastId);
  }

  #add(key: number, props: Props): number {
    this.#ids.set(key, this.#list.length);
    return this.#list.push(props) - 1;
  }
}
