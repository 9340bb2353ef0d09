import { html, nothing, type CSSResultGroup } from 'lit';
import { InputError, refuse, show } from '../../core/InputError.js';
import { integer, text } from '../../core/options.js';
import type { Input } from '../../shell/define.js';
import { dateText } from '../../shell/kernel/texts/text.js';
import { button, type Content } from '../../shell/view/widgets.js';
import { Companion } from '../Companion.js';
import { companionStyles } from '../styles.js';
import { AccountPanel, MAX_NAME_LENGTH } from './AccountPanel.js';
import type { Day, Row } from './api.js';
import { Connection } from './Connection.js';
import { en } from './locales/en.js';
import { styles } from './styles.js';
import { renderTable } from './table.js';
import { property } from 'lit/decorators.js';

const DEFAULT_ROWS = 10;
const MAX_ROWS = 100;
const STAND_IN_NUMBERS = 10_000;
const longText = text(8000);

/**
 * A day's leaderboard, beside the game that it ranks.
 *
 * @tag game-leaderboard
 * @csspart title - The heading.
 * @csspart status - The line that says whether the run is ranked, and how it placed.
 * @csspart name-form - The form that asks for a name.
 * @csspart name-input - The name field.
 * @csspart save-button - Saves the name.
 * @csspart table - The table.
 * @csspart row - Each row.
 * @csspart own-row - The player's row.
 * @csspart watch-button - Plays a row's replay in the game.
 * @csspart race-button - Starts a race against a row.
 * @csspart more-button - Shows more rows.
 * @csspart rename-button - Reopens the name form.
 * @csspart delete-button - Asks whether to delete the player's data.
 * @csspart confirm-button - Confirms the deletion.
 * @csspart cancel-button - Cancels the deletion.
 */
export class GameLeaderboard extends Companion {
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

  readonly #panel = new AccountPanel(this);
  #connection?: Connection;
  #siteToken?: string;
  #limit = DEFAULT_ROWS;
  #extraRows = 0;
  #replayFailed = false;

  /** @internal */
  constructor() {
    super('game-leaderboard', en);
  }

  protected override onGame(): void {
    this.#connection?.close();
    this.#connection = undefined;
  }

  protected override readInputs(): void {
    const src = this.read('src', (raw, field) => this.#readAddress(longText(raw, field), field));
    const board = this.read('board', longText);
    const token = this.read('token', longText);
    const limit = Math.min(MAX_ROWS, (this.read('rows', integer(1, MAX_ROWS)) ?? DEFAULT_ROWS) + this.#extraRows);
    const hasChanged = token !== this.#siteToken || limit !== this.#limit;
    this.#siteToken = token;
    this.#limit = limit;
    if (!src) this.refuse('src', 'is missing; give the address of the leaderboard service, such as "/api"');
    if (!board) this.refuse('board', 'is missing; give the name of a board, such as "daily-sudoku"');

    if (!this.#connection?.isTo(src, board)) this.#connect(src, board);
    else if (hasChanged) void this.#connection.client.sync();
    const { failure, day } = this.#connection?.client ?? {};
    if (failure?.code === 'unknown-board') this.refuse('board', `${show(board)} is not one of the service's boards`);
    if (failure?.code === 'not-found') this.refuse('src', `${show(this.src)} is not a leaderboard service`);
    if (day && day.game !== this.game?.localName) this.refuse('board', `${show(board)} is a board of ${day.game}`);
  }

  protected override renderContent(): Content {
    const { t } = this;
    const { client, play, account } = this.#connection ?? {};
    const day = client?.day;
    const { key, tone = '', fallback } = play?.notice ?? { key: 'board_loading' };
    const status = t(key, { place: day?.around?.find(({ you }) => you)?.place ?? '' });
    const choosesName = !this.#siteToken && !this.game?.player && client?.terms?.signUp !== false;
    const panel = account && { t, account, token: client?.token, choosesName };
    return html`<div class="head">
        <h2 id="title" part="title" tabindex="-1">${t('board_title')}</h2>
        ${day && html`<time datetime=${day.date}>${this.#dateText(day.date)}</time>`}
      </div>
      <p class="status ${tone}" part="status" role="status" .textContent=${(status === key && fallback) || status}></p>
      ${panel && this.#panel.renderForm(panel)}
      <div class="rows" role="group" aria-labelledby="title" tabindex=${day?.rows.length ? 0 : nothing}>
        ${day && this.#renderRows(day)}
      </div>
      ${panel && this.#panel.renderFooter(panel)}`;
  }

  #renderRows(day: Day): Content {
    const { t, game } = this;
    const isOpen = day.over || !!day.around?.length;
    const scoreText = (row: Row) =>
      game!.controller.shell.words({ ...row, reason: '', durationMs: row.timeMs, assisted: false }).headline;
    const watch = isOpen ? (row: Row) => this.#open(row, 'watch') : undefined;
    const race = isOpen ? (row: Row) => this.#open(row, 'race') : undefined;
    const showMore = () => {
      this.#extraRows += this.#limit;
      this.requestUpdate();
    };
    return [
      renderTable({ t, day, scoreText, watch, race }),
      day.next && this.#limit < MAX_ROWS ? button(t('board_more'), showMore, { part: 'more-button' }) : nothing,
      day.rows.length && !isOpen ? html`<p class="note">${t('board_locked')}</p>` : nothing,
      this.#replayFailed ? html`<p class="error" role="alert">${t('board_no_replay')}</p>` : nothing,
    ];
  }

  #readAddress(address: string, field: string): string {
    try {
      return new URL(address, this.baseURI).href.replace(/(?<!\/)\/+$/, '');
    } catch {
      return refuse(field, `${show(address)} is not an address; use one such as "/api"`);
    }
  }

  #dateText(date: string): string {
    return dateText(date, this.textLang, { weekday: 'short', day: 'numeric', month: 'short' });
  }

  #connect(src?: string, board?: string): void {
    const { game } = this;
    this.onGame();
    if (!game || !src || !board) return;
    this.#connection = new Connection({
      host: this,
      game,
      src,
      board,
      siteToken: () => this.#siteToken,
      limit: () => this.#limit,
      standInName: () => this.#standInName(),
      onChange: () => this.requestUpdate(),
      onStorageFault: (problem) => this.reportError(new InputError('storage', problem)),
    });
  }

  /** Play never waits for a name: one that is given later replaces this one on every row. */
  #standInName(): string {
    this.#panel.saveTypedName(this.#connection!.account);
    const given = [...`${this.game?.player ?? ''}`].slice(0, MAX_NAME_LENGTH).join('');
    return given || this.t('board_stand_in', { number: `${Math.floor(Math.random() * STAND_IN_NUMBERS)}` });
  }

  async #open(row: Row, how: 'watch' | 'race'): Promise<void> {
    const { game } = this;
    const replay = await this.#connection!.client.fetchReplay(row).catch(() => undefined);
    this.#replayFailed = !replay;
    this.requestUpdate();
    if (!game || !replay) return;
    game.scrollIntoView({ block: 'nearest' });
    game.focus({ preventScroll: true });
    await (how === 'race' ? game.race(replay, row.name) : game.watch(replay));
  }
}
