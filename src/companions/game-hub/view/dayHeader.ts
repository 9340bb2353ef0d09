import { html, nothing } from 'lit';
import { timeLeft } from '../../../shell/countdown.js';
import { dateText } from '../../../shell/kernel/texts/text.js';
import type { Content } from '../../../shell/view/widgets.js';
import type { Frame } from '../../Frame.js';
import { shareTextOf, type Day } from '../cards.js';
import type { Sharing } from '../Sharing.js';
import { streakBadge } from './cardList.js';

function progress({ texts: { t } }: Frame, { dailies, done }: Day): Content {
  return html`<p class="progress">
    <span class="pips">${dailies.map(({ state }) => html`<i class=${state}></i>`)}</span>
    <span .textContent=${t('hub_progress', { done, total: dailies.length })}></span>
  </p>`;
}

function farewell({ texts, surroundings }: Frame, day: Day, sharing: Sharing, link?: string): Content {
  const { t } = texts;
  const text = [shareTextOf(day, texts), link].filter(Boolean).join('\n');
  const outcome = sharing.outcomeOf(text);
  const left = timeLeft(...day.dailies.map(({ member }) => member.dailySeed));
  const share = () => sharing.share(text, surroundings.touch);
  return html`<div class="farewell">
      <p part="countdown" .textContent=${t('hub_tomorrow', left)}></p>
      <button
        type="button"
        class="primary"
        part="button share-button"
        aria-live="polite"
        @click=${share}
        .textContent=${t(outcome === 'copied' ? 'hub_copied' : 'hub_share')}
      ></button>
    </div>
    ${outcome === 'refused' ? html`<label>${t('hub_not_copied')}<textarea readonly .value=${text}></textarea></label>` : nothing}`;
}

/** The day, and how far the player is with it. Once it is done, the time until the next and a way to share it. */
export function dayHeader(frame: Frame, day: Day, sharing: Sharing, link?: string): Content {
  const { t } = frame.texts;
  const isDone = day.done === day.dailies.length;
  const date = dateText(day.date, frame.locale, { weekday: 'long', day: 'numeric', month: 'long' });
  return html`<div class="day ${isDone ? 'done' : ''}" part="day">
    <div class="heading">
      <h2 part="title" tabindex="-1" .textContent=${t(isDone ? 'hub_all_done' : 'hub_title')}></h2>
      <p><span .textContent=${date}></span>${streakBadge(t, day.streak)}</p>
    </div>
    ${isDone ? farewell(frame, day, sharing, link) : progress(frame, day)}
  </div>`;
}
