import { readDate } from '../../src/core/calendar.js';
import { refuse, show } from '../../src/core/InputError.js';
import { own, type Fields } from '../../src/core/json.js';
import { suggest } from '../../src/core/options.js';
import { checkSchedule, optionsOn, readEntry, readSchedule, type Schedule } from '../../src/core/schedule.js';
import { GAMES, type RankedGame } from './games.js';
import { deny } from './refusals.js';
import type { BoardConfig } from './types.js';

function calendarOf(timeZone: string): Intl.DateTimeFormat {
  try {
    return new Intl.DateTimeFormat('en-US', { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' });
  } catch {
    return refuse('zone', `${show(timeZone)} is not a time zone; use one such as Europe/London`);
  }
}

/** One board of the config: its game, its calendar, and its options on each day. */
export class Board {
  readonly name: string;
  readonly game: RankedGame;
  readonly zone: string;
  readonly maxSteps: number;
  readonly #options: Fields;
  readonly #schedule: Schedule;
  readonly #calendar: Intl.DateTimeFormat;
  readonly #graceMs: number;

  /** Throws naming any fault in the config. */
  constructor(name: string, { game, options = {}, schedule, zone = 'UTC', maxSteps }: BoardConfig, graceMs: number) {
    const tag = game.trim().toLowerCase();
    this.name = name;
    this.game = own(GAMES, tag) ?? refuse('game', `${show(game)} is not known; ${suggest(tag, Object.keys(GAMES))}`);
    this.maxSteps = maxSteps ?? this.game.maxSteps;
    this.zone = zone.trim();
    this.#calendar = calendarOf(this.zone);
    this.#graceMs = graceMs;

    if ('seed' in options) refuse('options', 'has a seed, which the server makes from its secret; leave it out');
    const rules = { inputs: this.game.rules.inputs, options: (given: Fields) => this.game.boardOptions(given) };
    this.#options = readEntry(rules, options);
    rules.options({ ...this.#options, seed: 0 });
    this.#schedule = readSchedule(rules, schedule);
    checkSchedule(rules, this.#schedule, this.#options);
  }

  /** The date at a moment, in the board's zone. */
  dateAt(ms: number): string {
    const [month, day, year] = this.#calendar.format(ms).split('/');
    return `${year}-${month}-${day}`;
  }

  /** A date from an address, which may be `today`. */
  readDate(text: string, now: number): string {
    if (text.toLowerCase() === 'today') return this.dateAt(now);
    return readDate(text) ?? deny('bad-request', { detail: `${show(text)} is not a date; use today or 2027-01-31` });
  }

  /** Whether a day and its grace have both passed. */
  isOver(date: string, now: number): boolean {
    return date < this.dateAt(now - this.#graceMs);
  }

  /** Every option of that day, defaults included. */
  optionsOn(date: string, seed: number): Fields {
    return this.game.boardOptions({ ...optionsOn(this.#schedule, date, this.#options), seed });
  }
}
