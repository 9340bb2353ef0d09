import type { Shell } from '../../../shell/index.js';
import type { FootballTypes, Pose, Sim } from '../engine/simTypes.js';
import type { MatchEvent } from '../engine/types.js';
import { scoreText } from '../view/names.js';
import type { Director } from './Director.js';
import { comment } from './commentary.js';
import { EVENT_SOUNDS, KICK_SOUND } from './sounds.js';

type EventKinds = ReadonlySet<MatchEvent['kind']>;

/** What a screen reader hears at any speed, with the score, and what only at an easy one. */
const HEADLINES: EventKinds = new Set(['goal', 'card', 'half-time', 'extra-time', 'shoot-out']);
const INCIDENTS: EventKinds = new Set(['save', 'penalty']);
const STRIKING_POSES: ReadonlySet<Pose> = new Set(['kick', 'header']);

/** Faster than this, kicks and whistles would be a rattle. */
const AUDIBLE_RATE = 5;

/** What each step of a match sounds and says. */
export class Voice {
  readonly #shell: Shell<FootballTypes>;
  readonly #director: Pick<Director, 'rate' | 'skipping'>;
  /** How far it has got: a count of events, and the time of the last kick. */
  #eventsTold: number;
  #kickAt = 0;
  #justScored = false;

  constructor(shell: Shell<FootballTypes>, director: Pick<Director, 'rate' | 'skipping'>) {
    this.#shell = shell;
    this.#director = director;
    this.#eventsTold = shell.sim?.events.length ?? 0;
    shell.session.on('jump', (sim) => (this.#eventsTold = sim.events.length));
    shell.session.on('step', (sim) => this.#follow(sim));
  }

  /** Whether the last step had a goal. */
  get justScored(): boolean {
    return this.#justScored;
  }

  #follow(sim: Sim): void {
    const { pose, poseAt } = sim.toucher;
    if (poseAt !== this.#kickAt && this.#audible && STRIKING_POSES.has(pose)) this.#shell.sound.play(KICK_SOUND);
    this.#kickAt = poseAt;
    this.#justScored = false;
    while (this.#eventsTold < sim.events.length) this.#tell(sim, this.#eventsTold++);
  }

  get #audible(): boolean {
    return this.#director.rate < AUDIBLE_RATE;
  }

  #tell(sim: Sim, index: number): void {
    const { sound, page, t } = this.#shell;
    const { kind } = sim.events[index];
    const shown = !this.#director.skipping;
    this.#justScored ||= kind === 'goal';
    if (this.#audible || (shown && kind === 'goal')) sound.play(EVENT_SOUNDS[kind] ?? []);
    if (shown && HEADLINES.has(kind)) page.announce(`${comment(t, sim, index)} ${scoreText(sim)}`);
    else if (this.#audible && INCIDENTS.has(kind)) page.announce(comment(t, sim, index));
  }
}
