import { html, nothing } from 'lit';
import { dateText } from '../../../shell/kernel/texts/text.js';
import { button, chooser, icon, type Content } from '../../../shell/view/widgets.js';
import type { Game } from '../../GameLink.js';
import type { Day, Row } from '../service/api.js';
import type { Board, View } from '../service/Board.js';
import { nameText } from './fields.js';
import type { Panel } from './Panel.js';
import { renderDay, renderWeek } from './table.js';

export const MAX_ROWS = 100;
const DAY_MS = 86_400_000;
const DAYS_IN = { day: 1, week: 7 };
const ARROWS = { earlier: 'M15 5l-7 7 7 7', later: 'M9 5l7 7-7 7' };

const addDays = (date: string, days: number) => new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

/** Which table the player is looking at, and the ways to another, to more of it, and to its replays. */
export class Tables {
  readonly #panel: Panel;
  readonly #game: Game;
  readonly #board: Board;
  #period: View['period'] = 'day';
  /** The date that the player has paged to. It lasts until the game goes to another day. */
  #paged?: { date?: string; gameDate?: string };
  #isAcrossBoards = false;
  #doublings = 0;
  /** The index of the first row that Show more has asked for. */
  #awaitedRow?: number;
  /** The row whose replay the game is showing. */
  #watched?: number;

  constructor(panel: Panel, game: Game, board: Board, signal: AbortSignal) {
    this.#panel = panel;
    this.#game = game;
    this.#board = board;
    game.addEventListener('game-status', ({ detail }) => detail.previous === 'replaying' && this.#onReplayClosed(), {
      signal,
    });
    board.on('synced', () => this.#onRowsCame(), signal);
  }

  viewFrom(firstRows: number): View {
    const gameDate = this.#gameDate;
    const date = this.#paged?.gameDate === gameDate ? this.#paged?.date : gameDate;
    const limit = Math.min(MAX_ROWS, firstRows * 2 ** this.#doublings);
    return { period: this.#period, isAcrossBoards: this.#isAcrossBoards, date, limit };
  }

  /** The day of the run on show, or else of the next, unless that is today. */
  get #gameDate(): string | undefined {
    const { calendar, session } = this.#game.controller.shell;
    const info = session.played?.info;
    const date = info?.daily ? `${info.seed}` : calendar.day;
    return date && date < calendar.today ? date : undefined;
  }

  /** The viewer's own button has gone, so focus goes back to the one that opened it. */
  #onReplayClosed(): void {
    const id = this.#watched;
    this.#watched = undefined;
    const hasMovedOn =
      !this.#game.matches(':focus-within') && this.#game.ownerDocument.activeElement !== this.#game.ownerDocument.body;
    if (id && !hasMovedOn && this.#game.status !== 'started')
      void this.#panel.focus(`[data-row="${id}"] [part~=watch-button]`);
  }

  renderDates(lang: string): Content {
    const { table, today } = this.#board;
    if (!table || !today) return nothing;
    const { period, date = today.date } = this.#board.view;
    const short = (day: string) => dateText(day, lang, { day: 'numeric', month: 'short' });
    const [first, last] = 'from' in table ? [table.from, table.to] : [table.date, table.date];
    const text =
      first === last
        ? dateText(first, lang, { weekday: 'short', day: 'numeric', month: 'short' })
        : `${short(first)} – ${short(last)}`;
    // A button that is disabled outright would drop the focus.
    const arrow = (way: keyof typeof ARROWS, days: number, isEnd: boolean) => {
      const target = addDays(date, days);
      const go = () => isEnd || this.#go(period, target < today.date ? target : undefined);
      return html`<button
        type="button"
        class="icon"
        part="button ${way}-button"
        aria-label=${this.#panel.t(`board_${way}`)}
        aria-disabled=${isEnd}
        @click=${go}
      >
        ${icon(ARROWS[way])}
      </button>`;
    };
    return html`<div class="dates">
      ${arrow('earlier', -DAYS_IN[period], false)}
      <time datetime=${first} aria-live="polite" .textContent=${text}></time>
      ${arrow('later', DAYS_IN[period], last >= today.date)}
    </div>`;
  }

  renderTabs(): Content {
    const { today, table } = this.#board;
    const isNow = !table || !today || ('from' in table ? table.to : table.date) >= today.date;
    const tab = (period: View['period'], key: string) =>
      button(this.#panel.t(key), () => this.#go(period, undefined), {
        pressed: isNow && this.#period === period,
        part: `${period}-button`,
      });
    return html`<div class="tabs">${tab('day', 'board_today')}${tab('week', 'board_this_week')}</div>`;
  }

