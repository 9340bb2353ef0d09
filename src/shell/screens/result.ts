import { html, nothing, type TemplateResult } from 'lit';
import { range } from '../../core/math.js';
import type { Rating } from '../../scoring/index.js';
import type { Ending } from '../RunController.js';
import { TABLE_ROWS } from '../storage/results.js';
import { clockText, type Translate } from '../locales/text.js';
import { stars, type Content } from './widgets.js';

const CONFETTI_COLORS = ['accent', 'success', 'star', 'danger', 'special'];

export const confetti = (): TemplateResult =>
  html`<div class="confetti" part="confetti">
    ${range(40).map(
      (i) =>
        html`<i
          .style=${`left:${(i * 61.8) % 100}%;background:var(--_${CONFETTI_COLORS[i % 5]});animation-delay:${(i * i * 137) % 900}ms`}
        ></i>`,
    )}
  </div>`;

export function ratingView(t: Translate, rating: Rating | null): Content {
  if (!rating) return nothing;
  const { stars: count, grade, kind, next, value } = rating;
  const gap = Math.ceil(Math.abs((next ?? value) - value));
  return html`<div class="row" part="rating">
      ${stars(count, t('stars', { count }))}
      <b class="grade" role="img" aria-label=${t('grade', { grade })} translate="no">${grade}</b>
    </div>
    ${(next !== null && html`<p class="note" part="next-star">${t(`next_star_${kind}`, { count: gap, time: clockText(gap * 1000) })}</p>`) || nothing}`;
}

/** The top of the table, and this run's row wherever it came. */
export function bestTable(t: Translate, { best, result, summary }: Ending): Content {
  if (!result) return nothing;
  const isThis = (row: { finishedAt: number }) => row.finishedAt === result.finishedAt;
  const shown = best.filter((row, i) => i < TABLE_ROWS || isThis(row));
  const title = t(summary.assisted ? 'best_assisted' : result.attempt > 1 ? 'best_repeated' : 'best');
  return html`<h3 part="best">${title}</h3>
    <table part="best" aria-label=${title}>
      ${shown.map(
        (row) =>
          html`<tr aria-current=${isThis(row) || nothing}>
            <th scope="row">${row.place}. ${row.player ?? t(isThis(row) ? 'this_run' : 'you')}</th>
            <td>${clockText(row.durationMs)}</td>
            <td><b>${row.score}</b></td>
          </tr>`,
      )}
    </table>`;
}

/** One line to paste anywhere. It names a daily game's date, so that friends can compare. */
export function shareText(t: Translate, { summary, rating, result }: Ending, headline: string): string {
  return [
    `${t('title')} ${result?.daily ? result.seed : ''}`.trim(),
    rating && '★'.repeat(rating.stars).padEnd(3, '☆'),
    headline,
    clockText(summary.durationMs),
    summary.assisted && t('assisted'),
  ]
    .filter(Boolean)
    .join(' · ');
}
