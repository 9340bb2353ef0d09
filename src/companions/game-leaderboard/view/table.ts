import { html, nothing } from 'lit';
import { clockText, type Translate } from '../../../shell/kernel/texts/text.js';
import { button, ICONS, type Content } from '../../../shell/view/widgets.js';
import type { Day, Placed, Row, Table, Week, WeekRow } from '../service/api.js';
import { nameText, renderName } from './fields.js';

const FLAG = 'M6 21V4M6 5h12l-3 4 3 4H6';
const PODIUM = 3;
/** The points for first place on one board. */
const DAYS_MOST = 100;

interface Column<Kind> {
  /** Gives the cell's class and, as a key, the heading. */
  name: 'score' | 'time' | 'days' | 'points' | 'replay';
  cell(row: Kind): Content;
}

const figure = (text: string) => html`<span translate="no" .textContent=${text}></span>`;

function renderRow<Kind extends Placed>(
  t: Translate,
  columns: Column<Kind>[],
  row: Kind,
  isAfterGap: boolean,
): Content {
  const { place, you } = row;
  return html`<tr
    part="row ${you ? 'own-row' : ''}"
    class=${isAfterGap ? 'gap' : ''}
    data-row=${'id' in row ? row.id : nothing}
    aria-current=${you ? 'true' : nothing}
  >
    <td class="place ${place && place <= PODIUM ? 'podium' : ''}">
      <b translate="no" .textContent=${t.number(place ?? '–')}></b>
    </td>
    <th scope="row" tabindex="-1">${renderName(t, row)}</th>
    ${columns.map(({ name, cell }) => html`<td class=${name}>${cell(row)}</td>`)}
  </tr>`;
}

/** The top rows, and then those around the player that are not among them. */
function renderTable<Kind extends Placed>(
  t: Translate,
  { rows, around = [] }: Table<Kind>,
  columns: Column<Kind>[],
): Content {
  // A week's rows have no id, and namesakes have tags.
  const isOnTop = (row: Kind) =>
    rows.some(({ place, name, tag }) => place === row.place && name === row.name && tag === row.tag);
  const below = rows.some(({ you }) => you) ? [] : around.filter((row) => !isOnTop(row));
  if (!rows.length && !below.length) return html`<p class="empty">${t('board_empty')}</p>`;
  const heading = ({ name }: Column<Kind>) =>
    name === 'replay'
      ? html`<th scope="col" class="replay">
          <span class="unseen">${t('board_replay')}</span><small>${t('board_watch_column')}</small
          ><small>${t('board_race_column')}</small>
        </th>`
      : html`<th scope="col">${t(`board_${name}`)}</th>`;
  return html`<table part="table" aria-labelledby="title">
    <thead>
      <tr>
        <th scope="col" class="place"><span class="unseen">${t('board_place')}</span></th>
        <th scope="col" class="name">${t('board_name')}</th>
        ${columns.map(heading)}
      </tr>
    </thead>
    <tbody>
      ${rows.map((row) => renderRow(t, columns, row, false))}
      ${below.map((row) => renderRow(t, columns, row, row === around[0] && row.place !== rows.length + 1))}
    </tbody>
  </table>`;
}

export interface DayActions {
  scoreText(row: Row): string;
  /** Unset while the replays are locked. */
  open?(row: Row, how: 'watch' | 'race'): unknown;
}

export function renderDay(t: Translate, day: Day, { scoreText, open }: DayActions): Content {
  const offer = (row: Row, how: 'watch' | 'race', icon: string) =>
    button(t(`board_${how}`, { name: nameText(t, row) }), () => open?.(row, how), {
      look: 'icon',
      icon,
      part: `${how}-button`,
    });
  const isTimed = day.rankBy === 'time';
  const columns: Column<Row>[] = [];
  if (!isTimed)
    columns.push({ name: 'score', cell: (row) => figure(day.timeBreaksTies ? t.number(row.score) : scoreText(row)) });
  if (day.timeBreaksTies) {
    columns.push({
      name: 'time',
      cell: (row) => figure(isTimed && row.outcome !== 'won' ? '–' : clockText(row.timeMs)),
    });
  }
  if (open) {
    columns.push({
      name: 'replay',
      cell: (row) => (row.place ? [offer(row, 'watch', ICONS.play), offer(row, 'race', FLAG)] : nothing),
    });
  }
  return renderTable(t, day, columns);
}

export function renderWeek(t: Translate, week: Week): Content {
  const tallest = Math.max(DAYS_MOST, ...[...week.rows, ...(week.around ?? [])].flatMap(({ days }) => days));
  function renderDays({ days }: WeekRow): Content {
    const label = t('board_days_played', { count: days.filter(Boolean).length });
    const bar = (points: number) =>
      html`<i class=${points ? 'played' : ''} .style=${`--share:${points / tallest}`}></i>`;
    return html`<span role="img" aria-label=${label} title=${days.join(' · ')}>${days.map(bar)}</span>`;
  }
  return renderTable(t, week, [
    { name: 'days', cell: renderDays },
    { name: 'points', cell: ({ points }) => figure(t.number(points)) },
  ]);
}
