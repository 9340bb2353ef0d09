import { html } from 'lit';
import { SNIPPETS, type Embed } from './snippets.js';
import { View } from './View.js';
import { prose, segments } from './widgets.js';

type Framework = keyof typeof SNIPPETS;

const INSTALL = 'Run `npm pack` in the checkout, and install the tarball in your app';
const NOTES: Record<Framework, string> = {
  HTML: '`npm run build` writes the script. Copy it to your own site.',
  React: `${INSTALL}, with \`@lit/react\`.`,
  Vue: `${INSTALL}. Name the tag in the compiler’s \`isCustomElement\`.`,
  Angular: `${INSTALL}.`,
};

/** Strings, then tags and keywords. Splitting on it loses no character. */
const TOKENS =
  /("(?:[^"\\\n]|\\.)*"|'[^'\n]*')|(<\/?[\w-]+|\b(?:import|export|const|from|function|return|class|readonly)\b)/;

const highlighted = (code: string) =>
  code
    .split(TOKENS)
    .map((part, i) => (part && i % 3 ? html`<span class=${i % 3 > 1 ? 'word' : 'string'}>${part}</span>` : part));

/** The code for a game as it is set, in each framework. */
export class EmbedSnippet extends View {
  static override properties = { embed: { attribute: false }, warning: {} };
  declare embed?: Embed;
  declare warning?: string;

  #framework: Framework = 'HTML';
  #copied?: { code: string; label: string };

  async #copy(code: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(code);
      this.#copied = { code, label: 'Copied' };
    } catch {
      getSelection()?.selectAllChildren(this.querySelector('pre')!);
      this.#copied = { code, label: 'Selected: copy it' };
    }
    this.requestUpdate();
  }

  protected override render() {
    const code = this.embed ? SNIPPETS[this.#framework](this.embed) : '';
    const choose = (framework: Framework) => {
      this.#framework = framework;
      this.requestUpdate();
    };
    return html`<section class="panel">
      <div class="bar">
        <h2>Embed it</h2>
        ${segments('Framework', Object.keys(SNIPPETS) as Framework[], this.#framework, choose)}
        <button class="copy" aria-live="polite" ?disabled=${!code} @click=${() => this.#copy(code)}>
          ${this.#copied?.code === code ? this.#copied.label : 'Copy'}
        </button>
      </div>
      ${this.warning ? html`<p class="problem">${this.warning}</p>` : ''}
      <pre
        tabindex="0"
        role="group"
        aria-label="Code"
        translate="no"
        ?hidden=${!code}
      ><code>${highlighted(code)}</code></pre>
      <p class="note" ?hidden=${!code}>${prose(NOTES[this.#framework])}</p>
    </section>`;
  }
}

customElements.define('embed-snippet', EmbedSnippet);
