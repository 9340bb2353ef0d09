import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import '../EmbedSnippet.js';
import { play, setAttributes, type Attributes, type Game, type GameTag } from '../games.js';
import { formatJson } from '../json.js';
import { onThemeChange, siteTheme, View } from '../View.js';
import { iconButton, valueOf } from '../widgets.js';
import { Draft } from './Draft.js';
import type { Proof, Question } from './prover.js';
import { Search } from './Search.js';

interface Verdict {
  kind: 'searching' | 'invalid' | 'unwinnable' | 'winnable';
  text: string;
}

const HEADLINES = { searching: 'Searching…', invalid: 'Not valid', unwinnable: 'No win found', winnable: 'Winnable' };

function parse(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch (cause) {
    throw new Error(`This is not JSON: ${(cause as Error).message}`, { cause });
  }
}

/** What both editors do with a design: keep it, check it, prove it, play it and export it. The JSON is the one copy. */
export abstract class Editor<Design extends object> extends View {
  protected readonly game: Game;
  /** The last design that the controls could show, valid or not. */
  protected design: Design;
  protected proof?: Proof;
  protected verdict: Verdict = { kind: 'searching', text: '' };

  readonly #draft: Draft;
  readonly #search = new Search();
  /** The JSON is beyond the controls, which would overwrite it with an older design. */
  #locked = false;

  constructor(
    private readonly tag: GameTag,
    private readonly examples: Record<string, Design>,
  ) {
    super();
    this.design = Object.values(examples)[0];
    this.#draft = new Draft(`${tag}-draft`, formatJson(this.design));
    this.game = document.createElement(tag);
    this.game.storage = 'off';
    onThemeChange(() => this.requestUpdate());
  }

  /** A tidy copy of a valid design. Throws naming the fault of any other. */
  protected abstract validate(raw: unknown): Design;

  /** Whether the controls can show a design that is not valid. */
  protected abstract canShow(raw: unknown): raw is Design;

  protected abstract question(): Question;

  /** What embeds the design. */
  protected abstract gameAttributes(): Attributes;

  protected abstract renderControls(): unknown;

  /** What goes under the game. */
  protected abstract renderDetails(): unknown;

  /** Puts a valid design on show, before it is proven. */
  protected preview(): void {
    this.game.quit();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.check();
  }

  /** Typing in one field is one step to undo, unless `gesture` says what else is. */
  protected edit(
    change: (design: Design) => void,
    gesture: unknown = this.querySelector('input:focus:not([type=checkbox])') ?? undefined,
  ): void {
    const design = structuredClone(this.design);
    change(design);
    this.#write(formatJson(design), gesture);
  }

  #write(text: string, gesture?: unknown): void {
    if (text === this.#draft.text) return;
    this.#draft.write(text, gesture);
    this.check();
  }

  protected check(): void {
    this.#search.cancel();
    this.proof = undefined;
    this.#locked = true;
    this.requestUpdate();
    try {
      const raw = parse(this.#draft.text);
      if (this.canShow(raw)) [this.design, this.#locked] = [raw, false];
      [this.design, this.#locked] = [this.validate(raw), false];
    } catch (error) {
      this.verdict = { kind: 'invalid', text: (error as Error).message };
      return;
    }
    this.verdict = { kind: 'searching', text: 'The design is valid.' };
    this.preview();
    this.#search.ask(this.question(), (answer) => {
      if ('proof' in answer) {
        this.proof = answer.proof;
        this.verdict = { kind: 'winnable', text: answer.proof.summary };
        setAttributes(this.game, this.gameAttributes());
      } else this.verdict = { kind: 'unwinnable', text: answer.problem };
      this.requestUpdate();
    });
  }

  #step(by: 1 | -1): void {
    this.#draft.step(by);
    this.check();
  }

  #load(event: Event): void {
    this.#write(formatJson(this.examples[valueOf(event)]));
    (event.target as HTMLSelectElement).value = '';
  }

  #watch(): void {
    this.game.classList.remove('preview');
    this.game.scrollIntoView({ block: 'nearest' });
    void this.game.watch(this.proof!.replay);
  }

  #play(): void {
    this.game.classList.remove('preview');
    void play(this.game);
  }

  protected override willUpdate(): void {
    this.game.theme = siteTheme();
    // Until there is a proof, the game still has the design before this one.
    this.game.inert = !this.proof;
  }

  protected override render() {
    const { verdict, proof } = this;
    const draft = this.#draft;
    return html`<div class="workshop">
      <div class="verdict panel ${verdict.kind}">
        <p role="status"><b>${HEADLINES[verdict.kind]}</b> <span>${verdict.text}</span></p>
        <button id="solution" class="primary" ?disabled=${!proof} @click=${this.#watch}>Show the solution</button>
        <button id="play" ?disabled=${!proof} @click=${this.#play}>Play it</button>
      </div>
      <section class="panel design">
        <div class="bar">
          <h2>Design</h2>
          <select id="examples" aria-label="Start from an example" @change=${this.#load}>
            <option value="" hidden>Start from…</option>
            ${Object.keys(this.examples).map((name) => html`<option value=${name}>${name}</option>`)}
          </select>
          ${iconButton('undo', 'Undo', () => this.#step(-1), !draft.canStep(-1))}
          ${iconButton('redo', 'Redo', () => this.#step(1), !draft.canStep(1))}
        </div>
        ${this.#locked ? html`<p class="problem">Mend the JSON below, or undo, to use these controls again.</p>` : ''}
        <div class="form" ?inert=${this.#locked}>${this.renderControls()}</div>
      </section>
      <div class="trial">${this.game}${this.renderDetails()}</div>
      <section class="panel source">
        <div class="bar">
          <h2><label for="json">JSON</label></h2>
          <p class=${draft.kept ? 'note' : 'problem'}>
            ${draft.kept ? 'Your draft stays in this browser.' : 'This browser will not keep your draft. Copy it before you leave.'}
          </p>
        </div>
        <textarea
          id="json"
          wrap="off"
          spellcheck="false"
          autocapitalize="off"
          aria-invalid=${verdict.kind === 'invalid'}
          .value=${live(draft.text)}
          @input=${(event: Event) => this.#write(valueOf(event), event.target)}
        ></textarea>
      </section>
      <embed-snippet
        .embed=${proof && { tag: this.tag, attributes: this.gameAttributes() }}
        .warning=${proof || verdict.kind === 'searching' ? '' : 'The code appears once the design can be won.'}
      ></embed-snippet>
    </div>`;
  }
}
