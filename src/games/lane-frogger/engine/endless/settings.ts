import { readDate } from '../../../../core/calendar.js';
import { copyJson } from '../../../../core/json.js';
import { deriveSeed } from '../../../../core/random.js';
import type { FroggerBoard } from '../boardTypes.js';
import { KINDS, NIMBLE_RULES } from '../modeParts.js';
import { arcadeSettings } from '../settings.js';
import type { FroggerOptions, FroggerSettings, FroggerTwist } from '../types.js';

/** The road's width and kinds. Its rows come from the seed, so these only make it a board. */
const FRAME: FroggerBoard = {
  name: 'endless',
  width: 11,
  rows: [{ kind: 'safe' }, { kind: 'safe' }, { kind: 'home', bays: [5.5] }],
  kinds: KINDS,
};

const DAILY_LIVES = 3;
const DAILY_TWISTS = ['fog', 'rush-hour', 'flood'] as const;
const TWIST_DRAW = -1;

const dateOf = (seed: unknown) => (typeof seed === 'string' ? readDate(seed) : undefined);

/** A road whose seed is a date is that day's daily: it has three frogs and a twist. */
export function endlessSettings({
  seed,
  difficulty,
  lives,
  practice,
  twist,
}: Partial<FroggerOptions>): FroggerSettings {
  const isDaily = dateOf(seed) !== undefined;
  const settings = arcadeSettings({
    seed,
    difficulty: difficulty ?? 'medium',
    lives: lives ?? (isDaily ? DAILY_LIVES : 1),
    practice: practice ?? false,
    seconds: 0,
    board: copyJson(FRAME),
    rules: NIMBLE_RULES,
  });
  return { ...settings, mode: 'endless', twist: twist ?? (isDaily ? 'daily' : 'none') };
}

/** Days since a fixed day, in a year that is counted from March, so that the leap day comes last. */
function dayNumber(date: string): number {
  const [calendarYear, month, day] = date.split('-').map(Number);
  const year = month > 2 ? calendarYear : calendarYear - 1;
  const leapDays = Math.floor(year / 4) - Math.floor(year / 100) + Math.floor(year / 400);
  return 365 * year + leapDays + Math.floor((153 * ((month + 9) % 12) + 2) / 5) + day;
}

/** Dates take the twists in turn, so that no day has yesterday's. */
export function twistOf({ seed, twist = 'none' }: Pick<FroggerSettings, 'seed' | 'twist'>): FroggerTwist {
  if (twist !== 'daily') return twist;
  const date = dateOf(seed);
  return DAILY_TWISTS.at((date ? dayNumber(date) : deriveSeed(seed, TWIST_DRAW)) % DAILY_TWISTS.length)!;
}
