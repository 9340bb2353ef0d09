import { html, nothing, type TemplateResult } from 'lit';
import { range } from '../../core/math.js';
import type { GameTypes, Summary } from '../../core/types.js';
import type { Rating } from '../../scoring/index.js';
import type { GameModel } from '../model.js';
import type { Ending } from '../session/ending.js';
import { TABLE_ROWS, type GameResult } from '../storage/results.js';
import { clockText, type Translate } from '../locales/text.js';
import { MAX_STARS, stars, type Content } from './widgets.js';

const CONFETTI_COLORS = ['accent', 'success', 'star', 'danger', 'special'];
const CONFETTI_PIECES = 40;
/** Steps of the golden ratio spread the pieces evenly, and never in a visible pattern. */
const CONFETTI_STEP_PERCENT = 61.8;
const CONFETTI_DELAY_STEP_MS = 137;
const CONFETTI_LAST_DELAY_MS = 900;

function confettiPiece(i: number): TemplateResult {
  const left = (i * CONFETTI_STEP_PERCENT) % 100;
  const color = CONFETTI_COLORS[i % CONFETTI_COLORS.length];
  const delay = (i * i * CONFETTI_DELAY_STEP_MS) % CONFETTI_LAST_DELAY_MS;
  return html`<i .style=${`left:${left}%;background:var(--_${color});animation-delay:${delay}ms`}></i>`;
}

export const confetti = (): TemplateResult =>
  html`<div class="confetti" part="confetti">${range(CONFETTI_PIECES).map(confettiPiece)}</div>`;

/** What follows a game's `game_over` text is the cause of the loss, which gets a line of its own. */
export function resultTitle(game: Pick<GameModel<GameTypes>, 't' | 'endMessage'>, summary: Summary): string {
  const gameOver = game.t('game_over', { cause: '' }).trim();
  return game.endMessage(summary).replace(`${gameOver} `, (start) => `${start.trim()}\n`);
}

function nextStarNote(t: Translate, { kind, next, value }: Rating): Content {
  if (next === null) return nothing;
  const gap = Math.ceil(Math.abs(next - value));
  const text = t(`next_star_${kind}`, { count: gap, time: clockText(gap * 1000) });
  return html`<p class="note" part="next-star">${text}</p>`;
}

function tableTitle({ assisted, attempt }: GameResult): string {
  if (assisted) return 'best_assisted';
  return attempt > 1 ? 'best_repeated' : 'best';
}

export function ratingView(t: Translate, rating: Rating | null): Content {
  if (!rating) return nothing;
  const { stars: count, grade } = rating;
  return html`<div class="row" part="rating">
      ${stars(count, t('stars', { count }))}
      <b class="grade" role="img" aria-label=${t('grade', { grade })} translate="no">${grade}</b>
    </div>
    ${nextStarNote(t, rating)}`;
}

/** The top of the table, and this run's row wherever it came. */
export function bestTable(game: Pick<GameModel<GameTypes>, 't' | 'resultText'>, { best, result }: Ending): Content {
  if (!result) return nothing;
  const { t } = game;
  const isThis = (row: { finishedAt: number }) => row.finishedAt === result.finishedAt;
  const shown = best.filter((row, i) => i < TABLE_ROWS || isThis(row));
  const title = t(tableTitle(result));
  return html`<h3 part="best">${title}</h3>
    <table part="best" aria-label=${title}>
      ${shown.map(
        (row) =>
          html`<tr aria-current=${isThis(row) || nothing}>
            <th scope="row">${row.place}. ${row.player ?? t(isThis(row) ? 'this_run' : 'you')}</th>
            <td>${clockText(row.durationMs)}</td>
            <td><b>${game.resultText(row)}</b></td>
          </tr>`,
      )}
    </table>`;
}

/** One line to paste anywhere. It names a daily game's date, so that friends can compare. */
export function shareText(t: Translate, { summary, rating, result }: Ending, headline: string): string {
  return [
    `${t('title')} ${result?.daily ? result.seed : ''}`.trim(),
    rating && '★'.repeat(rating.stars).padEnd(MAX_STARS, '☆'),
    headline,
    clockText(summary.durationMs),
    summary.assisted && t('assisted'),
  ]
    .filter(Boolean)
    .join(' · ');
}
