import { html, nothing, type CSSResultGroup } from 'lit';
import { readDate } from '../../core/calendar.js';
import { refuse, show } from '../../core/InputError.js';
import { sameJson } from '../../core/json.js';
import type { Input } from '../../shell/define.js';
import type { StartEvent } from '../../shell/kernel/page/beforeStartEvent.js';
import { onAbort } from '../../shell/kernel/page/host.js';
import type { DayState, GameCalendar } from '../../shell/kernel/store/statistics.js';
import { dateText } from '../../shell/kernel/texts/text.js';
import { icon, type Content } from '../../shell/view/widgets.js';
import { Companion } from '../Companion.js';
import type { Game } from '../GameLink.js';
import { guardStart, locksInput, type LockedDays, type Locks } from './locks.js';
import { en } from './locales/en.js';
import { addMonths, dateAfterKey, firstDayOf, monthOf, weeksOf } from './month.js';
import { styles } from './styles.js';
import { property } from 'lit/decorators.js';

/** Without `from`, the archive goes back this far. */
const EARLIEST = '2000-01-01';

const MARKS: Record<DayState, string> = {
  solved: 'M4 13l5 5L20 6',
  played: 'M6 6h12v12H6z',
  begun: 'M4 12h.5M12 12h.5M20 12h.5',
};
const LOCK = 'M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4';
const ARROWS = { previous: 'M15 5l-7 7 7 7', next: 'M9 5l7 7-7 7' };

const date = (raw: unknown, field: string): string =>
  readDate(String(raw)) ?? refuse(field, `${show(raw)} is not a date; use one such as 2027-01-31`);

/**
 * A month of a daily game: how far the player has come with each day, and the way to play it.
 *
 * @tag game-archive
 * @csspart month - The month's name.
 * @csspart previous-button - Shows the month before.
 * @csspart next-button - Shows the month after.
 * @csspart day - Each day. It also has one of the next four.
 * @csspart solved - A day that was won.
 * @csspart played - A day that was finished without a win.
 * @csspart begun - A day that was left unfinished.
 * @csspart unplayed - Any other day.
 * @csspart locked - A day that is locked, beside one of those four.
 * @csspart legend - The legend for the marks.
 */
export class GameArchive extends Companion {
  /** @internal */
  static override styles: CSSResultGroup = [Companion.styles, styles];

  /** The first day that can be played, such as `2027-01-01`. Unset, it is `2000-01-01`. */
  @property() from: Input<string>;

  /** Days that cannot be started: `past`, all but the last `7`, dates and ranges, or a function of the date. */
  @property({ converter: (value) => (value === '' ? 'past' : value) }) locked: Input<LockedDays>;

  #first = EARLIEST;
  #locks?: Locks;
  #calendar: GameCalendar | null = null;
  /** The day that has the grid's focus, and whose month is shown. */
  #cursor?: string;

  constructor() {
    super('game-archive', en);
  }

