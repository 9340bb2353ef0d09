// The choice of a club, and the question before a new start.
import { html, nothing } from 'lit';
import { button, note, type Content } from '../../../shell/view/widgets.js';
import type { Other } from '../play/Career.js';
import { emblem, type Model } from './model.js';

export function clubsSheet(model: Model): Content {
  const { t, career, open } = model;
  const choose = (club: string | null) => () => {
    career.choose(club);
    open();
  };
  const tiles = career.season.setup.entrants.map(
    ({ sheet, rated, rating }) =>
      html`<button
        type="button"
        part="club"
        aria-pressed=${sheet.name === career.saved.club}
        @click=${choose(sheet.name)}
      >
        ${emblem(model, sheet.name)}<span translate="no" .textContent=${sheet.name}></span>
        ${rated ? html`<small>${t('rating')} ${Math.round(rating)}</small>` : nothing}
      </button>`,
  );
  return html`<div class="clubs">${tiles}</div>
    <div class="ways">${button(t('follow_all'), choose(null), { part: 'follow-button' })}</div>`;
}

export function restartSheet({ t, career, matchday, open }: Model): Content {
  const then = (work: () => void) => () => {
    matchday.cancel();
    work();
    matchday.live.check();
    matchday.notice = undefined;
    open();
  };
  function other({ name, saved: { club, progress } }: Other): Content {
    const label = `${club ?? t('follow_all')} · ${t('season', { season: progress.honours.length + 1 })}`;
    return button(
      label,
      then(() => career.switchTo(name)),
      { part: 'other-button' },
    );
  }
  const { others } = career;
  return html`<p>${t('restart_warning')}</p>
    <div class="ways">
      ${button(t('keep_going'), () => open(), { look: 'primary' })}
      ${button(
        t('restart'),
        then(() => career.startAgain()),
        { part: 'confirm-button' },
      )}
    </div>
    ${others.length ? [note(t('others')), others.map(other)] : nothing}`;
}
