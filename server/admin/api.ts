// The owner's routes.

export type Review = 'clean' | 'flagged' | 'approved' | 'rejected';
export type NameKind = 'players' | 'leagues';

export interface DaySummary {
  board: string;
  date: string;
  game: string;
  rows: number;
  hidden: number;
}

export interface Row {
  id: number;
  place: number | null;
  player: string;
  name: string;
  tag?: string;
  review: Review;
  outcome: string;
  score: number;
  timeMs: number;
  delayMs?: number;
  rowHidden?: boolean;
  playerHidden?: boolean;
}

export interface Named {
  id: string;
  name: string;
}

export type Names = Record<NameKind, Named[]>;

/** As much of a row as finds its replay. */
export type RunAddress = Pick<Row, 'id' | 'name'> & Pick<DaySummary, 'board' | 'date'>;

export interface Hidden {
  players: Named[];
  rows: (RunAddress & Pick<Row, 'score' | 'timeMs'>)[];
}

export class WrongKey extends Error {}

const PAGE_ROWS = 100;

export class Api {
  readonly #key: string;

  constructor(key: string) {
    this.#key = key;
  }

  /** Addresses are relative to the page's, which is `admin`. */
  async call<Answer>(path: string, method = 'GET', body?: object): Promise<Answer> {
    const headers = { authorization: `Bearer ${this.#key}` };
    const response = await fetch(path, { method, headers, body: JSON.stringify(body) }).catch(() => undefined);
    const answer = await response?.json().catch(() => undefined);
    if (response?.ok) return answer as Answer;
    if (answer?.code === 'not-owner' || answer?.code === 'bad-token')
      throw new WrongKey('That is not the owner’s key.');
    throw new Error(answer?.message ?? 'The server cannot be reached.');
  }

  /** So many pages of the list that an answer has as `field`. */
  async pages<Item>(path: string, field: 'rows' | 'days', count: number): Promise<{ items: Item[]; hasMore: boolean }> {
    const items: Item[] = [];
    let offset: number | null = 0;
    for (let page = 0; page < count && offset !== null; page++) {
      const answer: Record<typeof field, Item[]> & { next: number | null } = await this.call(
        `${path}?limit=${PAGE_ROWS}&offset=${offset}`,
      );
      items.push(...answer[field]);
      offset = answer.next;
    }
    return { items, hasMore: offset !== null };
  }

  setHidden(kind: 'rows' | 'players', id: string | number, isHidden: boolean): Promise<void> {
    return this.call(`hidden/${kind}/${encodeURIComponent(id)}`, isHidden ? 'PUT' : 'DELETE');
  }

  /** The name goes along, so that one which has changed meanwhile is not approved unseen. */
  setApproved(kind: NameKind, { id, name }: Named, isApproved: boolean): Promise<void> {
    return this.call(`names/approved/${kind}/${encodeURIComponent(id)}`, isApproved ? 'PUT' : 'DELETE', { name });
  }
}
