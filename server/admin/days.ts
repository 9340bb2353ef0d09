import { html, nothing, type TemplateResult } from 'lit';
import type { DaySummary, Row } from './api.js';
import { action, badge, clockText, dateText, listOr, moreButton, numberText, type Desk } from './widgets.js';

const MINUTE_MS = 60_000;
const HOUR_MS = 3_600_000;

const renderCard = ({ board, date, rows, hidden }: DaySummary) =>
  html`<a class="card" href="#days/${board}/${date}">
    <span>${board}</span>
    <span
      ><b>${numberText(rows)}</b> ${rows === 1 ? 'row' : 'rows'}
      ${hidden ? badge(`${hidden} hidden`, 'bad') : nothing}</span
    >
  </a>`;

export async function daysView(desk: Desk): Promise<TemplateResult> {
  const { items, hasMore } = await desk.api.pages<DaySummary>('days', 'days', desk.pages);
  const dates = [...new Set(items.map(({ date }) => date))];
  const renderDate = (date: string) =>
    html`<h2>${dateText(date)}</h2>
      <div class="cards">${items.filter((day) => day.date === date).map(renderCard)}</div>`;
  return html`<h1 tabindex="-1">Days</h1>
    ${dates.length ? dates.map(renderDate) : html`<p class="empty">Nobody has played yet.</p>`}
    ${moreButton(desk, hasMore)}`;
}

const delayText = (ms: number) =>
  ms < 2 * HOUR_MS ? `${Math.round(ms / MINUTE_MS)} minutes` : `${Math.round(ms / HOUR_MS)} hours`;

function renderRow(desk: Desk, board: string, date: string, row: Row): TemplateResult {
  const { api, change } = desk;
  const { name, place, rowHidden, playerHidden } = row;
  const isMasked = row.review === 'flagged' || row.review === 'rejected';
  const toggleRow = () =>
    change(api.setHidden('rows', row.id, !rowHidden), `The row of ${name} is ${rowHidden ? 'no longer ' : ''}hidden.`);
  const togglePlayer = () =>
    change(
      api.setHidden('players', row.player, !playerHidden),
      `${name} is ${playerHidden ? 'no longer ' : ''}hidden.`,
    );
  const toggleName = () =>
    change(
      api.setApproved('players', { id: row.player, name }, isMasked),
      `Others now see ${isMasked ? '' : 'a placeholder for '}${name}.`,
    );
  return html`<li class=${place ? '' : 'unlisted'}>
    <span class="place">${place ? numberText(place) : '–'}</span>
    <span class="who">
      <bdi>${name}</bdi>
      ${row.tag ? html`<small>#${row.tag}</small>` : nothing}
      ${isMasked ? badge(`Name ${row.review}`, 'warning') : nothing}
      ${row.delayMs ? badge(`Delayed ${delayText(row.delayMs)}`, 'warning') : nothing}
      ${rowHidden ? badge('Row hidden', 'bad') : nothing} ${playerHidden ? badge('Player hidden', 'bad') : nothing}
    </span>
    <span class="result"><b>${numberText(row.score)}</b> <small>${row.outcome}, ${clockText(row.timeMs)}</small></span>
    <span class="actions">
      ${action('Watch', name, () => desk.watch({ ...row, board, date }), 'accent')}
      ${action(isMasked ? 'Approve name' : 'Mask name', name, toggleName, 'wide')}
      ${action(rowHidden ? 'Show row' : 'Hide row', name, toggleRow)}
      ${action(playerHidden ? 'Show player' : 'Hide player', name, togglePlayer, 'wide')}
    </span>
  </li>`;
}

export async function dayView(desk: Desk, board: string, date: string): Promise<TemplateResult> {
  const { items, hasMore } = await desk.api.pages<Row>(`boards/${board}/days/${date}`, 'rows', desk.pages);
  const rows = items.map((row) => renderRow(desk, board, date, row));
  return html`<h1 tabindex="-1">${board}</h1>
    <p class="lead">${dateText(date)}. A hidden row is seen only by its own player, and has no place.</p>
    ${listOr('Nobody has finished this day.', rows)} ${moreButton(desk, hasMore)}`;
}
