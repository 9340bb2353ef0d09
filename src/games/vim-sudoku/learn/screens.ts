import { html, nothing } from 'lit';
import {
  button,
  card,
  classNames,
  closeButton,
  note,
  sheetStyles,
  type Content,
  type Shell,
} from '../../../shell/index.js';
import { CHAPTERS, LESSONS, type Lesson } from '../engine/learn/lessons.js';
import { DIGITS } from '../engine/puzzle/grid.js';
import type { SudokuTypes } from '../engine/types.js';
import { linkButtons, moreLabel, tellingText } from '../explain/panel.js';
import { pictureOf } from '../explain/picture.js';
import { equipForTelling } from '../explain/Teacher.js';
import { Telling } from '../explain/Telling.js';
import { lessonsEn } from '../locales/lessons.en.js';
import { board } from '../view/board.js';
import { Course, practiceNumbers } from './Course.js';
import { EXAMPLE, type Practice } from './Practice.js';
import { learnStyles } from './styles.js';

type Game = Shell<SudokuTypes>;

const CHECK_ICON = 'M4 13l5 5L20 6';

function lessonButton({ t }: Game, course: Course, lesson: Lesson): Content {
  const done = practiceNumbers(lesson).map((number) => course.isDone(lesson, number));
  const progress = t('learn_done', { done: done.filter(Boolean).length, total: done.length });
  return html`<li>
    <button type="button" part="button lesson-button" @click=${() => course.open(lesson)}>
      <span .textContent=${t(`technique_${lesson}`)}></span>
      <span class="pips" role="img" aria-label=${progress}>
        ${done.map((isDone) => html`<i class=${isDone ? 'reached' : ''}></i>`)}
      </span>
    </button>
  </li>`;
}

function listScreen(game: Game, course: Course): Content {
  const { t } = game;
  const done = LESSONS.filter((lesson) => course.isComplete(lesson)).length;
  const chapters = Object.entries(CHAPTERS).map(
    ([chapter, lessons]) =>
      html`<h3>${t(`learn_${chapter}`)}</h3>
        <ol class="lessons">
          ${lessons.map((lesson) => lessonButton(game, course, lesson))}
        </ol>`,
  );
  const body = [closeButton(game), note(t('learn_done', { done, total: LESSONS.length })), chapters];
  return card('learn', t('learn'), body, undefined, 'wide');
}

function positionTabs({ t }: Game, course: Course, { lesson, number }: Practice): Content {
  const tab = (other: number) =>
    html`<button
      type="button"
      part="button"
      aria-label=${t('learn_practice', { n: other })}
      aria-pressed=${other === number}
      @click=${() => course.open(lesson, other)}
    >
      ${other}${course.isDone(lesson, other) ? html`<svg class="glyph" viewBox="0 0 24 24"><path d=${CHECK_ICON} /></svg>` : nothing}
    </button>`;
  return html`<div class="chooser positions" role="group" aria-label=${t(`technique_${lesson}`)}>
    ${button(t('learn_example'), () => course.open(lesson), { pressed: number === EXAMPLE })}
    ${practiceNumbers(lesson).map(tab)}
  </div>`;
}

/** The example opens with the lesson itself, and a practice position with what is asked. */
function lessonText({ t }: Game, course: Course, { lesson, number, telling, verdict }: Practice): Content {
  if (number === EXAMPLE && telling!.stage === 'look') {
    return html`<p class="message telling" part="lesson-text" tabindex="0" .textContent=${t(`lesson_${lesson}`)}></p>`;
  }
  const looks = classNames({ verdict, right: verdict === 'right' });
  const asks = course.prompt && (verdict || !telling);
  return [
    asks ? html`<p class="asked ${looks}" part="lesson-text" .textContent=${course.prompt}></p>` : nothing,
    telling ? tellingText(t, telling) : nothing,
  ];
}

function lessonButtons({ t, screens }: Game, course: Course, practice: Practice): Content {
  const { telling, isOpen, number, lesson } = practice;
  const more = telling ? moreLabel(t, telling) : t('hint');
  const { next } = course;
  let label = next ? 'learn_next_lesson' : 'learn_all';
  if (next?.[0] === lesson) label = number === EXAMPLE ? 'learn_try' : 'learn_next';
  const goOn = () => (next ? course.open(...next) : screens.back());
  return html`<div class="answers">
    ${telling ? linkButtons(t, telling, (by) => course.stepLink(by)) : nothing}
    ${more && button(more, () => course.showMore(), { look: isOpen ? 'main' : 'primary', part: 'answer-button' })}
    ${isOpen ? nothing : button(t(label), goOn, { look: more ? '' : 'primary', part: 'next-button' })}
  </div>`;
}

function lessonScreen(game: Game, course: Course): Content {
  const { t } = game;
  const practice = course.practice!;
  const { sim, telling, isOpen, lesson } = practice;
  // A lesson's text speaks of its pattern, so the example shows that from the start.
  const opens = practice.number === EXAMPLE && telling!.stage === 'look';
  const picture = telling && pictureOf(opens ? new Telling(telling.explanation, 'pattern') : telling, sim);
  const digit = (value: number) => button(`${value}`, () => course.answer(value), { part: 'digit-button' });
  const body = html`${closeButton(game)}
    <div class="lesson">
      ${positionTabs(game, course, practice)}
      <div class="paper">
        ${board(game, sim, { picture, hidden: false, live: isOpen, onTap: (row, col) => course.moveTo(row, col) })}
      </div>
      <div class="lesson-text">${lessonText(game, course, practice)}</div>
      ${isOpen ? html`<div class="lesson-digits" translate="no">${DIGITS.map(digit)}</div>` : nothing}
      ${lessonButtons(game, course, practice)}
    </div>`;
  return card('lesson', t(`technique_${lesson}`), body, undefined, 'lesson-card');
}

/** Gives an element the screen `lesson`, and returns the view of the list that leads to it. */
export function setUpLearning(game: Game): () => Content {
  const course = new Course(game);
  equipForTelling(game);
  game.preferences.addTexts(lessonsEn);
  game.screens.addStyles(sheetStyles, learnStyles);
  game.screens.add('lesson', () => lessonScreen(game, course));
  return () => listScreen(game, course);
}
