import { css, html, nothing } from 'lit';
import { messageOf } from '../../../core/InputError.js';
import { MAX_INPUT_MB, MEGABYTE } from '../../../core/limits.js';
import { button, card, sheetStyles, type Content, type Part, type Shell } from '../../../shell/index.js';
import { splitSudokus } from '../engine/puzzle/parse.js';
import type { SudokuTypes } from '../engine/types.js';
import { pasteEn } from '../locales/paste.en.js';
import { Picker, pickerStyles } from './picker.js';

/** In any encoding, this much of a file is past the limit on text, so the rest need not be read to refuse it. */
const MAX_READ_BYTES = 4 * MAX_INPUT_MB * MEGABYTE + 8;
/** A longer text is slow to show in the box, and nobody would mend it there. */
const MAX_DRAFT = 20_000;

export interface PasteListener {
  /** Starts one puzzle, and calls back if it is refused. */
  start(puzzle: string, onRefused: (problem: string) => void): void;
  /** Says what is wrong where the box is not on show. */
  complain(problem: string): void;
}

/** The screens that take the player's own text or file, and pick among its puzzles. */
export class PasteBox implements Part {
  readonly #shell: Shell<SudokuTypes>;
  readonly #listener: PasteListener;
  #draft = '';
  /** Why the draft was refused, in English; empty if there was none to read. */
  #problem?: string;
  #picker?: Picker;
  #boxWasOpen = false;

  constructor(shell: Shell<SudokuTypes>, listener: PasteListener) {
    this.#shell = shell;
    this.#listener = listener;
    shell.page.parts.add(this);
    shell.preferences.addTexts(pasteEn);
    shell.screens.addStyles(sheetStyles, boxStyles, pickerStyles);
    shell.screens.add('pick', () => this.#picker?.render(shell, (text) => this.play(text)));
  }

  play(text: string): void {
    this.#draft = text.length > MAX_DRAFT ? '' : text;
    this.#problem = undefined;
    // An empty option would mean "any puzzle".
    if (!text.trim()) return this.#refuse('');
    try {
      const puzzles = splitSudokus(text);
      if (puzzles.length === 1) return this.#listener.start(text, (problem) => this.#refuse(problem));
      this.#picker = new Picker(puzzles);
      this.#shell.screens.open('pick');
    } catch (error) {
      this.#refuse(messageOf(error));
    }
  }

  hostUpdated(): void {
    const box = this.#shell.host.shadowRoot?.querySelector('textarea');
    if (box && !this.#boxWasOpen) box.focus({ preventScroll: true });
    if (!box && this.#boxWasOpen) this.#problem = undefined;
    this.#boxWasOpen = !!box;
  }

  #refuse(problem: string): void {
    const { status, screen, screens, host, t } = this.#shell;
    const showsBox = status === 'waiting' || screen === 'pick' || screen === 'paste';
    if (showsBox) this.#problem = problem;
    if (showsBox && screen !== 'paste') screens.open('paste');
    this.#listener.complain(problem || t('paste_empty'));
    host.requestUpdate();
  }

  /** A `FileReader` heeds a byte-order mark, which `File.text()` does not. */
  #open(input: HTMLInputElement): void {
    const [file] = input.files ?? [];
    if (!file) return;
    const reader = new FileReader();
    reader.onload = () => this.play(reader.result as string);
    reader.onerror = () => this.#refuse(messageOf(reader.error));
    reader.readAsText(file.slice(0, MAX_READ_BYTES));
    input.value = '';
  }

  render(): Content {
    const { t, screens, host } = this.#shell;
    const problem = this.#problem;
    const complaint = problem ? html`${t('paste_refused')} <span lang="en">${problem}</span>` : t('paste_empty');
    const chooseFile = () => host.shadowRoot?.querySelector<HTMLInputElement>('.puzzle-file')?.click();
    const body = html`<textarea
        rows="5"
        aria-label=${t('own_puzzle')}
        placeholder=${t('paste_here')}
        .value=${this.#draft}
        @input=${({ target }: Event) => (this.#draft = (target as HTMLTextAreaElement).value)}
      ></textarea>
      ${problem === undefined ? nothing : html`<p class="error" part="error">${complaint}</p>`}
      <div class="row">
        ${button(t('play'), () => this.play(this.#draft), { look: 'primary' })}
        ${button(t('open_file'), chooseFile, { part: 'file-button' })}${button(t('close'), () => screens.back())}
      </div>
      <input
        class="puzzle-file"
        type="file"
        hidden
        @change=${({ target }: Event) => this.#open(target as HTMLInputElement)}
      />`;
    return card('paste', t('own_puzzle'), body);
  }
}

const boxStyles = css`
  textarea,
  [part~='pick-screen'] input {
    width: 100%;
    padding: 8px;
    border: 1px solid var(--_border);
    border-radius: 10px;
    background: var(--_background);
    color: inherit;
    font: 16px/1.2 var(--_mono);
    resize: none;
    -webkit-user-select: text;
    user-select: text;
  }
  [part~='pick-screen'] input {
    width: 80px;
    height: 44px;
  }
`;
