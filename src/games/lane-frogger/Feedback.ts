import { snake, type Jump, type Shell, type Tone, type Translate } from '../../shell/index.js';
import { kindInWords } from './engine/messages.js';
import { clock, isUrgent } from './engine/play.js';
import { froggerKind } from './engine/track.js';
import type { FroggerState, FroggerTypes } from './engine/types.js';
import { Effects } from './view/Effects.js';

const NOTICE_MS = 1800;
/** The lanes are live under a new level's banner, so it soon goes. */
const LEVEL_NOTICE_MS = 1000;
/** A row's points float up this many columns to the frog's right. */
const POPUP_OFFSET = 0.6;

/** Rises as the frog nears home. */
const hopSound = (row: number): Tone[] => [[260 + row * 14, 0, 80, 'triangle', 520 + row * 28, 0.7]];

/** What the tour and the endless road add, once their code has come. */
interface ModeCues {
  greet(state: FroggerState): void;
  follow(state: FroggerState, before: FroggerState): void;
  hopSound(state: FroggerState): Tone[] | undefined;
}

/** All but a hop's, once they have been fetched. */
type Sounds = typeof import('./view/sounds.js');

interface NoticeStyle {
  sound?: Tone[];
  /** Game time for which it shows. */
  ms?: number;
  banner?: boolean;
}

export const progressOf = ({ homes }: FroggerState) => ({ filled: homes.filter(Boolean).length, bays: homes.length });

/** What killed a frog, and the board's own words for that if it has any. */
export interface Death {
  cause: string;
  kind: string;
  words?: string;
}

export function lastDeathOf({ course, lastCause, lastKind, lastDeath }: FroggerState): Death {
  const boardHasWords =
    (lastCause && course.options.board.messages?.[lastCause]) || froggerKind(course.kinds, lastKind)?.message;
  return { cause: `${lastCause}`, kind: lastKind, words: boardHasWords ? lastDeath : undefined };
}

export function deathText(t: Translate, { cause, kind, words }: Death): string {
  const key = `kind_${snake(kind)}`;
  const name = t(key);
  return words ?? t(`death_${cause}`, { kind: name === key ? kindInWords(kind) : name });
}

/** What each step shows, sounds and says, and the moments that it fires. */
export class Feedback {
  readonly #shell: Shell<FroggerTypes>;
  #effects = new Effects();
  #before?: FroggerState;
  readonly #modes: () => ModeCues | undefined;
  readonly #sounds: () => Sounds | undefined;

  constructor(shell: Shell<FroggerTypes>, modes: () => ModeCues | undefined, sounds: () => Sounds | undefined) {
    this.#shell = shell;
    this.#modes = modes;
    this.#sounds = sounds;
    shell.session.on('step', (state) => this.#follow(state));
    shell.session.on('jump', (state, cause) => this.#reset(state, cause));
  }

  get effects(): Effects {
    return this.#effects;
  }

  #reset(state: FroggerState, cause: Jump): void {
    this.#before = state;
    this.#effects = new Effects();
    if (cause === 'start') this.#modes()?.greet(state);
  }

  /** Shows a line over the board, and tells a screen reader. */
  tell(text: () => string, { sound = [], ms = NOTICE_MS, banner }: NoticeStyle = {}): void {
    const state = this.#shell.sim!;
    this.#effects.notice = { text, until: clock(state) + ms, banner };
    this.#shell.page.announce(text());
    this.#shell.sound.play(sound);
  }

  #follow(state: FroggerState): void {
    const before = this.#before!;
    this.#before = state;
    const { t, report } = this.#shell;
    const { level } = state.course.options;
    const reachedBay = state.bays > before.bays;
    this.#followHop(state, before);
    if (level !== before.course.options.level) {
      this.tell(() => t('level_start', { level }), { ms: LEVEL_NOTICE_MS, banner: true });
    }
    if (isUrgent(state) && !isUrgent(before)) this.tell(() => t('hurry'), { sound: this.#sounds()?.HURRY_SOUND });
    this.#followPoints(state, before);
    this.#followBonuses(state, before);
    if (reachedBay && state.status === 'level-complete') {
      this.tell(() => t('level_clear', { level }), { sound: this.#sounds()?.LEVEL_SOUND, banner: true });
    }
    if (state.extraLife && !before.extraLife) {
      this.tell(() => t('extra_life'), { sound: this.#sounds()?.BONUS_SOUND });
      report.moment('bonus', { bonus: 'extra-life', level, points: 0 });
    }
    this.#modes()?.follow(state, before);
    if (state.deaths > before.deaths) this.#tellDeath(state);
    report.score(reachedBay ? 'bay' : 'hop');
  }

  #followHop(state: FroggerState, before: FroggerState): void {
    const { frog, respawn } = state;
    const respawning = respawn > 0;
    const wasRespawning = before.respawn > 0;
    if (!frog.hop && (before.frog.hop || respawning !== wasRespawning)) this.#effects.movedAt = performance.now();
    const tookOff = frog.hop && frog.hop.elapsed < (before.frog.hop?.elapsed ?? Infinity);
    if (tookOff) this.#shell.sound.play(this.#modes()?.hopSound(state) ?? hopSound(frog.row));
  }

  #followPoints(state: FroggerState, before: FroggerState): void {
    const shell = this.#shell;
    const { frog, course, lastHome } = state;
    const points = state.score - before.score;
    // The other modes are measured in time and in rows.
    const pointsText = points && !course.options.mode ? `+${shell.t.number(points)}` : '';
    if (state.bays > before.bays) {
      this.#effects.addPopup(course.homes[lastHome!], course.rows.length - 1, pointsText, true);
      shell.page.announce(shell.t('bay', progressOf(state)));
      shell.sound.play(this.#sounds()?.BAY_SOUND ?? []);
      shell.report.moment('bay', { bay: lastHome, level: course.options.level, ...progressOf(state), points });
    } else if (pointsText && state.best > before.best) {
      this.#effects.addPopup(frog.x + POPUP_OFFSET, frog.row, pointsText, false);
    }
  }

  #followBonuses(state: FroggerState, before: FroggerState): void {
    const { t, report } = this.#shell;
    const { level } = state.course.options;
    const reportBonus = (bonus: 'fly' | 'lady') =>
      report.moment('bonus', { bonus, level, points: state.points[bonus] - before.points[bonus] });
    if (state.flies > before.flies) reportBonus('fly');
    if (state.escorts > before.escorts) reportBonus('lady');
    if (state.frog.escort && !before.frog.escort) {
      this.tell(() => t('escort'), { sound: this.#sounds()?.BONUS_SOUND });
      report.moment('escort', { level });
    }
  }

  #tellDeath(state: FroggerState): void {
    const { lastCause: cause, lastKind, lives, frog, course } = state;
    const text = () => deathText(this.#shell.t, lastDeathOf(state));
    this.#effects.movedAt = performance.now();
    this.tell(text, { sound: this.#sounds()?.deathSound(cause) });
    const where = { level: course.options.level, row: Math.round(frog.row), x: frog.x };
    this.#shell.report.moment('death', { cause, piece: lastKind || null, message: text(), lives, ...where });
  }
}
