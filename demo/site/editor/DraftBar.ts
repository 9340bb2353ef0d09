import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { formatJson } from '../json.js';
import { View } from '../View.js';
import { iconButton, valueOf } from '../widgets.js';
import type { Drafts } from './Drafts.js';

const COPY = 'A copy of this draft';

/** Opens, adds and deletes drafts, and then fires `draft-opened`. An example always becomes a new draft. */
export class DraftBar extends View {
  /** Looking through the examples changes nothing else. */
  #example = '';

  constructor(
    private readonly drafts: Drafts,
    private readonly examples: Record<string, object>,
  ) {
    super();
  }

  #change(change: () => void): void {
    change();
    this.dispatchEvent(new Event('draft-opened'));
  }

  #pick(example: string): void {
    this.#example = example;
    this.requestUpdate();
  }

  #create(): void {
    const { drafts, examples } = this;
    const example = this.#example;
    if (!example) return this.querySelector<HTMLElement>('#examples')!.focus();
    this.#pick('');
    this.#change(() => drafts.create(example === COPY ? drafts.open.text : formatJson(examples[example])));
  }

  #delete(): void {
    if (confirm(`Delete “${this.drafts.open.name}”? This cannot be undone.`))
      this.#change(() => this.drafts.deleteOpen());
  }

  protected override render() {
    const { drafts } = this;
    const option = (value: string, label: string, chosen: string) =>
      html`<option value=${value} .selected=${live(value === chosen)}>${label}</option>`;
    return html`<div class="pair">
        <label for="drafts">Draft</label>
        <select id="drafts" @change=${(event: Event) => this.#change(() => drafts.choose(valueOf(event)))}>
          ${drafts.list.map(({ key, label }) => option(key, label, drafts.open.key))}
        </select>
        ${iconButton('bin', 'Delete this draft', () => this.#delete())}
      </div>
      <div class="pair">
        <select id="examples" aria-label="Start from" @change=${(event: Event) => this.#pick(valueOf(event))}>
          ${option('', 'Start from…', this.#example)}
          ${[...Object.keys(this.examples), COPY].map((name) => option(name, name, this.#example))}
        </select>
        <button id="create" class=${this.#example ? 'primary' : ''} @click=${this.#create}>New draft</button>
      </div>`;
  }
}

customElements.define('draft-bar', DraftBar);
