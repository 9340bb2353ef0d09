import type { Shell } from '../../shell/index.js';
import type { Director } from './Director.js';
import { both, scoringSide, shootOutScore, winnerOf } from './engine/readings.js';
import type { FootballTypes, Pose, Sim } from './engine/simTypes.js';
import type { MatchEvent } from './engine/types.js';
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
  readonly #shell: Shell<FootballTypes>;
  readonly #director: Pick<Director, 'rate' | 'skipping'>;
  /** How far the page has been told: a count of events, the goals among them, and the time of the last kick. */
  #eventsTold = 0;
  #goals = { home: 0, away: 0 };
  #kickAt = 0;
  #justScored = false;

  constructor(shell: Shell<FootballTypes>, director: Pick<Director, 'rate' | 'skipping'>) {
    this.#shell = shell;
    this.#director = director;
    shell.session.on('jump', (sim) => this.#reset(sim));
    shell.session.on('step', (sim) => this.#follow(sim));
  }

  /** Whether the last step had a goal. */
  get justScored(): boolean {
    return this.#justScored;
  }

  #reset(sim: Sim): void {
    this.#eventsTold = sim.events.length;
    this.#goals = both(sim, ({ goals }) => goals);
    this.#noteScore(sim);
  }

  /** The goals are those that the page has heard of, which lag the match while one step's are told in turn. */
  #noteScore(sim: Sim): void {
    this.#shell.report.detail = { goals: { ...this.#goals }, winner: winnerOf(sim), shootOut: shootOutScore(sim) };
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
    const shell = this.#shell;
    const { kind, ...fields } = sim.events[index];
    const shown = !this.#director.skipping;
    if (this.#audible || (shown && kind === 'goal')) shell.sound.play(EVENT_SOUNDS[kind] ?? []);
    if (kind === 'goal') {
      this.#justScored = true;
      this.#goals[fields.team!]++;
    }
    this.#noteScore(sim);
    if (kind === 'goal') shell.report.exactScore(kind, this.#goals[scoringSide(sim).id]);
    if (MOMENTS.has(kind)) shell.report.moment(kind, fields);
    if (shown && HEADLINES.has(kind)) shell.page.announce(`${comment(shell.t, sim, index)} ${scoreText(sim)}`);
    else if (this.#audible && INCIDENTS.has(kind)) shell.page.announce(comment(shell.t, sim, index));
  }
}
