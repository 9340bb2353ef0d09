import { readDate } from '../../src/core/calendar.js';
import { refuse, show } from '../../src/core/InputError.js';
import { own, type Fields } from '../../src/core/json.js';
import { suggest } from '../../src/core/options.js';
import { checkSchedule, optionsOn, readEntry, readSchedule, type Schedule } from '../../src/core/schedule.js';
import type { RankBy } from './database/tables.js';
import { GAMES } from './games/index.js';
import { importGame, moduleUrlOf } from './games/outside.js';
import type { RankedGame } from './games/RankedGame.js';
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
  /** The address of the rules of a game that is not built in. */
  readonly module?: string;
  readonly zone: string;
  readonly maxSteps: number;
  readonly rankBy: RankBy;
  readonly #options: Fields;
  readonly #schedule: Schedule;
  readonly #calendar: Intl.DateTimeFormat;
  readonly #graceMs: number;

  /** Rejects naming any fault in the config. */
  static async open(name: string, config: BoardConfig, graceMs: number): Promise<Board> {
    const tag = config.game.trim().toLowerCase();
    const module = config.module && moduleUrlOf(config.module);
    const game = module ? await importGame(module, tag) : own(GAMES, tag);
    if (game) return new Board(name, game, { ...config, module }, graceMs);
    return refuse('game', `${show(config.game)} is not known, and has no module; ${suggest(tag, Object.keys(GAMES))}`);
  }

  private constructor(name: string, game: RankedGame, config: BoardConfig, graceMs: number) {
    const { module, options = {}, schedule, zone = 'UTC', maxSteps, rankBy = 'score' } = config;
    const tag = game.rules.game;
    this.name = name;
    this.game = game;
    this.module = module;
    this.maxSteps = maxSteps ?? this.game.maxSteps;
    this.rankBy = rankBy;
    this.zone = zone.trim();
    this.#calendar = calendarOf(this.zone);
    this.#graceMs = graceMs;

    if (rankBy === 'time' && !this.game.rules.timeBreaksTies)
      refuse('rankBy', `${tag} is not played against the clock`);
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

  /** The options that a day leaves to each player. */
  openAmong(options: Fields): string[] {
    return (this.game.openWhenTimed ?? []).filter((name) => !(name in options));
  }

  /** Every option of that day, defaults included, but for those that are left to each player. */
  optionsOn(date: string, seed: number): Fields {
    const given = optionsOn(this.#schedule, date, this.#options);
    const options = Object.entries(this.game.boardOptions({ ...given, seed }, date));
    const open = this.rankBy === 'time' ? (this.game.openWhenTimed ?? []) : [];
    return Object.fromEntries(options.filter(([name]) => name in given || !open.includes(name)));
  }
}
