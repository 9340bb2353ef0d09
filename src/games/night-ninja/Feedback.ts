import type { Jump, Shell, Tone } from '../../shell/index.js';
import type { NinjaTypes } from './engine/createRules.js';
import type { Sim } from './engine/sim.js';
import type { NinjaAction } from './engine/types.js';
import { fetched } from './fetched.js';
import { aimText, captorOf, caughtText, levelText, mapText, surroundingsText } from './narration.js';
import { carrotGradeOf } from './Progress.js';

/** What each turn sounds and says, and the events that it fires. */
export class Feedback {
  readonly #shell: Shell<NinjaTypes>;
  readonly #tellAdvice: () => void;
  #before?: Sim;

  constructor(shell: Shell<NinjaTypes>, tellAdvice: () => void) {
    this.#shell = shell;
    this.#tellAdvice = tellAdvice;
  }

  reset(sim: Sim, cause: Jump): void {
    this.#before = sim;
    if (cause !== 'seek' && !sim.stars) this.#openLevel(sim);
  }

  follow(sim: Sim, kind: NinjaAction['kind']): void {
    const shell = this.#shell;
    const before = this.#before!;
    this.#before = sim;
    if (kind === 'next-level') this.#openLevel(sim);
    else if (sim.stars) this.#tellCleared(sim);
    else if (sim.status !== 'playing') this.#tellCaught(sim);
    else if (kind === 'hint') {
      if (!before.hinting) shell.report.moment('hint', { level: sim.level });
      this.#tellAdvice();
    } else this.#tellTurn(kind, sim, before);
  }

  #tellTurn(kind: NinjaAction['kind'], sim: Sim, before: Sim): void {
    const { t, report } = this.#shell;
    const later = fetched.later;
    const isOnward = sim.trail.moves > before.trail.moves;
    const happenings = later && isOnward ? later.happeningsOf(sim.world, before.trail.spot, sim.trail.spot) : [];
    this.#play(later?.SOUNDS[happenings[0]] ?? fetched.sounds?.ofTurn(kind, sim, before));
    report.narrate([...happenings.map((happening) => t(`did_${happening}`)), surroundingsText(t, sim)].join(' '));
  }

  #play(tones?: Tone[]): void {
    if (tones) this.#shell.sound.play(tones);
  }

  #openLevel(sim: Sim): void {
    const { t, report } = this.#shell;
    const { level, world, par, definition, trail } = sim;
    const mode = definition.endless ? 'endless' : 'campaign';
    const place = definition.chapter ? { chapter: definition.chapter } : {};
    report.startLevel({ level, name: world.level.name, mode, ...place, par, moves: trail.moves, stars: 0 });
    const briefing = `${levelText(t, sim).join('. ')} ${aimText(t, sim)}`;
    this.#shell.page.announce(`${briefing} ${mapText(t, sim)} ${surroundingsText(t, sim)}`);
  }

  #tellCaught(sim: Sim): void {
    const { t, report } = this.#shell;
    const { level, lives, world, trail } = sim;
    this.#play(fetched.sounds?.caught);
    this.#shell.page.announce(`${caughtText(t, sim)} ${t('lives')}: ${lives}. ${t('caught_keys')}`);
    report.moment('capture', { level, guard: captorOf(sim).type, index: world.captor(trail.spot), lives });
  }

  #tellCleared(sim: Sim): void {
    const { t, report } = this.#shell;
    const { status, stars, trail, aided, carrotPar } = sim;
    const grade = carrotGradeOf(sim);
    const earned = [t('stars', { count: stars }), ...(grade ? [t(`carrot_${grade}`)] : [])];
    if (status !== 'won') this.#play(fetched.sounds?.cleared);
    this.#shell.page.announce(`${t('cleared')} ${earned.join('. ')}. ${t('cleared_keys')}`);
    report.score('level');
    report.endLevel(true, { moves: trail.moves, stars, assisted: aided, ...(carrotPar && { carrot: grade > 0 }) });
  }
}
