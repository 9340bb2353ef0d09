import { asInputError, Slicer, type Part, type Shell } from '../../shell/index.js';
import { nextCourse } from './engine/generate.js';
import type { FroggerAction, FroggerDefinition, FroggerState, FroggerTypes } from './engine/types.js';
import { elementRules, fetchRest, fetchEngine } from './lateCode.js';

/** The celebration between two levels. */
const INTERLUDE_MS = 2000;
const NO_LEVEL = 0;

/** The way from one level of the player's run to the next: its events, and the course that is made in the interlude. */
export class Levels implements Part {
  readonly #shell: Shell<FroggerTypes>;
  readonly #generator = new Slicer();
  /** The level that has had its `start` event and not yet its `end`. */
  #openLevel = NO_LEVEL;
  #endedAtMs = 0;
  #interludeMs = 0;
  /** `null` when no further level can be won. */
  #nextCourse?: FroggerDefinition | null;

  constructor(shell: Shell<FroggerTypes>) {
    this.#shell = shell;
    shell.page.parts.add(this);
  }

  /** Another run has begun. */
  reset(): void {
    this.#openLevel = NO_LEVEL;
  }

  /** Reports a level that has started or ended since the last call, by a step or else by a rewind. */
  report(stepped: boolean): void {
    const { run, report } = this.#shell;
    if (!run) return;
    const { status, course, time, score } = run.sim;
    const { level, board } = course.options;
    const open = status === 'playing' ? level : NO_LEVEL;
    if (open === this.#openLevel) return;
    if (open !== NO_LEVEL) {
      report.startLevel({ level, name: board.name ?? 'custom' });
    } else if (level === this.#openLevel) {
      // A redo goes past the moment at which the level ended.
      if (stepped) this.#endedAtMs = time;
      report.endLevel(status !== 'game-over', { durationMs: this.#endedAtMs, score });
    } else {
      // A rewind has taken back the start of the open level.
      report.endLevel(false, { durationMs: 0, score });
    }
    this.#openLevel = open;
  }

  /** Lets the interlude go on. Returns the action that starts the next level, once that is due and ready. */
  passInterlude(state: FroggerState, realMs: number): FroggerAction[] {
    if (this.#nextCourse === undefined && !this.#generator.busy) this.#prepare(state);
    this.#interludeMs += realMs;
    return this.#interludeMs >= INTERLUDE_MS && !this.#generator.busy ? [{ kind: 'next-level' }] : [];
  }

  /** Gives `next-level` the course that is ready, so that the rules need not generate it at once. */
  complete(action: FroggerAction): FroggerAction {
    const lacksCourse = action.kind === 'next-level' && action.definition === undefined;
    return lacksCourse ? { ...action, definition: this.#nextCourse } : action;
  }

  endInterlude(): void {
    this.#generator.cancel();
    this.#nextCourse = undefined;
    this.#interludeMs = 0;
  }

  hostDisconnected(): void {
    this.#generator.cancel();
  }

  #prepare(state: FroggerState): void {
    const onError = (error: unknown) => {
      this.#nextCourse = null;
      this.#shell.page.reportError(asInputError(error, 'board'));
    };
    const onDone = (course: FroggerDefinition | Error) => {
      if (course instanceof Error) onError(course);
      else this.#nextCourse = course;
    };
    // For later levels' animals, and to check a level that the host hands in. Play goes on without either.
    void Promise.allSettled([fetchRest(), fetchEngine()]);
    this.#generator.run(nextCourse(state, elementRules.generate), { onDone, onError });
  }
}
