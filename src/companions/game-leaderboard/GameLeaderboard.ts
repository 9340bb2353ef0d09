import { html, nothing, type CSSResultGroup } from 'lit';
import { property } from 'lit/decorators.js';
import { InputError, refuse, show } from '../../core/InputError.js';
import { integer, text } from '../../core/options.js';
import type { Input } from '../../shell/define.js';
import type { Content } from '../../shell/view/widgets.js';
import { serviceAt } from '../boardRecords.js';
import { Companion } from '../Companion.js';
import { companionStyles } from '../styles.js';
import { Connection } from './Connection.js';
import { en } from './locales/en.js';
import { BoardView } from './view/BoardView.js';
import { styles } from './view/styles.js';
import { MAX_ROWS } from './view/Tables.js';

const DEFAULT_ROWS = 10;
const longText = text(8000);

/**
 * The daily and weekly tables of a leaderboard, and the player's leagues, beside the game that it ranks.
 *
 * @tag game-leaderboard
 * @csspart title - The heading.
 * @csspart status - The line that says whether the run is ranked, and how it placed.
 * @csspart day-button - Shows today's table.
 * @csspart week-button - Shows this week's table.
 * @csspart scope - Switches a week between this game and all of them.
 * @csspart earlier-button - Shows the day or week before.
 * @csspart later-button - Shows the day or week after.
 * @csspart leagues-button - Opens the player's leagues.
 * @csspart name-form - The form that asks for a name.
 * @csspart name-input - The name field.
 * @csspart save-button - Sends a form.
 * @csspart table - The table.
 * @csspart row - Each row.
 * @csspart own-row - The player's row.
 * @csspart watch-button - Plays a row's replay in the game.
 * @csspart race-button - Starts a race against a row.
 * @csspart more-button - Shows more rows.
 * @csspart rename-button - Reopens the name form.
 * @csspart device-button - Opens the codes for another device.
 * @csspart delete-button - Asks whether to delete the player's data.
 * @csspart sheet - A form, a question or a league, in the table's place.
 * @csspart confirm-button - Answers a question with yes.
 * @csspart cancel-button - Leaves a question or a form.
 */
export class GameLeaderboard extends Companion {
  /** @internal */
  static override styles: CSSResultGroup = [companionStyles, styles];

  /** The leaderboard server's URL, such as `/api`. */
  @property() src: Input<string>;

  /** The board's name in the server's config. */
  @property() board: Input<string>;

  /** The JWT that a site with accounts has signed for this player. Unset, the player signs up with a name. */
  @property() token: Input<string>;

  /**
   * How many of the top rows to show at first, up to 100.
   * @default 10
   */
  @property() rows: Input<number>;

  #joined?: { connection: Connection; view: BoardView };
  #siteToken?: string;
  #firstRows = DEFAULT_ROWS;

  /** @internal */
  constructor() {
    super('game-leaderboard', en);
  }

  protected override onGame(): void {
    this.#joined?.connection.close();
    this.#joined = undefined;
  }

  protected override readInputs(): void {
    const src = this.read('src', (raw, field) => this.#readAddress(longText(raw, field), field));
    const name = this.read('board', longText);
    this.#siteToken = this.read('token', longText);
    this.#firstRows = this.read('rows', integer(1, MAX_ROWS)) ?? DEFAULT_ROWS;
    if (!src) this.refuse('src', 'is missing; give the address of the leaderboard service, such as "/api"');
    if (!name) this.refuse('board', 'is missing; give the name of a board, such as "daily-sudoku"');

    if (!this.#joined?.connection.isTo(src, name)) this.#connect(src, name);
    const { connection, view } = this.#joined ?? {};
    if (!connection || !view) return;
    const { board } = connection;
    board.show(view.tables.viewFrom(this.#firstRows));
    const { failure, today } = board;
    if (failure?.code === 'unknown-board') this.refuse('board', `${show(name)} is not one of the service's boards`);
    if (failure?.code === 'not-found') this.refuse('src', `${show(this.src)} is not a leaderboard service`);
    if (today && today.game !== this.game?.localName) this.refuse('board', `${show(name)} is a board of ${today.game}`);
  }

  protected override renderContent(): Content {
    const view = this.#joined?.view;
    return html`<div class="head">
        <h2 id="title" part="title" tabindex="-1">${this.t('board_title')}</h2>
        ${view?.renderDates(this.textLang)}
      </div>
      ${view?.render() ?? nothing}`;
  }

  #readAddress(address: string, field: string): string {
    try {
      return serviceAt(address, this.baseURI);
    } catch {
      return refuse(field, `${show(address)} is not an address; use one such as "/api"`);
    }
  }

  #connect(src?: string, name?: string): void {
    const { game, t } = this;
    this.onGame();
    if (!game || !src || !name) return;
    const connection = new Connection({
      host: this,
      game,
      src,
      name,
      t,
      siteToken: () => this.#siteToken,
      standInName: () => view.standInName(),
      onChange: () => this.requestUpdate(),
      onStorageFault: (problem) => this.reportError(new InputError('storage', problem)),
    });
    const view: BoardView = new BoardView(this, t, game, connection.board, connection.signal);
    this.#joined = { connection, view };
  }
}
