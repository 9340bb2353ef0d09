import { sameJson } from '../../../core/json.js';
import { play, prepare } from '../engine/actions.js';
import { copy } from '../engine/match/copy.js';
import type { Match, Side } from '../engine/match/state.js';
import { isBeforeKickOff, sideOf } from '../engine/readings.js';
import type { Order, TeamId } from '../engine/types.js';

const isSameSetting = (a: Order, b: Order): boolean =>
  a.kind === 'tactics' && !a.formation && sameJson(Object.keys(a), Object.keys(b));

/** The orders that a manager has in mind. They are tried on a copy of the match, so that any can be taken back. */
export class Draft {
  readonly #live: Match;
  readonly #team: TeamId;
  #orders: Order[] = [];
  #match: Match;

  constructor(live: Match, team: TeamId) {
    this.#live = live;
    this.#team = team;
    this.#match = copy(live);
  }

  get orders(): readonly Order[] {
    return this.#orders;
  }

  /** The match, and the manager's side in it, as they would be. */
  get match(): Match {
    return this.#match;
  }

  get side(): Side {
    return sideOf(this.#match, this.#team);
  }

  /** Returns the reason if the rules refuse it. */
  give(given: Order): string | undefined {
    const order = prepare(this.#match, { ...given, team: this.#team }) as Order | null;
    const refusal = order ? play(this.#match, order) : undefined;
    if (!order || refusal) return refusal;
    // A slider that is dragged gives one order.
    const last = this.#orders.at(-1);
    if (last && isSameSetting(last, order)) this.#orders.pop();
    this.#orders.push(order);
    return undefined;
  }

  undo(): void {
    this.#orders.pop();
    this.refresh();
  }

  /** Tries the orders again on the match as it is now. */
  refresh(): void {
    const orders = this.#orders;
    this.#orders = [];
    this.#match = copy(this.#live);
    for (const order of orders) this.give(order);
  }

  /** Two players on the pitch change places, or one of them makes way for one from the bench. */
  swap(first: number, second: number): string | undefined {
    const playing = this.side.squad.map(({ sheet }) => sheet.number);
    const [off, on] = playing.includes(first) ? [first, second] : [second, first];
    const isFree = isBeforeKickOff(this.#match) && !this.side.substitutions;
    if (!playing.includes(on) && !isFree) return this.give({ kind: 'substitute', off, on });
    const swapped = new Map([
      [off, on],
      [on, off],
    ]);
    return this.give({ kind: 'lineup', players: playing.map((number) => swapped.get(number) ?? number) });
  }
}
