import { html, nothing } from 'lit';
import type { GameTypes } from '../../core/types.js';
import { clockText, dateText } from '../locales/text.js';
import type { GameModel } from '../model.js';
import type { GameResult } from '../storage/results.js';
import { closeButton } from './buttons.js';
import { transferButtons } from './transfer.js';
import { card, figureTable, stat, type Content } from './widgets.js';

const CHART_BARS = 20;

const dayOf = ({ daily, seed, finishedAt }: GameResult): string =>
  daily ? `${seed}` : new Date(finishedAt).toLocaleDateString('sv');

/** The latest results, oldest first: a puzzle's winning times, or any other game's scores. */
function chart<G extends GameTypes>({ t, record }: GameModel<G>): Content {
  const { results, isTimed } = record;
  const shown = results
    .filter(({ outcome }) => !isTimed || outcome === 'won')
    .slice(0, CHART_BARS)
    .reverse();
  if (!shown.length) return nothing;
  const values = shown.map((result) => (isTimed ? result.durationMs : result.score));
  const textOf = (value: number) => (isTimed ? clockText(value) : t.number(value));
  const most = Math.max(1, ...values);
  const title = t(isTimed ? 'chart_times' : 'chart_scores');
  const bar = (value: number) => html`<i title=${textOf(value)} .style=${`height:${(100 * value) / most}%`}></i>`;
  return html`<h3>${title}</h3>
    <div class="chart" part="chart" role="img" aria-label="${title}: ${values.map(textOf).join(', ')}">
      <small translate="no">${textOf(most)}</small>${values.map(bar)}
    </div>`;
}

function bests<G extends GameTypes>(game: GameModel<G>): Content {
  const { t, record, preferences } = game;
  const rows = record.bests.map(
    (result) =>
      html`<tr>
        <th scope="row">
          ${dateText(dayOf(result), preferences.textLang)}${result.assisted ? `, ${t('assisted')}` : ''}
        </th>
        <td>${clockText(result.durationMs)}</td>
        <td><b>${game.resultText(result)}</b></td>
      </tr>`,
  );
  if (!rows.length) return nothing;
  return html`<h3 part="best">${t('best')}</h3>
    <table part="best" aria-label=${t('best')}>
      ${rows}
    </table>`;
}

export function statisticsScreen<G extends GameTypes>(game: GameModel<G>): Content {
  const { t, record } = game;
  const { played, won, streak, bestStreak } = record.statistics;
  const totals = {
    played,
    won,
    ...((game.calendar.day || bestStreak) && { current_streak: streak, best_streak: bestStreak }),
  };
  const figures = record.figures.map(([key, value]) => [t(key), value] as const);
  return card(
    'stats',
    t('my_statistics'),
    html`${closeButton(game)}
      <div class="totals" part="totals">
        ${Object.entries(totals).map(([name, value]) => stat(t, { name: `total-${name}`, value }, `total_${name}`))}
      </div>
      ${chart(game)}${figureTable(t, figures)}`,
    [bests(game), transferButtons(game)],
    'scrolls',
  );
}
