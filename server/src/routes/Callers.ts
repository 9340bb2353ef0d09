import type { Context, Hono } from 'hono';
import type { Config } from '../config.js';
import type { Player, Players } from '../players/Players.js';
import { deny, Refusal } from '../refusals.js';
import { isSameKey } from '../Secret.js';
import type { Service } from '../service.js';
import type { Reader } from '../tables/Naming.js';

/** `sender` is who the rate limits count the request against. */
export type Env = { Bindings: { address?: string }; Variables: { sender: string } };
export type App = Hono<Env>;

export interface RouteContext {
  config: Config;
  service: Service;
  callers: Callers;
  now(): number;
}

export const bearerOf = (c: Context): string | undefined =>
  /^bearer\s+(\S.*)$/i.exec(c.req.header('authorization') ?? '')?.[1];

/** Tells who is calling from their bearer token. */
export class Callers {
  readonly #players: Players;
  readonly #ownerKey: string;

  constructor(players: Players, ownerKey: string) {
    this.#players = players;
    this.#ownerKey = ownerKey;
  }

  player(c: Context): Promise<Player> {
    return this.#players.identify(bearerOf(c) ?? deny('bad-token'));
  }

  /** For work that fails anyway if the player has been deleted, which is looked up only then. */
  async asPlayer<Result>(c: Context, work: (player: Pick<Player, 'id'>) => Promise<Result>): Promise<Result> {
    const player = await this.#players.named(bearerOf(c) ?? deny('bad-token'));
    return work(player).catch(async (error: unknown) => {
      if (error instanceof Refusal) await this.player(c);
      throw error;
    });
  }

  /** A player who is about to have something stored, and so needs their row. */
  async enrolled(c: Context): Promise<Player> {
    const player = await this.player(c);
    await this.#players.enrol(player);
    return player;
  }

  isOwner(c: Context): boolean {
    return isSameKey(bearerOf(c) ?? '', this.#ownerKey);
  }

  async reader(c: Context): Promise<Reader & { player?: Player }> {
    if (!bearerOf(c)) return {};
    return this.isOwner(c) ? { isOwner: true } : { player: await this.player(c) };
  }
}
