import { clamp } from '../core/math.js';
import { num } from './values.js';

/** Higher is better for a score, and lower for a time. */
export type RatingKind = 'score' | 'time';
export type Grade = 'S' | 'A' | 'B' | 'C' | 'D';

/** The values that earn one, two and three stars. */
export interface StarLines {
  one: number;
  two: number;
  three: number;
}

export interface Targets {
  score?: StarLines | readonly number[];
  /** In seconds. Ignored if `score` is there too. */
  time?: StarLines | readonly number[];
  /** Lines to use in place of the grades that follow from the stars. */
  grades?: Partial<Record<Exclude<Grade, 'D'>, number>>;
}

export interface Rating {
  kind: RatingKind;
  value: number;
  /** 0 to 3. */
  stars: number;
  grade: Grade;
  /** From 0 to 1: the way from the last star to the next, and 1 at three stars. */
  frac: number;
  /** The value that the next star needs; `null` at three stars. */
  next: number | null;
  /** The lines that were used; `null` if none were usable. */
  targets: StarLines | null;
  /** The value that the next grade needs; `null` at S. */
  gradeNext: number | null;
}

type GradeLines = Record<Exclude<Grade, 'D'>, number>;

const BEST_FIRST = ['S', 'A', 'B', 'C'] as const;
const STAR_COUNT = 3;
/** S needs a fifth more than three stars' score, or a fifth less than their time. Fifths keep whole lines whole. */
const S_FIFTHS = { score: 6, time: 4 };

const isAtLeastAsGood = (kind: RatingKind, value: number, line: number): boolean =>
  kind === 'time' ? value <= line : value >= line;

/** The three lines, easiest first, or none if they are not three numbers. */
function starLinesOf(kind: RatingKind, given: Targets[RatingKind]): number[] {
  if (!given) return [];
  const { one, two, three } = given as StarLines;
  const lines: number[] = Array.isArray(given) ? [...given] : [one, two, three];
  if (lines.length !== STAR_COUNT || !lines.every(Number.isFinite)) return [];
  return lines.sort((a, b) => (kind === 'time' ? b - a : a - b));
}

/** A grade that has neither a given line nor a star line gets NaN, which no value meets. */
function gradeLinesOf(kind: RatingKind, starLines: number[], given: Targets['grades']): GradeLines {
  const [one = NaN, two = NaN, three = NaN] = starLines;
  const lineFor = (grade: keyof GradeLines, fromStars: number, lineBelow: number): number => {
    // A line that follows from the stars is never easier than one that was given for a lower grade.
    const fallback = isAtLeastAsGood(kind, lineBelow, fromStars) ? lineBelow : fromStars;
    return num(given?.[grade], fallback);
  };
  const C = num(given?.C, one);
  const B = lineFor('B', two, C);
  const A = lineFor('A', three, B);
  const S = lineFor('S', (three * S_FIFTHS[kind]) / 5, A);
  return { S, A, B, C };
}

/** How far a value is on the way from its last star to the next, from 0 to 1. */
function progressOf(kind: RatingKind, value: number, starLines: number[], stars: number): number {
  if (starLines.length === 0) return 0;
  if (stars === STAR_COUNT) return 1;
  const next = starLines[stars];
  const last = starLines[stars - 1] ?? 0;
  // A score starts from 0, but there is no slowest time to start from.
  const part = kind === 'time' && stars === 0 ? next / value : (value - last) / (next - last);
  return clamp(part || 0, 0, 1);
}

/** Stars and a grade for a score or a time. A bare list of three is a score's lines. */
export function rate(value: number, targets?: Targets | readonly number[] | null): Rating {
  const { score, time, grades } = (Array.isArray(targets) ? { score: targets } : (targets ?? {})) as Targets;
  const kind = time && !score ? 'time' : 'score';
  const starLines = starLinesOf(kind, score || time);
  const gradeLines = gradeLinesOf(kind, starLines, grades);

  // A time that is no time must not pass for a very quick one.
  const isValid = num(value, -1) >= 0;
  const meets = (line: number) => isValid && isAtLeastAsGood(kind, value, line);
  const stars = starLines.filter(meets).length;
  const grade = BEST_FIRST.find((each) => meets(gradeLines[each]));
  const higherGrades = grade ? BEST_FIRST.slice(0, BEST_FIRST.indexOf(grade)) : BEST_FIRST;
  const [one, two, three] = starLines;
  return {
    kind,
    value: isValid ? value : 0,
    stars,
    grade: grade ?? 'D',
    frac: isValid ? progressOf(kind, value, starLines, stars) : 0,
    next: starLines[stars] ?? null,
    targets: starLines.length > 0 ? { one, two, three } : null,
    gradeNext: higherGrades.map((each) => gradeLines[each]).findLast(Number.isFinite) ?? null,
  };
}
