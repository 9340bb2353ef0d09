import { sameJson } from '../../../core/json.js';
import { compareMerit } from '../../../core/merit.js';
import { Run } from '../../../core/Run.js';
import type { GameTypes, Summary } from '../../../core/types.js';
import type { Shell } from '../../game.js';
import { planOn, type Plan } from '../../kernel/options/plan.js';
import type { RivalResult, RunInfo } from '../../kernel/options/runInfo.js';
import { fetchRecording } from '../../kernel/session/recordings.js';
import type { StatusReason } from '../../kernel/page/events.js';
import type { Part } from '../../kernel/page/host.js';
import { tune } from '../../kernel/page/Sound.js';
import type { Ending } from '../../kernel/session/Recorder.js';
import type { Task } from '../../kernel/Slicer.js';
import type { FinishedRun } from '../../kernel/store/Replays.js';
import { compareResults } from '../../kernel/store/ranking.js';
import { moment, planLike, type Invitation } from './Invitation.js';
import { hasSecretSeed, isPlayOf, isRankedDaily, isToWatch, rivalFrom, type Course, type Rival } from './rival.js';

export type Race = NonNullable<RunInfo['race']>;

const PASSING_TUNE = tune([12, 16, 19]);

const raceAgainst = <G extends GameTypes>({ id, name, result, ghost }: Rival<G>) => ({
  rival: id,
  race: { name, result, verified: !!ghost },
});

/** Starts runs against a rival, and knows how the current one stands. */
export class Races<G extends GameTypes> implements Part {
  readonly #shell: Shell<G>;
  readonly #invitation: Invitation<G>;
  /** The rival of the last race that was started here. */
  #last?: Rival<G>;
  #hasPassed = false;

