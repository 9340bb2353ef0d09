import type { InputError } from '../../../core/InputError.js';
import type { Difficulty } from '../../../core/options.js';
import type { GameTypes } from '../../../core/types.js';
import type { TeamId } from '../../../games/football-sim/engine/types.js';
import { Emitter } from '../../../shell/kernel/Emitter.js';
import { asInputError } from '../../../shell/kernel/options/Inputs.js';
import { planOn } from '../../../shell/kernel/options/plan.js';
import type { Opening } from '../../../shell/kernel/session/PlayedRun.js';
import { Slicer, waitFor, type Task } from '../../../shell/kernel/Slicer.js';
import type { GameShell } from '../../GameLink.js';
import type { Career } from './Career.js';
import { LiveMatch } from './LiveMatch.js';
import { liveOf, openRun, playOut, replayOf, resultOf } from './runs.js';
import type { Choices } from './saved.js';

/** Unless the game's `minutes` says otherwise. */
const PLAYED_MINUTES = 6;
/** The bar moves in this many steps, since each is a render. */
const PROGRESS_STEPS = 25;

export type Way = 'play' | 'manage' | 'watch';

/** `done` and `total` count matches. */
export type Work = { kind: 'opening' } | { kind: 'simulating'; done: number; total: number };

interface MatchdayEvents {
  change: [];
  error: [error: InputError];
  /** A replay that was opened from the competition has been closed. */
  back: [];
}

/** Gets a competition's matches played: in the game, or unseen and in slices. It does one thing at a time. */
export class Matchday extends Emitter<MatchdayEvents> {
  readonly live: LiveMatch;
  /** The key of a text on what has gone wrong. */
  notice?: string;

  readonly #shell: GameShell;
  readonly #slicer = new Slicer();
  #work?: Work;
  #isReplaying = false;

  constructor(shell: GameShell, signal: AbortSignal) {
    super();
    this.#shell = shell;
    this.live = new LiveMatch(shell, signal);
    this.live.on('change', () => this.emit('change'));
    this.live.on('overtaken', () => this.#tell('overtaken'));
    this.live.on('result', ({ career, id }) => career.isOwn(id) && this.playRound(career));
    const onWatch = (watching: boolean) => {
      if (!watching && this.#isReplaying) this.emit('back');
      this.#isReplaying = false;
    };
    shell.session.on('watch', onWatch, signal);
    signal.addEventListener('abort', () => this.cancel());
  }

  get work(): Work | undefined {
    return this.#work;
  }

  cancel(): void {
    this.#slicer.cancel();
  }

  /** From here on the match counts, however it is left. */
  kickOff(career: Career, id: number, way: Way, side: TeamId): void {
    const shell = this.#shell;
    const minutes =
      (shell.next.fixed('minutes') as number | undefined) ?? Math.min(PLAYED_MINUTES, career.season.setup.minutes);
    const difficulty = shell.next.chosen('difficulty') as Difficulty | undefined;
    const choices: Choices = { play: { control: side, minutes, difficulty }, manage: { manage: side }, watch: {} }[way];
    this.#do({ kind: 'opening' }, this.#open(career, id, choices));
  }

  /** Goes on with the match in progress. */
  resume(career: Career): void {
    const { session, commands, host } = this.#shell;
    career.refresh();
    const { live } = career.saved;
    if (this.live.held?.career === career) {
      session.stopWatching('player');
      commands.resume();
      host.focus({ preventScroll: true });
    } else if (live) this.#do({ kind: 'opening' }, this.#open(career, live.id, live.choices));
  }

  /** Simulates one match, from where the visitor left it if they did. After their club's, the round is played out. */
  takeResult(career: Career, id: number): void {
    if (this.live.held?.career === career && this.live.held.id === id) this.#shell.session.quit('api');
    const others = career.isOwn(id) ? this.#dueIn(career) : [];
    this.#simulate(career, () => [id, ...others], 1 + others.length);
  }

  playRound(career: Career): void {
    const due = this.#dueIn(career);
    if (due.length) this.#simulate(career, () => due, due.length);
  }

  playToEnd(career: Career): void {
    const left = career.state.matches.filter(({ score }) => !score).length;
    this.#simulate(career, () => this.#dueIn(career), left);
  }

  /** Shows a match that is over. */
  watch(career: Career, id: number): void {
    this.#do({ kind: 'opening' }, this.#watch(career, id));
  }

  /** Those that the computer may play without being asked for each. */
  #dueIn(career: Career): number[] {
    return career.season.due.map(({ id }) => id).filter((id) => id !== career.saved.live?.id && !career.isOwn(id));
  }

  *#open(career: Career, id: number, choices: Choices): Task<void> {
    const shell = this.#shell;
    const { edition } = career;
    const earlier = career.saved.live;
    const run = yield* openRun(shell, career.season, id, earlier ?? { choices });
    const { info } = planOn(shell.game, run.options);
    info.id = earlier?.run ?? info.id;
    let counts = true;
    // The page may hold a start, or stop it, and the match is not the visitor's until then.
    function* opening(): Task<Opening<GameTypes> | undefined> {
      if (!(yield* shell.launcher.mayContinue(info, 'player'))) return undefined;
      career.refresh();
      counts = edition === career.edition && career.keep(liveOf(run, { id, choices, run: info.id }));
      return counts ? { run, info, cause: earlier ? 'load' : 'start' } : undefined;
    }
    if (yield* waitFor(shell.launcher.open(opening()))) shell.host.focus({ preventScroll: true });
    if (!counts) this.#tell('overtaken');
  }

