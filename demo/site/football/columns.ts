import type { SquadColumn } from 'arcade-elements/football-sim/engine';
import { html, nothing } from 'lit';

const FIELD_NAMES: Partial<Record<NonNullable<SquadColumn['field']>, string>> = {
  firstName: 'first name',
  lastName: 'surname',
  colors: 'colours',
  lineHeight: 'line height',
};

const nameOf = ({ column, header }: SquadColumn) => header || `column ${column}`;

/** Which column of the spreadsheet was taken for what, and which were ignored. */
export function columnList(columns: SquadColumn[]) {
  const ignored = columns.filter(({ field }) => !field).map(nameOf);
  const taken = (column: SquadColumn) =>
    column.field &&
    html`<li><b translate="no">${nameOf(column)}</b> → ${FIELD_NAMES[column.field] ?? column.field}</li>`;
  return html`<div class="columns note" tabindex="0" role="group" aria-label="How the columns were read">
    <ul>
      ${columns.map(taken)}
    </ul>
    ${ignored.length ? html`<p>Ignored: <span translate="no">${ignored.join(', ')}</span></p>` : nothing}
  </div>`;
}
