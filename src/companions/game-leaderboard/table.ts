import { html, nothing } from 'lit';
import { clockText, type Translate } from '../../shell/kernel/texts/text.js';
import { button, ICONS, type Content } from '../../shell/view/widgets.js';
import type { Day, Row } from './api.js';

export interface TableModel {
  t: Translate;
  day: Day;
  scoreText(row: Row): string;
  /** Unset while the replays are locked. */
  watch?(row: Row): unknown;
  race?(row: Row): unknown;
}

const FLAG = 'M6 21V4M6 5h12l-3 4 3 4H6';
const PODIUM = 3;

function renderRow({ t, day, scoreText, watch, race }: TableModel, row: Row, isAfterGap: boolean): Content {
  const { place, name, you } = row;
  const offer = (action: ((row: Row) => unknown) | undefined, kind: string, icon: string) =>
    action && place
      ? button(t(`board_${kind}`, { name }), () => action(row), { look: 'icon', icon, part: `${kind}-button` })
      : nothing;
  return html`<tr
    part="row ${you ? 'own-row' : ''}"
    class=${isAfterGap ? 'gap' : ''}
    aria-current=${you ? 'true' : nothing}
  >
    <td class="place ${place && place <= PODIUM ? 'podium' : ''}">
      <b translate="no" .textContent=${t.number(place ?? '–')}></b>
    </td>
    <th scope="row">
      <span class="who">
        <bdi translate="no" title=${name} .textContent=${name}></bdi>
        ${you ? html`<small .textContent=${t('board_you')}></small>` : nothing}
      </span>
    </th>
    <td class="score" translate="no" .textContent=${scoreText(row)}></td>
    ${day.timeBreaksTies ? html`<td class="time" translate="no" .textContent=${clockText(row.timeMs)}></td>` : nothing}
    ${watch ? html`<td class="actions">${offer(watch, 'watch', ICONS.play)}${offer(race, 'race', FLAG)}</td>` : nothing}
  </tr>`;
}

/** The top rows, and then those around the player that are not among them. */
export function renderTable(model: TableModel): Content {
  const { t, day, watch } = model;
  const { rows, around = [] } = day;
  const isOnTop = (row: Row) => rows.some(({ id }) => id === row.id);
  const own = around.find(({ you }) => you);
  const below = own && !isOnTop(own) ? around.filter((row) => !isOnTop(row)) : [];
  if (!rows.length && !below.length) return html`<p class="empty">${t('board_empty')}</p>`;
  return html`<table part="table" aria-labelledby="title">
    <thead>
      <tr>
        <th scope="col" class="place"><span class="unseen">${t('board_place')}</span></th>
        <th scope="col" class="name">${t('board_name')}</th>
        <th scope="col">${t('board_score')}</th>
        ${day.timeBreaksTies ? html`<th scope="col">${t('board_time')}</th>` : nothing}
        ${watch ? html`<th scope="col"><span class="unseen">${t('board_replay')}</span></th>` : nothing}
      </tr>
    </thead>
    <tbody>
      ${rows.map((row) => renderRow(model, row, false))}
      ${below.map((row) => renderRow(model, row, row === around[0] && row.place !== rows.length + 1))}
    </tbody>
  </table>`;
}
