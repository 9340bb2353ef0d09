import { refuse, show } from '../../../../core/InputError.js';
import type { Parser } from '../../../../core/options.js';
import type { Role } from '../types.js';
import { plain } from './fields.js';

export const ROLES: Role[] = ['goalkeeper', 'defender', 'midfielder', 'forward'];

/** A position as a team sheet gives it. */
export interface Position {
  role: Role;
  /** How far up the pitch he plays, from 0 (in goal) to 7 (a striker). */
  rank: number;
  /** From -1 (left) to 1 (right); 0 if no side is named. */
  lane: number;
  /** He plays on a wing, even if it is not said which. */
  wide: boolean;
  /** He starts on the bench. */
  bench: boolean;
}

/** Without any left, right or centre. */
const POSITIONS: { names: RegExp; role: Role; rank: number; wide?: boolean }[] = [
  { names: /^(gk?|gkp|goal(keeper|ie)?|keeper)$/, role: 'goalkeeper', rank: 0 },
  { names: /^(d|df|def(ender|en[cs]e)?|b|back|half|sw(eeper)?)$/, role: 'defender', rank: 1 },
  { names: /^(fb|fullback)$/, role: 'defender', rank: 1, wide: true },
  { names: /^(wb|wingback)$/, role: 'defender', rank: 2, wide: true },
  { names: /^(dmf?|(defensive|holding)mid\w*)$/, role: 'midfielder', rank: 3 },
  { names: /^(m|mf|mid\w*)$/, role: 'midfielder', rank: 4 },
  { names: /^(amf?|attackingmid\w*)$/, role: 'midfielder', rank: 5 },
  { names: /^(wf?|wing(er|forward)?)$/, role: 'forward', rank: 5.5, wide: true },
  { names: /^(ss|secondstriker)$/, role: 'forward', rank: 6 },
  { names: /^(f|fwd?|forward|st?|striker|att(ack(er)?)?)$/, role: 'forward', rank: 7 },
];

const SIDE_PREFIX = /^(left|right|cent(re|er|ral)|[lr]?c|[lr])/;

/** The lane of "LCB" or "RCM": to one side, but not on the wing. */
const INSIDE_LANE = 0.4;

function laneOf(word: string): number {
  const reach = word[1] === 'c' ? INSIDE_LANE : 1;
  if (word.startsWith('l')) return -reach;
  return word.startsWith('r') ? reach : 0;
}

/** Marks a substitute, alone or beside a position, in lower case. */
export const BENCH_WORD = /sub(stitute)?s?\d{0,2}|bench|reserves?|^res$/;
const ANY_SUBSTITUTE = 'midfielder';
const LONGEST_POSITION = 60;

export function findPosition(text: string): Position | undefined {
  if (text.length > LONGEST_POSITION) return undefined;
  const bench = BENCH_WORD.test(plain(text));
  // Of "CB/RB", the first counts. "C.B.", "Defenders" and "DC" are the same too.
  const [first = bench ? ANY_SUBSTITUTE : ''] =
    plain(text)
      .replace(BENCH_WORD, '')
      .match(/[^/,.()][^/,]*/) ?? [];
  const word = first.replace(/[.()]|(?<=\w{3})s$/g, '').replace(/^(d|wb|[ad]?m|st)([lrc])$/, '$2$1');
  const found = POSITIONS.find(({ names }) => names.test(word.replace(SIDE_PREFIX, '')));
  const lane = laneOf(word);
  return found && { role: found.role, rank: found.rank, lane, wide: found.wide ?? Math.abs(lane) === 1, bench };
}

export const readPosition: Parser<Position> = (raw, field) =>
  (typeof raw === 'string' && findPosition(raw)) ||
  refuse(field, `${show(raw)} is not known; use ${ROLES.join(', ')} or GK, CB, LB, DM, CM, RW, ST, Sub and so on`);
