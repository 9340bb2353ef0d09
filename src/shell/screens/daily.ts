import { html, nothing } from 'lit';
import type { GameTypes } from '../../core/types.js';
import { dateText } from '../locales/text.js';
import type { GameModel } from '../model.js';
import { button, type Content } from './widgets.js';

const HOUR_MINUTES = 60;

/** Names a past day that has been opened, with the way back to today. */
export function pastDayNote<G extends GameTypes>({ t, calendar, commands, preferences }: GameModel<G>): Content {
  const { day, today } = calendar;
  if (!day || day === today) return nothing;
  return html`<div class="row record-links" part="past-day">
    <b>${dateText(day, preferences.textLang)}</b>
    ${button(t('to_today'), () => commands.openDay(today), { look: 'link', part: 'today-button' })}
  </div>`;
}

export const doneNote = <G extends GameTypes>(game: GameModel<G>): Content =>
  game.calendar.day === game.calendar.today ? html`<p>${game.t('daily_done')}</p>` : pastDayNote(game);

/** The time to the next daily, while today's is on show. */
export function countdown<G extends GameTypes>({ t, calendar }: GameModel<G>): Content {
  if (calendar.day !== calendar.today) return nothing;
  const { minutesLeft } = calendar;
  const left = { hours: Math.floor(minutesLeft / HOUR_MINUTES), minutes: minutesLeft % HOUR_MINUTES };
  return html`<p class="note" part="countdown" .textContent=${t('next_daily', left)}></p>`;
}