  /** @internal */
  protected onGame(game: Game | undefined, signal: AbortSignal): void {
    this.#cursor = undefined;
    if (!game) return;
    const follow = () => {
      if (!sameJson(game.calendar, this.#calendar)) this.requestUpdate();
    };
    // Midnight and other tabs show only as a render. In play that is every frame, and `game-stored` serves instead.
    const follower = {
      hostUpdated() {
        if (game.status !== 'started' && game.status !== 'replaying') follow();
      },
    };
    game.addController(follower);
    onAbort(signal, () => game.removeController(follower));
    game.addEventListener('game-stored', follow, { signal });
    game.addEventListener('game-before-start', (event) => this.#guard(event as StartEvent, game), { signal });
  }

  /** @internal */
  protected readInputs(): void {
    const { game } = this;
    const wasOpen = this.#calendar?.open;
    this.#first = this.read('from', date) ?? EARLIEST;
    this.#locks = this.read('locked', locksInput);
    this.#calendar = game?.calendar ?? null;
    if (this.#calendar?.open !== wasOpen) this.#cursor = this.#calendar?.open;
    if (game?.hasUpdated && !this.#calendar)
      this.refuse('for', `${show(this.for)} is not a daily game; give it seed="daily"`);
  }

  /** @internal */
  protected renderContent(): Content {
    if (!this.#calendar) return nothing;
    const { t, locale } = this;
    const cursor = this.#within(this.#cursor ?? this.#calendar.open);
    const weeks = weeksOf(cursor, firstDayOf(locale));
    const weekday = (day: string) =>
      html`<th scope="col" abbr=${dateText(day, locale, { weekday: 'long' })}>
        ${dateText(day, locale, { weekday: 'short' })}
      </th>`;
    const legend = Object.entries(MARKS).map(
      ([state, mark]) => html`<span class=${state}>${icon(mark)}${t(`day_${state}`)}</span>`,
    );
    if (this.#locks) legend.push(html`<span class="locked">${icon(LOCK)}${t('day_locked')}</span>`);
    return html`<header>
        ${this.#renderArrow('previous', cursor)}
        <h2
          id="month"
          part="month"
          aria-live="polite"
          .textContent=${dateText(cursor, locale, { month: 'long', year: 'numeric' })}
        ></h2>
        ${this.#renderArrow('next', cursor)}
      </header>
      <table role="grid" aria-labelledby="month" @keydown=${(event: KeyboardEvent) => this.#onKeyDown(event, cursor)}>
        <tr>
          ${weeks[0].map(weekday)}
        </tr>
        ${weeks.map(
          (week) =>
            html`<tr>
              ${week.map((day) => this.#renderDay(day, cursor))}
            </tr>`,
        )}
      </table>
      <p class="legend" part="legend">${legend}</p>`;
  }

  #renderArrow(way: keyof typeof ARROWS, cursor: string): Content {
    const target = this.#within(addMonths(cursor, way === 'next' ? 1 : -1));
    const isEnd = monthOf(target) === monthOf(cursor);
    // A button that is disabled outright would drop the focus at the last month.
    return html`<button
      type="button"
      class="icon"
      part="button ${way}-button"
      aria-label=${this.t(`${way}_month`)}
      aria-disabled=${isEnd}
      @click=${() => this.#moveTo(isEnd ? cursor : target)}
    >
      ${icon(ARROWS[way])}
    </button>`;
  }

  #renderDay(day: string, cursor: string): Content {
    if (monthOf(day) !== monthOf(cursor)) return html`<td></td>`;
    const { today, open, days } = this.#calendar!;
    const isOpen = day >= this.#first && day <= today;
    const state: DayState | undefined = days[day];
    const isLocked = isOpen && this.#locks?.(day, today);
    const said = [isOpen ? `day_${state ?? 'unplayed'}` : 'day_closed', ...(isLocked ? ['day_locked'] : [])];
    const label = `${dateText(day, this.locale, { dateStyle: 'full' })}: ${said.map((key) => this.t(key)).join(', ')}`;
    const marks = [state && icon(MARKS[state]), isLocked && html`<span class="locked">${icon(LOCK)}</span>`];
    return html`<td aria-selected=${day === open}>
      <button
        type="button"
        class=${state ?? ''}
        part="day ${state ?? 'unplayed'} ${isLocked ? 'locked' : ''}"
        data-date=${day}
        tabindex=${day === cursor ? 0 : -1}
        aria-label=${label}
        aria-current=${day === today ? 'date' : nothing}
        ?disabled=${!isOpen}
        @click=${() => this.#open(day)}
      >
        <span translate="no" .textContent=${`${new Date(day).getUTCDate()}`}></span
        ><span class="marks">${marks.filter(Boolean)}</span>
      </button>
    </td>`;
  }

  /** The page may have changed `locked` since the last render. While it is invalid, every past day is locked. */
  #guard(event: StartEvent, game: Game): void {
    const { day } = event.detail;
    const isLocked = () => {
      const locks = this.read('locked', locksInput);
      const { today } = game.controller.shell.calendar;
      return locks ? locks(day!, today) : !!this.locked && day! < today;
    };
    if (day) guardStart(event, isLocked, this.t('day_locked_text'));
  }

  /** The nearest day that can be played. */
  #within(day: string): string {
    const { today } = this.#calendar!;
    const notBefore = day < this.#first ? this.#first : day;
    return notBefore > today ? today : notBefore;
  }

  #moveTo(day: string): void {
    this.#cursor = this.#within(day);
    this.requestUpdate();
  }

  #open(day: string): void {
    const game = this.game!;
    this.#moveTo(day);
    // A second press on the day that is being played must not interrupt it.
    if (day !== this.#calendar!.open || game.status !== 'started') game.openDay(day);
    game.focus();
  }

  #onKeyDown(event: KeyboardEvent, cursor: string): void {
    const isShortcut = event.altKey || event.ctrlKey || event.metaKey;
    const target = isShortcut ? undefined : dateAfterKey(event, cursor, firstDayOf(this.locale));
    if (!target) return;
    event.preventDefault();
    event.stopPropagation();
    this.#moveTo(target);
    this.performUpdate();
    this.renderRoot.querySelector<HTMLElement>('td [tabindex="0"]')?.focus();
  }
}
