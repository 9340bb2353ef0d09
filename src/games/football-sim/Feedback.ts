import type { GameShell } from '../../shell/model.js';
import type { Director } from './Director.js';
import { scoringSide } from './engine/readings.js';
import type { FootballTypes, Pose, Sim } from './engine/simTypes.js';
import type { Both, MatchEvent } from './engine/types.js';
import { comment, scoreText } from './view/commentary.js';
import { EVENT_SOUNDS, KICK_SOUND } from './view/sounds.js';

type EventKinds = ReadonlySet<MatchEvent['kind']>;

/** The events of a match that are also moments. */
const MOMENTS: EventKinds = new Set(['shot', 'goal', 'card', 'half-time', 'extra-time', 'shoot-out', 'full-time']);
/** What a screen reader hears at any speed, with the score, and what only at an easy one. */
const HEADLINES: EventKinds = new Set(['goal', 'card', 'half-time', 'extra-time', 'shoot-out']);
const INCIDENTS: EventKinds = new Set(['save', 'penalty']);
const STRIKING_POSES: ReadonlySet<Pose> = new Set(['kick', 'header']);

/** Faster than this, kicks and whistles would be a rattle. */
const AUDIBLE_RATE = 5;

/** What each step of a match sounds and says, and the events that it fires. */
export class Feedback {
  readonly #shell: GameShell<FootballTypes>;
  readonly #director: Pick<Director, 'rate' | 'skipping'>;
  /** How far the page has been told: a count of events, the goals among them, and the time of the last kick. */
  #eventsTold = 0;
  #goals = { home: 0, away: 0 };
  #kickAt = 0;
  #justScored = false;

  constructor(shell: GameShell<FootballTypes>, director: Pick<Director, 'rate' | 'skipping'>) {
    this.#shell = shell;
    this.#director = director;
  }

  /** The score as the page has heard it, which lags the match while one step's goals are told in turn. */
  get goals(): Both<number> {
    return { ...this.#goals };
  }

  /** Whether the last step had a goal. */
  get justScored(): boolean {
    return this.#justScored;
  }

  reset({ events, sides: [home, away] }: Sim): void {
    this.#eventsTold = events.length;
    this.#goals = { home: home.goals, away: away.goals };
  }

  follow(sim: Sim): void {
    const { pose, poseAt } = sim.toucher;
    if (poseAt !== this.#kickAt && this.#audible && STRIKING_POSES.has(pose)) this.#shell.playSound(KICK_SOUND);
    this.#kickAt = poseAt;
    this.#justScored = false;
    while (this.#eventsTold < sim.events.length) this.#tell(sim, this.#eventsTold++);
  }

  get #audible(): boolean {
    return this.#director.rate < AUDIBLE_RATE;
  }

  #tell(sim: Sim, index: number): void {
    const shell = this.#shell;
    const { kind, ...fields } = sim.events[index];
    const shown = !this.#director.skipping;
    if (this.#audible || (shown && kind === 'goal')) shell.playSound(EVENT_SOUNDS[kind] ?? []);
    if (kind === 'goal') {
      this.#justScored = true;
      this.#goals[fields.team!]++;
      shell.report.exactScore(kind, this.#goals[scoringSide(sim).id]);
    }
    if (MOMENTS.has(kind)) shell.report.moment(kind, fields);
    if (shown && HEADLINES.has(kind)) shell.announce(`${comment(shell.t, sim, index)} ${scoreText(sim)}`);
    else if (this.#audible && INCIDENTS.has(kind)) shell.announce(comment(shell.t, sim, index));
  }
}
