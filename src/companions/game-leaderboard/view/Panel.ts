import { html, nothing, type LitElement } from 'lit';
import { snake, type Translate } from '../../../shell/kernel/texts/text.js';
import { button, ICONS, type Content } from '../../../shell/view/widgets.js';
import { asFailure } from '../service/api.js';

/** A screen that takes the place of the table. */
export interface Sheet {
  title(): string;
  body(): Content;
  /** Where Escape and the corner button lead, if not to the table. */
  back?(): void;
}

interface Question {
  title: string;
  text: string;
  yes: string;
  opener?: string;
  /** The key of what is said if the service cannot be reached. */
  outageKey?: string;
}

/** The board's own interface: the sheet that is open, the last error, and where focus goes when a control has gone. */
export class Panel {
  readonly t: Translate;
  readonly #host: LitElement;
  #sheet?: Sheet;
  /** The part that opened the first sheet. */
  #opener = 'title';
  #error?: string;
  #isOutage = false;
  #isBusy = false;

  constructor(host: LitElement, t: Translate) {
    this.#host = host;
    this.t = t;
  }

  get hasFocus(): boolean {
    return this.#host.matches(':focus-within');
  }

  get hasSheet(): boolean {
    return !!this.#sheet;
  }

  /** `opener` names a part of the board, and `focus` selects a node of the sheet. */
  open(sheet: Sheet, { opener = this.#opener, focus = 'h3' } = {}): void {
    this.#opener = opener;
    this.#show(sheet, focus);
  }

  close(): void {
    this.#show(undefined, `[part~=${this.#opener}]`);
  }

  /** Closes the sheet without taking the focus. */
  dismiss(): void {
    this.#sheet = undefined;
    this.setError(undefined);
  }

  /** Asks before something that cannot be undone. Cancel leads back to whatever is shown now. */
  confirm(question: Question, work: () => Promise<unknown>): void {
    const behind = this.#sheet;
    const back = () => (behind ? this.open(behind) : this.close());
    const body = () =>
      html`<p .textContent=${question.text}></p>
        <div class="buttons">
          ${button(question.yes, () => this.attempt(work, question.outageKey), { look: 'danger', part: 'confirm-button' })}
          ${button(this.t('board_cancel'), back, { part: 'cancel-button' })}
        </div>`;
    this.open({ title: () => question.title, body, back }, { opener: question.opener, focus: '[part~=cancel-button]' });
  }

  /** Does one thing at a time, and shows why it failed until the next. */
  async attempt(work: () => Promise<unknown>, outageKey = 'board_unreachable'): Promise<void> {
    if (this.#isBusy) return;
    this.#isBusy = true;
    this.setError(undefined);
    await work().catch((error: unknown) => {
      const { code, isTemporary } = asFailure(error);
      const isOutage = isTemporary && code !== 'rate-limited';
      this.setError(isOutage ? outageKey : `board_${snake(code)}`);
      this.#isOutage = isOutage;
    });
    this.#isBusy = false;
    this.#host.requestUpdate();
  }

  /** The service has answered since. */
  clearOutage(): void {
    if (this.#isOutage) this.setError(undefined);
  }

  isShowing(sheet: Sheet | undefined): boolean {
    return !!sheet && sheet === this.#sheet;
  }

  setError(key: string | undefined): void {
    this.#error = key;
    this.#isOutage = false;
    this.#host.requestUpdate();
  }

  /** After the next render. What is not there passes the focus to the heading. */
  async focus(selector: string): Promise<void> {
    const { renderRoot } = this.#host;
    this.#host.requestUpdate();
    await this.#host.updateComplete;
    (renderRoot.querySelector<HTMLElement>(selector) ?? renderRoot.querySelector('h2'))?.focus();
  }

  renderError(): Content {
    if (!this.#error) return nothing;
    const text = this.t(this.#error);
    return html`<p
      class="error"
      role="alert"
      .textContent=${text === this.#error ? this.t('board_failed') : text}
    ></p>`;
  }

  renderSheet(): Content {
    const { title, body, back = () => this.close() } = this.#sheet!;
    return html`<div class="sheet" part="sheet" role="group" aria-labelledby="sheet-title" @keydown=${onEscape(back)}>
      <div class="head">
        <h3 id="sheet-title" tabindex="-1" .textContent=${title()}></h3>
        ${button(this.t('board_close'), back, { look: 'icon', icon: ICONS.close })}
      </div>
      ${this.renderError()}
      <div class="body">${body()}</div>
    </div>`;
  }

  #show(sheet: Sheet | undefined, focus: string): void {
    this.#sheet = sheet;
    this.#error = undefined;
    void this.focus(focus);
  }
}

/** The key goes no further, so that a dialog around the board stays open. */
const onEscape = (leave: () => void) => (event: KeyboardEvent) => {
  if (event.key !== 'Escape' || event.isComposing) return;
  event.preventDefault();
  event.stopPropagation();
  leave();
};
