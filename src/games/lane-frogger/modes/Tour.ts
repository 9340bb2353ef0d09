import { html, nothing } from 'lit';
import type { Fields } from '../../../core/json.js';
import { button, clockText, note, stat, WEIGHT } from '../../../shell/index.js';
import type { Action, Content, Ending, ScreenShare, Shell } from '../../../shell/index.js';
import { clock } from '../engine/play.js';
import { TOUR_SEED } from '../engine/settings.js';
import { TOUR } from '../engine/tour/boards.js';
import type { FroggerState, FroggerTypes } from '../engine/types.js';
import { STARS, TOUR_PROGRESS, type BoardRecord, type TourRecord } from '../tourProgress.js';
import { boardTitle, starList, starsToWin, tourMap } from './tourMap.js';

const RECORD_NAME = 'tour';

/** With help, a board can be cleared, but the other stars and the best time are not to be had. */
export function earnedBy({
  stats,
  assisted,
  durationMs,
}: Pick<Ending['result'], 'stats' | 'assisted' | 'durationMs'>): BoardRecord {
  const cleared = stats.cleared === true;
  if (assisted || !cleared) return { cleared, clean: false, quick: false };
  return { cleared, clean: stats.clean === true, quick: stats.quick === true, bestMs: durationMs };
}

export const starCount = (board?: BoardRecord): number => STARS.filter((star) => board?.[star]).length;

/** The player's way through the tour: what is stored of it, which board comes next, and its share of each screen. */
export class Tour {
  readonly #shell: Shell<FroggerTypes>;

  constructor(shell: Shell<FroggerTypes>) {
    this.#shell = shell;
    shell.screens.add('map', () => tourMap(shell, this.#stops(), (level) => this.#play(level)));
    shell.session.on('ended', (ending) => this.#record(ending));
  }

  /** Read afresh each time, since another tab or an import may have added to it. */
  get #boards(): TourRecord['boards'] {
    return this.#shell.store.read<TourRecord>(TOUR_PROGRESS, RECORD_NAME)?.boards ?? {};
  }

  /** The first board that is not cleared, or else the first that lacks a star. */
  get nextLevel(): number {
    const stops = this.#stops();
    const next = stops.find(({ stars }) => stars === 0) ?? stops.find(({ stars }) => stars < STARS.length);
    return next?.level ?? 1;
  }

  #stops() {
    const boards = this.#boards;
    return TOUR.map(({ board }, i) => ({
      level: i + 1,
      place: board.place!,
      stars: starCount(boards[i + 1]),
      bestMs: boards[i + 1]?.bestMs,
      isOpen: i === 0 || !!(boards[i] ?? boards[i + 1]),
    }));
  }

  /** Everybody's tour is the same one, unless the host says otherwise. A daily's seed and the player's difficulty do not. */
  complete(requested: Fields): Fields {
    const { next, calendar } = this.#shell;
    const seed = next.isFixed('seed') && !calendar.day ? requested.seed : TOUR_SEED;
    return { ...requested, seed, difficulty: next.fixed('difficulty'), level: requested.level ?? this.nextLevel };
  }

  #play(level: number): Promise<boolean> {
    return this.#shell.launcher.start({ overrides: { mode: 'tour', level } });
  }

  #record({ result, info }: Ending): void {
    const { store, next } = this.#shell;
    if (result.stats.mode !== 'tour' || result.outcome !== 'won' || info?.race) return;
    const boards = { [`${result.stats.level}`]: earnedBy(result) };
    store.write(TOUR_PROGRESS, RECORD_NAME, store.merged<TourRecord>(TOUR_PROGRESS, RECORD_NAME, { boards }));
    next.replan();
  }

  get #mapAction(): Action {
    const { t, screens } = this.#shell;
    return { label: t('map'), part: 'map-button', run: () => screens.open('map') };
  }

  /** The next board, what its stars are for, and the way to the others. */
  start(): { choices: Content } {
    const { t, next } = this.#shell;
    const level = Math.min(TOUR.length, Number(next.fixed('level') ?? this.nextLevel));
    const course = next.scene?.course;
    const parMs = course?.options.level === level ? course.parMs : undefined;
    const { label, run, part } = this.#mapAction;
    const choices = html`<div class="feature next-board" part="tour-board">
      <p><b>${boardTitle(t, level)}</b>${t(`tip_${level}`)}</p>
      ${button(label, run, { part })}${starsToWin(t, this.#boards[level], parMs)}
    </div>`;
    return { choices };
  }

  hud(state: FroggerState): Content {
    const { t } = this.#shell;
    const { parMs = 0, options } = state.course;
    return [
      stat(t, { name: 'level', value: options.level }, 'tour_board'),
      stat(t, { name: 'lives', value: state.lives }),
      stat(t, { name: 'clock', value: clockText(clock(state)), alert: clock(state) >= parMs }, 'time'),
      stat(t, { name: 'par', value: clockText(parMs) }),
    ];
  }

  result({ course }: FroggerState, { result, info }: Ending): ScreenShare {
    const { t } = this.#shell;
    const { level } = course.options;
    const hasWon = result.outcome === 'won';
    const goesOn = hasWon && !info?.race && level < TOUR.length;
    const onward = {
      label: t('next_board'),
      part: 'next-button',
      run: () => this.#play(level + 1),
      weight: WEIGHT.goOn,
    };
    const extra = [
      hasWon ? starList(t, earnedBy(result), course.parMs ?? 0) : note(t(`tip_${level}`)),
      hasWon && result.assisted ? note(t('stars_unaided')) : nothing,
    ];
    // Left to itself, a new start would be on the next board.
    const again = { run: () => this.#play(level) };
    return { play: again, actions: [goesOn && onward, { ...this.#mapAction, quiet: true }], extra };
  }
}
