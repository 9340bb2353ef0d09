// What the address of embed.html asks for.
import { refuse, show } from '../core/InputError.js';

/** `time-limit`, `timeLimit` and `time_limit` are one name. */
const plainName = (name: string): string => name.toLowerCase().replace(/[-_\s]/g, '');

export class Query {
  readonly #values: Map<string, string>;

  constructor(search: string) {
    this.#values = new Map([...new URLSearchParams(search)].map(([name, value]) => [plainName(name), value]));
  }

  get(name: string): string | undefined {
    return this.#values.get(plainName(name));
  }

  /** The game's tag. Throws an `InputError`. */
  game(games: readonly string[]): string {
    const tag = this.get('game')?.trim().toLowerCase();
    if (tag && games.includes(tag)) return tag;
    return refuse('game', `${tag ? `${show(tag)} is not a game` : 'is missing'}; use ${games.join(', ')}`);
  }

  /** The origin of the page to talk to, if one is named. Throws an `InputError`. */
  origin(): string | undefined {
    const address = this.get('origin')?.trim();
    if (!address) return undefined;
    const origin = webOriginOf(address);
    return origin ?? refuse('origin', `${show(address)} is not an origin; use one such as https://example.com`);
  }
}

function webOriginOf(address: string): string | undefined {
  try {
    const { protocol, origin } = new URL(address);
    return /^https?:$/.test(protocol) ? origin : undefined;
  } catch {
    return undefined;
  }
}
