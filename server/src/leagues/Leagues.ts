import { randomBytes } from 'node:crypto';
import type { Selectable } from 'kysely';
import type { Config } from '../config.js';
import type { Database, Tables } from '../database/tables.js';
import type { NameFilter } from '../players/NameFilter.js';
import type { Player } from '../players/Players.js';
import { deny } from '../refusals.js';
import type { Secret } from '../Secret.js';
import { isPublic, Naming } from '../tables/Naming.js';
import { leave, lockRow } from './membership.js';

type League = Selectable<Tables['leagues']>;

const ID_BYTES = 8;
const INVITE_BYTES = 16;
const HEX = /^[0-9a-f]{1,64}$/;

/** Hex, since mail programs drop a `-` or `_` from the end of a link. */
const randomHex = (bytes: number) => randomBytes(bytes).toString('hex');

/** Private leagues: who is in them, and what their founders may do. */
export class Leagues {
  readonly #database: Database;
  readonly #secret: Secret;
  readonly #filter: NameFilter;
  readonly #limits: Config['limits'];

  constructor(database: Database, secret: Secret, filter: NameFilter, limits: Config['limits']) {
    this.#database = database;
    this.#secret = secret;
    this.#filter = filter;
    this.#limits = limits;
  }

  async create(player: Player, name: string) {
    const review = this.#filter.review(name);
    const league = { id: randomHex(ID_BYTES), name, review, founder_id: player.id, invite: randomHex(INVITE_BYTES) };
    await this.#database.transaction().execute(async (database) => {
      await this.#checkRoomFor(database, player);
      await database.insertInto('leagues').values(league).execute();
      await database.insertInto('members').values({ league_id: league.id, player_id: player.id }).execute();
    });
    return this.#show(league, player);
  }

  /** What somebody with the invitation is told before they join. */
  async preview(invite: string, player?: Player) {
    const league = await this.#invitedTo(invite);
    const members = await this.#memberIds(this.#database, league);
    const { id, name, masked, tag } = this.#show(league, player);
    return { id, name, masked, tag, size: members.length, joined: !!player && members.includes(player.id) };
  }

  /** Joining twice is joining once. */
  async join(player: Player, invite: string) {
    const league = await this.#invitedTo(invite);
    await this.#database.transaction().execute(async (database) => {
      await lockRow(database, 'players', player.id);
      if (!(await lockRow(database, 'leagues', league.id))) deny('unknown-invite');
      const members = await this.#memberIds(database, league);
      if (members.includes(player.id)) return;
      const { leagueMembers } = this.#limits;
      if (members.length >= leagueMembers) deny('league-full', { detail: `a league has at most ${leagueMembers}` });
      await this.#checkRoomFor(database, player);
      await database.insertInto('members').values({ league_id: league.id, player_id: player.id }).execute();
    });
    return this.#show(league, player);
  }

  async listFor(player: Player) {
    const leagues = await this.#of(player).orderBy('members.id').execute();
    return leagues.map((league) => this.#show(league, player));
  }

  /** To somebody who is not in a league, it does not exist. */
  async find(player: Player, id: string): Promise<League> {
    if (!HEX.test(id)) deny('unknown-league');
    return (await this.#of(player).where('leagues.id', '=', id).executeTakeFirst()) ?? deny('unknown-league');
  }

  /** For a member alone. */
  async membersOf(player: Player, id: string) {
    if (!HEX.test(id)) deny('unknown-league');
    const stored = await this.#database
      .selectFrom('members')
      .innerJoin('players', 'players.id', 'player_id')
      .select(['members.id', 'player_id', 'name', 'review', 'hidden'])
      .where('league_id', '=', id)
      .orderBy('members.id')
      .execute();
    if (!stored.some(({ player_id }) => player_id === player.id)) deny('unknown-league');
    // A hidden player's name is shown to nobody, but their founder can still remove them.
    return stored.map((member) => (member.hidden ? { ...member, review: 'rejected' as const } : member));
  }

  async read(player: Player, id: string) {
    const league = await this.find(player, id);
    const members = await this.membersOf(player, id);
    const naming = new Naming(this.#secret, { player }, members);
    return {
      ...this.#show(league, player),
      members: members.map((member) => ({ id: member.id, ...naming.of(member) })),
    };
  }

  async rename(player: Player, id: string, name: string) {
    const league = await this.#founded(player, id);
    return this.#change(league, player, name === league.name ? { name } : { name, review: this.#filter.review(name) });
  }

  async replaceInvite(player: Player, id: string) {
    return this.#change(await this.#founded(player, id), player, { invite: randomHex(INVITE_BYTES) });
  }

  async leave(player: Player, id: string): Promise<void> {
    await this.find(player, id);
    await this.#database.transaction().execute((database) => leave(database, id, player.id));
  }

  async removeMember(player: Player, id: string, memberId: number): Promise<void> {
    await this.#founded(player, id);
    const members = this.#database.selectFrom('members').select('player_id').where('league_id', '=', id);
    const member = (await members.where('id', '=', memberId).executeTakeFirst()) ?? deny('unknown-player');
    await this.#database.transaction().execute((database) => leave(database, id, member.player_id));
  }

  #of(player: Player) {
    const leagues = this.#database.selectFrom('leagues').innerJoin('members', 'league_id', 'leagues.id');
    return leagues.selectAll('leagues').where('player_id', '=', player.id);
  }

  async #founded(player: Player, id: string): Promise<League> {
    const league = await this.find(player, id);
    return league.founder_id === player.id ? league : deny('not-founder');
  }

  async #invitedTo(typed: string): Promise<League> {
    const invite = typed.trim().toLowerCase();
    if (!HEX.test(invite)) deny('unknown-invite');
    const query = this.#database.selectFrom('leagues').selectAll().where('invite', '=', invite);
    return (await query.executeTakeFirst()) ?? deny('unknown-invite');
  }

  async #memberIds(database: Database, { id }: League): Promise<string[]> {
    const members = await database.selectFrom('members').select('player_id').where('league_id', '=', id).execute();
    return members.map(({ player_id }) => player_id);
  }

  async #checkRoomFor(database: Database, player: Player): Promise<void> {
    await lockRow(database, 'players', player.id);
    const joined = await database.selectFrom('members').select('id').where('player_id', '=', player.id).execute();
    const most = this.#limits.leaguesPerPlayer;
    if (joined.length >= most) deny('too-many-leagues', { detail: `a player is in at most ${most}` });
  }

  async #change(league: League, player: Player, fields: Partial<League>) {
    await this.#database.updateTable('leagues').set(fields).where('id', '=', league.id).execute();
    return this.#show({ ...league, ...fields }, player);
  }

  /** Only its founder sees a name that waits for approval. */
  #show({ id, name, review, founder_id, invite }: League, player?: Player) {
    const founder = founder_id === player?.id;
    const pending = isPublic(review) ? undefined : true;
    if (founder || !pending) return { id, name, invite, founder, pending };
    const tag = this.#secret.tagOf(id);
    return { id, name: `League ${tag}`, invite, founder, masked: true, tag };
  }
}