  constructor(shell: Shell<G>, invitation: Invitation<G>) {
    this.#shell = shell;
    this.#invitation = invitation;
    shell.page.parts.add(this);
    shell.session.on('open', () => (this.#hasPassed = false));
    shell.session.on('ended', (ending) => this.#onEnded(ending));
  }

  /** Whether the run in progress would win its race if it ended now. */
  get hasPassed(): boolean {
    return this.#hasPassed;
  }

  /** A link's rival, while racing or watching them is the start screen's main offer: until it is taken up. */
  get pendingChallenge(): Rival<G> | undefined {
    const { rival } = this.#invitation;
    const takenUp = [this.#last?.id, this.#shell.offers.runToContinue?.record.run.rival];
    return rival && !takenUp.includes(rival.id) ? rival : undefined;
  }

  /** The player's best kept run on the host's fixed seed, with the options of the run on show or else of the next. */
  get ownBest(): FinishedRun | undefined {
    const { session, next, offers } = this.#shell;
    if (!next.isFixed('seed')) return undefined;
    const table = (session.played?.info ?? next.infoOf())?.table;
    const resultOf = ({ record }: FinishedRun) => record.ending.summary;
    const isBeatable = (result: Summary) =>
      !isToWatch({ result }) && (result.outcome !== 'abandoned' || result.score > 0);
    const runs = offers.finished.filter(
      (finished) => finished.record.run.table === table && isBeatable(resultOf(finished)),
    );
    return runs.sort((a, b) => this.#compare(resultOf(a), resultOf(b)))[0];
  }

  /** A run's rival, if they are at hand. A link's is found again when its race is continued after a reload. */
  rivalIn(info: RunInfo | undefined): Rival<G> | undefined {
    return info?.rival ? [this.#last, this.#invitation.rival].find((rival) => rival?.id === info.rival) : undefined;
  }

  /** Whom a run is racing. One that was saved before 0.3 knows only while its link is in the address. */
  raceIn(info: RunInfo | undefined): Race | undefined {
    const rival = this.rivalIn(info);
    return info?.race ?? (rival && raceAgainst(rival).race);
  }

  /** A ranked daily can be played only on its own day, on a page that asks the server for it. */
  canRace(rival: Rival<G>): boolean {
    const { next, launcher } = this.#shell;
    const { course } = rival;
    return !isToWatch(rival) && (!isRankedDaily(course) || (launcher.hasSecrets && isPlayOf(course, next.infoOf())));
  }

  /** What decides the race, in words. */
  textOf(result: RivalResult): string {
    const { game, t } = this.#shell;
    return game.racing?.measure?.(result, t).text ?? this.#shell.words(result).headline;
  }

  verdictOf(result: RivalResult, race: Race): 'won' | 'lost' | 'draw' {
    const order = this.#compare(result, race.result);
    if (order === 0) return 'draw';
    return order < 0 ? 'won' : 'lost';
  }

  /** Checks a replay, and starts a run on its course. */
  race(replay: unknown, name: unknown, reason: StatusReason = 'player'): Promise<boolean> {
    return this.#shell.launcher.start({ reason, course: this.#courseOfReplay(replay, name) });
  }

  accept(rival: Rival<G>): Promise<boolean> {
    const { course } = rival;
    if (!isRankedDaily(course)) return this.#shell.launcher.start({ course: this.#lineUp(rival, course) });
    this.#last = rival;
    // It starts as Play does, and is a race only if the server hands out the game that the rival played.
    const isSameGame = ({ info, options }: Plan<G>) => isPlayOf(course, info) && hasSecretSeed(info, options.seed);
    return this.#shell.launcher.start({ more: (plan) => (isSameGame(plan) ? raceAgainst(rival) : {}) });
  }

  hostUpdate(): void {
    const { session, page, t, status } = this.#shell;
    const { played } = session;
    const race = status === 'started' && this.raceIn(played!.info);
    this.#shell.ghost = this.rivalIn(played?.info)?.ghost;
    if (!race) return;
    const hadPassed = this.#hasPassed;
    this.#hasPassed = this.verdictOf(played!.run.summary(), race) === 'won';
    if (hadPassed || !this.#hasPassed) return;
    page.announce(t('race_passed', { name: race.name || t('rival') }));
    this.#shell.sound.play(PASSING_TUNE);
  }

  #onEnded({ result, info }: Ending): void {
    const { page, t } = this.#shell;
    const race = this.raceIn(info);
    if (!race) return;
    const verdict = this.verdictOf(result, race);
    const outcome = result.outcome === 'abandoned' && verdict === 'lost' ? 'abandoned' : verdict;
    page.announce(`${page.announcement}. ${t(`race_${verdict}`)}`);
    moment(this.#shell, 'challenge-end', { outcome, score: result.score, rivalScore: race.result.score });
  }

  #compare(a: RivalResult, b: RivalResult): number {
    const { game, t } = this.#shell;
    const measure = game.racing?.measure;
    return measure ? compareMerit(measure(a, t).merit, measure(b, t).merit) : compareResults(game.rules, a, b);
  }

  *#courseOfReplay(replay: unknown, name: unknown): Task<{ run: Run<G>; plan: Plan<G> }> {
    const { game } = this.#shell;
    const rival = yield* rivalFrom(game, yield* fetchRecording(game.rules, replay, 'replay'), name);
    return yield* this.#lineUp(rival, rival.course as Course<G>);
  }

  *#lineUp(rival: Rival<G>, { rules, current, definition, inputs }: Course<G>): Task<{ run: Run<G>; plan: Plan<G> }> {
    const { game, replays, runs } = this.#shell;
    yield 1;
    const run = Run.on(rules, definition, current);
    const { info } = planLike(this.#shell, inputs) ?? planOn(game, run.options);
    // The player may have met this very course under another name, as a ranked daily is known by its date.
    const met = [...replays.all, ...runs.saved].find(({ record }) => sameJson(record.definition, definition))?.record
      .run;
    const again = met && { puzzle: met.puzzle ?? info.puzzle, attempt: met.attempt + 1 };
    this.#last = rival;
    return {
      run,
      plan: { options: run.options, info: { ...info, ...again, ...raceAgainst(rival) }, repeatable: true },
    };
  }
}
