// The player's name, and the ways to change it, to take it to another device, and to delete their data.
import { html, nothing } from 'lit';
import { button, type Content } from '../../../shell/view/widgets.js';
import type { BoardClient } from '../service/BoardClient.js';
import { isName, renderField, type Field } from './fields.js';
import type { Panel } from './Panel.js';

const MINUTE_MS = 60_000;

export function renderNameForm(panel: Panel, { account }: BoardClient, cancel?: Field['cancel']): Content {
  const { t } = panel;
  function onSubmit(name: string): void {
    if (!isName(name)) return panel.setError('board_bad_name');
    account.rename(name);
    panel.setError(undefined);
    if (cancel) panel.close();
    else void panel.focus('[part~=rename-button]');
  }
  const field = { name: 'name', label: t('board_ask_name'), value: account.name, submit: t('board_save') };
  return renderField({ ...field, autocomplete: 'nickname', onSubmit, cancel });
}

function openRename(panel: Panel, client: BoardClient): void {
  const { t } = panel;
  const body = () => renderNameForm(panel, client, { label: t('board_cancel'), run: () => panel.close() });
  panel.open({ title: () => t('board_rename'), body }, { opener: 'rename-button', focus: 'input' });
}

function openDevices(panel: Panel, { account }: BoardClient): void {
  const { t } = panel;
  let issued: { code: string; expiresInMs: number } | undefined;
  const issue = () => panel.attempt(async () => (issued = await account.issueCode()));
  function redeem(code: string): void {
    const work = () => account.redeemCode(code).then(() => panel.close());
    // The token is all that this browser's own player has.
    if (account.token)
      panel.confirm({ title: t('board_devices'), text: t('board_code_replaces'), yes: t('board_use_code') }, work);
    else void panel.attempt(work);
  }
  const renderIssue = () =>
    html`${button(t('board_show_code'), issue)}
      <div role="status">
        ${
          issued &&
          html`<p class="code" translate="no" .textContent=${issued.code}></p>
            <p class="note" .textContent=${t('board_code_about', { minutes: issued.expiresInMs / MINUTE_MS })}></p>`
        }
      </div>`;
  const body = () => [
    html`<p class="note" .textContent=${t('board_devices_about')}></p>`,
    account.token ? renderIssue() : nothing,
    renderField({ name: 'code', label: t('board_ask_code'), submit: t('board_use_code'), onSubmit: redeem }),
    html`<p class="note" .textContent=${t('board_code_where')}></p>`,
  ];
  panel.open({ title: () => t('board_devices'), body }, { opener: 'device-button' });
}

function openDelete(panel: Panel, client: BoardClient): void {
  const { t } = panel;
  const question = { title: t('board_delete'), text: t('board_confirm_delete'), yes: t('board_delete_yes') };
  panel.confirm({ ...question, opener: 'delete-button', outageKey: 'board_not_deleted' }, () =>
    client.deletePlayer().then(() => panel.close()),
  );
}

export interface AccountOffers {
  /** The name is the player's to choose, and not their account's or the page's. */
  choosesName: boolean;
  /** The player is known by a token of the service's own. */
  signsUp: boolean;
}

export function renderAccountLinks(
  panel: Panel,
  client: BoardClient,
  { choosesName, signsUp }: AccountOffers,
): Content {
  const link = (key: string, part: string, open: typeof openRename) =>
    button(panel.t(key), () => open(panel, client), { look: 'link', part });
  return html`<div class="links">
    ${choosesName && client.account.name ? link('board_rename', 'rename-button', openRename) : nothing}
    ${signsUp ? link('board_devices', 'device-button', openDevices) : nothing}
    ${client.token ? link('board_delete', 'delete-button', openDelete) : nothing}
  </div>`;
}
