// Sheets of sudoku to print. The address gives the same puzzles to anybody.
import { generateSudoku, type SudokuGrade } from 'arcade-elements/vim-sudoku/engine';
import { html } from 'lit';
import { Settings } from '../Settings.js';
import { settingsBar } from '../settingsBar.js';
import { papers, type Puzzle } from '../sudoku/papers.js';
import { View } from '../View.js';
import { checkField, selectField, textField } from '../widgets.js';

const GRADES: SudokuGrade[] = ['easy', 'medium', 'hard', 'diabolical'];
const CHOICES: Record<string, string[]> = {
  grade: [...GRADES, 'mixed'],
  puzzles: ['1', '2', '4', '6', '8', '12', '24'],
  'per-page': ['1', '2', '4', '6'],
  solutions: ['on', 'off'],
};
const DEFAULTS = { title: 'Sudoku', grade: 'medium', puzzles: '4', 'per-page': '4', solutions: 'on', set: '1' };
const SOLUTIONS_PER_PAGE = 12;
const MOST_SETS = 1_000_000;

function accepts(name: string, value: string): boolean {
  if (name === 'set') return /^\d{1,7}$/.test(value);
  return name === 'title' || (Object.hasOwn(CHOICES, name) && CHOICES[name].includes(value));
}

const nextTask = () => new Promise((resolve) => setTimeout(resolve));

class SudokuSheets extends View {
  readonly #settings = new Settings('sudoku-sheets', accepts, () => this.#generate());
  #puzzles: Puzzle[] = [];
  /** The settings that `#puzzles` are for. */
  #order = '';

  constructor() {
    super();
    void this.#generate();
  }

  get #values(): typeof DEFAULTS {
    return { ...DEFAULTS, ...this.#settings.values };
  }

  /** One puzzle to a task, so that the page answers meanwhile. A mixed set gets harder as it goes. */
  async #generate(): Promise<void> {
    const { set, grade, puzzles: count } = this.#values;
    const order = `${set} ${grade} ${count}`;
    this.requestUpdate();
    if (order === this.#order) return;
    const puzzles: Puzzle[] = [];
    this.#order = order;
    this.#puzzles = puzzles;
    for (let i = 0; i < +count; i++) {
      await nextTask();
      if (puzzles !== this.#puzzles) return;
      const own = GRADES.find((other) => other === grade) ?? GRADES[Math.floor((i * GRADES.length) / +count)];
      const { puzzle } = generateSudoku({ seed: `sheet ${set}-${i + 1}`, grade: own });
      puzzles.push({ title: `No. ${i + 1} · ${own}`, grid: puzzle });
      this.requestUpdate();
    }
  }

  #shuffle(): void {
    this.#settings.set('set', `${Math.ceil(Math.random() * MOST_SETS)}`);
  }

  protected override render() {
    const settings = this.#settings;
    const values = this.#values;
    const puzzles = this.#puzzles;
    const isReady = puzzles.length === +values.puzzles;
    const choice = (label: string, name: keyof typeof DEFAULTS) =>
      selectField(label, CHOICES[name], values[name], (value) => settings.set(name, value));
    const hasSolutions = values.solutions === 'on';
    const answers = { heading: `${values.title} · solutions`, perPage: SOLUTIONS_PER_PAGE, solution: true };
    const sheets = [
      ...papers(puzzles, { heading: values.title || DEFAULTS.title, perPage: +values['per-page'] }),
      ...(hasSolutions ? papers(puzzles, answers) : []),
    ];
    const pages = `${sheets.length} ${sheets.length === 1 ? 'page' : 'pages'}, for A4 or Letter.`;
    return html`<section class="panel order">
        ${settingsBar('Sheets', settings)}
        ${textField('Heading', values.title, (title) => settings.set('title', title))}
        <div class="fields">
          ${choice('Grade', 'grade')}${choice('Puzzles', 'puzzles')}${choice('On a page', 'per-page')}
        </div>
        ${checkField('Solutions at the end', hasSolutions, (on) => settings.set('solutions', on ? 'on' : 'off'))}
        <div class="buttons">
          <button id="print" class="primary" ?disabled=${!isReady} @click=${() => print()}>Print</button>
          <button id="shuffle" @click=${this.#shuffle}>Other puzzles</button>
        </div>
        <p class="note" role="status">${isReady ? pages : 'Making the puzzles…'}</p>
      </section>
      <div class="papers">${sheets}</div>`;
  }
}

customElements.define('sudoku-sheets', SudokuSheets);