  *#watch(career: Career, id: number): Task<void> {
    const shell = this.#shell;
    const replay = yield* replayOf(
      shell,
      career.season,
      id,
      career.saved.logs.find((log) => log.id === id),
    );
    this.#isReplaying = yield* waitFor(shell.features.call('watch', replay, {}, 'player'));
    if (this.#isReplaying) shell.host.focus({ preventScroll: true });
  }

  /** Plays the matches that `next` lists, and asks it again until `total` are done. */
  #simulate(career: Career, next: () => number[], total: number): void {
    this.#do({ kind: 'simulating', done: 0, total }, this.#playAll(career, next, total));
  }

  *#playAll(career: Career, next: () => number[], total: number): Task<void> {
    const { edition } = career;
    let done = 0;
    for (let ids = next(); ids.length && done < total; ids = next()) {
      for (const id of ids) {
        career.refresh();
        if (career.edition !== edition) return;
        if (career.isDue(id)) yield* this.#playOne(career, id, (part) => this.#showProgress(done + part, total));
        this.#showProgress(++done, total);
      }
    }
  }

  *#playOne(career: Career, id: number, onProgress: (part: number) => void): Task<void> {
    const { season, edition, saved } = career;
    const earlier = saved.live?.id === id ? saved.live : undefined;
    const run = yield* openRun(this.#shell, season, id, earlier);
    for (const part of playOut(run, earlier?.choices.minutes ?? season.setup.minutes)) {
      onProgress(part);
      yield part;
    }
    if (career.edition !== edition) return;
    career.record(id, resultOf(run), run.rules.version, earlier && liveOf(run, earlier));
    this.live.forgetCopies(earlier?.run);
  }

  #showProgress(done: number, total: number): void {
    const shown = this.#work?.kind === 'simulating' ? this.#work.done : Infinity;
    if (Math.floor(done) === Math.floor(shown) && ((done - shown) * PROGRESS_STEPS) / total < 1) return;
    if (!this.#work) return;
    this.#work = { kind: 'simulating', done, total };
    this.emit('change');
  }

  #do(work: Work, task: Task<void>): void {
    const end = () => {
      this.#work = undefined;
      this.emit('change');
    };
    const onError = (error: unknown) => {
      end();
      this.#tell('failed');
      this.emit('error', asInputError(error, 'competition'));
    };
    this.cancel();
    this.#work = work;
    this.notice = undefined;
    this.emit('change');
    this.#slicer.run(afterThisChange(task), { onDone: end, onCancel: end, onError });
  }

  #tell(notice: string): void {
    this.notice = notice;
    this.emit('change');
  }
}

/** A task may be set off in the middle of one of the game's changes, such as the final whistle. */
function* afterThisChange(task: Task<void>): Task<void> {
  yield Promise.resolve();
  yield* task;
}
