import { compareMerit, meritOf, type Ranked } from '../../core/merit.js';
import { Run } from '../../core/Run.js';
import type { GameTypes, Summary } from '../../core/types.js';
import type { GameHooks } from '../hooks.js';
import { late, need } from '../late/late.js';
import type { StatusReason } from '../page/events.js';
import type { Session } from '../session/Session.js';
import { hasSecretSeed, type BeforeStart } from '../start/beforeStart.js';
import type { Launcher, Start } from '../start/Launcher.js';
import type { NextRun } from '../start/NextRun.js';
import type { Offers } from '../start/Offers.js';
import { foreignInfo } from '../start/plan.js';
import { fetchRecording } from '../start/recordings.js';
import type { FinishedRun } from '../storage/Replays.js';
import type { Task } from '../time/Slicer.js';
import type { Invitation } from './Invitation.js';
import { isPlayOf, isRankedDaily, type RankedDaily } from './rankedDaily.js';
import { rivalFrom, type Rival } from './rival.js';

const rivals = late({ rivalFrom });

type RaceOutcome = 'won' | 'lost' | 'draw';

export interface RacesContext<G extends GameTypes> {
  hooks: Pick<GameHooks<G>, 'rules' | 'ghostText'>;
  session: Pick<Session<G>, 'info' | 'run'>;
  launcher: Pick<Launcher<G>, 'generate' | 'startOn'>;
  next: Pick<NextRun<G>, 'planLike' | 'infoOf' | 'isFixed' | 'error'>;
  offers: Pick<Offers, 'finished' | 'leading'>;
  invitation: Pick<Invitation<G>, 'rival'>;
  beforeStart(): BeforeStart | undefined;
  moment(kind: string, fields: object): void;
}

/** Starts runs against a rival, and knows who the current run's is. */
export class Races<G extends GameTypes> {
  readonly #context: RacesContext<G>;
  /** The rival of the last race that was started here. */
  #last?: Rival<G>;
  #rivalAtEnd?: Rival<G>;

  constructor(context: RacesContext<G>) {
    this.#context = context;
  }

  /** The current run's rival. A link's is found again when its race is continued after a reload. */
  get rival(): Rival<G> | undefined {
    const { session, invitation } = this.#context;
    const id = session.info?.rival;
    return id ? [this.#last, invitation.rival].find((rival) => rival?.id === id) : undefined;
  }

  /** The rival of the run whose result is on show. Like an ending, it outlives a quit. */
  get resultRival(): Rival<G> | undefined {
    return this.#context.session.info ? this.rival : this.#rivalAtEnd;
  }

  /** How the rival is doing at this point of the player's run, in a few words. */
  get ghostText(): string | undefined {
    const { hooks, session } = this.#context;
    const ghost = this.rival?.ghost;
    return ghost && session.run && hooks.ghostText?.(ghost, session.run.sim);
  }

  /** A link's rival, while racing them is the start screen's main offer: until it is taken up. */
  get leading(): Rival<G> | undefined {
    const { invitation, offers, next } = this.#context;
    const { rival } = invitation;
    if (!rival || !this.canRace(rival)) return undefined;
    const isTakenUp = [this.#last?.id, offers.leading?.record.run.rival].includes(rival.id);
    return isTakenUp || next.error ? undefined : rival;
  }

  /** The player's best kept run on the host's fixed seed, with the options of the run on show or else of the next. */
  get ownBest(): FinishedRun | undefined {
    const { session, next, offers } = this.#context;
    if (!next.isFixed('seed')) return undefined;
    const table = (session.info ?? next.infoOf())?.table;
    const runs = offers.finished.filter(({ record }) => record.run.table === table);
    // A match that nobody played against an opponent has no best.
    const played = runs.filter(({ record }) => record.ending.summary.outcome !== 'finished');
    return played.sort((a, b) => this.#compare(a.record.ending.summary, b.record.ending.summary))[0];
  }

  /** A ranked daily can be played only on its own day, on a page that asks the server for it. */
  canRace({ course }: Rival<G>): boolean {
    const { next, beforeStart } = this.#context;
    return !isRankedDaily(course) || (!!beforeStart() && isPlayOf(course, next.infoOf()));
  }

  /** How a result of the player's stands against the rival's, by the game's own ranking. */
  outcomeOf(result: Ranked, rival: Rival<G>): RaceOutcome {
    const order = this.#compare(result, rival.result);
    if (order === 0) return 'draw';
    return order < 0 ? 'won' : 'lost';
  }

  /** Checks a replay, and starts a run on its course. */
  race(replay: unknown, name: unknown, reason: StatusReason = 'player'): Promise<boolean> {
    return this.#context.launcher.startOn(this.#raceReplay(replay, name), reason);
  }

  accept(rival: Rival<G>): Promise<boolean> {
    return this.#context.launcher.startOn(this.#lineUp(rival), 'player');
  }

  /** The current run is ending. Returns how its race came out, if it was one. */
  onEnd(summary: Summary): RaceOutcome | undefined {
    const { rival } = this;
    this.#rivalAtEnd = rival;
    if (!rival) return undefined;
    const gaveUp = summary.outcome === 'abandoned';
    const outcome = this.outcomeOf(summary, rival);
    this.#context.moment('challenge-end', {
      outcome: gaveUp && outcome !== 'won' ? 'abandoned' : outcome,
      score: summary.score,
      rivalScore: rival.result.score,
    });
    return outcome;
  }

  #compare(a: Ranked, b: Ranked): number {
    const { rules } = this.#context.hooks;
    return compareMerit(meritOf(rules, a), meritOf(rules, b));
  }

  *#raceReplay(replay: unknown, name: unknown): Task<Start<G> | undefined> {
    const course = yield* fetchRecording(this.#context.hooks.rules, replay, 'replay');
    const { rivalFrom } = yield* need(rivals);
    return yield* this.#lineUp(yield* rivalFrom(course, name));
  }

  *#lineUp(rival: Rival<G>): Task<Start<G> | undefined> {
    yield 1;
    if (isRankedDaily(rival.course)) return yield* this.#enter(rival.course, rival);
    const { rules, current, definition, inputs } = rival.course;
    const run = Run.on(rules, definition, current);
    const info = this.#context.next.planLike(inputs)?.info ?? foreignInfo(current, run.options);
    this.#last = rival;
    return { run, plan: { info: { ...info, rival: rival.id }, repeatable: true } };
  }

  /** Starts as Play does. It is a race only if the server has handed out the game that the rival played. */
  *#enter(daily: RankedDaily, rival: Rival<G>): Task<Start<G> | undefined> {
    const start = yield* this.#context.launcher.generate();
    if (!start) return undefined;
    const { run, plan } = start;
    if (!isPlayOf(daily, plan.info) || !hasSecretSeed(plan.info, run.options.seed)) return start;
    this.#last = rival;
    return { run, plan: { ...plan, info: { ...plan.info, rival: rival.id } } };
  }
}
