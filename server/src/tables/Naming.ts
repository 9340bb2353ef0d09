import type { Review } from '../database/tables.js';
import { plainOf } from '../players/names.js';
import type { Player } from '../players/Players.js';
import type { Secret } from '../Secret.js';

/** Who is reading: a player, the owner, or anybody. */
export interface Reader {
  player?: Pick<Player, 'id'>;
  isOwner?: boolean;
}

export interface Named {
  player_id: string;
  name: string;
  review: Review;
}

export interface ShownName {
  name: string;
  /** Tells two players of one name apart. */
  tag?: string;
  /** The name is a placeholder. */
  masked?: true;
  /** The name is the reader's own, and others see a placeholder. */
  pending?: true;
  you?: true;
  /** These two are for the owner. */
  player?: string;
  review?: Review;
}

export const isPublic = (review: Review): boolean => review === 'clean' || review === 'approved';

/** Decides what a reader is shown of the players in one answer. */
export class Naming {
  readonly #secret: Secret;
  readonly #reader: Reader;
  readonly #idsByName = new Map<string, Set<string>>();

  constructor(secret: Secret, reader: Reader, everybody: Named[]) {
    this.#secret = secret;
    this.#reader = reader;
    for (const { player_id, name } of everybody.filter((named) => !this.#isMasked(named))) {
      const plain = plainOf(name);
      this.#idsByName.set(plain, (this.#idsByName.get(plain) ?? new Set<string>()).add(player_id));
    }
  }

  of(named: Named): ShownName {
    const { player_id, name, review } = named;
    const tag = () => this.#secret.tagOf(player_id);
    if (this.#isMasked(named)) return { name: `Player ${tag()}`, tag: tag(), masked: true };
    const isOwn = player_id === this.#reader.player?.id;
    return {
      name,
      ...(this.#idsByName.get(plainOf(name))!.size > 1 && { tag: tag() }),
      ...(isOwn && { you: true }),
      ...(isOwn && !isPublic(review) && { pending: true }),
      ...(this.#reader.isOwner && { player: player_id, review }),
    };
  }

  #isMasked({ player_id, review }: Named): boolean {
    return !isPublic(review) && !this.#reader.isOwner && player_id !== this.#reader.player?.id;
  }
}
