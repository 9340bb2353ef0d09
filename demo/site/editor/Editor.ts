import { html } from 'lit';
import '../EmbedSnippet.js';
import { loadGame, play, setAttributes, type Attributes, type Game, type GameTag } from '../games.js';
import { formatJson } from '../json.js';
import { onThemeChange, siteTheme, View } from '../View.js';
import { valueOf } from '../widgets.js';
import { DraftBar } from './DraftBar.js';
import { Drafts } from './Drafts.js';
import { sourcePanel, verdictBar, type Verdict } from './panels.js';
import type { Proof, Question } from './prover.js';
import { Search } from './Search.js';

const LOCKED = 'Fix the JSON below, or undo, to use these controls again.';
const NOT_KEPT = 'This browser will not keep your draft. Copy its JSON before you leave.';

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
  protected readonly drafts: Drafts;
  /** The last design that the controls could show, valid or not. */
  protected design: Design;
  protected proof?: Proof;
  protected verdict: Verdict = { kind: 'searching', text: '' };

  readonly #draftBar: DraftBar;
  readonly #search = new Search();
  /** The JSON is beyond the controls, which would overwrite it with an older design. */
  #locked = false;
  #revision?: { what: unknown; from: Design; result: string };

  constructor(
    private readonly tag: GameTag,
    examples: Record<string, Design>,
  ) {
    super();
    this.design = Object.values(examples)[0];
    this.drafts = new Drafts(tag, formatJson(this.design));
    this.#draftBar = new DraftBar(this.drafts, examples);
    this.#draftBar.addEventListener('draft-opened', () => this.check());
    this.game = document.createElement(tag);
    this.game.setAttribute('storage', 'off');
    onThemeChange(() => this.requestUpdate());
    addEventListener('storage', () => (this.drafts.refresh() ? this.check() : this.requestUpdate()));
  }

  /** A tidy copy of a valid design. Throws naming the fault of any other. */
  protected abstract validate(raw: unknown): Design;

  /** Whether the controls can show a design that is not valid. */
  protected abstract canShow(raw: unknown): raw is Design;

  protected abstract question(): Question;

  /** What embeds the design. */
  protected abstract gameAttributes(): Attributes;

  protected abstract renderControls(): unknown;

  /** What goes under the controls. */
  protected abstract renderDetails(): unknown;

  /** Puts a valid design on show in the game. It is called before there is a proof, and again with one. */
  protected abstract preview(proof?: Proof): unknown;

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

  /** Each change in a row to `what` starts from the design before the first, so that a value on the way loses nothing. */
  protected revise(what: unknown, change: (design: Design) => void): void {
    const last = this.#revision;
    const from = last && last.what === what && last.result === this.drafts.open.text ? last.from : this.design;
    const design = structuredClone(from);
    change(design);
    this.#revision = { what, from, result: formatJson(design) };
    this.#write(this.#revision.result, from);
  }

  /** For a change that takes away the control which had the focus. */
  protected async refocus(selector: string): Promise<void> {
    await this.updateComplete;
    const control = this.querySelector<HTMLElement>(selector);
    control?.focus({ preventScroll: true });
    control?.scrollIntoView({ block: 'nearest' });
  }

  #write(text: string, gesture?: unknown): void {
    if (text === this.drafts.open.text) return;
    this.drafts.open.write(text, gesture);
    this.check();
  }

  #readDraft(): void {
    this.#locked = true;
    const raw = parse(this.drafts.open.text);
    if (this.canShow(raw)) {
      this.design = raw;
      this.#locked = false;
    }
    this.design = this.validate(raw);
    this.#locked = false;
  }

  protected check(): void {
    this.#search.cancel();
    this.proof = undefined;
    this.requestUpdate();
    try {
      this.#readDraft();
    } catch (error) {
      this.verdict = { kind: 'invalid', text: (error as Error).message };
      return;
    }
    this.verdict = { kind: 'searching', text: 'The design is valid.' };
    void this.#withGame(() => this.verdict.kind === 'invalid' || this.preview());
    this.#search.ask(this.question(), (answer) => {
      if ('proof' in answer) {
        this.proof = answer.proof;
        this.verdict = { kind: 'winnable', text: answer.proof.summary };
        setAttributes(this.game, this.gameAttributes());
        void this.#withGame(() => this.preview(answer.proof));
      } else this.verdict = { kind: 'unwinnable', text: answer.problem };
      this.requestUpdate();
    });
  }

  async #withGame(action: () => unknown): Promise<void> {
    await loadGame(this.tag);
    action();
  }

  readonly #commands = {
    step: (by: 1 | -1) => {
      this.drafts.open.step(by);
      this.check();
    },
    watch: () =>
      this.#withGame(() => {
        this.game.classList.remove('preview');
        this.game.scrollIntoView({ block: 'nearest' });
        this.game.focus();
        return this.proof && this.game.watch(this.proof.replay);
      }),
    play: () =>
      this.#withGame(() => {
        this.game.classList.remove('preview');
        return play(this.game);
      }),
  };

  protected override willUpdate(): void {
    this.game.setAttribute('theme', siteTheme());
    // Until there is a proof, the game still has the design before this one.
    this.game.inert = !this.proof;
    this.#draftBar.requestUpdate();
  }

  protected override render() {
    const { verdict, proof } = this;
    const draft = this.drafts.open;
    return html`<div class="workshop">
        <div class="drawing">
          ${verdictBar(verdict, draft, this.#commands)}
          <section class="panel design" aria-label="Design">
            ${this.#draftBar} ${draft.kept ? '' : html`<p class="problem" role="alert">${NOT_KEPT}</p>`}
            ${this.#locked ? html`<p class="problem">${LOCKED}</p>` : ''}
            <div class="form" ?inert=${this.#locked}>${this.renderControls()}</div>
          </section>
          ${this.renderDetails()}
        </div>
        <div class="trial" data-verdict=${verdict.kind}>${this.game}</div>
      </div>
      <div class="exports">
        ${sourcePanel(verdict, draft, (event) => this.#write(valueOf(event), event.target))}
        <embed-snippet
          .embed=${proof && { tag: this.tag, attributes: this.gameAttributes() }}
          .warning=${proof || verdict.kind === 'searching' ? '' : 'The code appears once the design can be won.'}
        ></embed-snippet>
      </div>`;
  }
}
