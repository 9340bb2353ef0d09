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

const GRADES = ['S', 'A', 'B', 'C'] as const;

/** Stars and a grade for a score or a time. A bare list of three is a score's lines. */
export function rate(value: number, targets?: Targets | readonly number[] | null): Rating {
  const { score, time, grades } = (Array.isArray(targets) ? { score: targets } : (targets ?? {})) as Targets;
  const timed = !score && !!time;
  const given = (score || time || []) as StarLines;
  const list: number[] = Array.isArray(given) ? given : [given.one, given.two, given.three];
  const usable = list.length === 3 && list.every(Number.isFinite);
  const lines = usable ? [...list].sort((a, b) => (timed ? b - a : a - b)) : [];
  const [one, two, three] = lines;

  // A time that is no time must not pass for a very quick one.
  const sound = num(value, -1) >= 0;
  const meets = (line: number) => sound && (timed ? value <= line : value >= line);
  const stars = lines.filter(meets).length;
  const next = lines[stars] ?? null;
  const last = lines[stars - 1] ?? 0;
  const frac = next === null ? +usable : timed && !stars ? next / value : (value - last) / (next - last);

  const gradeLines = [(three * (timed ? 4 : 6)) / 5, three, two, one].map((line, i) => num(grades?.[GRADES[i]], line));
  // A line that follows from the stars is never easier than one that was given for a lower grade.
  for (const i of [2, 1, 0]) {
    const harder = timed ? gradeLines[i + 1] < gradeLines[i] : gradeLines[i + 1] > gradeLines[i];
    if (harder && !Number.isFinite(grades?.[GRADES[i]])) gradeLines[i] = gradeLines[i + 1];
  }
  const place = gradeLines.findIndex(meets);
  return {
    kind: timed ? 'time' : 'score',
    value: sound ? value : 0,
    stars,
    grade: GRADES[place] ?? 'D',
    frac: sound ? clamp(frac || 0, 0, 1) : 0,
    next,
    targets: usable ? { one, two, three } : null,
    gradeNext: gradeLines.slice(0, place < 0 ? 4 : place).findLast(Number.isFinite) ?? null,
  };
}