  renderRows(): Content {
    const { t } = this.#panel;
    const { table, today, failure } = this.#board;
    const note = (...keys: string[]) => html`<p class="note" .textContent=${keys.map((key) => t(key)).join(' ')}></p>`;
    if (!table) return today && failure ? note('board_unreachable') : nothing;
    const rule = this.#isAcrossBoards ? note('board_week_rule', 'board_games_add_up') : note('board_week_rule');
    const hasMore = table.next && table.next < MAX_ROWS;
    const isLocked = 'date' in table && !table.over && table.state !== 'finished';
    return [
      'from' in table && table.boards > 1 ? this.#renderScope() : nothing,
      'from' in table ? rule : nothing,
      'date' in table ? this.#renderDay(table, isLocked) : renderWeek(t, table),
      hasMore ? button(t('board_more'), () => this.#showMore(table.next!), { part: 'more-button' }) : nothing,
      table.around?.some(({ pending }) => pending) ? note('board_pending') : nothing,
      isLocked && table.rows.length ? note('board_locked') : nothing,
    ];
  }

  #renderScope(): Content {
    const { t } = this.#panel;
    const choices = [
      [false, t('board_this_game')],
      [true, t('board_all_games')],
    ] as const;
    const choose = (isAcrossBoards: boolean) => {
      this.#isAcrossBoards = isAcrossBoards;
      this.#go('week', this.#board.view.date);
    };
    return chooser(t('board_this_week'), choices, this.#isAcrossBoards, choose, 'scope');
  }

  #renderDay(day: Day, isLocked: boolean): Content {
    const open = (row: Row, how: 'watch' | 'race') => this.#open(day, row, how);
    return renderDay(this.#panel.t, day, {
      scoreText: (row) => this.#scoreText(row),
      open: isLocked ? undefined : open,
    });
  }

  #go(period: View['period'], date: string | undefined): void {
    this.#period = period;
    this.#paged = { date, gameDate: this.#gameDate };
    this.#awaitedRow = undefined;
    this.#doublings = 0;
    this.#panel.setError(undefined);
  }

  #showMore(shown: number): void {
    if (this.#board.view.limit <= shown) this.#doublings++;
    this.#awaitedRow = shown;
    this.#panel.setError(undefined);
  }

  /** The button has moved down or gone, so the focus that it had goes to the first new row. */
  #onRowsCame(): void {
    const index = this.#awaitedRow;
    if (index === undefined || this.#board.table!.rows.length <= index) return;
    this.#awaitedRow = undefined;
    if (this.#panel.hasFocus) void this.#panel.focus(`tbody tr:nth-child(${index + 1}) th`);
  }

  #scoreText(row: Row): string {
    return this.#game.controller.shell.words({ ...row, reason: '', durationMs: row.timeMs, assisted: false }).headline;
  }

  #open(day: Day, row: Row, how: 'watch' | 'race'): Promise<void> {
    const game = this.#game;
    const open = async () => {
      const replay = await this.#board.client.fetchReplay(day.date, row);
      const name = nameText(this.#panel.t, row);
      game.scrollIntoView({ block: 'nearest' });
      game.focus({ preventScroll: true });
      if (how === 'race') return void game.race(replay, name);
      if (await game.watch(replay, { name })) this.#watched = row.id;
    };
    return this.#panel.attempt(open, 'board_no_replay');
  }
}
