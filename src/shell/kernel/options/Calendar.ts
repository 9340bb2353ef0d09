import { readDate } from '../../../core/calendar.js';
import { refuse, show } from '../../../core/InputError.js';
import { isDaily } from '../../../core/random.js';
import { Emitter } from '../Emitter.js';
import type { Inputs } from './Inputs.js';
import { dateFor } from './seeds.js';

/** Which day it is for a daily or scheduled game, and which day the player has opened. */
export class Calendar extends Emitter<{ change: [] }> {
  readonly #inputs: Inputs;
  #opened?: string;

  constructor(inputs: Inputs) {
    super();
    this.#inputs = inputs;
  }

  /** In the zone of the daily seed. */
  get today(): string {
    return dateFor(this.#inputs.values.seed);
  }

  /** The date of the next run, if it is a daily. */
  get day(): string | undefined {
    if (!isDaily(this.#inputs.values.seed)) return undefined;
    const { today } = this;
    return this.#opened && this.#opened < today ? this.#opened : today;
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
    this.emit('change');
  }
}
