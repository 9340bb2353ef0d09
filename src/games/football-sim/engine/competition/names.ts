// Clubs' names as people type them.
import { range } from '../../../../core/math.js';

export const MAX_NAME_LENGTH = 60;
export const MAX_SIDES = 64;

/** A shorter name may have one slip. More than two would join Manchester City and Manchester United. */
const LETTERS_FOR_TWO_SLIPS = 8;
/** Shorter names, such as the letters of a sample, differ by one letter on purpose. */
const SHORTEST_MISSPELT = 3;
/** A name is a stray if the usual side has this many times as many matches. */
const STRAY_RATIO = 6;

const wordsOf = (name: string): string[] =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f.'’]/g, '')
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [name];

/** The same for all spellings that differ only in case, accents, spaces and punctuation. */
export const keyOf = (name: string): string => wordsOf(name).join('');

/** The fewest letters to insert, delete, replace or swap with the next. */
function slipsBetween(a: string, b: string): number {
  const rows = [range(b.length + 1)];
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const isSwapped = i > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const replacing = rows[i - 1][j - 1] + Number(a[i - 1] !== b[j - 1]);
      row.push(Math.min(row[j - 1] + 1, rows[i - 1][j] + 1, replacing, isSwapped ? rows[i - 2][j - 2] + 1 : Infinity));
    }
    rows.push(row);
  }
  return rows[a.length][b.length];
}

/** "Man Utd" is short for "Manchester Utd", and "Milan" for "AC Milan". */
const isShortFor = (short: string, long: string): boolean =>
  keyOf(short).length >= SHORTEST_MISSPELT &&
  wordsOf(short).every((word) => wordsOf(long).some((whole) => whole.startsWith(word)));

/** A number or a last lone letter is what tells "Team 1" from "Team 2", and a club from its B side. */
const markOf = (name: string): string =>
  wordsOf(name)
    .map((word, i, words) => (word.length === 1 && i === words.length - 1 ? word : word.replace(/\D/g, '')))
    .join('');

function isAlike(a: string, b: string): boolean {
  const length = Math.max(keyOf(a).length, keyOf(b).length);
  if (markOf(a) !== markOf(b) || length < SHORTEST_MISSPELT) return false;
  const allowed = length < LETTERS_FOR_TWO_SLIPS ? 1 : 2;
  return slipsBetween(keyOf(a), keyOf(b)) <= allowed || isShortFor(a, b) || isShortFor(b, a);
}

/** The one of `known` that `name` was most likely meant for. */
export function likeliest(name: string, known: readonly string[]): string {
  const distances = known.map(
    (other) => slipsBetween(keyOf(name), keyOf(other)) + (isAlike(name, other) ? 0 : MAX_NAME_LENGTH),
  );
  return known[distances.indexOf(Math.min(...distances))];
}

/**
 * Without a list of the sides, a misspelling shows in the schedule: two names never meet, and share the matches of one
 * side between them. That keeps Iran and Iraq apart in a league. Returns the rarer name and the one that was meant.
 */
export function findMisspelling(pairs: readonly (readonly string[])[]): [wrong: string, meant: string] | undefined {
  const opponents = new Map<string, string[]>();
  for (const [home, away] of pairs) {
    for (const name of [home, away]) if (!opponents.has(name)) opponents.set(name, []);
    opponents.get(home)!.push(away);
    opponents.get(away)!.push(home);
  }
  const countOf = (name: string) => opponents.get(name)!.length;
  const names = [...opponents.keys()].reverse().sort((a, b) => countOf(a) - countOf(b));
  const counts = names.map(countOf);
  const most = counts[counts.length - 1];
  const usual = counts[Math.floor(counts.length / 2)];
  for (const [i, name] of names.entries()) {
    // In mid-round, some sides have played once more than others.
    const isOneSideWith = (other: string) =>
      counts[i] + countOf(other) <= most + Number(2 * counts[i] <= countOf(other));
    const candidates = names
      .slice(i + 1)
      .filter((other) => isOneSideWith(other) && !opponents.get(name)!.includes(other));
    const alike = candidates.filter((other) => isAlike(name, other));
    if (alike.length) return [name, likeliest(name, alike)];
    if (counts[i] * STRAY_RATIO > usual) continue;
    const short = candidates.filter((other) => countOf(other) < usual);
    return [name, likeliest(name, short.length ? short : names.slice(i + 1))];
  }
  return undefined;
}
