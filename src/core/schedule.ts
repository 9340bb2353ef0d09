import { readDate, weekdayOf, WEEKDAYS } from './calendar.js';
import { messageOf, refuse, show } from './InputError.js';
import { isObject, own, type Fields } from './json.js';
import { readInput, readOptions, structured, suggest } from './options.js';
import type { GameTypes, Rules } from './types.js';

/** Options by date (`2027-01-01`) or weekday (`monday`). A `null` option goes back to its default for that day. */
export type Schedule = Record<string, Record<string, unknown>>;

type ScheduleRules = Pick<Rules<GameTypes>, 'inputs' | 'options'>;

const SHORTEST_WEEKDAY = 'mon'.length;

function readDay(key: string): string {
  if (/^\s*\d/.test(key)) return readDate(key) ?? refuse('day', 'is not a date; use one such as 2027-01-31');
  const word = key.trim().toLowerCase();
  const weekday = WEEKDAYS.find((name) => word.length >= SHORTEST_WEEKDAY && name.startsWith(word));
  return weekday ?? refuse('day', `is not a date or a weekday; ${suggest(word, WEEKDAYS)}`);
}

/** `time-limit`, `Time limit` and `timeLimit` are one option. */
const lettersOf = (name: string) => name.replace(/[\s_-]/g, '').toLowerCase();

/** One set of options, each parsed by itself. */
export function readEntry({ inputs }: ScheduleRules, entry: unknown): Fields {
  if (!isObject(entry)) refuse('options', `${show(entry)} is not an object`);
  const options: Fields = {};
  for (const [key, raw] of Object.entries(entry)) {
    const name = Object.keys(inputs).find((known) => lettersOf(known) === lettersOf(key)) ?? key;
    if (name === 'seed') refuse('seed', 'cannot be scheduled, since the day gives it');
    options[name] = readOptions(inputs, { [name]: raw })[name] ?? null;
  }
  return options;
}

/** Does `work` for each day, and then refuses with every fault at once. */
function forEachDay(days: string[], field: string, work: (day: string) => void): void {
  const faults: string[] = [];
  for (const day of days) {
    try {
      work(day);
    } catch (error) {
      faults.push(`${show(day)}, ${messageOf(error)}`);
    }
  }
  if (faults.length) refuse(field, faults.join('. '));
}

/** Parses a schedule or its JSON text, each option by itself. Given its own result, it returns the same. */
export function readSchedule(rules: ScheduleRules, raw: unknown, field = 'schedule'): Schedule {
  const given = readInput(structured, raw, field) ?? {};
  if (!isObject(given)) return refuse(field, 'is a list; use an object of options by date or weekday');
  const schedule: Schedule = {};
  forEachDay(Object.keys(given), field, (key) => {
    const day = readDay(key);
    if (schedule[day]) refuse('day', `is ${day} again; give each day once`);
    schedule[day] = readEntry(rules, given[key]);
  });
  return schedule;
}

/** The options of a date or a weekday. Option by option, a date outranks its weekday, and both outrank `base`. */
export function optionsOn(schedule: Schedule, day: string, base: Fields): Fields {
  const weekly = readDate(day) ? schedule[weekdayOf(day)] : undefined;
  const merged = { ...base, ...weekly, ...own(schedule, day) };
  return Object.fromEntries(Object.entries(merged).filter(([, value]) => value != null));
}

/** Refuses a parsed schedule in which any day's options do not go together, with each other or with `base`. */
export function checkSchedule(rules: ScheduleRules, schedule: Schedule, base: Fields, field = 'schedule'): void {
  forEachDay(Object.keys(schedule), field, (day) => rules.options({ ...optionsOn(schedule, day, base), seed: 0 }));
}
