// Loaded for the tour, the endless road, and any board but the classic one.
import type { Summary } from '../../../core/types.js';
import { rate, type Rating } from '../../../scoring/index.js';
import { sheetStyles, snake, type Frame, type Shell, type Tone } from '../../../shell/index.js';
import type { FroggerDefinition, FroggerSettings, FroggerState, FroggerTypes } from '../engine/types.js';
import type { Feedback } from '../Feedback.js';
import { modeTexts } from '../locales/modesEn.js';
import type { ColorName } from '../view/palette.js';
import { placeOf } from '../view/places/backdrop.js';
import { PlacePainter } from '../view/places/PlacePainter.js';
import { HOP_SOUNDS, PLACE_SOUNDS } from '../view/places/placeSounds.js';
import type { Extras } from '../view/scene.js';
import { BONUS_SOUND } from '../view/sounds.js';
import { warningsIn } from './placeCues.js';
import { rateDistance, Road } from './Road.js';
import { modeStyles } from './styles.js';
import { earnedBy, starCount, Tour } from './Tour.js';

const TIP_MS = 4500;

export function rateMode(summary: Summary): Rating {
  if (summary.stats.mode === 'endless') return rateDistance(summary.score);
  return { ...rate(starCount(earnedBy(summary)), [1, 2, 3]), next: null };
}

/** Whether a course has anything that the woods and the river of the arcade game cannot show. */
const needsPlaceArt = ({ rows, field }: FroggerDefinition): boolean =>
  !!rows[0].place || field.lanes.some((lane) => lane.signal ?? lane.lights ?? lane.holds ?? lane.tide);

/** What places and modes add to one element. */
export class Modes {
  readonly tour: Tour;
  readonly road: Road;
  readonly #shell: Shell<FroggerTypes>;
  readonly #feedback: Feedback;
  readonly #painter = new PlacePainter();

  constructor(shell: Shell<FroggerTypes>, feedback: Feedback) {
    this.#shell = shell;
    this.#feedback = feedback;
    this.tour = new Tour(shell);
    this.road = new Road(shell);
    shell.preferences.addTexts(modeTexts);
    shell.screens.addStyles(sheetStyles, modeStyles);
  }

  /** The owner of a mode's share of the screens. */
  of(mode: FroggerSettings['mode'] | 'arcade'): Tour | Road | undefined {
    if (mode === 'tour') return this.tour;
    return mode === 'endless' ? this.road : undefined;
  }

  /** Returns whether the course is one to be drawn here. */
  paint(frame: Frame<ColorName>, state: FroggerState, extras: Extras): boolean {
    if (!needsPlaceArt(state.course)) return false;
    const hasFlags = state.journey && this.#shell.status !== 'waiting';
    this.#painter.paint(frame, state, extras, hasFlags ? this.road.flags(state) : []);
    return true;
  }

  hopSound({ course, frog }: FroggerState): Tone[] | undefined {
    const place = placeOf(course, Math.round(frog.row));
    return place && HOP_SOUNDS[place];
  }

  /** A run has begun. */
  greet({ course }: FroggerState): void {
    const { t, sound } = this.#shell;
    const { place } = course.rows[0];
    const { mode, level } = course.options;
    if (place) sound.play(PLACE_SOUNDS[place]);
    if (mode === 'tour') this.#feedback.tell(() => t(`tip_${level}`), { ms: TIP_MS });
    const twist = course.endless?.twist ?? 'none';
    if (twist !== 'none') this.#feedback.tell(() => t('twist', { name: t(`twist_${snake(twist)}`) }));
  }

  follow(state: FroggerState, before: FroggerState): void {
    if (state.respawn || before.respawn || state.status !== 'playing') return;
    const { t, preferences, report } = this.#shell;
    if (preferences.soundOn) this.#soundWarnings(state, before);
    if (!state.journey || state.best <= before.best) return;
    const place = placeOf(state.course, state.best)!;
    if (place !== placeOf(state.course, before.best)) {
      this.#feedback.tell(() => t(`place_${place}`), { sound: PLACE_SOUNDS[place] });
      report.moment('place', { place, row: state.best });
    }
    const { best } = this.road;
    if (best > 0 && state.score > best && before.score <= best && !this.#shell.run!.summary().assisted) {
      this.#feedback.tell(() => t('new_best'), { sound: BONUS_SOUND });
    }
  }

  #soundWarnings(state: FroggerState, before: FroggerState): void {
    const heard = warningsIn(before);
    for (const warning of warningsIn(state)) if (!heard.includes(warning)) this.#shell.sound.play(warning);
  }
}
