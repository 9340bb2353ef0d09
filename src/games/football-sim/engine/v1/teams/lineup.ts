import { refuse, show } from '../../../../../core/InputError.js';
import { range } from '../../../../../core/math.js';
import type { Parser } from '../../../../../core/options.js';
import type { Role } from '../types.js';
import { plain } from './fields.js';

export const ROLES: Role[] = ['goalkeeper', 'defender', 'midfielder', 'forward'];

/** `rank` indexes `POSITIONS`; `wing` is -1 on the right and 1 on the left. */
export interface Position {
  rank: number;
  wing: number;
}

/** From back to front, without any left, right or centre. */
const POSITIONS = [
  /^(gk?|gkp|goal(keeper|ie)?|keeper)$/,
  /^(d|df|def(ender|en[cs]e)?|f?b|(full)?back|half|sw(eeper)?)$/,
  /^(wb|wingback)$/,
  /^(dmf?|(defensive|holding)mid\w*)$/,
  /^(m|mf|mid\w*)$/,
  /^(amf?|attackingmid\w*)$/,
  /^(wf?|wing(er|forward)?|ss|secondstriker)$/,
  /^(f|fwd?|forward|st?|striker|att(ack(er)?)?)$/,
];
const ROLE_OF_RANK = [0, 1, 1, 2, 2, 2, 3, 3];

export const roleOf = ({ rank }: Position): Role => ROLES[ROLE_OF_RANK[rank]];

export const readPosition: Parser<Position> = (raw, field) => {
  // Of "CB/RB", the first counts. "C.B.", "Defenders" and "DC" are the same too.
  const word = (typeof raw === 'string' ? plain(raw).split(/[/,]/)[0] : '')
    .replace(/[.()]|(?<=\w{3})s$/g, '')
    .replace(/^(d|wb|[ad]?m|st)([lrc])$/, '$2$1');
  const rank = POSITIONS.findIndex((names) =>
    names.test(word.replace(/^(left|right|cent(re|er|ral)|[lr]?c|[lr])/, '')),
  );
  if (rank < 0)
    refuse(field, `${show(raw)} is not known; use ${ROLES.join(', ')} or GK, CB, LB, DM, CM, RW, ST and so on`);
  return { rank, wing: (+(word[0] === 'l') - +(word[0] === 'r')) / (word[1] === 'c' ? 2 : 1) };
};

/** The sizes of the outfield lines, from the back. */
export const readFormation: Parser<number[]> = (raw, field) => {
  const text = typeof raw === 'object' && !Array.isArray(raw) ? '' : String(raw);
  const lines = /^[\d\s\p{P}\u2212]+$/u.test(text) ? (text.match(/10|\d/g) ?? []).map(Number) : [];
  const total = () => lines.reduce((sum, size) => sum + size, 0);
  // Some countries write the keeper too.
  if (total() === 11 && lines[0] === 1) lines.shift();
  if (total() !== 10) refuse(field, `${show(raw)} is not lines that total ten, such as 4-2-3-1`);
  return lines;
};

/** The eleven places of a formation: the keeper, then each line from the back and from its right. */
export const placesOf = (lines: number[]): { role: Role; depth: number; lane: number }[] => [
  { role: ROLES[0], depth: 0, lane: 0 },
  ...lines.flatMap((size, line) => {
    const part = lines.length > 1 ? line / (lines.length - 1) : 0.5;
    // With two lines in midfield, the upper one plays close to the forwards.
    const depth = lines.length > 3 ? part + part * (1 - part) * 0.65 : part;
    // A pair stays central, and so does a midfield three with wingers ahead of it or a back three.
    const spread = size > 3 ? 1 : size < 3 ? 0.3 : depth > 0.6 ? 1 : 0.55;
    return range(size).map((i) => ({
      role: ROLES[depth ? (depth < 1 ? 2 : 3) : 1],
      depth,
      lane: size > 1 ? spread * (1 - (2 * i) / (size - 1)) : 0,
    }));
  }),
];

/** The position that suits each place best. */
const wantedAt = (lines: number[]): Position[] =>
  placesOf(lines).map(({ role, depth, lane }) => {
    const wing = Math.trunc(-lane);
    const wide = Math.abs(wing);
    const middle = (lines.length < 4 ? 4 : depth > 0.6 ? 5 : 3) + wide * 0.4;
    return { rank: [0, 1, middle, 7 - wide][ROLES.indexOf(role)], wing };
  });

/** How badly a player suits a place. One with no position comes after all who play in its line. */
const misfit = (position: Position | undefined, { rank, wing }: Position): number =>
  !position
    ? 4.5
    : !position.rank !== !rank
      ? Infinity
      : 2 * Math.abs(position.rank - rank) + Math.abs(position.wing - wing);

/** Orders players as `placesOf` does, with a blank for each that is missing and the substitutes last. */
export function lineUp<Entry extends { position?: Position }>(players: Entry[], lines: number[]): Partial<Entry>[] {
  const places = wantedAt(lines);
  const keepers = (list: Entry[]) => list.filter((player) => player.position?.rank === 0).length;
  const first = players.slice(0, 11);
  const defenders = first.filter(({ position }) => position && roleOf(position) === ROLES[1]).length;
  // The first eleven start, unless their keepers or defenders show that the list is a whole squad. Wing-backs may add two.
  const isEleven =
    defenders <= lines[0] + 2 && (keepers(first) ? keepers(first) === 1 : !keepers(players) || !first[0].position);
  const pairs = (isEleven ? first : players).flatMap((player) =>
    places.map((place, i) => ({ player, i, cost: misfit(player.position, place) })),
  );
  const starters: Entry[] = [];
  // The sort is stable, so of equals the first in the list gets the first place.
  for (const { player, i } of pairs.filter(({ cost }) => cost < Infinity).sort((a, b) => a.cost - b.cost))
    if (!starters[i] && !starters.includes(player)) starters[i] = player;

  // Those who were picked then line up by their own positions, and in the order of the list.
  const ranked = [
    ...players.flatMap((player) =>
      player.position && starters.includes(player) ? { player, ...player.position } : [],
    ),
    ...places.flatMap((place, i) => (starters[i]?.position ? [] : { player: starters[i] ?? {}, ...place })),
  ].sort((a, b) => a.rank - b.rank);
  const eleven = [1, ...lines].flatMap((size) => ranked.splice(0, size).sort((a, b) => a.wing - b.wing));
  return [...eleven.map(({ player }) => player), ...players.filter((player) => !starters.includes(player))];
}
