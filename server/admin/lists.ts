// The names that wait for the owner, and all that is hidden.
import { html, nothing, type TemplateResult } from 'lit';
import type { Hidden, Named, NameKind, Names } from './api.js';
import { action, badge, clockText, listOr, numberText, type Desk } from './widgets.js';

function renderNames({ api, change }: Desk, names: Names, offers: { approve?: true; reject?: true }): TemplateResult[] {
  const renderName = (kind: NameKind, named: Named) => {
    const { name } = named;
    const approve = () => change(api.setApproved(kind, named, true), `Others now see ${name}.`);
    const reject = () => change(api.setApproved(kind, named, false), `Others see a placeholder for ${name}.`);
    return html`<li>
      <span class="who"><bdi>${name}</bdi> ${kind === 'leagues' ? badge('League') : nothing}</span>
      <span class="actions">
        ${offers.approve && action('Approve', name, approve, 'accent')}
        ${offers.reject && action('Reject', name, reject)}
      </span>
    </li>`;
  };
  return (['players', 'leagues'] as const).flatMap((kind) => names[kind].map((named) => renderName(kind, named)));
}

export async function namesView(desk: Desk): Promise<TemplateResult> {
  const [flagged, rejected, approved] = await Promise.all(
    ['flagged', 'rejected', 'approved'].map((review) => desk.api.call<Names>(`names/${review}`)),
  );
  return html`<h1 tabindex="-1">Names</h1>
    <p class="lead">Others see a placeholder for a flagged name until you approve it. A new name is checked again.</p>
    <h2>Flagged</h2>
    ${listOr('No name is waiting.', renderNames(desk, flagged, { approve: true, reject: true }))}
    <h2>Rejected</h2>
    ${listOr('None.', renderNames(desk, rejected, { approve: true }))}
    <h2>Approved</h2>
    ${listOr('None.', renderNames(desk, approved, { reject: true }))}`;
}

export async function hiddenView({ api, change, watch }: Desk): Promise<TemplateResult> {
  const { players, rows } = await api.call<Hidden>('hidden');
  const renderPlayer = ({ id, name: given }: Named) => {
    const name = given || 'A deleted player';
    const show = () => change(api.setHidden('players', id, false), `${name} is no longer hidden.`);
    return html`<li>
      <span class="who"><bdi>${name}</bdi> <small>${id}</small></span>
      <span class="actions">${action('Show player', name, show, 'wide')}</span>
    </li>`;
  };
  const renderRow = (row: Hidden['rows'][number]) => {
    const { id, name, board, date } = row;
    const show = () => change(api.setHidden('rows', id, false), `The row of ${name} is no longer hidden.`);
    return html`<li>
      <span class="who"><bdi>${name}</bdi> <a href="#days/${board}/${date}">${board}, ${date}</a></span>
      <span class="result"><b>${numberText(row.score)}</b> <small>${clockText(row.timeMs)}</small></span>
      <span class="actions"
        >${action('Watch', name, () => watch(row), 'accent')} ${action('Show row', name, show)}</span
      >
    </li>`;
  };
  return html`<h1 tabindex="-1">Hidden</h1>
    <p class="lead">A hidden player stays off every board, on later days too, even if they delete their data.</p>
    <h2>Players</h2>
    ${listOr('No player is hidden.', players.map(renderPlayer))}
    <h2>Rows</h2>
    ${listOr('No row is hidden.', rows.map(renderRow))}`;
}
