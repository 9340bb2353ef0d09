import { canonical, sameJson, type Fields } from '../../../core/json.js';
import type { Game } from '../../GameLink.js';
import type { Board } from '../service/Board.js';

/** The service keeps these to itself, so they are no part of what the game shows before its ticket. */
const SECRET_OPTIONS = ['seed', 'puzzle', 'levels', 'board'];

/** Makes a game its board's daily, so that its start screen offers no choice that the ticket would overrule. */
export class BoardInputs {
  readonly #game: Game;
  readonly #board: Board;
  /** What the page had set, for each input that the board has taken over. */
  #pageInputs: Fields = {};
  #fixed = canonical({});

  constructor(game: Game, board: Board) {
    this.#game = game;
    this.#board = board;
  }

  follow(): void {
    const { terms } = this.#board;
    if (terms?.game !== this.#game.localName) return;
    const today = this.#inputsAmong(terms.options);
    // A match at another speed would be easier, or would claim more time than had passed.
    const inputs = { ...today, seed: `daily@${terms.zone}`, schedule: this.#scheduleBeside(today), speed: null };
    this.#fix(Object.fromEntries(Object.entries(inputs).filter(([name]) => name in this.#game)));
  }

  /** The game gets its own inputs back. */
  release(): void {
    this.#fix({});
  }

  #inputsAmong(options: Fields = {}): Fields {
    const isInput = (name: string) => name in this.#game && !SECRET_OPTIONS.includes(name);
    return Object.fromEntries(Object.entries(options).filter(([name]) => isInput(name)));
  }

  /** A run that goes on past midnight must still suit its own day, whose options may not be today's. */
  #scheduleBeside(today: Fields): Fields | null {
    const unset = Object.fromEntries(Object.keys(today).map((name) => [name, null]));
    const days = this.#board.client.entries.all
      .filter(({ options }) => options && !sameJson(this.#inputsAmong(options), today))
      .map(({ date, options }) => [date, { ...unset, ...this.#inputsAmong(options) }]);
    return days.length ? Object.fromEntries(days) : null;
  }

  #fix(inputs: Fields): void {
    const game = this.#game;
    if (canonical(inputs) === this.#fixed) return;
    this.#fixed = canonical(inputs);
    const earlier = this.#pageInputs;
    const pageValueOf = (name: string) => (name in earlier ? earlier[name] : (Reflect.get(game, name) ?? null));
    this.#pageInputs = Object.fromEntries(Object.keys(inputs).map((name) => [name, pageValueOf(name)]));
    game.controller.configure({ ...earlier, ...inputs });
  }
}
