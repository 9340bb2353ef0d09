import { asInputError, Slicer, waitFor, type Part, type Shell, type Task } from '../../shell/index.js';
import { LOADS, parts } from './elementRules.js';
import { findStep, MissingPart } from './engine/parts.js';
import { asksForStep, needsStep, withStep } from './engine/rulesWith.js';
import type { Sim, SudokuAction, SudokuTypes } from './engine/types.js';
import type { Teacher } from './explain/Teacher.js';

/** The way from an action to the rules. One that needs more code or a long search waits, and so do those after it. */
export class Actions implements Part {
  readonly #shell: Shell<SudokuTypes>;
  readonly #slicer: Slicer;
  #teacher?: Teacher;
  #waiting: (() => unknown)[] = [];
  #hasPrefetched = false;

  constructor(shell: Shell<SudokuTypes>) {
    this.#shell = shell;
    this.#slicer = new Slicer(shell.page.requestUpdate);
    shell.page.parts.add(this);
    shell.session.on('jump', () => this.#cancel());
    shell.session.on('pause', () => this.#cancel());
    shell.session.on('played', () => this.#prefetch());
  }

  /** Whether an action has waited long enough to say so. */
  get isSlow(): boolean {
    return this.#slicer.progress !== null;
  }

  /** Nothing until there is an explanation, and the code to tell it. */
  get teacher(): Teacher | undefined {
    const module = this.#shell.sim?.explanation && this.#shell.code.get(LOADS.teacher);
    return module ? (this.#teacher ??= new module.Teacher(this.#shell)) : undefined;
  }

  /** Plays an action of the player's. Returns whether it meant anything. */
  readonly act = (action: SudokuAction): boolean => {
    const shell = this.#shell;
    if (shell.status !== 'started') return false;
    if (shell.code.failed) shell.code.retry();
    if (!this.#slicer.busy && this.teacher?.takes(shell.run!.sim, action)) return true;
    if (this.#defers(action, this.act, false)) return true;
    return shell.commands.act(action).ok && (shell.status !== 'started' || shell.run!.sim.handled);
  };

  /** For an action of the page's, which is played at once if the code is here, however long that takes. */
  steps(action: SudokuAction): SudokuAction[] {
    const play = (later: SudokuAction) => this.#shell.session.act(later);
    return action.kind !== 'advance' && this.#defers(action, play, true) ? [] : [action];
  }

  hostUpdate(): void {
    this.teacher?.introduce();
  }

  hostDisconnected(): void {
    this.#cancel();
  }

  /** Once play is under way, so that the usual commands never wait. A failure shows if one is asked for. */
  #prefetch(): void {
    if (this.#hasPrefetched) return;
    this.#hasPrefetched = true;
    for (const load of [LOADS.tools, LOADS.basics, LOADS.teacher])
      this.#shell.code.fetch<unknown>(load).catch(() => {});
  }

  #defers(action: SudokuAction, play: (action: SudokuAction) => unknown, mayBlock: boolean): boolean {
    const { run, page } = this.#shell;
    if (this.#slicer.busy) return this.#waiting.push(() => play(action)) > 0;
    if (!this.#mustWait(run!.sim, action, mayBlock)) return false;
    const goOn = () => this.#waiting.splice(0).forEach((next) => next());
    this.#slicer.run(this.#complete(run!.sim, action), {
      onDone(completed) {
        play(completed);
        goOn();
      },
      onError(error) {
        page.reportError(asInputError(error, 'script'));
        goOn();
      },
    });
    return true;
  }

  #mustWait(sim: Sim, action: SudokuAction, mayBlock: boolean): boolean {
    try {
      // A step is paid for when it is played, so the code that tells it comes first. The page can read it in `state`.
      if (!mayBlock && !parts.teacher && asksForStep(sim, action)) return true;
      if (!needsStep(sim, action)) {
        // A step changes nothing, and a trial shows whether this key, in this mode, is one of the tools.
        if (!parts.tools) this.#shell.run!.rules.step(sim, action);
        return false;
      }
      return (
        !parts.basics || (!(mayBlock && parts.advanced) && !parts.basics.easyStep(sim.tools().candidatesLeft(sim)))
      );
    } catch (error) {
      return error instanceof MissingPart;
    }
  }

  *#complete(sim: Sim, action: SudokuAction): Task<SudokuAction> {
    if (!parts.tools) yield* this.#fetch('tools');
    if (!parts.teacher && asksForStep(sim, action)) yield* this.#fetch('teacher');
    if (!needsStep(sim, action)) return action;
    const candidates = sim.tools().candidatesLeft(sim);
    if (!parts.basics) yield* this.#fetch('basics');
    if (!parts.advanced && !parts.basics!.easyStep(candidates)) yield* this.#fetch('advanced');
    return withStep(action, yield* findStep(candidates, parts), parts);
  }

  #fetch(part: keyof typeof LOADS): Task<unknown> {
    return waitFor(this.#shell.code.fetch<unknown>(LOADS[part]));
  }

  #cancel(): void {
    this.#waiting = [];
    this.#slicer.cancel();
  }
}
