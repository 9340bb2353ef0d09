import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Translate } from '../../../shell/kernel/texts/text.js';
import { button, type Content } from '../../../shell/view/widgets.js';
import type { Named } from '../service/api.js';

export const MAX_NAME_LENGTH = 40;
/** As the service has it: a name needs something that can be seen. */
const VISIBLE = /[^\s\p{M}\p{Cc}\p{Cf}\p{Co}\p{Default_Ignorable_Code_Point}\u2800\u{1d159}\ufffc]/u;

export const isName = (text: string): boolean => VISIBLE.test(text);

/** A placeholder is put into the player's language. */
export const nameText = (t: Translate, { name, masked, tag = '' }: Named, key = 'board_stand_in'): string =>
  masked ? t(key, { number: tag }) : name;

export function renderName(t: Translate, named: Named): Content {
  const name = nameText(t, named);
  const marks = [named.tag && !named.masked && `#${named.tag}`, named.you && t('board_you')].filter(Boolean).join(' ');
  return html`<span class="who">
    <bdi translate="no" title=${name} .textContent=${name}></bdi>
    ${marks ? html`<small .textContent=${marks}></small>` : nothing}
  </span>`;
}

export interface Field {
  /** The input's id. */
  name: string;
  label: string;
  value?: string;
  submit: string;
  /** Sending it answers a question with yes. */
  confirms?: boolean;
  autocomplete?: 'nickname';
  onSubmit(text: string): unknown;
  cancel?: { label: string; run(): unknown };
}

/** A form of one line. */
export function renderField(field: Field): Content {
  const { name, label, value = '', submit, confirms, autocomplete, onSubmit, cancel } = field;
  function send(event: SubmitEvent): void {
    event.preventDefault();
    onSubmit((event.target as HTMLFormElement).querySelector('input')!.value.trim());
  }
  const form = html`<form part=${name === 'name' ? 'name-form' : nothing} @submit=${send}>
    <label for=${name} .textContent=${label}></label>
    <input
      id=${name}
      part=${name === 'name' ? 'name-input' : nothing}
      required
      maxlength=${MAX_NAME_LENGTH}
      autocomplete=${autocomplete ?? 'off'}
      enterkeyhint="done"
      .value=${value}
      @keydown=${keepFromPage}
      @keypress=${keepFromPage}
    />
    <button
      class=${confirms ? 'primary' : nothing}
      part="button ${confirms ? 'confirm' : 'save'}-button"
      .textContent=${submit}
    ></button>
    ${cancel && button(cancel.label, cancel.run, { part: 'cancel-button' })}
  </form>`;
  return keyed(name, form);
}

/** A page's one-key shortcuts cannot see that the key is typed into a field, since that is in a shadow root. */
function keepFromPage(event: KeyboardEvent): void {
  if (event.key?.length === 1 && !event.ctrlKey && !event.metaKey) event.stopPropagation();
}
