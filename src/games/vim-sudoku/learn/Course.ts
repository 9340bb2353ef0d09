import { range } from '../../../core/math.js';
import { directionOf, tune, type KeyPress, type Shell } from '../../../shell/index.js';
import { EXERCISES } from '../engine/learn/exercises.js';
import { LESSONS, places, type Lesson } from '../engine/learn/lessons.js';
import type { SudokuTypes } from '../engine/types.js';
import { LINK_KEYS } from '../explain/Teacher.js';
import { describeCell } from '../view/Feedback.js';
import { EXAMPLE, Practice } from './Practice.js';
import { LEARNED, LEARNED_NAME } from './progress.js';

const MOVES = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] } as const;
const RIGHT_TUNE = tune([12, 16, 19]);

/** The numbers of a lesson's practice positions. */
export const practiceNumbers = (lesson: Lesson): number[] => range(EXERCISES[lesson].length).slice(1);

/** Where the player is in the lessons, and which they have done. */
export class Course {
  readonly #shell: Shell<SudokuTypes>;
  #practice?: Practice;
  #shownScreen?: string;

  constructor(shell: Shell<SudokuTypes>) {
    this.#shell = shell;
    shell.keyboard.listen((press) => shell.screen === 'lesson' && this.#onKey(press));
    shell.page.parts.add({ hostUpdated: () => this.#keepPlace() });
  }

  get practice(): Practice | undefined {
    return this.#practice;
  }

  /** What is asked, or how the last answer came out. */
  get prompt(): string {
    const { lesson, verdict, isOpen } = this.#practice!;
    if (verdict) return this.#shell.t(`learn_${verdict}`);
    return isOpen ? this.#shell.t(places(lesson) ? 'learn_find_place' : 'learn_find_remove') : '';
  }

  isDone(lesson: Lesson, number: number): boolean {
    return !!this.#shell.store.read(LEARNED, LEARNED_NAME)?.done.includes(`${lesson}:${number}`);
  }

  isComplete(lesson: Lesson): boolean {
    return practiceNumbers(lesson).every((number) => this.isDone(lesson, number));
  }

  open(lesson: Lesson, number = EXAMPLE): void {
    const { screens, screen, t } = this.#shell;
    this.#practice = new Practice(lesson, number);
    if (screen !== 'lesson') screens.open('lesson');
    this.#say(number === EXAMPLE ? t(`lesson_${lesson}`) : this.prompt);
  }

  /** The lesson's next position that is not done, or else the next lesson. Nothing at the end of the course. */
  get next(): [Lesson, number] | undefined {
    const { lesson, number } = this.#practice!;
    const later = practiceNumbers(lesson).find((other) => other > number && !this.isDone(lesson, other));
    if (later) return [lesson, later];
    const following = LESSONS.at(LESSONS.indexOf(lesson) + 1);
    return following && [following, EXAMPLE];
  }

  moveTo(row: number, col: number): void {
    this.#practice!.moveTo(row, col);
    this.#sayCell();
  }

  answer(digit: number): void {
    const { store, sound } = this.#shell;
    const practice = this.#practice!;
    if (!practice.isOpen) return;
    if (practice.answer(digit)) {
      const done = [`${practice.lesson}:${practice.number}`];
      store.write(LEARNED, LEARNED_NAME, store.merged(LEARNED, LEARNED_NAME, { done }));
      sound.play(RIGHT_TUNE);
    }
    this.#say(this.prompt);
  }

  showMore(): void {
    this.#practice!.showMore();
    this.#sayTelling();
  }

  stepLink(by: 1 | -1): void {
    this.#practice!.telling?.stepLink(by);
    this.#sayTelling();
  }

  /** Back from a lesson, the list is at that lesson. */
  #keepPlace(): void {
    const { screen, host } = this.#shell;
    const isBack = this.#shownScreen === 'lesson' && screen !== 'lesson';
    this.#shownScreen = screen;
    if (!isBack) return;
    const root = host.shadowRoot!;
    const button = root.querySelectorAll<HTMLElement>('.lessons button')[LESSONS.indexOf(this.#practice!.lesson)];
    if (root.activeElement) button?.focus();
  }

  #onKey(press: KeyPress): boolean {
    const { key } = press;
    const direction = directionOf(press);
    const by = LINK_KEYS[key];
    if (/^[1-9]$/.test(key)) this.answer(Number(key));
    else if (key === 'K') this.showMore();
    else if (by) this.stepLink(by);
    else if (direction) {
      const [rows, cols] = MOVES[direction];
      this.#practice!.moveBy(rows, cols);
      this.#sayCell();
    } else return false;
    return true;
  }

  #sayCell(): void {
    const { sim } = this.#practice!;
    this.#say(describeCell(this.#shell.t, sim, sim.cell));
  }

  #sayTelling(): void {
    this.#say(this.#practice!.telling?.speech(this.#shell.t) ?? '');
  }

  #say(text: string): void {
    this.#shell.page.announce(text);
    this.#shell.host.requestUpdate();
  }
}
