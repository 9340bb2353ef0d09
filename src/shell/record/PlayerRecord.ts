import type { InputError } from '../../core/InputError.js';
import { compareMerit, meritOf } from '../../core/merit.js';
import type { GameTypes } from '../../core/types.js';
import type { GameHooks } from '../hooks.js';
import { late } from '../late/late.js';
import type { Host } from '../page/host.js';
import type { Calendar } from '../start/Calendar.js';
import { asInputError } from '../start/Inputs.js';
import type { Offers } from '../start/Offers.js';
import { TABLE_ROWS, type GameResult } from '../storage/results.js';
import type { ResultStore } from '../storage/ResultStore.js';
import type { RunStore } from '../storage/RunStore.js';
import { daysOf, statisticsOf, type GameCalendar, type GameStatistics } from '../storage/statistics.js';
import type { Store } from '../storage/Store.js';
import { exportData } from '../storage/exportData.js';
import { importData } from '../storage/importData.js';

const importing = late({ importData });

export interface RecordContext<G extends GameTypes> {
  host: Host;
  hooks: GameHooks<G>;
  results: ResultStore;
  runs: RunStore;
  offers: Pick<Offers, 'begunDays'>;
  calendar: Pick<Calendar, 'today' | 'day'>;
  store(): Store;
  autosave: { flush(): void };
  preferences: { reread(): void };
  reportError(error: InputError): void;
}

/** The player's own record: what their results add up to, and the moving of their data to another browser. */
export class PlayerRecord<G extends GameTypes> {
  readonly #context: RecordContext<G>;

  constructor(context: RecordContext<G>) {
    this.#context = context;
  }

  get results(): readonly GameResult[] {
    return this.#context.results.all;
  }

  get statistics(): GameStatistics {
    const { results, calendar } = this.#context;
    return statisticsOf(results.history, results.all, calendar.today);
  }

  /** Nothing unless the game is a daily. */
  get calendar(): GameCalendar | null {
    const { results, offers, calendar } = this.#context;
    const { today, day } = calendar;
    return day ? { today, open: day, days: daysOf(results.history.results, offers.begunDays) } : null;
  }

  /** Whether a win's time tells more than its score. */
  get isTimed(): boolean {
    return !!this.#context.hooks.rules.timeBreaksTies;
  }

  /** Over all options, the unassisted first. */
  get bests(): GameResult[] {
    const { rules } = this.#context.hooks;
    const rows = this.results.map((result) => ({
      result,
      merit: [result.assisted ? 0 : 1, ...meritOf(rules, result)],
    }));
    rows.sort((a, b) => compareMerit(a.merit, b.merit));
    return rows.slice(0, TABLE_ROWS).map(({ result }) => result);
  }

  get figures(): [key: string, value: string | number][] {
    const { results } = this;
    return Object.entries((results.length && this.#context.hooks.figures?.(results)) || {});
  }

  export(): string {
    this.#context.autosave.flush();
    return exportData({ ...this.#context, store: this.#context.store() });
  }

  /** Resolves to the fault, having reported it, if the text is refused. */
  async import(text: unknown): Promise<InputError | undefined> {
    const { host, store, preferences, reportError } = this.#context;
    try {
      const { importData } = importing.code ?? (await importing.load());
      importData({ ...this.#context, store: store() }, text);
    } catch (error) {
      const fault = asInputError(error, 'data');
      reportError(fault);
      return fault;
    }
    preferences.reread();
    host.requestUpdate();
    return undefined;
  }
}
