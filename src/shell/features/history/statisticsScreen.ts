import { css, html, nothing } from 'lit';
import type { GameTypes } from '../../../core/types.js';
import type { Shell } from '../../game.js';
import type { Ending } from '../../kernel/session/Recorder.js';
import type { GameResult } from '../../kernel/store/results.js';
import { statisticsOf } from '../../kernel/store/statistics.js';
import { clockText, dateText, type Translate } from '../../kernel/texts/text.js';
import { closeButton } from '../../view/actions.js';
import { figureTable } from '../../view/figures.js';
import { card, note, stat, type Content } from '../../view/widgets.js';
import { bestOfAll, bestResults, firstResults, TABLE_ROWS, type RankedResult } from './bests.js';

const CHART_BARS = 20;

export const statisticsStyles = css`
  .totals {
    display: flex;
    justify-content: space-around;
    width: 100%;
  }
  .totals b {
    font-size: 24px;
  }
  .chart {
    display: flex;
    align-items: end;
    gap: 3px;
    width: 100%;
    height: 56px;
    border-bottom: 1px solid var(--_border);
  }
  .chart small {
    align-self: start;
    padding-right: 4px;
    color: var(--_muted);
    font-size: 11px;
    line-height: 1;
  }
  .chart i {
    flex: 0 1 32px;
    min-height: 2px;
    border-radius: 3px 3px 0 0;
    background: var(--_accent);
    forced-color-adjust: none;
  }
  [part='best'] th {
    white-space: normal;
  }
`;

const dayOf = ({ daily, seed, finishedAt }: GameResult): string =>
  daily ? `${seed}` : new Date(finishedAt).toLocaleDateString('sv');

/** Results that share a measure, and what sets their heading apart if there are others. */
interface Mode {
  results: GameResult[];
  suffix: string;
}

function byMode<G extends GameTypes>(shell: Shell<G>, all: readonly GameResult[]): Mode[] {
  const names = all.map((result) => shell.words(result).mode);
  const modes = [...new Set(names)];
  return modes.map((mode) => ({
    results: all.filter((_, i) => names[i] === mode),
    suffix: modes.length > 1 ? ` · ${mode}` : '',
  }));
}

/** The latest first tries, oldest first: winning times where those are the measure, and otherwise scores. */
function chart<G extends GameTypes>(shell: Shell<G>, { results, suffix }: Mode): Content {
  const { t, game } = shell;
  const isToldByTime = (result: GameResult) => shell.words(result).headline === clockText(result.durationMs);
  const isTimed = game.rules.timeBreaksTies || results.some(isToldByTime);
  const shown = results
    .filter(({ outcome }) => !isTimed || outcome === 'won')
    .slice(0, CHART_BARS)
    .reverse();
  if (!shown.length) return nothing;
  const values = shown.map((result) => (isTimed ? result.durationMs : result.score));
  const textOf = (value: number) => (isTimed ? clockText(value) : t.number(value));
  const most = Math.max(1, ...values);
  const title = t(isTimed ? 'chart_times' : 'chart_scores') + suffix;
  const bar = (value: number) => html`<i title=${textOf(value)} .style=${`height:${(100 * value) / most}%`}></i>`;
  return html`<h3>${title}</h3>
    <div class="chart" part="chart" role="img" aria-label="${title}: ${values.map(textOf).join(', ')}">
      <small translate="no">${textOf(most)}</small>${values.map(bar)}
    </div>`;
}

function resultsTable<G extends GameTypes>(
  shell: Shell<G>,
  title: string,
  rows: [string, GameResult][],
  current?: GameResult,
): Content {
  if (!rows.length) return nothing;
  const row = ([label, result]: [string, GameResult]) => {
    const { headline } = shell.words(result);
    const time = clockText(result.durationMs);
    return html`<tr aria-current=${result.finishedAt === current?.finishedAt || nothing}>
      <th scope="row">${label}</th>
      <td>${time === headline ? nothing : time}</td>
      <td><b>${headline}</b></td>
    </tr>`;
  };
  return html`<h3 part="best">${title}</h3>
    <table part="best" aria-label=${title}>
      ${rows.map(row)}
    </table>`;
}

/** The top of the table that a result is in, and its own row wherever it came. */
export function leagueTable<G extends GameTypes>(shell: Shell<G>, { result, counts }: Ending): Content {
  const { t, results, game } = shell;
  const isThis = (row: GameResult) => row.finishedAt === result.finishedAt;
  const shown = bestResults(results.all, result, game.rules).filter((row, i) => i < TABLE_ROWS || isThis(row));
  if (!counts) return nothing;
  let key = result.attempt > 1 ? 'best_repeated' : 'best';
  if (result.assisted) key = 'best_assisted';
  const title = [t(key), shell.words(result).level].filter(Boolean).join(' · ');
  const nameOf = (row: RankedResult) => `${row.place}. ${row.player ?? t(isThis(row) ? 'this_run' : 'you')}`;
  return resultsTable(
    shell,
    title,
    shown.map((row) => [nameOf(row), row]),
    result,
  );
}

function overallTable<G extends GameTypes>(shell: Shell<G>, { results, suffix }: Mode): Content {
  const { t, game, preferences } = shell;
  const labelOf = (result: GameResult) => {
    const date = dateText(dayOf(result), preferences.textLang);
    const caveats = [result.attempt > 1 && t('counts_repeat'), result.assisted && t('assisted')];
    return [date, shell.words(result).level, ...caveats].filter(Boolean).join(' · ');
  };
  return resultsTable(
    shell,
    t('best') + suffix,
    bestOfAll(results, game.rules).map((result) => [labelOf(result), result]),
  );
}

const gradeNote = (t: Translate, { rating }: Ending): Content =>
  rating && note(`${t('stars', { count: rating.stars })} · ${t('grade', { grade: rating.grade })} (D < C < B < A < S)`);

/** The player's statistics. Opened from a result, it leads with that result's breakdown and its table. */
export function statisticsScreen<G extends GameTypes>(shell: Shell<G>, ending?: Ending): Content {
  const { t, game, play, results, calendar, screens, session, run } = shell;
  const { played, won, streak, bestStreak } = statisticsOf(results.history, results.all, calendar.today);
  const totals = {
    played,
    won,
    ...((calendar.day || bestStreak) && { current_streak: streak, best_streak: bestStreak }),
  };
  const firsts = firstResults(results.all);
  const overall = html`<div class="totals" part="totals">
      ${Object.entries(totals).map(([name, value]) => stat(t, { name: `total-${name}`, value }, `total_${name}`))}
    </div>
    ${byMode(shell, firsts).map((mode) => chart(shell, mode))}
    ${firsts.length ? figureTable(t, game.figures?.(firsts, t) ?? [], 'breakdown figures') : nothing}`;
  const transfer = screens.additionsTo('records').map((addition) => addition());
  if (!ending) {
    const tables = byMode(shell, results.all).map((mode) => overallTable(shell, mode));
    return card('stats', t('my_statistics'), [closeButton(shell), overall], [tables, transfer], 'scrolls');
  }
  const breakdown = run && ending === session.ending ? play.result?.(run.sim, ending).details?.() : nothing;
  const statistics = [html`<h3>${t('my_statistics')}</h3>`, overall, transfer];
  return card(
    'stats',
    t('details'),
    [closeButton(shell), breakdown, gradeNote(t, ending), leagueTable(shell, ending)],
    statistics,
    'scrolls',
  );
}
