import type { Summary } from '../../core/types.js';
import { rate, type Rating } from '../../scoring/index.js';
import { GameController } from '../../shell/GameController.js';
import type { Jump } from '../../shell/RunController.js';
import type { Tone } from '../../shell/sound/Sound.js';
import { snake } from '../../shell/locales/text.js';
import { spoken } from './engine/messages.js';
import { clock, isUrgent } from './engine/play.js';
import { froggerKind } from './engine/track.js';
import type { FroggerState, FroggerTypes } from './engine/types.js';
import { Effects } from './view/Effects.js';
import { BAY_SOUND, BONUS_SOUND, deathSound, hopSound, HURRY_SOUND, LEVEL_SOUND } from './view/sounds.js';

const NOTICE_MS = 1800;
/** The lanes are live under a new level's banner, so it soon goes. */
const LEVEL_NOTICE_MS = 1000;

export const progressOf = ({ homes }: FroggerState) => ({ filled: homes.filter(Boolean).length, bays: homes.length });

/** The half of the controller that tells what has happened: events, words, sounds, effects and stars. */
export abstract class FroggerReporter extends GameController<FroggerTypes> {
  /** @internal */
  effects = new Effects();
  #before?: FroggerState;
  /** The level that has had its `start` event and not yet its `end`; 0 for none. */
  #openLevel = 0;
  #endedAt = 0;

  /** Shows a line over the board, and tells a screen reader. @internal */
  protected tell(text: () => string, sound: Tone[] = [], ms = NOTICE_MS, banner = false): void {
    const state = this.sim!;
    const look = banner ? 'banner' : state.frog.row > state.course.rows.length / 2 ? 'low' : '';
    this.effects.notice = { text, until: clock(state) + ms, look };
    this.announce(text());
    this.playSound(sound);
  }

  /** The board's own words for the last death if it has any, and otherwise the player's language. */
  #deathText({ course, lastCause, lastKind, lastDeath }: FroggerState): string {
    if ((lastCause && course.options.board.messages?.[lastCause]) || froggerKind(course.kinds, lastKind)?.message)
      return lastDeath;
    const key = `kind_${snake(lastKind)}`;
    const name = this.t(key);
    return this.t(`death_${lastCause}`, { kind: name === key ? spoken(lastKind) : name });
  }

  #followLevel({ status, course, time, score }: FroggerState, stepped: boolean): void {
    const { level, board } = course.options;
    const open = status === 'playing' ? level : 0;
    if (this.viewer || !this.run || open === this.#openLevel) return;
    if (open) this.startLevel({ level, name: board.name ?? 'custom' });
    // A rewind has taken back the start of the open level.
    else if (level !== this.#openLevel) this.endLevel(false, { durationMs: 0, score });
    else {
      // A redo goes past the moment at which the level ended.
      if (stepped) this.#endedAt = time;
      this.endLevel(status !== 'game-over', { durationMs: this.#endedAt, score });
    }
    this.#openLevel = open;
  }

  /** @internal */
  protected override onJump(state: FroggerState, cause: Jump): void {
    this.#before = state;
    this.effects = new Effects();
    if (cause !== 'seek') this.#openLevel = 0;
    this.#followLevel(state, false);
  }

  /** @internal */
  protected override onStep(state: FroggerState): void {
    const before = this.#before!;
    this.#before = state;
    const { t, effects } = this;
    const { frog, course, lastHome, points } = state;
    const { level } = course.options;
    const gain = state.score - before.score;
    const home = state.bays > before.bays;
    if (!frog.hop && (before.frog.hop || before.respawn > 0 !== state.respawn > 0)) effects.movedAt = performance.now();
    if (frog.hop && frog.hop.elapsed < (before.frog.hop?.elapsed ?? Infinity)) this.playSound(hopSound(frog.row));
    if (level !== before.course.options.level) this.tell(() => t('level_start', { level }), [], LEVEL_NOTICE_MS, true);
    if (isUrgent(state) && !isUrgent(before)) this.tell(() => t('hurry'), HURRY_SOUND);

    if (home) {
      effects.pop(course.homes[lastHome!], course.rows.length - 1, gain ? `+${gain}` : '', true);
      this.announce(t('bay', progressOf(state)));
      this.playSound(BAY_SOUND);
      this.moment('bay', { bay: lastHome, level, ...progressOf(state), points: gain });
    } else if (gain && state.best > before.best) effects.pop(frog.x + 0.6, frog.row, `+${gain}`, false);
    const bonus = (name: string, worth: number) => this.moment('bonus', { bonus: name, level, points: worth });
    if (state.flies > before.flies) bonus('fly', points.fly - before.points.fly);
    if (state.escorts > before.escorts) bonus('lady', points.lady - before.points.lady);
    if (frog.escort && !before.frog.escort) {
      this.tell(() => t('escort'), BONUS_SOUND);
      this.moment('escort', { level });
    }
    if (home && state.status === 'level-complete')
      this.tell(() => t('level_clear', { level }), LEVEL_SOUND, NOTICE_MS, true);
    if (state.extraLife && !before.extraLife) {
      this.tell(() => t('extra_life'), BONUS_SOUND);
      bonus('extra-life', 0);
    }
    if (state.deaths > before.deaths) {
      const { lastCause: cause, lastKind, lives } = state;
      const text = () => this.#deathText(state);
      effects.movedAt = performance.now();
      this.tell(text, deathSound(cause));
      const where = { level, row: Math.round(frog.row), x: frog.x };
      this.moment('death', { cause, piece: lastKind || null, message: text(), lives, ...where });
    }
    this.reportScore(home ? 'bay' : 'hop');
    this.#followLevel(state, true);
  }

  /** @internal */
  override endMessage(summary: Summary): string {
    return summary.reason === 'out-of-lives' ? this.#deathText(this.run!.sim) : super.endMessage(summary);
  }

  /** Three stars take three levels' worth of points at half the timer, or all the levels if there are fewer. @internal */
  protected override rate({ score, outcome }: Summary): Rating | null {
    const { homes, rows, options } = this.run!.definition;
    const { rules, seconds, level, combo } = options;
    const { hop, bay, second, clear } = rules.score;
    const crossing = (hop * (rows.length - 1) + bay) * (combo ? 2 : 1) + (second * seconds) / 2;
    const par = (homes.length * crossing + clear) * Math.min(3, rules.levels - level + 1);
    const lines = [0.1, 0.35, 1].map((part) => Math.ceil((par * part) / 10) * 10);
    return outcome === 'abandoned' || !par ? null : rate(score, lines);
  }
}
