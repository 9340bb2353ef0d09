import { html, nothing, type LitElement } from 'lit';
import type { Translate } from '../../shell/kernel/texts/text.js';
import { button, type Content } from '../../shell/view/widgets.js';
import type { Account } from './Account.js';

export const MAX_NAME_LENGTH = 40;
/** As the service has it: a name needs something that can be seen. */
const VISIBLE = /[^\s\p{M}\p{Cc}\p{Default_Ignorable_Code_Point}]/u;

export interface AccountModel {
  t: Translate;
  account: Account;
  /** The site's or our own, if the player has one yet. */
  token?: string;
  /** Whether the name is the player's to choose, and not their account's or the page's. */
  choosesName: boolean;
}

/** The player's name, and the way to change it or to delete their data. */
export class AccountPanel {
  readonly #host: LitElement;
  #step?: 'rename' | 'confirm' | 'failed';

  constructor(host: LitElement) {
    this.#host = host;
  }

  /** Takes a name that has been typed, as when the player presses Play without Save. */
  saveTypedName(account: Account): void {
    const name = this.#host.renderRoot.querySelector('input')?.value.trim();
    if (name && VISIBLE.test(name)) account.rename(name);
  }

  renderForm({ t, account, choosesName }: AccountModel): Content {
    if (!choosesName || (account.name && this.#step !== 'rename')) return nothing;
    const onSubmit = (event: Event) => {
      event.preventDefault();
      this.saveTypedName(account);
      if (account.name) void this.#go(undefined, '[part~=rename-button]');
    };
    return html`<form part="name-form" @submit=${onSubmit}>
      <label for="name">${t('board_ask_name')}</label>
      <input
        id="name"
        part="name-input"
        required
        maxlength=${MAX_NAME_LENGTH}
        autocomplete="nickname"
        enterkeyhint="done"
        .value=${account.name ?? ''}
        @keydown=${keepFromPage}
        @keypress=${keepFromPage}
      />
      <button part="button save-button">${t('board_save')}</button>
    </form>`;
  }

  renderFooter({ t, account, token, choosesName }: AccountModel): Content {
    const link = (key: string, part: string, onClick: () => unknown) => button(t(key), onClick, { look: 'link', part });
    if (token && this.#step === 'confirm') {
      return html`<div class="confirm" role="group" aria-labelledby="question">
        <p id="question">${t('board_confirm_delete')}</p>
        ${button(t('board_delete_yes'), () => this.#delete(account, token), { look: 'danger', part: 'confirm-button' })}
        ${button(t('board_cancel'), () => this.#go(undefined, '[part~=delete-button]'), { part: 'cancel-button' })}
      </div>`;
    }
    const canRename = choosesName && account.name && this.#step !== 'rename';
    if (!canRename && !token) return nothing;
    return html`<div class="links">
        ${canRename ? link('board_rename', 'rename-button', () => this.#go('rename', 'input')) : nothing}
        ${token ? link('board_delete', 'delete-button', () => this.#go('confirm', '[part~=cancel-button]')) : nothing}
      </div>
      ${this.#step === 'failed' ? html`<p class="error" role="alert">${t('board_not_deleted')}</p>` : nothing}`;
  }

  /** The button that was pressed goes, so focus is given to what follows it. */
  async #go(step: 'rename' | 'confirm' | 'failed' | undefined, focus: string): Promise<void> {
    this.#step = step;
    this.#host.requestUpdate();
    await this.#host.updateComplete;
    this.#host.renderRoot.querySelector<HTMLElement>(focus)?.focus({ preventScroll: step !== 'rename' });
  }

  #delete(account: Account, token: string): Promise<void> {
    return account.delete(token).then(
      () => this.#go(undefined, 'h2'),
      () => this.#go('failed', '[part~=delete-button]'),
    );
  }
}

/** A page's one-key shortcuts cannot see that the key is typed into a field, since that is in a shadow root. */
function keepFromPage(event: KeyboardEvent): void {
  if (event.key.length === 1 && !event.ctrlKey && !event.metaKey) event.stopPropagation();
}
