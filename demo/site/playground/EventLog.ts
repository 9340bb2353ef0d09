import { html } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Game, GameTag } from '../games.js';
import { formatJson } from '../json.js';
import { declarationOf } from '../manifest.js';
import { View } from '../View.js';

const MOST_LINES = 100;

/** The latest events of one game, newest first. */
export class EventLog extends View {
  #lines: { id: number; type: string; gist: string; detail: string }[] = [];
  #count = 0;

  listenTo(game: Game): void {
    for (const { name } of declarationOf(game.localName as GameTag).events) {
      game.addEventListener(name, (event) => this.#add(name, (event as CustomEvent<Record<string, unknown>>).detail));
    }
  }

  #add(type: string, detail: Record<string, unknown>): void {
    const { game, run, seed, ...own } = detail;
    const gist = Object.entries(own).flatMap(([name, value]) => (typeof value === 'object' ? [] : `${name}: ${value}`));
    // A replay runs to pages.
    const shown = detail.replay ? { ...detail, replay: '…' } : detail;
    const line = { id: this.#count++, type, gist: gist.join(', '), detail: formatJson(shown) };
    this.#lines = [line, ...this.#lines.slice(0, MOST_LINES - 1)];
    this.requestUpdate();
  }

  #clear(): void {
    this.#lines = [];
    this.requestUpdate();
  }

  protected override render() {
    return html`<section class="panel">
      <div class="bar">
        <h2>Events</h2>
        <button @click=${this.#clear}>Clear</button>
      </div>
      <div class="log" tabindex="0" role="group" aria-label="Events, newest first">
        ${this.#lines.length ? '' : html`<p class="note">Play, and the game’s DOM events appear here.</p>`}
        ${repeat(
          this.#lines,
          ({ id }) => id,
          ({ type, gist, detail }) =>
            html`<details>
              <summary><b class=${type}>${type}</b> ${gist}</summary>
              <pre>${detail}</pre>
            </details>`,
        )}
      </div>
    </section>`;
  }
}

customElements.define('event-log', EventLog);
