// Checks a list of matches, and settles who its sides are.
import { InputError, messageOf, refuse, show } from '../../../../core/InputError.js';
import { isObject } from '../../../../core/json.js';
import { integer, text } from '../../../../core/options.js';
import type { Both } from '../types.js';
import { findMisspelling, keyOf, likeliest, MAX_NAME_LENGTH, MAX_SIDES } from './names.js';
import type { Fixture } from './types.js';

export const MAX_MATCHES = 5000;
const MAX_FAIR_PLAY = 999;

export const goals = integer(0, 99, 'a number of goals');
export const fairPlayPoints = integer(0, MAX_FAIR_PLAY);
const name = text(MAX_NAME_LENGTH);

/** Names a match in a message, by its index. */
export type Where = (index: number) => string;
export const byNumber: Where = (index) => `match ${index + 1}`;

function readPair(raw: unknown, field: string, parse: typeof goals): Both<number> {
  if (!isObject(raw)) return refuse(field, `${show(raw)} is not { home, away }`);
  return { home: parse(raw.home, `${field}.home`), away: parse(raw.away, `${field}.away`) };
}

/** `7` or `Matchday 7`. A round with a name, such as `Final`, follows from the order of the matches. */
export function roundIn(raw: unknown): number | undefined {
  const [, digits] =
    /^(?:\p{L}+\.? ?)?(\d{1,3})$/u.exec(typeof raw === 'number' || typeof raw === 'string' ? `${raw}` : '') ?? [];
  return digits ? Number(digits) : undefined;
}

/** Other fields, such as a date, are left out. */
function readFixture(raw: unknown, where: string): Fixture {
  if (!isObject(raw)) return refuse(where, `${show(raw)} is not { home, away, score }`);
  const { score, fairPlay, shootOut, group } = raw;
  const round = roundIn(raw.round);
  const side = (id: string) => name(raw[id] ?? '', `${where} ${id}`) || refuse(`${where} ${id}`, 'is missing');
  return {
    home: side('home'),
    away: side('away'),
    score: score == null ? null : readPair(score, `${where} score`, goals),
    ...(fairPlay != null && { fairPlay: readPair(fairPlay, `${where} fairPlay`, fairPlayPoints) }),
    ...(shootOut != null && { shootOut: readPair(shootOut, `${where} shootOut`, goals) }),
    ...(round !== undefined && { round }),
    ...(group != null && group !== '' && { group: name(group, `${where} group`) }),
  };
}

/** Gives each side one spelling: the one in `known`, or else its commonest. */
function respell(fixtures: Fixture[], known: readonly string[]): Fixture[] {
  const counts = new Map<string, number>();
  for (const typed of fixtures.flatMap(({ home, away }) => [home, away]))
    counts.set(typed, (counts.get(typed) ?? 0) + 1);
  const commonestLast = [...counts.keys()].reverse().sort((a, b) => counts.get(a)! - counts.get(b)!);
  const byKey = new Map([...commonestLast, ...known].map((typed) => [keyOf(typed), typed]));
  const spellings = new Map(commonestLast.map((typed) => [typed, byKey.get(keyOf(typed))!]));
  return fixtures.map((fixture) => ({
    ...fixture,
    home: spellings.get(fixture.home)!,
    away: spellings.get(fixture.away)!,
  }));
}

export function readFixtures(raw: unknown, field: string, known: readonly string[] = [], where = byNumber): Fixture[] {
  if (!Array.isArray(raw)) return refuse(field, `${show(raw)} is not a list of matches`);
  if (raw.length > MAX_MATCHES) refuse(field, `has more than the limit of ${MAX_MATCHES} matches`, 'too-large');
  try {
    const fixtures = respell(
      Array.from(raw, (fixture, i) => readFixture(fixture, where(i))),
      known,
    );
    const alone = fixtures.findIndex(({ home, away }) => home === away);
    return alone < 0 ? fixtures : refuse(where(alone), `${show(fixtures[alone].home)} plays itself`);
  } catch (error) {
    throw new InputError(field, messageOf(error));
  }
}

export const sidesOf = (fixtures: readonly Fixture[]): string[] => [
  ...new Set(fixtures.flatMap(({ home, away }) => [home, away])),
];

/** Refuses a name that is not among `known` or, without those, one that looks like a slip for another. */
export function checkSides(fixtures: Fixture[], field: string, known?: readonly string[], where = byNumber): void {
  const sides = sidesOf(fixtures);
  const refuseSide = (side: string, problem: string) =>
    refuse(
      field,
      `${where(fixtures.findIndex(({ home, away }) => home === side || away === side))}: ${show(side)} ${problem}`,
    );
  if (known) {
    const stranger = sides.find((side) => !known.includes(side));
    if (stranger) refuseSide(stranger, `is not one of the teams; did you mean ${show(likeliest(stranger, known))}?`);
    return;
  }
  // A full list may have misspellings on top, which are the better thing to report.
  const [wrong, meant] =
    (sides.length <= 2 * MAX_SIDES && findMisspelling(fixtures.map(({ home, away }) => [home, away]))) || [];
  if (wrong)
    refuseSide(wrong, `looks misspelt; did you mean ${show(meant)}? If it is another side, name every side in teams`);
  if (sides.length > MAX_SIDES) refuseSide(sides[MAX_SIDES], `is one more than the limit of ${MAX_SIDES} sides`);
}
