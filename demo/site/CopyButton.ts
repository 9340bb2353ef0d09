import { html } from 'lit';
import { View } from './View.js';

/** Copies a text, and says so until the text changes. Where the browser refuses, it offers the text to copy by hand. */
export class CopyButton extends View {
  static override properties = { text: { attribute: false }, label: {} };
  declare text: string;
  declare label: string;

  #copied?: string;

  async #copy(): Promise<void> {
    const { text } = this;
    try {
      await navigator.clipboard.writeText(text);
      this.#copied = text;
      this.requestUpdate();
    } catch {
      if (this.dispatchEvent(new Event('copy-refused', { cancelable: true }))) prompt('Copy this:', text);
    }
  }

  protected override render() {
    return html`<button aria-live="polite" ?disabled=${!this.text} @click=${this.#copy}>
      ${this.#copied === this.text ? 'Copied' : this.label}
    </button>`;
  }
}

customElements.define('copy-button', CopyButton);
