import { readDate } from '../../core/calendar.js';
import { refuse, show } from '../../core/InputError.js';
import { isDaily } from '../../core/random.js';
import type { Part } from '../page/host.js';
import type { InputValues } from './Inputs.js';
import { dateFor } from './seeds.js';

const MINUTE_MS = 60_000;
/** No day is longer, whatever the clocks do. */
const LONGEST_DAY_MINUTES = 26 * 60;

export interface CalendarContext {
  inputs: InputValues;
  isConnected(): boolean;
  /** The next run is for another day: midnight has passed, or the player has opened one. */
  onDayChanged(byMidnight: boolean): void;
  requestUpdate(): void;
}

/** Which day it is for a daily or scheduled game, and which day the player has opened. */
export class Calendar implements Part {
  readonly #context: CalendarContext;
  #opened?: string;
  #seenToday?: { date: string; seed: unknown };
  #timer?: number;

  constructor(context: CalendarContext) {
    this.#context = context;
  }

  /** In the zone of the daily seed. */
  get today(): string {
    return dateFor(this.#context.inputs.values.seed);
  }

  /** The date of the next run, if it is a daily. */
  get day(): string | undefined {
    if (!isDaily(this.#context.inputs.values.seed)) return undefined;
    const { today } = this;
    return this.#opened && this.#opened < today ? this.#opened : today;
  }

  /** Whole minutes until the date changes, rounded up. A day may have 23 or 25 hours, so they are searched for. */
  get minutesLeft(): number {
    const { seed } = this.#context.inputs.values;
    const start = Math.floor(Date.now() / MINUTE_MS) * MINUTE_MS;
    const today = dateFor(seed, start);
    let [least, most] = [1, LONGEST_DAY_MINUTES];
    while (least < most) {
      const middle = Math.floor((least + most) / 2);
      if (dateFor(seed, start + middle * MINUTE_MS) > today) most = middle;
      else least = middle + 1;
    }
    return least;
  }

  /** Checks a date that is to be opened, and returns it in its one spelling. */
  check(given: unknown): string {
    if (!this.day) refuse('day', 'can be opened only in a daily game; set seed="daily"');
    const date = readDate(String(given)) ?? refuse('day', `${show(given)} is not a date; use one such as 2027-01-31`);
    return date > this.today ? refuse('day', `${show(given)} has not come yet; use ${this.today} or earlier`) : date;
  }

  /** Today stays today past midnight; any other day stays open. */
  open(date: string): void {
    this.#opened = date < this.today ? date : undefined;
    this.#context.onDayChanged(false);
  }

  hostUpdate(): void {
    const { inputs, isConnected, requestUpdate, onDayChanged } = this.#context;
    const { seed, schedule } = inputs.values;
    if (this.#timer || !isConnected() || !(isDaily(seed) || schedule)) return;
    // A timer for midnight itself would be late after the machine has slept, and the countdown needs the minutes.
    const onMinute = () => {
      this.#timer = undefined;
      requestUpdate();
    };
    this.#timer = setTimeout(onMinute, MINUTE_MS - (Date.now() % MINUTE_MS));
    const before = this.#seenToday;
    this.#seenToday = { date: this.today, seed };
    if (before && before.seed === seed && before.date !== this.#seenToday.date) onDayChanged(true);
  }

  /** Looks at the date again at the next render, as when a hidden page is shown. */
  recheck(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  hostDisconnected(): void {
    this.recheck();
  }
}
