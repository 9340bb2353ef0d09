import { html, nothing, type LitElement } from 'lit';
import { windowOf } from '../../../shell/kernel/page/host.js';
import type { Translate } from '../../../shell/kernel/texts/text.js';
import { button, type Content } from '../../../shell/view/widgets.js';
import type { Game } from '../../GameLink.js';
import { boardNotice, noticeText } from '../play/notices.js';
import type { Board } from '../service/Board.js';
import { renderAccountLinks, renderNameForm } from './account.js';
import { isName, MAX_NAME_LENGTH } from './fields.js';
import { inviteIn } from './invitations.js';
import { leagueName, LeagueSheets } from './LeagueSheets.js';
import { Panel } from './Panel.js';
import { Tables } from './Tables.js';

const STAND_IN_NUMBERS = 10_000;
const PEOPLE = 'M3 20a6 6 0 0 1 12 0M9 4a3.5 3.5 0 1 0 .01 0M16 5a3 3 0 0 1 0 6M18 15a5 5 0 0 1 3 5';

/** Puts one board's status, tables, sheets and links together. */
export class BoardView {
  readonly tables: Tables;
  readonly #host: LitElement;
  readonly #game: Game;
  readonly #board: Board;
  readonly #panel: Panel;
  readonly #leagueSheets: LeagueSheets;
  /** The invitation in the page's address, as last seen. */
  #invite?: string;

  constructor(host: LitElement, t: Translate, game: Game, board: Board, signal: AbortSignal) {
    this.#host = host;
    this.#game = game;
    this.#board = board;
    this.#panel = new Panel(host, t);
    this.#leagueSheets = new LeagueSheets(this.#panel, board.leagues, host.ownerDocument);
    this.tables = new Tables(this.#panel, game, board, signal);
    board.on('synced', () => this.#panel.clearOutage(), signal);
    board.on('change', () => this.#followInvitation(), signal);
    windowOf(host).addEventListener('hashchange', () => this.#followInvitation(), { signal });
  }

  /** Whether the player is known by a token of the service's own. */
  get #signsUp(): boolean {
    return !this.#board.client.hasSiteToken && this.#board.terms?.signUp !== false;
  }

  get #choosesName(): boolean {
    return this.#signsUp && !this.#game.player;
  }

  get #needsName(): boolean {
    return this.#choosesName && !this.#board.client.account.name;
  }

  /** Play never waits for a name: one that is given later replaces this on every row. One that is typed is taken. */
  standInName(): string {
    const { account } = this.#board.client;
    const typed = this.#host.renderRoot.querySelector<HTMLInputElement>('#name')?.value.trim() ?? '';
    if (!account.name && isName(typed)) account.rename(typed);
    const given = [...`${this.#game.player ?? ''}`].slice(0, MAX_NAME_LENGTH).join('');
    const number = `${Math.floor(Math.random() * STAND_IN_NUMBERS)}`;
    return isName(given) ? given : this.#panel.t('board_stand_in', { number });
  }

  renderDates(lang: string): Content {
    return this.#panel.hasSheet ? nothing : this.tables.renderDates(lang);
  }

  render(): Content {
    const panel = this.#panel;
    const { client, table, view } = this.#board;
    if (panel.hasSheet) return panel.renderSheet();
    return html`<div class="bar">${this.tables.renderTabs()}${this.#renderLeaguesButton()}</div>
      ${view.period === 'day' ? this.#renderStatus() : nothing} ${panel.renderError()}
      <div class="rows" role="group" aria-labelledby="title" tabindex=${table?.rows.length ? 0 : nothing}>
        ${this.tables.renderRows()}
      </div>
      ${renderAccountLinks(panel, client, { choosesName: this.#choosesName, signsUp: this.#signsUp })}`;
  }

  /** It speaks of a day, and a week needs the room. */
  #renderStatus(): Content {
    const panel = this.#panel;
    const notice = boardNotice(this.#board, this.#game.controller.shell);
    return html`<p
        class="status ${notice.tone ?? ''}"
        part="status"
        role="status"
        .textContent=${noticeText(panel.t, notice)}
      ></p>
      ${this.#needsName ? renderNameForm(panel, this.#board.client) : nothing}`;
  }

  #renderLeaguesButton(): Content {
    const { client, leagues } = this.#board;
    if (!client.token && !this.#signsUp) return nothing;
    const label = leagues.chosen ? leagueName(this.#panel, leagues.chosen) : this.#panel.t('board_leagues');
    const look = leagues.chosen ? 'league chosen' : 'league';
    return button(label, () => this.#leagueSheets.openList(), { look, icon: PEOPLE, part: 'leagues-button' });
  }

  /** Each board on the page offers it, and all stop when one has had an answer. */
  #followInvitation(): void {
    const invite = inviteIn(this.#host.ownerDocument);
    if (invite === this.#invite) return;
    this.#invite = invite;
    if (invite) this.#leagueSheets.openInvitation(invite, () => this.#needsName);
    else this.#leagueSheets.withdrawInvitation();
  }
}
