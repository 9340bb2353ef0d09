import { html } from 'lit';
import './CopyButton.js';
import { angular, react, vue } from './snippets/frameworks.js';
import type { Embed } from './snippets/markup.js';
import { iframe, loader, singleFile } from './snippets/pages.js';
import { View } from './View.js';
import { prose, segments } from './widgets.js';

const SNIPPETS = { HTML: loader, 'One file': singleFile, Iframe: iframe, React: react, Vue: vue, Angular: angular };

type Framework = keyof typeof SNIPPETS;

const INSTALL = 'Run `npm pack` in the checkout, and install the tarball in your app';
const NOTES: Record<Framework, string> = {
  HTML: 'Copy `dist/cdn` to your site. The loader fetches a game when it comes into view.',
  'One file': 'Copy the script to your site. It makes no further request, and works from a disk.',
  Iframe:
    'Point `src` at your copy of `dist/cdn`. The scripts are optional: they fit the height and pass on events. Colours stay outside a frame.',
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
  static override properties = {
    embed: { attribute: false },
    warning: {},
    code: {},
    note: {},
  };
  declare embed?: Embed;
  declare warning?: string;
  /** In the place of `embed`: one piece of HTML, and what to say of it. */
  declare code?: string;
  declare note?: string;

  #framework: Framework = 'HTML';

  /** Where the browser keeps its clipboard shut, the code is selected for copying by hand. */
  #select(event: Event): void {
    event.preventDefault();
    getSelection()?.selectAllChildren(this.querySelector('pre')!);
  }

  protected override render() {
    const code = this.embed ? SNIPPETS[this.#framework](this.embed) : (this.code ?? '');
    const choose = (framework: Framework) => {
      this.#framework = framework;
      this.requestUpdate();
    };
    return html`<section class="panel">
      <div class="bar">
        <h2>Embed it</h2>
        <copy-button class="copy" label="Copy" .text=${code} @copy-refused=${this.#select}></copy-button>
      </div>
      ${this.code !== undefined ? '' : segments('Way to embed', Object.keys(SNIPPETS) as Framework[], this.#framework, choose)}
      ${this.warning ? html`<p class="problem">${this.warning}</p>` : ''}
      <pre
        tabindex="0"
        role="group"
        aria-label="Code"
        translate="no"
        ?hidden=${!code}
      ><code>${highlighted(code)}</code></pre>
      <p class="note" ?hidden=${!code}>${prose(this.note ?? NOTES[this.#framework])}</p>
    </section>`;
  }
}

customElements.define('embed-snippet', EmbedSnippet);
