import { refuse, show } from '../../../../core/InputError.js';
import { range } from '../../../../core/math.js';
import type { Parser } from '../../../../core/options.js';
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
  /^(gk?|goal(keeper|ie)?|keeper)$/,
  /^(d|df|def(ender|en[cs]e)?|f?b|(full)?back|half|sw(eeper)?)$/,
  /^(wb|wingback)$/,
  /^(dm|(defensive|holding)mid\w*)$/,
  /^(m|mf|mid\w*)$/,
  /^(am|attackingmid\w*)$/,
  /^(w|wing(er)?|ss)$/,
  /^(f|fwd?|forward|st?|striker|att(ack(er)?)?)$/,
];
const ROLE_OF_RANK = [0, 1, 1, 2, 2, 2, 3, 3];
const RANK_OF_ROLE = [0, 1, 4, 7];

export const roleOf = ({ rank }: Position): Role => ROLES[ROLE_OF_RANK[rank]];

export const readPosition: Parser<Position> = (raw, field) => {
  // Of "CB/RB", the first counts.
  const word = typeof raw === 'string' ? plain(raw).split(/[/,]/)[0] : '';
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
  if (total() !== 10 || lines.includes(0)) refuse(field, `${show(raw)} is not lines that total ten, such as 4-2-3-1`);
  return lines;
};

/** The eleven places of a formation: the keeper, then each line from the back and from its right. */
export const placesOf = (lines: number[]): { role: Role; depth: number; lane: number }[] => [
  { role: ROLES[0], depth: 0, lane: 0 },
  ...lines.flatMap((size, line) => {
    const part = lines[1] ? line / (lines.length - 1) : 0.5;
    // With two lines in midfield, the upper one plays close to the forwards.
    const depth = lines[3] ? part + part * (1 - part) * 0.65 : part;
    // A pair stays central, and so does a midfield three with wingers ahead of it or a back three.
    const spread = size > 3 ? 1 : size < 3 ? 0.3 : depth > 0.6 ? 1 : 0.55;
    return range(size).map((i) => ({
      role: ROLES[depth ? (depth < 1 ? 2 : 3) : 1],
      depth,
      lane: size > 1 ? spread * (1 - (2 * i) / (size - 1)) : 0,
    }));
  }),
];

/** Orders players as `placesOf` does, with a blank for each that is missing and the substitutes last. */
export function lineUp<Entry extends { position?: Position }>(players: Entry[], lines: number[]): Partial<Entry>[] {
  const roles = placesOf(lines).map((place) => place.role);
  const keepers = (list: Entry[]) => list.filter((player) => player.position?.rank === 0).length;
  const first = players.slice(0, 11);
  // The first eleven start, unless their keepers show that the list is a whole squad in some other order.
  const pool = keepers(first) === Math.min(1, keepers(players)) ? first : [...players];
  const starters: Entry[] = [];
  const fits = [
    (position: Position | undefined, role: Role) => position && roleOf(position) === role,
    (position: Position | undefined) => !position,
    (position: Position | undefined, role: Role) => position?.rank && role !== ROLES[0],
  ];
  for (const fit of fits) {
    roles.forEach((role, i) => {
      const found = starters[i] ? -1 : pool.findIndex((player) => fit(player.position, role));
      if (found >= 0) [starters[i]] = pool.splice(found, 1);
    });
  }
  const ranked = roles
    .map((role, i) => ({
      player: starters[i] ?? {},
      ...(starters[i]?.position ?? { rank: RANK_OF_ROLE[ROLES.indexOf(role)], wing: 0 }),
    }))
    .sort((a, b) => a.rank - b.rank);
  const eleven = [1, ...lines].flatMap((size) => ranked.splice(0, size).sort((a, b) => a.wing - b.wing));
  return [...eleven.map(({ player }) => player), ...players.filter((player) => !starters.includes(player))];
}
