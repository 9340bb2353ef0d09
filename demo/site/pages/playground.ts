import type { GameErrorEvent } from 'arcade-elements';
import { html } from 'lit';
import '../EmbedSnippet.js';
import { play, type Attributes, type Game, type GameTag } from '../games.js';
import { inputsOf, isShared, type Input } from '../manifest.js';
import { colorControl, colorsOf, inputControl } from '../playground/controls.js';
import { EventLog } from '../playground/EventLog.js';
import { onThemeChange, siteTheme, View } from '../View.js';
import { segments } from '../widgets.js';

const GROUPS = ['This game', 'Every game', 'Colours'] as const;

/** A game, with a control for everything that its manifest lists. */
class GamePlayground extends View {
  readonly #tag = this.dataset.game as GameTag;
  readonly #game: Game = document.createElement(this.#tag);
  readonly #log = new EventLog();
  readonly #attributes: Attributes = {};
  /** Why the game refused an attribute. */
  readonly #problems = new Map<string, string>();
  #colors: Record<string, string> = {};
  #group: (typeof GROUPS)[number] = GROUPS[0];

  constructor() {
    super();
    this.#log.listenTo(this.#game);
    this.addEventListener('game-status', () => this.requestUpdate());
    this.addEventListener('game-error', ({ detail }: GameErrorEvent) => {
      if (detail.field in this.#attributes) this.#problems.set(detail.field, detail.message);
      this.requestUpdate();
    });
    this.#followTheme();
    onThemeChange(() => this.#followTheme());
  }

  #followTheme(): void {
    void this.#set('theme', siteTheme() === 'light' ? 'light' : undefined);
  }

  async #set(name: string, value: string | undefined): Promise<void> {
    const problem = this.#problems.get(name);
    this.#problems.delete(name);
    if (value === undefined) {
      delete this.#attributes[name];
      this.#game.removeAttribute(name);
    } else {
      this.#attributes[name] = value;
      this.#game.setAttribute(name, value);
    }
    this.requestUpdate();
    await this.#game.updateComplete;
    // The game reports a message once, and mending one input can settle its clash with another.
    const shown = this.#game.shadowRoot!.querySelector('[part~=error]')?.textContent;
    if (problem && shown === problem) this.#problems.set(name, problem);
    if (!shown && this.#game.status === 'waiting') this.#problems.clear();
    this.requestUpdate();
  }

  #paint(name: string, color: string): void {
    this.#colors[name] = color;
    this.#game.style.setProperty(name, color);
    this.requestUpdate();
  }

  #reset(): void {
    for (const name of Object.keys(this.#attributes)) void this.#set(name, undefined);
    this.#colors = {};
    this.#game.removeAttribute('style');
    this.#followTheme();
  }

  #controls() {
    if (this.#group === 'Colours') {
      return colorsOf(this.#game).map((entry) => colorControl(entry, (color) => this.#paint(entry.name, color)));
    }
    const control = (input: Input) =>
      inputControl(input, this.#attributes[input.name], this.#problems.get(input.name), (value) =>
        this.#set(input.name, value),
      );
    // Each input keeps its own place in the list, so that a field is never reused for another.
    return inputsOf(this.#tag).map((input) =>
      isShared(input) === (this.#group === 'Every game') ? control(input) : '',
    );
  }

  protected override render() {
    const choose = (group: (typeof GROUPS)[number]) => {
      this.#group = group;
      this.requestUpdate();
    };
    const embed = { tag: this.#tag, attributes: this.#attributes, colors: this.#colors };
    return html`<div class="bench">
      <div class="stage">${this.#game}</div>
      <section class="panel settings">
        <div class="bar">
          <h2>Settings</h2>
          <button @click=${this.#reset}>Reset</button>
        </div>
        ${segments('Kind of setting', GROUPS, this.#group, choose)}
        <div class="controls">${this.#controls()}</div>
        <div class="bar" ?hidden=${this.#game.status === 'waiting'}>
          <p class="note">New rules wait for the next run.</p>
          <button class="primary" @click=${() => play(this.#game)}>Restart</button>
        </div>
      </section>
      <embed-snippet .embed=${embed} .warning=${[...this.#problems.values()][0]}></embed-snippet>
      ${this.#log}
    </div>`;
  }
}

customElements.define('game-playground', GamePlayground);
